"""The usual wrong ways to measure a step, each known by the answer that it gives."""

from collections.abc import Container, Mapping
from typing import Literal, TypeVar

from dothall.core.grid import Stretch, legs

T = TypeVar("T")

Mistake = Literal[
    "added",
    "doubled",
    "squared-total",
    "counted-pillars",
    "other-leg",
    "longest-leg",
    "too-short",
    "same-length",
    "too-long",
]


def only_cause(answer: T, leading_to: Mapping[Mistake, Container[T]]) -> Mistake | None:
    """Where two mistakes give one answer, neither is named."""
    causes = [mistake for mistake, answers in leading_to.items() if answer in answers]
    return causes[0] if len(causes) == 1 else None


def wrong_sums(step: Stretch) -> dict[Mistake, list[int]]:
    """What each mistake makes of across² + up²."""
    across, up = legs(*step)
    # A leg of no length has one pillar, which a child may or may not count.
    pillars = [(leg + 1) ** 2 for leg in (across, up)]
    return {
        "added": [across + up],
        "doubled": [2 * across + 2 * up],
        "squared-total": [(across + up) ** 2],
        "counted-pillars": [sum(pillars)] if across and up else [sum(pillars), max(pillars)],
    }


def wrong_counts(leg: int, other: int) -> dict[Mistake, list[int]]:
    return {"counted-pillars": [leg + 1], "other-leg": [other]}


def sum_mistake(step: Stretch, answer: int) -> Mistake | None:
    """For a wrong answer to across² + up²."""
    return only_cause(answer, wrong_sums(step))


def count_mistake(leg: int, other: int, answer: int) -> Mistake | None:
    """For a wrong count of one leg."""
    return only_cause(answer, wrong_counts(leg, other))
