"""These figures show a slot's step with its square, a hunt for one, or why there is none."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from dothall.core.grid import LARGEST_SIDE, Grid, Point, Stretch
from dothall.core.pictures.labels import Labels
from dothall.core.pictures.marks import cord, number_tag
from dothall.core.pictures.shapes import (
    Box,
    Circle,
    Dots,
    Extent,
    Group,
    Lines,
    Polygon,
    Shape,
    Token,
    font_size,
)
from dothall.core.sums import tiles
from dothall.core.words import say
from dothall.games.ariadne.picture import pillars
from dothall.games.ariadne.squares import Square, Squares
from dothall.games.ariadne.step_book import LONGEST_LEG, Way
from dothall.games.ariadne.step_hunt import SPOOL, columns_round, floor_for, hall_for, tiles_at
from dothall.games.ariadne.step_sum import leg_counts, leg_lines
from dothall_page.widgets.sticker import colour_of

# On a wider floor, a number on every pillar by the circle would be too small to read.
_WIDEST_NUMBERED = 9


class Figure(NamedTuple):
    grid: Grid
    shapes: list[Shape]


def square_figure(way: Way, laid: bool, notation: str) -> Figure:
    """Draw a step with its tilted square, which is only an outline until the step is laid."""
    across, up = way
    side = across + up
    grid, step = Grid(side + 1, side + 1), ((up, 0), (side, up))
    corners = (*step, (across, side), (0, across))
    square = Group((Polygon(corners, "won-square" if laid else "ghost-square"),), colour_of(way))
    shapes: list[Shape] = [square, pillars(grid)]
    if notation == "squares" and up:
        on_legs = Square(up, -across, across), Square(side, 0, up)
        extent = Extent.of(grid, (corner for one in on_legs for corner in one.corners))
        labels, drawn = Labels(extent), Squares((side, 0), on_legs, extent, False).shapes()
        numbers = (one.area_label(labels) for one in on_legs)
        shapes += Group((*drawn, *numbers), "p0", extent=extent), *_thread(step)
        size = labels.size
    else:
        shapes += _measured(step, grid)
        size = font_size(grid)
    return Figure(grid, [*shapes, number_tag((side / 2, side / 2), tiles(way.tiles), size, "p0")])


def hunt_figure(wanted: int, tried: Sequence[Point]) -> Figure:
    """Draw the latest try, and leave its number on each pillar that has been tried."""
    grid = hall_for(wanted)
    size = min(1.2 * font_size(grid), 0.4)
    step = _measured((SPOOL, tried[-1]), grid) if tried else [_spool(SPOOL)]
    numbers = (
        number_tag(pillar, str(tiles_at(pillar)), size, "p0 sum" if pillar == tried[-1] else "p0")
        for pillar in tried
    )
    return Figure(grid, [pillars(grid), *step, *numbers])


def proof_figure(wanted: int, across: int | None) -> Figure:
    """Draw the circle that misses every pillar, and pick out the column of one across."""
    grid, columns = floor_for(wanted), columns_round(wanted)
    shapes: list[Shape] = []
    chosen = [] if across is None else [pillar for pillar in columns[across] if pillar]
    if across is not None:
        shapes.append(Box((across, (grid.height - 1) / 2), 0.9, grid.height, "one-across", 0.3))
    # A whole pillar is so thick that the circle would seem to touch it.
    centres = Dots((*grid.points(),), 0.07, "pillar-centre")
    shapes += Circle(SPOOL, sqrt(wanted), "reach-of-gap"), centres, _spool(SPOOL)

    labels, numbered = Labels(Extent.of(grid)), grid.width <= _WIDEST_NUMBERED
    if numbered:
        labels.size = 0.26

    def beside(pillar: Point) -> Group:
        """Write a pillar's number on the side of it that is away from the circle."""
        (x, y), count = pillar, tiles_at(pillar)
        away = (labels.size + 0.1) / sqrt(count) * (1 if count > wanted else -1)
        spot = x + x * away, y + y * away
        return labels.tag(str(count), [spot], "p0 sum" if pillar in chosen else "p0")

    near = (pillar for column in columns for pillar in column if pillar)
    return Figure(grid, [*shapes, *map(beside, near if numbered else chosen)])


def too_big_figure(way: Way) -> Figure:
    """Draw a step that runs out through the wall of the largest hall."""
    grid, edge = Grid(way.across + 1, LARGEST_SIDE), LONGEST_LEG + 0.5
    wall = Lines((((edge, -0.5), (edge, edge)),), "hall-wall")
    across = say("{count} across", count=way.across)
    label = number_tag((way.across / 2, way.up + 1), across, font_size(grid), "p0")
    return Figure(grid, [pillars(grid), wall, *_measured(way.step, grid), label])


def _measured(step: Stretch, grid: Grid) -> list[Shape]:
    legs = *leg_lines(step), *leg_counts(step, Labels(Extent.of(grid)))
    return [Group(legs, "p0"), *_thread(step)]


def _thread(step: Stretch) -> list[Shape]:
    return [cord(step, 0, "thread", None), _spool(step[0])]


def _spool(pillar: Point) -> Group:
    return Group((Token(pillar, "hole"), Token(pillar, "spool-0")), "p0")
