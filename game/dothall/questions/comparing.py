"""Which of some steps is longer. They are called A, B, C and D."""

from collections.abc import Callable, Sequence
from itertools import count
from math import isqrt

from dothall.core.grid import Stretch, legs, squared_length
from dothall.core.words import say
from dothall.questions.mistakes import Mistake, only_cause

LETTERS = "ABCD"
SAME = "same"

Measure = Callable[[Stretch], int]

WRONG_MEASURES: dict[Mistake, Measure] = {
    "added": lambda step: sum(legs(*step)),
    "longest-leg": lambda step: max(legs(*step)),
}


def total(step: Stretch) -> int:
    return squared_length(*step)


def longer_of(steps: Sequence[Stretch], measure: Measure = total) -> str:
    """A, B or `SAME`."""
    first, second = map(measure, steps)
    return SAME if first == second else LETTERS[second > first]


def verdict(steps: Sequence[Stretch]) -> str:
    """Which of two is longer, and why."""
    less, more = sorted(map(total, steps))
    if less == more:
        return say("They are the same length: both make {number}.", number=more)
    return say(
        "{letter} is longer: {more} is more than {less}.",
        letter=longer_of(steps),
        more=more,
        less=less,
    )


def in_order(steps: Sequence[Stretch], measure: Measure = total) -> str:
    """Their letters, the shortest first."""
    return "".join(
        sorted(LETTERS[: len(steps)], key=lambda one: measure(steps[LETTERS.index(one)]))
    )


def wrong_measure(
    judge: Callable[[Sequence[Stretch], Measure], str], steps: Sequence[Stretch], answer: str
) -> Mistake | None:
    """What a child may have gone by, to get this wrong answer from `longer_of` or `in_order`."""
    return only_cause(answer, {name: [judge(steps, way)] for name, way in WRONG_MEASURES.items()})


def just_beats(step: Stretch) -> int:
    """The smallest total of any longer step."""
    return next(
        number
        for number in count(total(step) + 1)
        for leg in range(isqrt(number) + 1)
        if isqrt(number - leg**2) ** 2 == number - leg**2
    )


def beating_mistake(step: Stretch, other: Stretch) -> Mistake | None:
    """None if the other just beats the step."""
    if total(other) <= total(step):
        return "same-length" if total(other) == total(step) else "too-short"
    return "too-long" if total(other) > just_beats(step) else None
