"""Pictures are made of these shapes.

They are measured like points: one unit from dot to dot, rows counting upwards. A shape's `style`
is its classes in the style sheet. Paper knows none of them, and goes by its `role`.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from dothall.core.grid import Grid

Spot = tuple[float, float]

Role = Literal[
    "points",
    "thread",
    "suggestion",
    "spool",
    "head",
    "star",
    "outline",
    "shaded",
    "writing",
    "ruling",
    "wall",
    "box",
    "face",
]

#: The floor reaches this far past the outermost points.
MARGIN = 0.6


class Extent(NamedTuple):
    """An extent is the part of the floor that must be in view, before the margin is added."""

    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def of(cls, grid: Grid, spots: Iterable[Spot] = ()) -> "Extent":
        """Return the extent that covers a whole board and these spots, wherever they lie."""
        xs, ys = zip((0, 0), (grid.width - 1, grid.height - 1), *spots, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def corners(self) -> tuple[Spot, Spot]:
        return (self.left, self.bottom), (self.right, self.top)

    @property
    def grid(self) -> Grid:
        """Return a board that would take as much room."""
        return Grid(round(self.right - self.left) + 1, round(self.top - self.bottom) + 1)


class Line(NamedTuple):
    spots: tuple[Spot, ...]
    style: str
    role: Role | None = None


class Lines(NamedTuple):
    """This draws many lines in one style, which is far quicker than a shape for each."""

    lines: tuple[tuple[Spot, ...], ...]
    style: str
    role: Role | None = None


class Polygon(NamedTuple):
    spots: tuple[Spot, ...]
    style: str
    role: Role | None = None
    #: This has the same meaning as `Box.area`.
    area: int | None = None


class Circle(NamedTuple):
    centre: Spot
    radius: float
    style: str
    role: Role | None = None


class Dots(NamedTuple):
    """This draws the same mark at many spots, which is far quicker than a shape for each."""

    spots: tuple[Spot, ...]
    radius: float
    style: str
    form: str = "round"  # or "diamond", "square", "cross"
    role: Role | None = None


class Box(NamedTuple):
    centre: Spot
    width: float
    height: float
    style: str
    rounding: float = 0
    #: A square that is drawn on a step covers this many tiles.
    area: int | None = None


class Label(NamedTuple):
    centre: Spot
    text: str
    size: float
    style: str
    role: Role | None = None


class Token(NamedTuple):
    """A token is a small drawing, such as a spool, a head or a pointing finger."""

    centre: Spot
    art: str
    style: str = ""
    turn: float = 0  # degrees anticlockwise
    role: Role | None = None


class Group(NamedTuple):
    shapes: tuple["Shape", ...]
    style: str = ""
    #: The page animates a group's arrival if it has not seen the group's key before.
    key: str | None = None
    refusal: str | None = None
    #: The thread or snake belongs to this player.
    player: int = 0
    #: The view zooms out to take this in. It counts only on a picture's outermost groups.
    extent: Extent | None = None


Shape: TypeAlias = Line | Lines | Polygon | Circle | Dots | Box | Label | Token | Group


class Picture(NamedTuple):
    """A picture has two layers, so that a refusal's marks go over threads but under heads."""

    lower: list[Shape]
    upper: list[Shape]


class DrawOptions(NamedTuple):
    help: bool = False
    notation: str = "roots"
    coordinates: bool = False
    #: Whether it is one of many on a page, and so has no sums, animations or keys that could clash.
    still: bool = False
    #: Whether sums are shown. They are hidden while a child does a sum, which needs the room.
    sums: bool = True
    #: Where sides are swapped, this art shows who is playing each seat.
    emblems: tuple[str, ...] = ()
    #: Where a seat has a rival, this art is its face.
    faces: tuple[str, ...] = ()


def middle(start: Spot, end: Spot, part: float = 0.5) -> Spot:
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part


def font_size(grid: Grid) -> float:
    """Return a size that comes out about the same on a screen, whatever the board."""
    return 0.05 + 0.034 * max(grid)


def extent_of(grid: Grid, shapes: Iterable[Shape]) -> Extent:
    wanted = (shape.extent for shape in shapes if isinstance(shape, Group) and shape.extent)
    return Extent.of(grid, (corner for extent in wanted for corner in extent.corners))


def as_thumbnail(shape: Shape) -> Shape:
    if not isinstance(shape, Group):
        return shape
    return shape._replace(style=f"{shape.style} still", key=None)
