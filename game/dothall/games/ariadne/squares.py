"""Draw a square on each leg of a step, so that it covers exactly its number of tiles.

leg     the across or the up of a step
corner  where the two legs meet; a slanted step has two to choose from
"""

from collections.abc import Iterator
from itertools import product
from math import dist
from typing import NamedTuple

from dothall.core.grid import Grid, Point, Stretch, legs
from dothall.core.pictures.labels import Labels
from dothall.core.pictures.shapes import Box, Dots, Extent, Label, Shape, Spot


class Square(NamedTuple):
    left: int
    bottom: int
    side: int

    @property
    def centre(self) -> Spot:
        return self.left + self.side / 2, self.bottom + self.side / 2

    @property
    def corners(self) -> tuple[Point, Point]:
        return (self.left, self.bottom), (self.left + self.side, self.bottom + self.side)

    @property
    def tiles(self) -> tuple[Spot, ...]:
        """Return the centre of each tile, a row at a time from the bottom."""
        rows = product(range(self.side), repeat=2)
        return tuple((self.left + x + 0.5, self.bottom + y + 0.5) for y, x in rows)

    def shapes(self, shade: str = "unit") -> list[Shape]:
        outline = Box(self.centre, self.side, self.side, "square", area=self.side**2)
        return [Dots(self.tiles, 0.42, shade, "square"), outline]

    def area_label(self, labels: Labels) -> Label:
        spots = self.centre, *sorted(self.tiles, key=lambda tile: dist(tile, self.centre))
        return labels.number(str(self.side**2), spots, min(labels.size * 1.5, 0.4 * self.side))


class Squares(NamedTuple):
    corner: Point
    #: The larger square comes first. A straight step has only one.
    squares: tuple[Square, ...]
    extent: Extent
    over_the_step: bool

    def shapes(self) -> list[Shape]:
        """Draw the squares in two shades, so that they never look like one."""
        shades = zip(self.squares, ("unit", "unit smaller"), strict=False)
        return [shape for square, shade in shades for shape in square.shapes(shade)]


def squares_on(step: Stretch, grid: Grid, outside: bool = False) -> Squares:
    """Put the squares on sides that have room, or else where the view zooms out least.

    With `outside`, neither lies over the step.
    """
    ways = list(_ways(step, grid, outside))
    if fitting := [way for way in ways if way.extent.grid == grid]:
        return fitting[0]
    # Keeping both squares off the step is worth one more row of floor.
    return min(ways, key=lambda way: max(way.extent.grid) + 1.5 * way.over_the_step)


def _ways(step: Stretch, grid: Grid, outside: bool) -> Iterator[Squares]:
    """Yield each way to place the squares, clearest first. Both inside would overlap."""
    across, up = legs(*step)
    insides = [(False, False)] if outside else [(False, False), (True, False), (False, True)]
    for (across_inside, up_inside), (start, end) in product(insides, (step, step[::-1])):
        left, bottom = min(start[0], end[0]), min(start[1], end[1])
        below = (end[1] > start[1]) != across_inside
        to_the_right = (end[0] > start[0]) != up_inside
        both = (
            Square(left, start[1] - across if below else start[1], across),
            Square(end[0] if to_the_right else end[0] - up, bottom, up),
        )
        squares = sorted((square for square in both if square.side), key=lambda one: -one.side)
        extent = Extent.of(grid, (corner for square in squares for corner in square.corners))
        yield Squares((end[0], start[1]), tuple(squares), extent, across_inside or up_inside)
