"""A step's legs, length and sum, placed where they hide the least."""

from itertools import pairwise
from math import dist

from dothall.games.ariadne.rules import Hall
from dothall.grid import Grid, Point, legs, name_of
from dothall.pictures.marks import number_tag, tag_width
from dothall.pictures.shapes import (
    MARGIN,
    Box,
    Dots,
    DrawOptions,
    Group,
    Label,
    Line,
    Shape,
    Spot,
    middle,
    type_size,
)
from dothall.sums import sum_of


def length_tag(hall: Hall, player: int, options: DrawOptions) -> Group:
    """The length of a player's last step, written on it."""
    start, end = hall.threads[player][-2:]
    size = type_size(hall.grid)
    squared = hall.to_beat(player)
    text = f"√{squared}" if options.notation == "roots" else str(squared)
    return number_tag(_on_step(start, end), text, size, f"p{player}")


def leg_marks(grid: Grid, start: Point, end: Point, squares: bool) -> list[Shape]:
    """The across and up of a step, counted, or with a square drawn on each."""
    (across, up), corner, size = legs(start, end), (end[0], start[1]), type_size(grid)
    below, right = end[1] > start[1], end[0] > start[0]
    if squares:
        x, y = min(start[0], end[0]), min(start[1], end[1])
        outside = ((x, start[1] - across * below), across), ((end[0] - up * (not right), y), up)
        return _squares(grid, sorted(outside, key=lambda square: -square[1]), 1)
    if not (across and up):
        return []
    gap = min(size * 0.85, 0.32)
    (across_x, across_y), (up_x, up_y) = _on_step(start, corner), _on_step(corner, end)
    return [
        Line((start, corner, end), "leg"),
        Label(
            (across_x, across_y + (-gap if below else gap)), str(across), size * 1.1, "leg-count"
        ),
        Label((up_x + (gap if right else -gap), up_y), str(up), size * 1.1, "leg-count"),
    ]


def _squares(grid: Grid, wanted: list[tuple[Point, int]], scale: float) -> list[Shape]:
    """Each square on the outer side of its leg, or as near as the floor and the other allow.

    Where two cannot lie side by side, both are drawn smaller.
    """
    shapes: list[Shape] = []
    placed: list[tuple[Spot, float]] = []
    for (left, bottom), count in filter(lambda square: square[1], wanted):
        side, ideal = count * scale, (left + count / 2, bottom + count / 2)
        columns, rows = (range(int((dots - 1 - side) / scale) + 1) for dots in grid)
        centres = ((i * scale + side / 2, j * scale + side / 2) for i in columns for j in rows)
        free = [
            (x, y)
            for x, y in centres
            if all(max(abs(x - u), abs(y - v)) >= (side + other) / 2 for (u, v), other in placed)
        ]
        if not free:
            return _squares(grid, wanted, scale / 2)
        x, y = centre = min(free, key=lambda spot: dist(spot, ideal))
        placed.append((centre, side))
        offsets = [(n - (count - 1) / 2) * scale for n in range(count)]
        cells = tuple((x + i, y + j) for i in offsets for j in offsets)
        shapes += Dots(cells, 0.42 * scale, "unit", "square"), Box(centre, side, side, "square")
        shapes.append(Label(centre, str(count**2), type_size(grid) * 1.5, "leg-count"))
    return shapes


def step_sum(hall: Hall, player: int, options: DrawOptions) -> Group:
    start, end = hall.threads[player][-2:]
    size = type_size(hall.grid)
    shapes = leg_marks(hall.grid, start, end, options.notation == "squares")
    written = [_on_step(*thread[-2:]) for thread in hall.threads if len(thread) > 1]
    written += (shape.centre for shape in shapes if isinstance(shape, Label))
    text = sum_of(start, end, options.notation)
    spot = _clear_spot(hall, middle(start, end), tag_width(text, size), size, written)
    shapes += length_tag(hall, player, options), number_tag(spot, text, size, "sum")
    return Group(tuple(shapes), f"step-sum p{player}", f"sum-to-{name_of(end)}")


def _on_step(start: Point, end: Point) -> Spot:
    """Near the middle of a step, but not on a pillar, nor between two heads' noses."""
    across, up = legs(start, end)
    if across + up == 1:
        x, y = middle(start, end)
        return (x, y + 0.36) if across else (x + 0.36, y)
    if across % 2 or up % 2:
        return middle(start, end)
    return middle(start, end, 0.5 - 0.5 / max(across, up))


def _clear_spot(hall: Hall, near: Spot, width: float, size: float, written: list[Spot]) -> Spot:
    """A place for a wide tag between two rows, close to `near` and clear of other marks."""
    # What must not be hidden: where it is, how far it spreads, and how much it matters.
    precious = [(spot, size * 1.3, size * 0.7, 9.0) for spot in written]
    for thread in filter(None, hall.threads):
        precious += [(thread[0], 0.3, 0.3, 2.0), (thread[-1], 0.3, 0.3, 2.0)]
        for start, end in pairwise(thread):
            rows = max(legs(start, end)[1], 1)
            crossings = (middle(start, end, (row + 0.5) / rows) for row in range(rows))
            precious += [(spot, 0.2, 0.1, 1.5) for spot in crossings if dist(spot, near) < 4]

    edge = width / 2 - MARGIN + 0.06
    left, right = edge, hall.grid.width - 1 - edge
    columns = {min(max(near[0] + shift * width / 3, left), right) for shift in range(-3, 4)}
    costs = []
    for y in (row + 0.5 for row in range(hall.grid.height - 1) if abs(row + 0.5 - near[1]) < 2):
        in_row = [
            (x, width / 2 + wide, worth)
            for (x, at), wide, high, worth in precious
            if abs(at - y) < size * 0.7 + high
        ]
        for x in columns:
            hidden = sum([worth for at, reach, worth in in_row if abs(at - x) < reach])
            costs.append((hidden + dist((x, y), near), (x, y)))
    return min(costs)[1]
