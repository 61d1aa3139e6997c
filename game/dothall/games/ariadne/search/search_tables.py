"""Fill in, a little at a time, the tables that the searches of a hall read at every node."""

from bisect import bisect_right
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import accumulate
from math import pow
from typing import TypeVar

from dothall.core.grid import Grid, members, squared_length
from dothall.core.on_demand import OnDemand
from dothall.core.pausable import Pausable
from dothall.games.ariadne.steps import step_tables

V = TypeVar("V")
#: A row has an entry for each pillar. A tuple is quicker to read, and the garbage collector soon
#: stops looking into it, but a big hall's rows are too slow to fill in full.
Row = tuple[V, ...] | OnDemand[int, V]

#: A hall with at most this many pillars gets its tables filled in full.
SMALL_HALL = 64

# A search tries first the step with the least
#     replies ** 2.5 * (squared distance from the other head) ** 0.4 / (follow-ups * worth),
# where a step's worth grows with the room that its follow-ups would have in an empty hall. The
# powers were fitted to visit the fewest positions on 7×7. They change no answer.
# A richer ordering, with 22 fitted features, saves at most 5% of the nodes and slows each one.
_REPLIES, _DISTANCE, _ROOM, _MEAN_ROOM, _FOLLOW_UPS = 2.5, 0.4, 1.35, 0.92, 0.36


def _power(base: float, exponent: float) -> float:
    """Round the power, since platforms differ in the last bit and must all search alike."""
    return round(pow(base, exponent) * 1024) / 1024


class SearchTables:
    #: `clear_of[head][end]` holds the steps that this step does not touch.
    clear_of: list[Row[int]]
    #: `onward[head][end]` holds the shift that brings the end's open steps down, the pillars beyond
    #: the step, and the step's worth.
    onward: list[Row[tuple[int, int, float]]]
    #: `kept[other_head][head][end]` holds the pillars that the step leaves in the other's sight.
    kept: list[Row[Row[int]]]
    #: `going_on[head]` holds the pillars from which an empty hall would offer a longer step.
    going_on: list[int]
    #: This is like `going_on`, but needs longer steps to more than a tenth of the hall.
    roomy: list[int]
    by_distance: list[list[float]]

    def __init__(self, grid: Grid) -> None:
        self._steps, self._size, self.ready = step_tables(grid), grid.size, False
        self.by_replies = [_power(count, _REPLIES) for count in range(grid.size)]
        pillars = grid.points()
        self._lengths = OnDemand[int, list[int]](
            lambda p: [squared_length(pillars[p], q) for q in pillars]
        )
        self._sorted_lengths = OnDemand[int, list[int]](lambda p: sorted(self._lengths[p]))
        self._worths = OnDemand(self._worths_at)

    def fill(self) -> Pausable[None]:
        """Fill the tables a little at a time, so that no one node of a search is slow."""
        size, steps = self._size, self._steps
        for head in range(size):
            for end in range(size) if size <= SMALL_HALL else [head]:
                _ = steps.clear_of[head * size + end], steps.beyond[head * size + end]
                yield
            _ = self._sorted_lengths[head]
        yield from self._by_pillar(self._worths.__getitem__)
        self.by_distance = yield from self._by_pillar(
            lambda head: [_power(length, _DISTANCE) for length in self._lengths[head]]
        )
        self.going_on = yield from self._by_pillar(partial(self._with_room, 1))
        self.roomy = yield from self._by_pillar(partial(self._with_room, size // 10 + 1))
        self.clear_of = yield from self._by_pillar(partial(self._row, self._clear_of))
        self.onward = yield from self._by_pillar(partial(self._row, self._onward))
        self.kept = yield from self._by_pillar(partial(self._row, self._kept_row))
        self.ready = True

    def pause(self, head: int, reach: int) -> Pausable[None]:
        """Pause the search and, in a big hall, fill in the steps that it is about to weigh."""
        yield
        if self._size > SMALL_HALL:
            steps = self._steps
            for step in (head * self._size + end for end in members(reach)):
                if step not in steps.beyond or step not in steps.clear_of:
                    _ = steps.clear_of[step], steps.beyond[step]
                    yield

    def _by_pillar(self, work_out: Callable[[int], V]) -> Pausable[list[V]]:
        found = []
        for pillar in range(self._size):
            found.append(work_out(pillar))
            yield
        return found

    def _row(self, work_out: Callable[[int, int], V], first: int) -> "Row[V]":
        if self._size > SMALL_HALL:
            return OnDemand(partial(work_out, first))
        return tuple([work_out(first, second) for second in range(self._size)])

    def _onward(self, head: int, end: int) -> tuple[int, int, float]:
        worth = self._worths[end].get(self._lengths[head][end], 0)
        return end * self._size, self._steps.beyond[head * self._size + end], worth

    def _clear_of(self, head: int, end: int) -> int:
        return self._steps.clear_of[head * self._size + end]

    def _kept_row(self, other: int, head: int) -> "Row[int]":
        clear_of, every = self.clear_of[head], self._steps.every_pillar
        return self._row(lambda shift, end: clear_of[end] >> shift & every, other * self._size)

    def _with_room(self, steps: int, head: int) -> int:
        ends = enumerate(self._lengths[head])
        return sum(1 << end for end, length in ends if length < self._sorted_lengths[end][-steps])

    def _worths_at(self, end: int) -> dict[int, float]:
        """Map the length of a step to this pillar to that step's worth."""
        ahead = sorted(enumerate(self._lengths[end]), key=lambda pair: -pair[1])
        rooms = (self._size - bisect_right(self._sorted_lengths[p], far) for p, far in ahead)
        totals = accumulate(_power(room + 0.6, _ROOM) for room in rooms)
        worths: dict[int, float] = {}
        for count, (total, (_, length)) in enumerate(zip(totals, ahead[1:], strict=False), 1):
            if length < ahead[0][1]:
                worth = _power(total / count, _MEAN_ROOM) * _power(count, _FOLLOW_UPS)
                worths.setdefault(length, worth)
        return worths


_cached_tables = lru_cache(maxsize=2)(SearchTables)


def search_tables(grid: Grid) -> Pausable[SearchTables]:
    tables = _cached_tables(grid)
    if not tables.ready:
        yield from tables.fill()
    return tables
