"""Make seeded random choices that come out the same on every version of Python.

Of the `random` module, only `Random(seed).random()` promises that, so all else is built on it.
"""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    def __init__(self, seed: int | str | None) -> None:
        self.fraction = Random(seed).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, choices: Iterable[T]) -> list[T]:
        return sorted(choices, key=lambda _: self.fraction())

    def best(self, choices: Iterable[T], merit: Callable[[T], float]) -> T:
        """Return the choice with the most merit, breaking ties at random."""
        rated = [(merit(choice), choice) for choice in choices]
        most = max(rating for rating, _ in rated)
        return self.pick([choice for rating, choice in rated if rating == most])
