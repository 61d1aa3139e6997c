"""The Book of Steps has a slot for every number of tiles, up to that of the longest step.

way  a step's two legs, the longer first, so that a step and the same step turned are one way
gap  a number that no step makes in any of our halls
"""

from collections.abc import Mapping
from functools import cache
from math import isqrt
from typing import NamedTuple, Self

from dothall.core.grid import LARGEST_SIDE, Stretch, legs

LONGEST_LEG = LARGEST_SIDE - 1
LAST_NUMBER = 2 * LONGEST_LEG**2

#: A way's entry is SEEN once the Book has shown it, and LAID once the child has laid it.
SEEN, LAID = 1, 2
#: A gap's entry is STAMPED once the child has claimed it.
STAMPED = 1


class Way(NamedTuple):
    across: int
    up: int

    @classmethod
    def of(cls, step: Stretch) -> Self:
        return cls(*sorted(legs(*step), reverse=True))

    @property
    def tiles(self) -> int:
        return self.across**2 + self.up**2

    @property
    def step(self) -> Stretch:
        return (0, 0), (self.across, self.up)

    @property
    def fits(self) -> bool:
        """Whether the largest hall has room for it."""
        return self.across <= LONGEST_LEG

    @property
    def entry(self) -> str:
        """This names its entry in a Book. A gap's entry is named by its number."""
        return f"{self.across},{self.up}"


#: These are all the ways that fit in a hall. Links rely on their order.
WAYS = tuple(Way(across, up) for across in range(1, LARGEST_SIDE) for up in range(across + 1))


@cache
def ways_to(tiles: int) -> tuple[Way, ...]:
    """Return every way to make a number, whether or not it fits, with the longest leg first."""
    tries = (Way(across, isqrt(tiles - across**2)) for across in range(isqrt(tiles), 0, -1))
    return tuple(way for way in tries if way.up <= way.across and way.tiles == tiles)


@cache
def top_levels() -> dict[str, int]:
    """Return the highest value of each entry that a Book can have."""
    gaps = {*range(1, LAST_NUMBER + 1)} - {way.tiles for way in WAYS}
    return {way.entry: LAID for way in WAYS} | {str(gap): STAMPED for gap in sorted(gaps)}


def ways_laid(book: Mapping[str, int]) -> list[Way]:
    return [way for way in WAYS if book.get(way.entry) == LAID]


def stickers_in(book: Mapping[str, int]) -> int:
    """Count the ways that have been laid. Each is one sticker."""
    return sum(level == LAID for level in book.values())
