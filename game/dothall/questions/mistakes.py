"""Each of the usual wrong ways to measure a step is known by the answer that it gives."""

from collections.abc import Container, Mapping
from typing import TypeVar

from dothall.core.grid import Stretch, legs

T = TypeVar("T")

#: A mistake has a name such as "added", under which summaries store it.
Mistake = str


def only_cause(answer: T, leading_to: Mapping[Mistake, Container[T]]) -> Mistake | None:
    """Return the mistake that gives an answer, or None if none does or several do."""
    causes = [mistake for mistake, answers in leading_to.items() if answer in answers]
    return causes[0] if len(causes) == 1 else None


def wrong_sums(step: Stretch) -> dict[Mistake, list[int]]:
    """Return what each mistake makes of across² + up²."""
    across, up = legs(*step)
    # A leg of no length has one pillar, which a child may or may not count.
    pillars = [(leg + 1) ** 2 for leg in (across, up)]
    return {
        "added": [across + up],
        "doubled": [2 * across + 2 * up],
        "squared-total": [(across + up) ** 2],
        "counted-pillars": [sum(pillars)] if across and up else [sum(pillars), max(pillars)],
    }


def doubled_leg(step: Stretch, products: tuple[int, ...]) -> int:
    """Return the longest leg that was doubled in a child's two products, or 0 if neither was."""
    sides = legs(*step)
    pairs = [*zip(sides, products, strict=False)]
    # Up may have been written first, which is believed only if it explains both products.
    swapped = [*zip(sides[::-1], products, strict=False)]
    if all(product in (leg * leg, 2 * leg) for leg, product in swapped):
        pairs = swapped
    return max((leg for leg, product in pairs if product == 2 * leg != leg * leg), default=0)
