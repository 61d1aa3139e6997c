"""Keep the lines of a board of dots as bit sets.

With N dots, bit `i` is dot `i`, and bit `N + i` is the middle of the square whose bottom left
corner is dot `i`. Two lines meet or cross exactly when they share a bit.
"""

from collections.abc import Iterator
from functools import lru_cache

from dothall.core.grid import Grid, Point, members

DIRECTIONS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))

#: A ray lists the dots in one direction, nearest first, with all that a line to each one covers.
Ray = tuple[tuple[int, int], ...]


class LineTables:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.every_dot = (1 << grid.size) - 1
        self.rays = [
            tuple(filter(None, (self._ray(dot, direction) for direction in DIRECTIONS)))
            for dot in grid.points()
        ]

    def _ray(self, dot: Point, direction: Point) -> Ray:
        (x, y), (across, up), grid = dot, direction, self.grid
        stops, covered = [], 0
        while grid.holds((x + across, y + up)):
            if across and up:
                covered |= 1 << grid.size + grid.index_of((x + min(across, 0), y + min(up, 0)))
            x, y = x + across, y + up
            covered |= 1 << grid.index_of((x, y))
            stops.append((grid.index_of((x, y)), covered))
        return tuple(stops)

    def lines_from(self, dot: int, used: int) -> Iterator[tuple[int, int]]:
        """Yield each dot that a line can reach, with what the line would cover past its start."""
        for ray in self.rays[dot]:
            for stop in ray:
                if stop[1] & used:
                    break
                yield stop

    def can_leave(self, dot: int, used: int) -> bool:
        return any(not ray[0][1] & used for ray in self.rays[dot])

    def free_dots(self, used: int) -> Iterator[int]:
        return members(self.every_dot & ~used)

    def has_room(self, used: int) -> bool:
        """Whether a new snake could start."""
        return any(self.can_leave(dot, used) for dot in self.free_dots(used))

    def covered(self, start: Point, end: Point) -> int | None:
        """Return what a line covers past its start, or None if its direction is not allowed."""
        target = self.grid.index_of(end)
        stops = (stop for ray in self.rays[self.grid.index_of(start)] for stop in ray)
        return next((covered for dot, covered in stops if dot == target), None)


@lru_cache(maxsize=8)
def line_tables(grid: Grid) -> LineTables:
    return LineTables(grid)
