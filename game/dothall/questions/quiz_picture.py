"""Draw the step that a quiz asks about, with a picture of what went wrong."""

from collections.abc import Iterable
from itertools import product
from math import cos, dist, pi, sin

from dothall.core.grid import Grid, Point, Stretch, legs
from dothall.core.pictures.labels import Labels
from dothall.core.pictures.shapes import (
    Box,
    Dots,
    DrawOptions,
    Extent,
    Group,
    Line,
    Shape,
    Spot,
    middle,
)
from dothall.games.ariadne.squares import Square, Squares, squares_on
from dothall.games.ariadne.step_sum import counts_beside, labels_among, leg_counts, leg_lines
from dothall.questions.quiz import MISSES_BEFORE_NUMBERS, Quiz


def draw_quiz(
    quiz: Quiz, grid: Grid, pieces: Iterable[Point], options: DrawOptions, with_legs: bool = True
) -> Group:
    """Draw everything but the step itself, and put no number on one of the `pieces`."""
    step, numbered = quiz.step, len(quiz.wrong) >= MISSES_BEFORE_NUMBERS
    squares, extent = None, Extent.of(grid)
    if quiz.summing and (quiz.wrong or options.notation == "squares"):
        # No pillar has to be tapped meanwhile, so the clearest way is worth pulling back for.
        squares = squares_on(step, grid, outside=True)
        edges = ((x + way, y + way) for x, y in _counted(quiz, squares) for way in (-0.5, 0.5))
        extent = Extent.of(grid, (*squares.extent.corners, *edges))
    labels = labels_among((*pieces, *step), grid, extent, options)
    shapes: list[Shape] = []
    if squares:
        shapes += squares.shapes()
        shapes += _what_went_wrong(quiz, squares)
        if numbered:
            shapes += (square.area_label(labels) for square in squares.squares)
        else:
            shapes += counts_beside(squares, step, labels)
    elif quiz.summing:
        shapes += *leg_lines(step), *leg_counts(step, labels)
    elif with_legs or quiz.wrong:
        shapes += *leg_lines(step), *_counting(quiz, labels, numbered)
    return Group(tuple(shapes), extent=extent)


def _counting(quiz: Quiz, labels: Labels, numbered: bool) -> list[Shape]:
    (start, end), upwards = quiz.step, quiz.parts[0] == "up"
    corner = end[0], start[1]
    leg = (corner, end) if upwards else (start, corner)
    shapes: list[Shape] = [Line(leg, "asked-leg")]
    if quiz.wrong:
        hops = _hops(leg, start if upwards else end)
        shapes += hops
        for number, hop in enumerate(hops if numbered else (), 1):
            shapes.append(labels.number(str(number), [hop.spots[len(hop.spots) // 2]], labels.size))
    if quiz.mistake == "counted-pillars":
        shapes.append(_pillars_along(leg))
    return [*shapes, *leg_counts(quiz.step, labels, count=int(upwards))]


def _what_went_wrong(quiz: Quiz, squares: Squares) -> list[Shape]:
    (start, end), corner = quiz.step, squares.corner
    match quiz.mistake:
        case "added" | "doubled":
            return [Dots(_counted(quiz, squares), 0.42, "counted", "square")]
        case "squared-total":
            xs, ys = zip(*(spot for one in squares.squares for spot in one.corners), strict=True)
            whole = Square(min(xs), min(ys), sum(legs(start, end)))
            return [Box(whole.centre, whole.side, whole.side, "too-big")]
        case "counted-pillars":
            hops = *_hops((corner, start), end), *_hops((corner, end), start)
            return [*hops, _pillars_along((corner, start)), _pillars_along((corner, end))]
    return []


def _counted(quiz: Quiz, squares: Squares) -> tuple[Spot, ...]:
    """Return the tiles that make the child's answer, which are a row or two along each leg."""
    rows, tiles = {"added": 1, "doubled": 2}.get(quiz.mistake or "", 0), list[Spot]()
    products = [*quiz.products] if quiz.mistake == "doubled" else []
    for leg in ((squares.corner, end) for end in quiz.step if end != squares.corner):
        side, (x, y) = max(legs(*leg)), middle(*leg)
        # A child who doubled one leg may have shown the whole square on the other.
        if whole := side**2 in products:
            products.remove(side**2)
        _, (far_x, far_y) = min((dist(one.centre, (x, y)), one.centre) for one in squares.squares)
        for gap, row in product(range(side), range(side if whole else rows)):
            (at_x, at_y), out = middle(*leg, (gap + 0.5) / side), (2 * row + 1) / side
            tiles.append((round(at_x + (far_x - x) * out, 1), round(at_y + (far_y - y) * out, 1)))
    return tuple(tiles)


def _pillars_along(leg: Stretch) -> Dots:
    gaps = max(legs(*leg))
    return Dots(tuple(middle(*leg, n / (gaps or 1)) for n in range(gaps + 1)), 0.2, "not-counted")


def _hops(leg: Stretch, away_from: Point) -> list[Line]:
    """Draw an arch over each gap."""
    (start, end), gaps = leg, max(legs(*leg))
    level = start[1] == end[1]
    rise = -0.3 if away_from[level] > start[level] else 0.3

    def arch(gap: int) -> Line:
        turns = [pi * n / 8 for n in range(9)]
        spots = (
            (middle(start, end, (gap + (1 - cos(t)) / 2) / gaps), rise * sin(t)) for t in turns
        )
        return Line(tuple((x, y + h) if level else (x + h, y) for (x, y), h in spots), "hop")

    return [*map(arch, range(gaps))]
