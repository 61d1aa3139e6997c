"""Every turn-based game subclasses `Position`, which reads moves and writes codes for it."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Self, TypeVar

from dothall.core.errors import IllegalMove, MoveRefusal
from dothall.core.grid import Grid, Point, move_points, name_of
from dothall.core.words import quoted, say

P = TypeVar("P", bound="Position")

_POINT_NAME = re.compile(r"[a-z](0|[1-9][0-9]{0,3})")


@dataclass(frozen=True, eq=False, repr=False)
class Position(ABC):
    """A position is an immutable moment of a game. Two are equal when their codes are."""

    game: ClassVar[str]
    players: ClassVar[int]
    points_per_move: ClassVar[int]

    grid: Grid
    moves: tuple[str, ...]
    player: int

    @classmethod
    @abstractmethod
    def start(cls, grid: Grid) -> Self:
        """Return the empty board."""

    @abstractmethod
    def legal_moves(self) -> list[str]:
        """Return every move that `play` accepts. There are none once the game is over."""

    @property
    @abstractmethod
    def over(self) -> bool:
        """Whether no move is left."""

    @abstractmethod
    def _after(self, *points: Point) -> Self:
        """Apply the game's own rules to a move whose points are on the board."""

    @abstractmethod
    def _winners(self) -> tuple[int, ...]:
        """Return the winners of this finished game."""

    @property
    def winners(self) -> tuple[int, ...]:
        """Return the winners. There are none until the game is over, or in a game for one."""
        return self._winners() if self.over and self.players > 1 else ()

    def outcome(self, player: int) -> int:
        """Return +1 if the player won this finished game alone, 0 if jointly, and -1 if not."""
        return -1 if player not in self.winners else int(len(self.winners) == 1)

    @property
    def score(self) -> int | None:
        """Return the score so far in a game for one, and None in other games."""
        return None

    @property
    def anchors(self) -> tuple[Point, ...]:
        """Return the points that the next move must start from, or none if any will do."""
        return ()

    @cached_property
    def board(self) -> str:
        """Return the code of the empty board."""
        return f"{self.game}:{self.grid}"

    @cached_property
    def code(self) -> str:
        return f"{self.board}:{','.join(self.moves)}" if self.moves else self.board

    def play(self, move: str) -> Self:
        """Return the position after a move, or raise IllegalMove if the rules refuse it."""
        if self.over:
            raise IllegalMove(say("The game is over."), MoveRefusal("game-over"))
        return self._after(*self._read(move))

    def play_all(self, moves: Iterable[str]) -> Self:
        position = self
        for move in moves:
            position = position.play(move)
        return position

    def _read(self, move: object) -> tuple[Point, ...]:
        names = move.strip().lower().split("-") if isinstance(move, str) else []
        if len(names) != self.points_per_move or not all(map(_POINT_NAME.fullmatch, names)):
            sentence = say(
                "{text} is not a move. A move looks like {example}.",
                text=quoted(str(move)),
                example="b2" if self.points_per_move == 1 else "a1-b2",
            )
            raise IllegalMove(sentence)
        points = move_points("-".join(names))
        for point in points:
            if not self.grid.holds(point):
                sentence = say(
                    "{point} is off this {size} board.", point=name_of(point), size=self.grid.label
                )
                raise IllegalMove(sentence, MoveRefusal("off-board"))
        return points

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self.code == other.code

    def __hash__(self) -> int:
        return hash(self.code)

    def __repr__(self) -> str:
        return f"dothall.load({self.code!r})"
