"""Compare the lengths of steps, which are called A, B, C and D."""

from collections.abc import Callable, Sequence

from dothall.core.grid import Stretch, squared_length
from dothall.core.sums import tiles
from dothall.core.words import say

LETTERS = "ABCD"
SAME = "same"

Measure = Callable[[Stretch], int]


def total(step: Stretch) -> int:
    return squared_length(*step)


def longer_of(steps: Sequence[Stretch], measure: Measure = total) -> str:
    """Return A, B or `SAME`."""
    first, second = map(measure, steps)
    return SAME if first == second else LETTERS[second > first]


def verdict(steps: Sequence[Stretch]) -> str:
    """Say which of two steps is longer, and why."""
    less, more = sorted(map(total, steps))
    if less == more:
        return say("They are the same length: each square has {tiles}.", tiles=tiles(more))
    return say(
        "{letter} is longer: its square has {more} tiles, and the other has {less}.",
        letter=longer_of(steps),
        more=more,
        less=less,
    )
