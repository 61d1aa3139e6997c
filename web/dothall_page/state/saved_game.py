"""One game at the table: who sits where, the moves, and how far through them we are."""

import random
from typing import NamedTuple

import dothall
from dothall.game import Game
from dothall.position import Position
from dothall.registry import GAMES, RIVALS
from dothall.rivals import Rival

PERSON = "you"

_known: dict[tuple[str, tuple[str, ...]], Position] = {}


class SavedGame(NamedTuple):
    board: str  # the code of the empty board
    seats: tuple[str, ...]  # PERSON or a rival's name
    moves: tuple[str, ...] = ()  # with those that were undone and can be redone
    cursor: int = 0
    seed: int = 0
    given: int = 0  # how many opening moves were not played here, but came with a link
    linked: bool = False
    played: bool = False
    hinted: bool = False
    rematches: int = 0
    tally: tuple[int, ...] = ()  # each person's wins in the games before this one

    @classmethod
    def at(cls, position: Position, seats: tuple[str, ...], linked: bool = False) -> "SavedGame":
        board, count = position.board, len(position.moves)
        _known[board, position.moves] = position
        return cls(board, seats, position.moves, count, random.randrange(2**30), count, linked)

    @property
    def game(self) -> Game:
        return GAMES[self.board.partition(":")[0]]

    @property
    def code(self) -> str:
        return f"{self.board}:{','.join(self.moves[: self.cursor])}".removesuffix(":")

    @property
    def position(self) -> Position:
        return self.position_at(self.cursor)

    @property
    def people(self) -> int:
        return self.seats.count(PERSON)

    @property
    def rival_to_move(self) -> Rival | None:
        position = self.position
        return None if position.over else RIVALS.get(self.seats[position.player])

    def position_at(self, cursor: int) -> Position:
        """Replayed from the latest position that is still remembered."""
        if len(_known) > 600:
            _known.clear()
        start = cursor
        while start and (self.board, self.moves[:start]) not in _known:
            start -= 1
        position = _known.get((self.board, self.moves[:start])) or dothall.load(self.board)
        _known[self.board, position.moves] = position
        for move in self.moves[start:cursor]:
            position = position.play(move)
            _known[self.board, position.moves] = position
        return position

    def play(self, move: str) -> "SavedGame":
        after = self.position.play(move)
        _known[self.board, after.moves] = after
        return self._replace(
            moves=after.moves,
            cursor=self.cursor + 1,
            given=min(self.given, self.cursor),
            played=self.played or self.rival_to_move is None,
        )

    def back(self) -> "SavedGame | None":
        """The last time that it was a person's turn."""
        turns = filter(self._persons_turn, reversed(range(self.cursor)))
        return next((self._replace(cursor=cursor) for cursor in turns), None)

    def forward(self) -> "SavedGame | None":
        last = len(self.moves)
        turns = filter(self._persons_turn, range(self.cursor + 1, last))
        return self._replace(cursor=next(turns, last)) if self.cursor < last else None

    def holder(self, seat: int) -> int:
        """Which of the players has this seat. A rematch moves everyone along."""
        return (seat + self.rematches) % len(self.seats)

    def wins(self, seat: int) -> int:
        """The running score of whoever has this seat. It follows undo, as it is never stored."""
        earlier = self.tally[self.holder(seat)] if self.tally else 0
        return earlier + (seat in self.position.winners)

    def again(self, swap: bool) -> "SavedGame":
        """An empty board for the same players, with the score carried over."""
        by_holder = sorted(range(len(self.seats)), key=self.holder)
        seats = self.seats[swap:] + self.seats[:swap]
        return SavedGame.at(self.position_at(0), seats)._replace(
            rematches=self.rematches + swap, tally=tuple(map(self.wins, by_holder))
        )

    def _persons_turn(self, cursor: int) -> bool:
        return self.seats[self.position_at(cursor).player] == PERSON
