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
    position: Position, shapes: Iterable[Shape], label: str | None, in_play: bool = False
) -> Markup:
    """With no label, it is only decoration."""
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
        _targets(grid, position.points_per_move > 1) if in_play else None,
        viewBox=view_box,
        cls="board drags" if position.points_per_move > 1 else "board",
        role="group" if in_play else "img",
        aria_label=label,
        aria_hidden=None if label else "true",
        data_code=position.code if in_play else None,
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


@lru_cache(maxsize=4)
def _targets(grid: Grid, with_grips: bool) -> Markup:
    """A square for each point. A finger that lands on a grip drags instead of scrolling."""
    side = svg.SCALE

    def target(x: int, y: int) -> Markup:
        square = tag("rect", x=(x - 0.5) * side, y=(-y - 0.5) * side, width=side, height=side)
        grip = tag("circle", cx=x * side, cy=-y * side, r=side // 3) if with_grips else None
        return tag("g", square, grip, data_point=name_of((x, y)))

    return tag("g", (target(*point) for point in grid.points()), cls="targets")
