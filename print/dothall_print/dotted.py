"""These blocks are pictures on dots. Where a child draws or measures, the dots are 8 mm apart."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from dothall.core.grid import Grid, Point, Stretch
from dothall.core.pictures.shapes import Dots, Group, Label, Shape
from dothall.core.position import Position
from dothall_print.blocks import BETWEEN, Blank, Block, Column, Scale
from dothall_print.drawing import GUTTER, Placement
from dothall_print.ink import Area, Disc, Ink
from dothall_print.lettering import rounded

TO_DRAW = 8.0
#: A frame is at least this far from the dots.
_EDGE = 2.75


@dataclass(frozen=True)
class DotPaper(Block):
    """Shapes lie in the middle of a frame, and dots fill whatever room it is given."""

    #: These points must be in the frame.
    points: Sequence[Point]
    shapes: Sequence[Shape] = ()
    #: Each of these has its ends marked.
    steps: Sequence[Stretch] = ()
    drawn_on: bool = False
    #: A sketch has no dots to count.
    dotted: bool = True
    grows = True

    def _spacing(self, scale: Scale) -> float:
        return TO_DRAW if self.drawn_on else scale.dots

    def _span(self, axis: int) -> tuple[int, int]:
        """Return the first column or row, and the number of gaps up to the last."""
        along = [point[axis] for point in self.points]
        return min(along), max(along) - min(along)

    def least_width(self, scale: Scale) -> float:
        return self._span(0)[1] * self._spacing(scale) + 2 * _EDGE

    def height(self, width: float, scale: Scale) -> float:
        return self._span(1)[1] * self._spacing(scale) + 2 * _EDGE

    def draw(self, area: Area, scale: Scale) -> Iterator[Ink]:
        spacing = self._spacing(scale)
        grid = Grid(*(int((side - 2 * _EDGE) / spacing + 1e-6) + 1 for side in area[2:]))
        paper = Placement.around(grid, area.centre, spacing)
        left, bottom = (
            (dots - 1 - gaps) // 2 - first
            for dots, (first, gaps) in zip(grid, map(self._span, (0, 1)), strict=True)
        )
        board = paper._replace(origin=paper.at((left, bottom)))
        yield rounded(area, 1.5)
        if self.dotted:
            yield from (Disc(paper.at(point), 0.3 + spacing / 28) for point in grid.points())
        for step in self.steps:
            yield board.thread(map(board.at, step), 0)
            yield from (Disc(board.at(end), 0.85) for end in step)
        # All writing has one size, whatever it had on the screen.
        size = min(scale.type_size, 3.1) / spacing
        yield from board.inked(
            one._replace(size=size) if isinstance(one, Label) else one
            for one in parts_of(self.shapes)
        )


def parts_of(shapes: Iterable[Shape]) -> Iterator[Shape]:
    """Take a screen's picture out of its groups, and leave out its pillars."""
    for shape in shapes:
        if isinstance(shape, Group):
            yield from parts_of(shape.shapes)
        elif not isinstance(shape, Dots):
            yield shape


@dataclass(frozen=True)
class GameBoard(Block):
    """A game's board keeps its own size, whatever room it is given."""

    position: Position
    marks: Sequence[Shape] = ()
    drawn_on: bool = True
    coordinates: bool = False

    def _size(self, scale: Scale) -> tuple[float, float, float]:
        """Return the spacing of the dots, and the frame's width and height."""
        spacing = TO_DRAW if self.drawn_on else max(scale.dots, 5)
        width, height = (spacing * (dots - 1) + 6 for dots in self.position.grid)
        return spacing, width, height

    def least_width(self, scale: Scale) -> float:
        return self._size(scale)[1] + GUTTER * self.coordinates

    def height(self, width: float, scale: Scale) -> float:
        return self._size(scale)[2] + GUTTER * self.coordinates

    def draw(self, area: Area, scale: Scale) -> Iterator[Ink]:
        spacing, width, height = self._size(scale)
        frame = Area(area.left + GUTTER * self.coordinates, area.top, width, height)
        board = Placement.around(self.position.grid, frame.centre, spacing)
        yield rounded(frame, 1.5)
        yield from board.picture(self.position, *self.marks)
        yield from board.coordinates(frame) if self.coordinates else ()


class BoardsToPlay(Block):
    """A board and its line to write on are repeated as often as there is room."""

    def __init__(self, start: Position, label: str, least: int = 1) -> None:
        self._one, self._least = Column(GameBoard(start), Blank(label)), least

    def least_width(self, scale: Scale) -> float:
        return (self._one.least_width(scale) + BETWEEN) * self._least - BETWEEN

    def height(self, width: float, scale: Scale) -> float:
        return self._one.height(self._one.least_width(scale), scale)

    def draw(self, area: Area, scale: Scale) -> Iterator[Ink]:
        width = self._one.least_width(scale)
        count = int((area.width + BETWEEN) / (width + BETWEEN) + 1e-6)
        pitch = min((area.width - width) / max(count - 1, 1), width + 4 * BETWEEN)
        height = self.height(area.width, scale)
        rows = int((area.height + BETWEEN) / (height + BETWEEN) + 1e-6)
        for row, column in product(range(rows), range(count)):
            corner = area.left + column * pitch, area.top + row * (height + BETWEEN)
            yield from self._one.draw(Area(*corner, width, height), scale)
