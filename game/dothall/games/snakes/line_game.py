"""All the Snake games share these rules for lines, and for the snakes that they make.

dot      a point of the board; once a line covers it, it is used
line     a straight stretch from dot to dot: across, up, or at 45°
snake    lines joined end to end
anchors  the ends that the player to move must grow from; none when a new snake is due
"""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar, NamedTuple, Self

from dothall.core.errors import IllegalMove, MoveRefusal
from dothall.core.grid import Grid, Point, Stretch, write_move
from dothall.core.position import Position
from dothall.core.words import say
from dothall.games.snakes.lines import line_tables


class Snake(NamedTuple):
    owner: int  # who drew its first line
    bends: tuple[Point, ...]  # from end to end, the newest last
    dots: int
    open_ends: tuple[Point, ...] = ()
    #: The move with this number shut the snake in, whoever made it.
    finished_on: int | None = None


@dataclass(frozen=True, eq=False, repr=False)
class LineGame(Position):
    points_per_move = 2
    #: Whether a snake grows only from its newest dot.
    one_end: ClassVar[bool] = False

    snakes: tuple[Snake, ...]
    #: These are the players who made each move.
    movers: tuple[int, ...]
    #: This bit set holds everything that lines cover, as `lines.py` describes.
    used: int

    @classmethod
    def start(cls, grid: Grid) -> Self:
        return cls(grid, (), 0, (), (), 0)

    @abstractmethod
    def growing(self, player: int) -> Snake | None:
        """Return the snake that a player must grow, if any."""

    @abstractmethod
    def can_move(self, player: int) -> bool: ...

    @property
    def over(self) -> bool:
        return not self.can_move(self.player)

    @property
    def anchors(self) -> tuple[Point, ...]:
        snake = self.growing(self.player)
        return snake.open_ends if snake else ()

    def legal_moves(self) -> list[str]:
        return [write_move(*line) for line in self.legal_lines()]

    def legal_lines(self) -> Iterator[Stretch]:
        if self.over:
            return
        grid, tables, anchors = self.grid, line_tables(self.grid), self.anchors
        for start in anchors or map(grid.point_at, tables.free_dots(self.used)):
            for dot, _ in tables.lines_from(grid.index_of(start), self.used):
                end = grid.point_at(dot)
                if anchors or self.one_end or start < end:
                    yield start, end

    def successors(self) -> Iterator[Self]:
        return (self._after(*line) for line in self.legal_lines())

    def _after(self, *points: Point) -> Self:
        grid, tables = self.grid, line_tables(self.grid)
        snake = self.growing(self.player)
        start, end = self._in_standard_order(snake, *points)
        covered = tables.covered(start, end)
        if covered is None:
            sentence = say("A line must go across, up and down, or corner to corner.")
            raise IllegalMove(sentence, MoveRefusal("angle", (start, end)))
        if snake is None:
            covered |= 1 << grid.index_of(start)
        elif start not in self._ends_of(snake):
            sentence = say("Grow the snake from an end with a ring round it.")
            raise IllegalMove(
                sentence, MoveRefusal("not-an-end", (start, end), rings=snake.open_ends)
            )
        if covered & self.used:
            sentence = say("No touching! A line may not meet or cross another line.")
            blockers = self._lines_on(covered)
            raise IllegalMove(sentence, MoveRefusal("touch", (start, end), blockers=blockers))

        used, moves = self.used | covered, (*self.moves, write_move(start, end))
        before = snake or Snake(self.player, (start,), 0)
        bends = before.bends if before.bends[-1] == start else before.bends[::-1]
        dots = before.dots + (covered & tables.every_dot).bit_count()
        grown = Snake(before.owner, (*bends, end), dots)
        snakes = [grown if other is snake else other for other in self.snakes]
        checked = tuple(
            self._with_open_ends(other, used, len(moves))
            for other in (snakes if snake else [*snakes, grown])
        )
        following = (self.player + 1) % self.players
        return type(self)(grid, moves, following, checked, (*self.movers, self.player), used)

    def _in_standard_order(self, snake: Snake | None, one: Point, other: Point) -> Stretch:
        if snake:
            backwards = other in self._ends_of(snake) and one not in self._ends_of(snake)
        else:
            backwards = other < one and not self.one_end
        return (other, one) if backwards else (one, other)

    def _ends_of(self, snake: Snake) -> tuple[Point, ...]:
        return snake.bends[-1:] if self.one_end else (snake.bends[0], snake.bends[-1])

    def _with_open_ends(self, snake: Snake, used: int, move_number: int) -> Snake:
        if snake.finished_on:
            return snake
        can_leave, index_of = line_tables(self.grid).can_leave, self.grid.index_of
        ends = tuple(end for end in self._ends_of(snake) if can_leave(index_of(end), used))
        return Snake(snake.owner, snake.bends, snake.dots, ends, None if ends else move_number)

    def _lines_on(self, covered: int) -> tuple[Stretch, ...]:
        """Return the lines that lie on any of these dots and crossings."""
        tables = line_tables(self.grid)
        return tuple(
            (start, end)
            for snake in self.snakes
            for start, end in pairwise(snake.bends)
            if covered & ((tables.covered(start, end) or 0) | 1 << self.grid.index_of(start))
        )
