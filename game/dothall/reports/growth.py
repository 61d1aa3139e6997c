"""Growth is the change from the check before the teaching to the one after it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dothall.reports.summary import Summary
from dothall.tasks.task import FIRST, LAST


class Sitting(NamedTuple):
    right: int
    answered: int
    asked: int

    @property
    def finished(self) -> bool:
        return self.answered >= self.asked

    @property
    def passed(self) -> bool:
        """Whether it is finished, with at least three quarters right."""
        return self.finished and not self.failed

    @property
    def failed(self) -> bool:
        """Whether too many are wrong for a pass, whatever the rest of the answers may be."""
        return 4 * (self.answered - self.right) > self.asked


class Growth(NamedTuple):
    """Either check is None if the pupil answered none of it."""

    first: Sitting | None = None
    last: Sitting | None = None

    @classmethod
    def of(cls, summary: Summary | None) -> "Growth":
        checks = summary.get("checks", {}) if summary else {}
        return cls(*(Sitting(*checks[name]) if name in checks else None for name in (FIRST, LAST)))

    @property
    def gain(self) -> int | None:
        """There is no gain to speak of unless both checks were finished."""
        first, last = self
        if first and last and first.finished and last.finished:
            return last.right - first.right
        return None


class ClassGrowth(NamedTuple):
    """These mean scores are of the same pupils, so that an absence cannot pass for growth."""

    pupils: int
    asked: int
    first: float | None
    last: float | None

    @classmethod
    def of(cls, growths: Sequence[Growth]) -> "ClassGrowth | None":
        """Use those who finished both checks or, if nobody has, the last or else the first."""
        pool = [one for one in growths if one.gain is not None]
        firsts, lasts = (_finished(one[n] for one in pool or growths) for n in (0, 1))
        if lasts and not pool:
            firsts = []
        sat = lasts or firsts
        return cls(len(sat), sat[0].asked, _mean(firsts), _mean(lasts)) if sat else None


def _finished(sittings: Iterable[Sitting | None]) -> list[Sitting]:
    return [one for one in sittings if one and one.finished]


def _mean(sittings: Sequence[Sitting]) -> float | None:
    """A half is rounded up, as it is in class."""
    total, count = sum(one.right for one in sittings), len(sittings)
    return (20 * total + count) // (2 * count) / 10 if count else None
