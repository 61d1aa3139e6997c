"""The shapes that pictures are made of.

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
    """The part of the floor that a picture needs in view, before its margin is added."""

    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def of(cls, grid: Grid, spots: Iterable[Spot] = ()) -> "Extent":
        """A whole board, and these spots too, wherever they lie."""
        xs, ys = zip((0, 0), (grid.width - 1, grid.height - 1), *spots, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def corners(self) -> tuple[Spot, Spot]:
        return (self.left, self.bottom), (self.right, self.top)

    @property
    def grid(self) -> Grid:
        """A board that would take as much room."""
        return Grid(round(self.right - self.left) + 1, round(self.top - self.bottom) + 1)


class Line(NamedTuple):
    spots: tuple[Spot, ...]
    style: str
    role: Role | None = None


class Lines(NamedTuple):
    """Many lines in one style. As one shape, it is far quicker to draw than many."""

    lines: tuple[tuple[Spot, ...], ...]
    style: str
    role: Role | None = None


class Polygon(NamedTuple):
    spots: tuple[Spot, ...]
    style: str
    role: Role | None = None
    #: As for a `Box`.
    area: int | None = None


class Circle(NamedTuple):
    centre: Spot
    radius: float
    style: str
    role: Role | None = None


class Dots(NamedTuple):
    """The same mark at many spots. As one shape, it is far quicker to draw than many."""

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
    #: For a square that is drawn for a step, the number of tiles that it covers.
    area: int | None = None


class Label(NamedTuple):
    centre: Spot
    text: str
    size: float
    style: str
    role: Role | None = None


class Token(NamedTuple):
    """A small drawing: a spool, a head, a pointing finger."""

    centre: Spot
    art: str
    style: str = ""
    turn: float = 0  # degrees anticlockwise
    role: Role | None = None


class Group(NamedTuple):
    shapes: tuple["Shape", ...]
    style: str = ""
    #: A group whose key is new to the page plays its entrance.
    key: str | None = None
    refusal: str | None = None
    #: Whose thread or snake it is.
    player: int = 0
    #: The view pulls back to take this in. Only a picture's outermost groups are asked.
    extent: Extent | None = None


Shape: TypeAlias = Line | Lines | Polygon | Circle | Dots | Box | Label | Token | Group


class Picture(NamedTuple):
    """Marks, such as a refusal's, go between the layers: over threads, under heads and numbers."""

    lower: list[Shape]
    upper: list[Shape]


class DrawOptions(NamedTuple):
    """What a picture shows besides the position."""

    help: bool = False
    notation: str = "roots"
    coordinates: bool = False
    #: One of many on a page: no sums, no entrances, and no keys that could clash.
    still: bool = False
    #: Off while a child is doing a sum, whose own numbers need the room.
    sums: bool = True
    #: By seat, the art that says who is playing it, where sides are swapped.
    emblems: tuple[str, ...] = ()


def middle(start: Spot, end: Spot, part: float = 0.5) -> Spot:
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part


def font_size(grid: Grid) -> float:
    """Type that comes out about the same on a screen, whatever the board."""
    return 0.05 + 0.034 * max(grid)


def extent_of(grid: Grid, shapes: Iterable[Shape]) -> Extent:
    wanted = (shape.extent for shape in shapes if isinstance(shape, Group) and shape.extent)
    return Extent.of(grid, (corner for extent in wanted for corner in extent.corners))


def as_thumbnail(shape: Shape) -> Shape:
    if not isinstance(shape, Group):
        return shape
    return shape._replace(style=f"{shape.style} still", key=None)
