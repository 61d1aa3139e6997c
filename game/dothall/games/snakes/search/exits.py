"""The engines of the Snake games keep a board of dots as the set of its open exits.

An exit is one stride from a dot to a free neighbour: bit `8 * dot + direction`. Only free dots and
open ends have exits. Boards that differ only in ways that can no longer matter are then equal,
which is what makes a table of positions pay.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from dothall.core.grid import Grid, Point
from dothall.core.on_demand import OnDemand
from dothall.games.snakes.line_game import LineGame
from dothall.games.snakes.lines import DIRECTIONS, line_tables

#: A line is the dot that it ends on, its length, the exit of its last stride, and the exits that it
#: leaves open. The exits of its start are among those.
Line = tuple[int, int, int, int]


class Exits:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.out_of = [255 << 8 * dot for dot in range(grid.size)]
        self.into = [
            sum(self._exit((x + across, y + up), (x, y)) for across, up in DIRECTIONS)
            for x, y in grid.points()
        ]
        self.rays = OnDemand(self._rays)

    def of(self, position: LineGame) -> int:
        grid, tables = self.grid, line_tables(self.grid)
        ends = (grid.index_of(end) for snake in position.snakes for end in snake.open_ends)
        return sum(
            self._exit(grid.point_at(dot), grid.point_at(ray[0][0]))
            for dot in (*tables.free_dots(position.used), *ends)
            for ray in tables.rays[dot]
            if not ray[0][1] & position.used
        )

    def dots_with(self, exits: int) -> Iterator[int]:
        while exits:
            dot = ((exits & -exits).bit_length() - 1) >> 3
            exits &= ~self.out_of[dot]
            yield dot

    def _exit(self, start: Point, end: Point) -> int:
        if not self.grid.holds(start):
            return 0
        direction = DIRECTIONS.index((end[0] - start[0], end[1] - start[1]))
        return 1 << 8 * self.grid.index_of(start) + direction

    def _rays(self, start: int) -> list[list[Line]]:
        rays = []
        for ray in line_tables(self.grid).rays[start]:
            lines: list[Line] = []
            shut = 0
            for dot, following in pairwise((start, *(dot for dot, _ in ray))):
                here, there = self.grid.point_at(dot), self.grid.point_at(following)
                (x0, y0), (x1, y1) = here, there
                shut |= self.into[following] | (self.out_of[dot] if lines else 0)
                if x0 != x1 and y0 != y1:
                    shut |= self._exit((x0, y1), (x1, y0)) | self._exit((x1, y0), (x0, y1))
                lines.append((following, len(lines) + 1, self._exit(here, there), ~shut))
            rays.append(lines)
        return rays


@lru_cache(maxsize=4)
def exits_for(grid: Grid) -> Exits:
    return Exits(grid)
