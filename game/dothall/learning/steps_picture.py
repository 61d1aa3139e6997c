"""Steps that lie loose in a hall, outside any game, each with its letter."""

from collections.abc import Sequence

from dothall.games.ariadne.step_sum import (
    keep_clear,
    labels_among,
    leg_counts,
    leg_lines,
    on_step,
    sum_tag,
)
from dothall.grid import Grid, Stretch, name_of
from dothall.learning.comparing import LETTERS
from dothall.pictures.marks import cord
from dothall.pictures.shapes import Dots, DrawOptions, Extent, Group, Shape
from dothall.words import say


def loose_step(step: Stretch, number: int, exact: bool = False) -> Group:
    """An `exact` one has no knobs, so that the least difference in length shows."""
    ends = Dots(() if exact else step, 0.2, "paint")
    return Group(
        (cord(step, number, "thread", None), ends), f"p{number} exact" if exact else f"p{number}"
    )


def step_labels(
    steps: Sequence[Stretch],
    grid: Grid,
    options: DrawOptions,
    *,
    with_legs: bool,
    with_sums: bool,
    extent: Extent | None = None,
    beside: Sequence[Stretch] = (),
) -> list[Group]:
    """By step. Sums keep off the stretches in `beside`, as well as off the steps."""
    ends = (end for step in (*steps, *beside) for end in step)
    labels = labels_among(
        ends, grid, extent or Extent.of(grid), options._replace(coordinates=False)
    )
    each: list[list[Shape]] = [
        [labels.tag(letter, on_step(step), "letter")]
        for letter, step in zip(LETTERS, steps, strict=False)
    ]
    for shapes, step in zip(each, steps if with_legs else (), strict=False):
        shapes[:0] = *leg_lines(step), *leg_counts(step, labels)
    keep_clear((*steps, *beside), labels)
    for shapes, step in zip(each, steps if with_sums else (), strict=False):
        shapes.append(sum_tag(step, labels, options.notation))
    return [Group(tuple(shapes), f"p{number}") for number, shapes in enumerate(each)]


def describe(steps: Sequence[Stretch]) -> str:
    """For someone who cannot see them."""
    return " ".join(
        say(
            "Step {letter} goes from {start} to {end}.",
            letter=letter,
            start=name_of(start),
            end=name_of(end),
        )
        for letter, (start, end) in zip(LETTERS, steps, strict=False)
    )
