"""Draw steps that lie loose in a hall, outside any game, each with its letter."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from dothall.core.grid import Grid, Stretch, name_of, squared_length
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
from dothall.core.words import say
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
    ends = (end for step in (*steps, *beside) for end in step)
    labels = labels_among(
        ends, grid, extent or Extent.of(grid), options._replace(coordinates=False)
    )
    if taken:
        labels.avoid([taken.centre], taken.radius * 0.9)
    each: list[list[Shape]] = [
        [labels.tag(letter, _only_on(step, steps), "letter")]
        for letter, step in zip(LETTERS, steps, strict=False)
    ]
    for shapes, step in zip(each, steps if with_legs else (), strict=False):
        shapes[:0] = *leg_lines(step), *leg_counts(step, labels)
    keep_clear((*steps, *beside), labels, care=3)
    if steps[3:] and options.notation != "roots":
        # Four tags that name their tiles would not all fit at the usual size.
        labels.size *= 0.85
    for shapes, letter, step in zip(each, LETTERS, steps if with_sums else (), strict=False):
        shapes.append(sum_tag(step, labels, options.notation, letter if steps[1:] else ""))
    return [Group(tuple(shapes), f"p{number}") for number, shapes in enumerate(each)]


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
