"""Draw steps that lie loose in a hall, outside any game, each with its letter."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import dist, inf
from typing import NamedTuple

from dothall.core.grid import Grid, Point, Stretch, legs, name_of, squared_length
from dothall.core.pictures.labels import PIECE_COST, Labels
from dothall.core.pictures.marks import cord
from dothall.core.pictures.shapes import (
    Circle,
    Dots,
    DrawOptions,
    Extent,
    Group,
    Shape,
    Spot,
    middle,
)
from dothall.core.position import Position
from dothall.core.sums import terms_of, tiles
from dothall.core.words import language_in_use, say
from dothall.games.ariadne.picture import pillars
from dothall.games.ariadne.step_sum import (
    keep_clear,
    labels_among,
    leg_counts,
    leg_lines,
    on_step,
    sum_tag,
)
from dothall.questions.comparing import LETTERS

# Each later layout of sums is harder to read, so it must save this much harm to be chosen.
_HANDICAPS = (0, 4, 30, 80)


class Figure(NamedTuple):
    """A figure is a small, still picture, drawn on a bare hall or on a game's board."""

    floor: Grid | Position
    shapes: Sequence[Shape]


def hall_with(grid: Grid, steps: Sequence[Stretch]) -> list[Shape]:
    return [pillars(grid), *map(loose_step, steps, range(len(steps)))]


def loose_step(step: Stretch, number: int, exact: bool = False) -> Group:
    """Draw a step. An `exact` one has no knobs, so that the least difference in length shows."""
    ends = Dots(() if exact else step, 0.2, "paint")
    return Group(
        (cord(step, number, "thread", None), ends), f"p{number} exact" if exact else f"p{number}"
    )


def step_labels(
    steps: Sequence[Stretch],
    grid: Grid,
    options: DrawOptions,
    *,
    with_legs: bool = False,
    with_sums: bool = False,
    extent: Extent | None = None,
    beside: Sequence[Stretch] = (),
    taken: Circle | None = None,
) -> list[Group]:
    """Label each step. Sums keep off the steps and `beside`, and all labels keep off `taken`."""
    view, notation = extent or Extent.of(grid), options.notation if with_sums else ""
    return [
        *_labels((*steps,), grid, view, (*beside,), taken, with_legs, notation, language_in_use())
    ]


# This is cached because a tap, or a frame of a swing, seldom changes the labels.
@lru_cache(maxsize=4)
def _labels(
    steps: tuple[Stretch, ...],
    grid: Grid,
    extent: Extent,
    beside: tuple[Stretch, ...],
    taken: Circle | None,
    with_legs: bool,
    sums_in: str,
    _language: str,
) -> tuple[Group, ...]:
    ends = (end for step in (*steps, *beside) for end in step)
    labels = labels_among(ends, grid, extent, DrawOptions())
    if taken:
        labels.avoid([taken.centre], taken.radius * 0.9)
    each: list[list[Shape]] = [
        [labels.tag(letter, _only_on(step, steps), "letter")]
        for letter, step in zip(LETTERS, steps, strict=False)
    ]
    if with_legs:
        triangles = [_spots_along(start, (end[0], start[1]), end, start) for start, end in steps]
        for number, (shapes, step) in enumerate(zip(each, steps, strict=True)):
            labels.keep_near(number, triangles)
            shapes[:0] = *leg_lines(step), *leg_counts(step, labels)
    if sums_in:
        keep_clear(beside if steps[1:] else (*steps, *beside), labels, care=3)
        for shapes, tag in zip(each, _sums(steps, labels, sums_in), strict=True):
            shapes.append(tag)
    return tuple(Group(tuple(shapes), f"p{number}") for number, shapes in enumerate(each))


def _sums(steps: Sequence[Stretch], labels: Labels, notation: str) -> list[Group]:
    """Place each sum nearest to its own step, in the plainest layout that has room for that."""
    if not steps[1:]:
        return [sum_tag(step, labels, notation) for step in steps]
    # Four tags that name their tiles would not all fit on one line at the usual size.
    scale = 0.85 if steps[3:] and notation != "roots" else 1
    courses = [_spots_along(*step) for step in steps]
    # A number of tiles that is written on a thread would be taken for its length.
    labels.avoid((spot for course in courses for spot in course[1:-1]), 0.1, PIECE_COST)
    layouts = (sum_tag, scale), (_folded_sum, scale), (_folded_sum, 0.75), (_folded_sum, 0.62)
    least, best = inf, list[Group]()
    for handicap, (write, size) in zip(_HANDICAPS, layouts, strict=True):
        if least <= handicap:
            break
        trial, tags = labels.copy(labels.size * size), list[Group]()
        for number, step in enumerate(steps):
            trial.keep_near(number, courses)
            tags.append(write(step, trial, notation, LETTERS[number]))
        if handicap + trial.harm < least:
            least, best = handicap + trial.harm, tags
    return best


def _folded_sum(step: Stretch, labels: Labels, notation: str, letter: str) -> Group:
    count = squared_length(*step)
    lines = (
        f"{letter}: {terms_of(*step, notation)}",
        f"= {count if notation == 'roots' else tiles(count)}",
    )
    return labels.folded_tag(lines, [middle(*step)], "sum")


def _spots_along(*corners: Point) -> list[Spot]:
    spots: list[Spot] = [corners[0]]
    for start, end in pairwise(corners):
        count = 3 * max(legs(start, end))
        spots += (middle(start, end, (n + 1) / count) for n in range(count))
    return spots


def gap_between(spot: Spot, step: Stretch) -> float:
    (x0, y0), (x1, y1) = step
    part = ((spot[0] - x0) * (x1 - x0) + (spot[1] - y0) * (y1 - y0)) / squared_length(*step)
    return dist(spot, middle(*step, min(max(part, 0), 1)))


def _only_on(step: Stretch, steps: Sequence[Stretch]) -> list[Spot]:
    """Return the spots where a step's letter could not be taken for another's, if it has any."""
    others, spots = [other for other in steps if other != step], on_step(step)
    return [s for s in spots if all(gap_between(s, other) > 0.4 for other in others)] or spots


def describe(steps: Sequence[Stretch]) -> str:
    """Describe the steps for someone who cannot see them."""
    return " ".join(
        say(
            "Step {letter} goes from {start} to {end}.",
            letter=letter,
            start=name_of(start),
            end=name_of(end),
        )
        for letter, (start, end) in zip(LETTERS, steps, strict=False)
    )
