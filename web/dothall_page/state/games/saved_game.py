"""A saved game says who sits where, what the moves are, and how far through them we are."""

import random
from typing import NamedTuple

import dothall
from dothall.core.game import Duel, Game
from dothall.core.pictures.shapes import DrawOptions
from dothall.core.position import Position
from dothall.core.rivals import Rival
from dothall.core.words import phrase, say
from dothall.registry import GAMES, RIVALS

PERSON = "you"

# People who share a tablet swap sides, so they need names of their own.
_PEOPLE = (phrase("Sun"), phrase("Moon"), phrase("Star"), phrase("Cloud"))
_EMBLEMS = ("sun", "moon", "star", "cloud")

_known: dict[tuple[str, tuple[str, ...]], Position] = {}


def seats_of(duel: Duel) -> tuple[str, ...]:
    return (duel.rival.name, PERSON) if len(duel.opening) % 2 else (PERSON, duel.rival.name)


_DUELS = {
    (duel.board, seats_of(duel), duel.opening): duel
    for game in GAMES.values()
    for duel in game.duels
}


class SavedGame(NamedTuple):
    board: str  # the code of the empty board
    seats: tuple[str, ...]  # PERSON or a rival's name
    moves: tuple[str, ...] = ()  # with those that were undone and can be redone
    cursor: int = 0
    seed: int = 0  # for the rivals; it also tells this game from others with the same moves
    given: int = 0  # how many opening moves were not played here, but came with a link
    linked: bool = False
    played: bool = False
    hinted: bool = False
    rematches: int = 0
    tally: tuple[int, ...] = ()  # each person's wins in the games before this one
    finished: bool = False  # the same as `position.over`, without a replay
    better: str = ""  # the code that a review's better move leads to
    second_try: bool = False  # it was played on after its end, so it does not count in the tally

    @classmethod
    def at(cls, position: Position, seats: tuple[str, ...], linked: bool = False) -> "SavedGame":
        board, count, seed = position.board, len(position.moves), random.randrange(2**30)
        _known[board, position.moves] = position
        return cls(board, seats, position.moves, count, seed, count, linked, finished=position.over)

    @classmethod
    def of_duel(cls, duel: Duel) -> "SavedGame":
        return cls.at(dothall.load(duel.code), seats_of(duel))

    @property
    def game(self) -> Game:
        return GAMES[self.board.partition(":")[0]]

    @property
    def duel(self) -> Duel | None:
        """This is the journey's game that began just as this one did, if there is one."""
        return _DUELS.get((self.board, self.seats, self.moves[: self.given]))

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

    @property
    def better_move(self) -> str:
        """This is the move that a review suggested, if a person is to move in that position."""
        move = self.better.rpartition(",")[2].rpartition(":")[2]
        here = move and self.better[: -len(move) - 1] == self.code and not self.rival_to_move
        return move if here and move in self.position.legal_moves() else ""

    @property
    def is_example(self) -> bool:
        """Whether it is a whole game for one, which nobody here played."""
        return len(self.seats) == 1 and self.finished and self.given == self.cursor

    @property
    def names(self) -> list[str]:
        def name(seat: int, holder: str) -> str:
            if holder in RIVALS:
                title = say(RIVALS[holder].title)
                return title if self.seats.count(holder) == 1 else f"{title} {seat + 1}"
            if self.is_example:
                return say("Example")
            return say("You") if self.people == 1 else say(_PEOPLE[self.holder(seat)])

        return [name(seat, holder) for seat, holder in enumerate(self.seats)]

    @property
    def emblems(self) -> tuple[str, ...]:
        """This is the art for each person's seat where people share the tablet, or else ""."""
        seats = enumerate(self.seats if self.people > 1 else ())
        return tuple(_EMBLEMS[self.holder(seat)] if one == PERSON else "" for seat, one in seats)

    @property
    def faces(self) -> tuple[str, ...]:
        """This is the face of each seat's rival, or "" for a person."""
        return tuple("" if holder == PERSON else f"face-{holder}" for holder in self.seats)

    @property
    def just_begun(self) -> bool:
        """Whether the game is so new that its rival has yet to be introduced."""
        return self.cursor == self.given if self.duel else self.cursor < len(self.seats)

    @property
    def against_one_rival(self) -> bool:
        return (self.people, len(self.seats)) == (1, 2)

    @property
    def scored(self) -> bool:
        """Whether it is a game for one that was played to its end here."""
        return len(self.seats) == 1 and self.finished and self.given < self.cursor

    @property
    def lost_to_a_rival(self) -> bool:
        winners = [self.seats[seat] for seat in self.position.winners]
        return self.played and bool(winners) and PERSON not in winners

    @property
    def hopeless_seat(self) -> bool:
        """Whether the rival's pack offers this board only from the other side, which can win."""
        if self.people != 1 or len(self.seats) != 2:
            return False
        seat = self.seats.index(PERSON)
        pack = self.game.pack(RIVALS[self.seats[1 - seat]])
        grid = self.position_at(0).grid
        return (grid, 1 - seat) in pack and (grid, seat) not in pack

    @property
    def in_progress(self) -> bool:
        """Whether a person has moved in this unfinished game, so that it must be kept."""
        return self.played and bool(self.moves) and not self.finished

    def with_players(self, options: DrawOptions) -> DrawOptions:
        return options._replace(emblems=self.emblems, faces=self.faces)

    def position_at(self, cursor: int) -> Position:
        """Return the position after so many moves, replayed from the latest one that is cached."""
        if position := _known.get((self.board, self.moves[:cursor])):
            return position
        if len(_known) > 600:
            _known.clear()
        # No real game is this long, but a damaged one would make the search quadratic.
        start = min(cursor, 600)
        while start and (self.board, self.moves[:start]) not in _known:
            start -= 1
        position = _known.get((self.board, self.moves[:start])) or dothall.load(self.board)
        _known[self.board, position.moves] = position
        for move in self.moves[start:cursor]:
            position = position.play(move)
            _known[self.board, position.moves] = position
        return position

    def shows_the_same_as(self, other: "SavedGame") -> bool:
        return (self.seats, self.code) == (other.seats, other.code)

    def went_through(self, other: "SavedGame") -> bool:
        """Whether it has the same players and opens with all of the other's moves."""
        same_table = (self.board, self.seats) == (other.board, other.seats)
        return same_table and self.moves[: len(other.moves)] == other.moves

    def supersedes(self, other: "SavedGame") -> bool:
        """Whether the other is only a copy of this game, perhaps from earlier on."""
        return self.seed == other.seed and self.went_through(other)

    def reached(self, after: Position) -> "SavedGame":
        """Return the game with one more move made, which led to `after`."""
        _known[self.board, after.moves] = after
        # The first result stands, if the end was undone in order to play on.
        had_ended = self.cursor < len(self.moves) and self._latest_position.over
        game = self._replace(tally=self._score, second_try=True) if had_ended else self
        return game._replace(
            moves=after.moves,
            cursor=self.cursor + 1,
            given=min(self.given, self.cursor),
            played=self.played or self.rival_to_move is None,
            finished=after.over,
        )

    def seen_at(self, cursor: int) -> "SavedGame":
        return self._replace(cursor=cursor, finished=self.position_at(cursor).over)

    def back(self) -> "SavedGame | None":
        """Return the game as it was at a person's previous turn, if there was one."""
        turns = filter(self._persons_turn, reversed(range(self.first_move, self.cursor)))
        return next(map(self.seen_at, turns), None)

    def forward(self) -> "SavedGame | None":
        last = len(self.moves)
        turns = filter(self._persons_turn, range(self.cursor + 1, last))
        return self.seen_at(next(turns, last)) if self.cursor < last else None

    def holder(self, seat: int) -> int:
        """Return which of the players has this seat. A rematch moves everyone along."""
        return (seat + self.rematches) % len(self.seats)

    def wins(self, seat: int) -> int:
        """Return the running score of whoever has this seat. Undo does not take a win away."""
        earlier = self.tally[self.holder(seat)] if self.tally else 0
        return earlier + (seat in self._latest_position.winners and not self.second_try)

    def again(self, swap: bool) -> "SavedGame":
        """Return a new game for the same players, with the score carried over.

        Nobody is swapped in a duel, or to a side that cannot win.
        """
        fresh = self._next_from(self.first_move)
        swapped = fresh._replace(
            seats=self.seats[1:] + self.seats[:1], rematches=self.rematches + 1
        )
        return swapped if swap and not (self.duel or swapped.hopeless_seat) else fresh

    def played_on_from(self, cursor: int) -> "SavedGame":
        """Return a second try from the middle. It counts as hinted, and keeps sides and score."""
        return self._next_from(cursor)._replace(
            given=min(self.given, cursor), played=self.played, hinted=True, second_try=True
        )

    @property
    def first_move(self) -> int:
        """Undo and New game go back to here. A duel's opening is a part of its board."""
        return self.given if self.duel else 0

    def _next_from(self, cursor: int) -> "SavedGame":
        fresh = SavedGame.at(self.position_at(cursor), self.seats)
        return fresh._replace(rematches=self.rematches, tally=self._score)

    @property
    def _score(self) -> tuple[int, ...]:
        """This is the tally with this game counted in it."""
        return tuple(map(self.wins, sorted(range(len(self.seats)), key=self.holder)))

    @property
    def _latest_position(self) -> Position:
        return self.position_at(len(self.moves))

    def _persons_turn(self, cursor: int) -> bool:
        return self.seats[self.position_at(cursor).player] == PERSON
