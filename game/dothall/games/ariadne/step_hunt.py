"""A child hunts for the step that makes a number, and may claim that there is none.

The spool is at (0, 0), so a pillar is also the across and up of the step that ends on it.
"""

from collections.abc import Iterable, Mapping
from math import isqrt, sqrt
from typing import NamedTuple

from dothall.core.grid import LARGEST_SIDE, Grid, Point, squared_length
from dothall.games.ariadne.step_book import LAID, SEEN, STAMPED, Way, ways_to

SPOOL = (0, 0)
_SMALLEST_SIDE = 4


class Column(NamedTuple):
    """For one across, these are the two pillars on either side of a number's circle."""

    #: This is None in the last column, which lies wholly outside the circle.
    inside: Point | None
    outside: Point


class Slot(NamedTuple):
    """A slot is one number's place in a child's Book."""

    tiles: int
    book: Mapping[str, int]

    @property
    def ways(self) -> list[Way]:
        """These ways make the number, and fit in a hall."""
        return [way for way in ways_to(self.tiles) if way.fits]

    @property
    def too_big(self) -> list[Way]:
        """These ways make the number, but only in a hall that is bigger than ours."""
        return [way for way in ways_to(self.tiles) if not way.fits]

    @property
    def laid(self) -> list[Way]:
        return [way for way in self.ways if self.book.get(way.entry) == LAID]

    @property
    def seen(self) -> list[Way]:
        """The child has been shown these ways, and has yet to lay them."""
        return [way for way in self.ways if self.book.get(way.entry) == SEEN]

    @property
    def stamped(self) -> bool:
        return str(self.tiles) in self.book

    @property
    def full(self) -> bool:
        return self.laid == self.ways if self.ways else self.stamped

    def claimed(self) -> dict[str, int]:
        """Return the entry for a claim that no step makes it: a stamp, or a way that does."""
        return {self.ways[0].entry: SEEN} if self.ways else {str(self.tiles): STAMPED}


def tiles_at(pillar: Point) -> int:
    return squared_length(SPOOL, pillar)


def floor_for(tiles: int) -> Grid:
    """Return a floor that holds a quarter of a number's circle, and a row of pillars beyond it."""
    side = max(isqrt(tiles) + 2, _SMALLEST_SIDE)
    return Grid(side, side)


def hall_for(tiles: int) -> Grid:
    """Return as much of that floor as the largest hall has."""
    side = min(floor_for(tiles).width, LARGEST_SIDE)
    return Grid(side, side)


def near_misses(tiles: int, pillars: Iterable[Point]) -> dict[bool, int]:
    """Return the tiles of the best miss on each side of a number, by whether it has too many.

    A miss counts if its pillar is no farther from the number's circle than from the next pillar.
    """
    near = (n for n in map(tiles_at, pillars) if n and 0 < abs(sqrt(n) - sqrt(tiles)) <= 1)
    return {n > tiles: n for n in sorted(near, key=lambda n: -abs(n - tiles))}


def has_looked(tiles: int, tried: Iterable[Point]) -> bool:
    """Whether the tries have come near a number from each side that its hall allows."""
    return near_misses(tiles, tried).keys() == near_misses(tiles, hall_for(tiles).points()).keys()


def columns_round(tiles: int) -> list[Column]:
    """Try each across in turn, for a number that no step makes."""
    last = isqrt(tiles)
    tops = ((across, isqrt(tiles - across**2)) for across in range(last + 1))
    return [*(Column((x, y), (x, y + 1)) for x, y in tops), Column(None, (last + 1, 0))]
