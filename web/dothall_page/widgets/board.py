"""The board as an SVG element, and the way back from a pixel to a point."""

from collections.abc import Iterable
from functools import lru_cache

from dothall.codes import read_size
from dothall.grid import Grid, Point, name_of
from dothall.markup import Markup, tag
from dothall.pictures import svg
from dothall.pictures.shapes import MARGIN, Box, Dots, Group, Shape
from dothall.position import Position


def board(
    position: Position, shapes: Iterable[Shape], label: str | None, targets: Markup | None = None
) -> Markup:
    """With no label, it is only decoration. With targets, it is the board in play."""
    grid = position.grid
    box = svg.view_box(grid)
    view_box = " ".join(map(str, box))
    # The inner SVG keeps circles from spilling off the floor.
    frame = dict(zip(("x", "y", "width", "height"), box, strict=True))
    picture = tag("svg", svg.draw(shapes), viewBox=view_box, aria_hidden="true", **frame)
    return tag(
        "svg",
        _floor(grid),
        picture,
        targets,
        viewBox=view_box,
        cls="board drags" if position.points_per_move > 1 else "board",
        role="group" if targets else "img",
        aria_label=label,
        aria_hidden=None if label else "true",
        data_code=position.code if targets else None,
    )


def locate(size: str, x: float, y: float, wide: float, high: float) -> tuple[Point | None, float]:
    """The point nearest a pixel of a board's element, and the pixels from point to point."""
    grid = read_size(size)
    floor_width, floor_height = (side - 1 + 2 * MARGIN for side in grid)
    spacing = min(wide / floor_width, high / floor_height) or 1
    across, up = (x - wide / 2) / spacing, (high / 2 - y) / spacing
    if abs(across) > floor_width / 2 or abs(up) > floor_height / 2:
        return None, spacing
    column = min(max(round(across + (grid.width - 1) / 2), 0), grid.width - 1)
    row = min(max(round(up + (grid.height - 1) / 2), 0), grid.height - 1)
    return (column, row), spacing


@lru_cache(maxsize=32)
def _floor(grid: Grid) -> Markup:
    """Flagstones with a pillar at each corner, so that across and up can be counted."""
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
    return svg.draw([Group((slab, *stones), "floor")])


def tap_targets(position: Position, notes: dict[Point, str], cursor: Point) -> Markup:
    """A named square for each point, top row first. Tab reaches only the cursor's."""
    grips, (width, height) = position.points_per_move > 1, position.grid
    points = ((x, y) for y in reversed(range(height)) for x in range(width))
    squares = [_target(point, notes.get(point), point == cursor, grips) for point in points]
    return tag("g", Markup("".join(squares)), cls="targets")


@lru_cache(maxsize=512)
def _target(point: Point, note: str | None, current: bool, with_grip: bool) -> Markup:
    """A finger that lands on a grip drags instead of scrolling."""
    side, (x, y), name = svg.SCALE, point, name_of(point)
    return tag(
        "g",
        tag("rect", x=x * side - side // 2, y=-y * side - side // 2, width=side, height=side),
        tag("circle", cx=x * side, cy=-y * side, r=side // 3) if with_grip else None,
        data_point=name,
        role="button",
        tabindex=0 if current else -1,
        aria_label=f"{name}, {note}" if note else name,
    )
