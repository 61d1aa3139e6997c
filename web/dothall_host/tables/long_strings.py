"""This beam search finds long strings in halls too big to search in full. It proves nothing.

It lays a thread backwards, longest step first, because those are the steps that are hard to fit.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, groupby, islice
from operator import itemgetter
from typing import NamedTuple

from dothall.core.grid import Grid, name_of, squared_length
from dothall.core.on_demand import OnDemand
from dothall.games.ariadne.longest_string import LongestString
from dothall.games.ariadne.steps import step_tables

#: Once a thread has a step, only this many of the longest steps from its end are weighed.
_BRANCHES = 14


class _Thread(NamedTuple):
    pillars: tuple[int, ...]
    #: `open` has the shorter stretches that it does not touch, and `leaving` those from its end.
    open: int
    leaving: int


class _Stretches:
    """Each stretch is a bit, shortest first, with a spare bit after each length's run.

    Adding `every` to a set carries into the spare bit of each length that the set has.
    """

    def __init__(self, grid: Grid) -> None:
        self._steps, self._size, pillars = step_tables(grid), grid.size, grid.points()
        #: For each bit, these give the sum of its stretch's pillars, and every shorter stretch.
        self.both_ends: list[int] = []
        self.shorter: list[int] = []
        self.every = self.spare = 0
        self._bit: dict[tuple[int, int], int] = {}
        steps: list[int] = []

        def length(pair: tuple[int, int]) -> int:
            return squared_length(pillars[pair[0]], pillars[pair[1]])

        for _, pairs in groupby(sorted(combinations(range(grid.size), 2), key=length), length):
            shorter = self.every
            for a, b in pairs:
                self._bit[a, b] = self._bit[b, a] = 1 << len(steps)
                self.every |= self._bit[a, b]
                self.both_ends.append(a + b)
                self.shorter.append(shorter)
                steps.append(a * grid.size + b)
            self.spare |= 1 << len(steps)
            self.both_ends.append(0)
            self.shorter.append(0)
            steps.append(0)
        self._renumber = itemgetter(*reversed(steps))
        #: For a start and an end, this gives the shorter stretches that miss it, and those that
        #: carry on from its end. A spool is a stretch of no length, so any length may follow.
        self.after = OnDemand(self._after)

    def _after(self, stretch: tuple[int, int]) -> tuple[int, int]:
        (start, end), size = stretch, self._size
        clear = self._steps.clear_of[start * size + end]
        bit = self._bit.get(stretch)
        shorter = self.shorter[bit.bit_length() - 1] if bit else self.every
        missing = int("".join(self._renumber(f"{clear:0{size * size}b}"[::-1])), 2)
        off_it = (pillar for pillar in range(size) if clear >> pillar * (size + 1) & 1)
        return missing & shorter, sum(self._bit[end, pillar] for pillar in off_it) & shorter


def long_string(grid: Grid, width: int) -> LongestString:
    stretches = _Stretches(grid)
    beam = [
        _Thread((last,), *stretches.after[last, last])
        for last, (x, y) in enumerate(grid.points())
        if 2 * x < grid.width and 2 * y < grid.height and (x <= y or grid.width != grid.height)
    ]
    while longer := list(islice(_most_promising(stretches, beam, width), width)):
        beam = longer
    hall = LongestString.start(grid).play_all(
        name_of(grid.point_at(pillar)) for pillar in reversed(beam[0].pillars)
    )
    while moves := hall.legal_moves():
        hall = hall.play(moves[0])
    return hall


def _most_promising(stretches: _Stretches, beam: list[_Thread], width: int) -> Iterator[_Thread]:
    """Yield threads one step longer, ranked by lengths left squared, times stretches left."""
    ranked: dict[tuple[int, int, int, int], _Thread] = {}
    for thread in beam:
        start, leaving = thread.pillars[-1], thread.leaving
        ways = leaving.bit_count()
        for _ in range(min(_BRANCHES, ways) if thread.pillars[1:] else ways):
            bit = leaving.bit_length() - 1
            leaving ^= 1 << bit
            end = stretches.both_ends[bit] - start
            missing, onward = stretches.after[start, end]
            promise = usable = 0
            if onward := onward & thread.open:
                shorter = stretches.shorter[onward.bit_length() - 1]
                usable = thread.open & missing & shorter
                lengths = (usable + shorter & stretches.spare).bit_count()
                promise = (lengths + 1) ** 2 * (usable.bit_count() + 1)
            # Of threads with the same future, one is enough.
            ranked.setdefault((promise, start, end, hash((usable, onward))), thread)
    taken = Counter[tuple[int, int]]()
    for key in sorted(ranked, reverse=True):
        _, start, end, _ = key
        # Without this, the beam fills up with variations on one thread.
        if taken[start, end] < max(10, width // 1000):
            taken[start, end] += 1
            thread, (missing, onward) = ranked[key], stretches.after[start, end]
            yield _Thread((*thread.pillars, end), thread.open & missing, thread.open & onward)
