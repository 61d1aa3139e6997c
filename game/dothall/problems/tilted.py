"""A tilted square stands on a step, and this module knows its corners, triangles and box."""

from typing import NamedTuple, Self

from dothall.core.grid import Grid, Point, Stretch, legs, name_of, squared_length
from dothall.core.pictures.marks import number_tag
from dothall.core.pictures.shapes import (
    Group,
    Label,
    Lines,
    Polygon,
    Shape,
    Spot,
    font_size,
    middle,
)
from dothall.core.sums import tiles
from dothall.core.words import say
from dothall.games.ariadne.squares import Square
from dothall.questions.attempts import write_steps
from dothall.questions.steps_picture import loose_step

#: A triangle's square corner is its second.
Triangle = tuple[Point, Point, Point]


class Tilted(NamedTuple):
    """The square lies on the left of someone who walks from the step's start to its end."""

    start: Point
    end: Point

    @classmethod
    def on(cls, across: int, up: int, left: int = 0, bottom: int = 0) -> Self:
        """Make the square whose step goes right and up, and whose box has this corner."""
        return cls((left + up, bottom), (left + up + across, bottom + up))

    @property
    def step(self) -> Stretch:
        return self.start, self.end

    @property
    def written(self) -> str:
        return write_steps(self.step)

    @property
    def legs(self) -> tuple[int, int]:
        return legs(*self.step)

    @property
    def tiles(self) -> int:
        return squared_length(*self.step)

    @property
    def corners(self) -> tuple[Point, ...]:
        (x0, y0), (x1, y1) = self.step
        return self.start, self.end, (x1 + y0 - y1, y1 + x1 - x0), (x0 + y0 - y1, y0 + x1 - x0)

    @property
    def three_sides(self) -> tuple[Point, ...]:
        """The step is the middle one of these sides."""
        return self.corners[3], *self.corners[:3]

    @property
    def centre(self) -> Spot:
        return middle(self.start, self.corners[2])

    @property
    def box(self) -> Square:
        xs, ys = zip(*self.corners, strict=True)
        return Square(min(xs), min(ys), sum(self.legs))

    @property
    def middle(self) -> Square:
        """These whole tiles are left when the four triangles inside have been cut off."""
        (left, bottom, _), (short, long) = self.box, sorted(self.legs)
        return Square(left + short, bottom + short, long - short)

    def triangles(self, inside: bool) -> list[Triangle]:
        """Return the triangle on each side of the square, starting with the step."""
        corners, triangles = self.corners, []
        for (x0, y0), (x1, y1) in zip(corners, (*corners[1:], corners[0]), strict=True):
            falling = (x1 - x0) * (y1 - y0) < 0
            triangles.append(((x0, y0), (x1, y0) if falling == inside else (x0, y1), (x1, y1)))
        return triangles

    def fits(self, grid: Grid) -> bool:
        return all(map(grid.holds, self.corners))

    def tight(self) -> tuple[Self, Grid]:
        """Return the same square in the smallest hall that holds it."""
        left, bottom, side = self.box
        start, end = ((x - left, y - bottom) for x, y in self.step)
        return type(self)(start, end), Grid(side + 1, side + 1)

    def shapes(self, number: int = 0) -> list[Shape]:
        """Draw the square, with its step in the colour of step A or B."""
        square = Group((Polygon(self.corners, "tilted", "outline"),), f"p{number}")
        return [square, loose_step(self.step, number)]

    def tag(self, grid: Grid) -> Group:
        """Write in the square's centre how many tiles it has."""
        size = min(size_in(grid), 0.14 * max(self.box.side, 2))
        return number_tag(self.centre, tiles(self.tiles), size, "p0", "writing")

    @property
    def description(self) -> str:
        corners = ", ".join(map(name_of, self.corners))
        return say("A square has its corners at {corners}.", corners=corners)


def size_in(grid: Grid) -> float:
    return font_size(grid) * 1.1


def number_at(spot: Spot, text: object, grid: Grid) -> Label:
    return Label(spot, str(text), size_in(grid) * 1.15, "leg-count", "writing")


def centre_of(triangle: Triangle) -> Spot:
    xs, ys = zip(*triangle, strict=True)
    return sum(xs) / 3, sum(ys) / 3


def outline_of(corner: Point, opposite: Point) -> tuple[Point, ...]:
    """Return the four corners of an upright rectangle."""
    return corner, (opposite[0], corner[1]), opposite, (corner[0], opposite[1])


def ruling(corner: Point, opposite: Point) -> Lines:
    """Draw the edges of the tiles in an upright rectangle."""
    (left, right), (bottom, top) = map(sorted, zip(corner, opposite, strict=True))
    columns = (((x, bottom), (x, top)) for x in range(left, right + 1))
    rows = (((left, y), (right, y)) for y in range(bottom, top + 1))
    return Lines((*columns, *rows), "tile-edges", "ruling")
