"""Label a step with its legs and its square's tiles, placed where they hide the least.

Only a length, such as √13, is written on a thread. A number of tiles keeps off it.
"""

from collections.abc import Iterable
from itertools import pairwise
from math import dist

from dothall.core.grid import Grid, Point, Stretch, legs, name_of, squared_length
from dothall.core.pictures.labels import PIECE_COST, THREAD_COST, Labels
from dothall.core.pictures.marks import coordinates
from dothall.core.pictures.shapes import (
    DrawOptions,
    Extent,
    Group,
    Label,
    Line,
    Shape,
    Spot,
    middle,
)
from dothall.core.sums import sum_of, tiles, tiles_of
from dothall.games.ariadne.rules import Hall
from dothall.games.ariadne.squares import Squares, squares_on


def step_sums(hall: Hall, options: DrawOptions) -> list[Group]:
    """Work out the last step's tiles, and give the size of the other player's last step."""
    mover = (hall.player - 1) % hall.players
    threads = list(enumerate(hall.threads))
    steps = {player: (thread[-2], thread[-1]) for player, thread in threads if len(thread) > 1}
    if not (step := steps.pop(mover, None)):
        return []
    squares = squares_on(step, hall.grid) if options.notation == "squares" else None
    extent = squares.extent if squares else Extent.of(hall.grid)
    pieces = (point for thread in hall.threads for point in (*thread[:1], *thread[-1:]))
    labels = labels_among(pieces, hall.grid, extent, options)
    shapes: list[Shape] = []
    if squares:
        shapes += squares.shapes()
        shapes += (square.area_label(labels) for square in squares.squares)
    others, rooted = list[Group](), options.notation == "roots"
    if rooted:
        shapes.append(_length_tag(step, mover, labels))
        others += (_length_tag(other, player, labels) for player, other in steps.items())
    if not squares:
        shapes[:0] = *leg_lines(step), *leg_counts(step, labels)
    keep_clear((stretch for thread in hall.threads for stretch in pairwise(thread)), labels)
    if not rooted:
        others += (_tiles_tag(other, player, labels) for player, other in steps.items())
    shapes.append(sum_tag(step, labels, options.notation))
    key = f"sum-to-{name_of(step[1])}"
    return [*others, Group(tuple(shapes), f"step-sum p{mover}", key, extent=extent)]


def labels_among(
    pieces: Iterable[Point], grid: Grid, extent: Extent, options: DrawOptions
) -> Labels:
    """Return a `Labels` that avoids spools, heads and the board's coordinates."""
    labels = Labels(extent)
    labels.avoid(pieces, 0.27, PIECE_COST)
    if options.coordinates:
        written = coordinates(grid).shapes
        labels.avoid((label.centre for label in written if isinstance(label, Label)), 0.21)
    return labels


def keep_clear(
    stretches: Iterable[Stretch], labels: Labels, care: int = 1, radius: float = 0.12
) -> None:
    """Make later labels avoid these stretches. More `care` checks more spots, and takes longer."""
    for start, end in stretches:
        count = care * max(legs(start, end))
        labels.avoid(
            (middle(start, end, (n + 0.5) / count) for n in range(count)), radius, THREAD_COST
        )


def leg_lines(step: Stretch) -> list[Shape]:
    start, end = step
    return [Line((start, (end[0], start[1]), end), "leg", "suggestion")] if all(legs(*step)) else []


def leg_counts(
    step: Stretch, labels: Labels, corner: Point | None = None, count: int = 2
) -> list[Shape]:
    """Label the across and then the up, each on the outer side of its leg if there is room."""
    (across, up), size = legs(*step), labels.size * 1.1
    if not (across and up):
        return []
    start, end = step if corner in (None, (step[1][0], step[0][1])) else step[::-1]
    corner, gap = (end[0], start[1]), size * 0.8
    down, out = -gap if end[1] > start[1] else gap, gap if end[0] > start[0] else -gap
    beside_across = [(x, y + down * side) for side in (1, -1) for x, y in along(start, corner)]
    beside_up = [(x + out * side, y) for side in (1, -1) for x, y in along(corner, end)]
    wanted = [(across, beside_across), (up, beside_up)][:count]
    return [labels.number(str(leg), spots, size) for leg, spots in wanted]


def counts_beside(squares: Squares, step: Stretch, labels: Labels) -> list[Shape]:
    """Label the legs of a step whose squares are drawn.

    Inside a square, a leg's count would be taken for its area, and on the thread for its length.
    """
    for square in squares.squares:
        labels.avoid([square.centre], square.side / 2 - 0.1, THREAD_COST)
    keep_clear([step], labels, care=4, radius=0.03)
    return leg_counts(step, labels, squares.corner)


def sum_tag(step: Stretch, labels: Labels, notation: str, name: str = "") -> Group:
    """Place a step's sum near it, between two rows of pillars."""
    # A tag with a name may stray further without being taken for another step's.
    spots = _between_rows(step, labels, may_stray=bool(name))
    lead = f"{name}: " if name else ""
    if notation == "roots":
        return labels.tag(lead + sum_of(*step, notation), spots, "sum")
    return labels.square_tag(lead + tiles_of(*step, notation), spots, "sum")


def along(start: Point, end: Point) -> list[Spot]:
    """Return spots on a stretch that are not on a pillar, from its middle outwards."""
    across, up = legs(start, end)
    count = max(across, up)
    parts = sorted(((n + 0.5) / count for n in range(count)), key=lambda part: abs(part - 0.5))
    return [middle(start, end, part) for part in ([0.5] if across % 2 or up % 2 else []) + parts]


def on_step(step: Stretch) -> list[Spot]:
    """Return spots for a step's label. A step of length 1 has no room, so they go beside it."""
    (across, up), (x, y) = legs(*step), middle(*step)
    if across + up > 1:
        return along(*step)
    return [(x + up * side, y + across * side) for side in (0.45, -0.45)]


def _length_tag(step: Stretch, player: int, labels: Labels) -> Group:
    return labels.tag(f"√{squared_length(*step)}", on_step(step), f"p{player}")


def _tiles_tag(step: Stretch, player: int, labels: Labels) -> Group:
    spots = _between_rows(step, labels, may_stray=False)
    return labels.square_tag(tiles(squared_length(*step)), spots, f"p{player}")


def _between_rows(step: Stretch, labels: Labels, may_stray: bool) -> list[Spot]:
    """Return spots where a wide tag hides no pillar, the nearest to a step first."""
    near = x, y = middle(*step)
    rows = (int(y) + shift + 0.5 for shift in (0, -1, 1, -2, *((2, -3, 3) if may_stray else ())))
    spots = [(x + shift / 2, row) for row in rows for shift in range(-4, 5)]
    inside = [spot for spot in spots if labels.extent.bottom < spot[1] < labels.extent.top]
    return sorted(inside, key=lambda spot: dist(spot, near))
