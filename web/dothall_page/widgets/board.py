"""This module draws the board as an SVG element, and finds the point under a pixel."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from dothall.codes import load
from dothall.core.game import Game
from dothall.core.grid import Grid, Point, name_of
from dothall.core.markup import Markup, tag
from dothall.core.pictures import svg
from dothall.core.pictures.shapes import (
    MARGIN,
    Box,
    Dots,
    DrawOptions,
    Extent,
    Group,
    Shape,
    extent_of,
)
from dothall.core.position import Position
from dothall.registry import GAMES
from dothall_page.routing import Region, markup_of, region


class BoardBox(NamedTuple):
    """This says where a board's element lies on the screen, in pixels."""

    grid: Grid
    #: This is the element's `viewBox`, which is more than the board when the view has pulled back.
    view: tuple[float, ...]
    left: float
    top: float
    width: float
    height: float

    @property
    def spacing(self) -> float:
        """There are this many pixels from one point to the next."""
        *_, wide, high = self.view
        return min(self.width / wide, self.height / high) * svg.SCALE or 1

    def point_at(self, x: float, y: float) -> Point | None:
        """Return the point nearest to a pixel, or None if the pixel is off the floor."""
        (columns, rows), spacing = self.grid, self.spacing
        left, top, wide, high = (length / svg.SCALE for length in self.view)
        across = (x - self.left - self.width / 2) / spacing + left + wide / 2
        up = (self.top + self.height / 2 - y) / spacing - top - high / 2
        if not (-MARGIN <= across <= columns - 1 + MARGIN and -MARGIN <= up <= rows - 1 + MARGIN):
            return None
        return min(max(round(across), 0), columns - 1), min(max(round(up), 0), rows - 1)


def board(
    position: Position, shapes: Sequence[Shape], label: str | None, targets: Region | None = None
) -> Region:
    """Draw a board. With no label it is only decoration, and with targets it is the one in play."""
    plain = floor(position.grid, shapes, label, targets)
    attributes = plain.attributes | {
        "cls": f"board {GAMES[position.game].guide.style}",
        "data_code": position.code if targets else None,
    }
    return plain._replace(key=position.board, attributes=attributes)


def floor(
    grid: Grid, shapes: Sequence[Shape], label: str | None, targets: Region | None = None
) -> Region:
    """Draw a board with no game on it."""
    extent = extent_of(grid, shapes)
    box = svg.view_box(extent)
    view_box = " ".join(map(str, box))
    # The inner SVG keeps circles from spilling off the floor.
    frame = dict(zip(("x", "y", "width", "height"), box, strict=True))
    drawn = tuple(map(svg.draw_one, shapes))
    picture = region("picture", "svg", drawn, viewBox=view_box, aria_hidden="true", **frame)
    layers = _flagstones(grid, extent), picture
    return region(
        str(grid),
        "svg",
        (*layers, targets) if targets else layers,
        viewBox=view_box,
        cls="board",
        role="group" if targets else "img",
        aria_label=label,
        aria_hidden=None if label else "true",
        data_grid=str(grid) if targets else None,
    )


@lru_cache(maxsize=128)
def thumbnail(position: Position) -> Markup:
    shapes = GAMES[position.game].guide.shapes(position, DrawOptions(still=True))
    return markup_of(board(position, shapes, None))


def cover_picture(game: Game) -> Markup:
    return thumbnail(load(f"{game.name}:{game.cover}"))


@lru_cache(maxsize=32)
def _flagstones(grid: Grid, extent: Extent) -> Markup:
    """Draw a stone between each four pillars, for counting across and up, and more outside."""
    width, height = grid.width - 1, grid.height - 1
    centre = width / 2, height / 2
    slab = Box(centre, width + 2 * MARGIN - 0.04, height + 2 * MARGIN - 0.04, "slab", 0.2)
    squares = Grid(width, height).points()
    stones = (
        Dots(
            tuple((x + 0.5, y + 0.5) for x, y in squares if (x * x + 3 * y + x * y) % 3 == shade),
            0.48,
            f"s{shade}",
            "square",
        )
        for shade in range(3)
    )
    yard = tuple(
        (x + 0.5, y + 0.5)
        for x in range(int(extent.left), int(extent.right))
        for y in range(int(extent.bottom), int(extent.top))
        if not Grid(width, height).holds((x, y))
    )
    outside = [Dots(yard, 0.48, "yard", "square")] if yard else []
    return svg.draw([Group((slab, *stones, *outside), "floor")])


def tap_targets(
    grid: Grid, notes: Mapping[Point, str], cursor: Point, has_grip: Callable[[Point], bool]
) -> Region:
    """Draw a named square for each point, top row first. Tab reaches only the cursor's."""
    points = [(x, y) for y in reversed(range(grid.height)) for x in range(grid.width)]
    squares = [
        _target(point, notes.get(point), point == cursor, has_grip(point)) for point in points
    ]
    return region("targets", "g", tuple(squares), cls="targets")


@lru_cache(maxsize=1024)
def _target(point: Point, note: str | None, current: bool, with_grip: bool) -> Region:
    name = name_of(point)
    return region(
        name,
        "g",
        _outline(point, with_grip),
        data_point=name,
        role="button",
        tabindex=0 if current else -1,
        aria_label=f"{name}, {note}" if note else name,
    )


@cache
def _outline(point: Point, with_grip: bool) -> tuple[Markup, ...]:
    """Draw a target. In a frame, a finger on its grip drags instead of scrolling the host."""
    side, (x, y) = svg.SCALE, point
    square = tag("rect", x=x * side - side // 2, y=-y * side - side // 2, width=side, height=side)
    return (
        (square, tag("circle", cx=x * side, cy=-y * side, r=side // 3)) if with_grip else (square,)
    )
