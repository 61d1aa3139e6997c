"""A beam search, which finds long strings in halls too big to search in full. It proves nothing."""

import heapq

from dothall.games.ariadne.longest_string import LongestString
from dothall.games.ariadne.search.longest_string import steps_by_length
from dothall.games.ariadne.steps import step_tables
from dothall.grid import Grid, members, name_of
from dothall.position import Position

_BEAM_WIDTH = 6000


def long_string(grid: Grid) -> Position:
    tables, size, (by_length, rank_of) = step_tables(grid), grid.size, steps_by_length(grid)
    longer = [sum(by_length[rank + 1 :]) for rank in range(len(by_length))]
    Thread = tuple[int, tuple[int, ...], int, int]  # promise, pillars, open steps, reach

    def stepped(pillars: tuple[int, ...], open_steps: int, end: int) -> Thread:
        step = (pillars or (end,))[-1] * size + end
        still_open = open_steps & tables.clear_of[step] & longer[rank_of[step]]
        reach = open_steps >> end * size & tables.beyond[step]
        lengths_left = sum(1 for steps in by_length[rank_of[step] :] if still_open & steps)
        promise = lengths_left**4 * still_open.bit_count() if reach else 0
        return promise, (*pillars, end), still_open, reach

    beam = [stepped((), tables.every_step, spool) for spool in range(size)]
    while longer_beam := heapq.nlargest(
        _BEAM_WIDTH,
        (
            stepped(pillars, open_steps, end)
            for _, pillars, open_steps, reach in beam
            for end in sorted(members(reach), key=lambda e: rank_of[pillars[-1] * size + e])[:10]
        ),
        key=lambda thread: thread[0],
    ):
        beam = longer_beam
    return LongestString.start(grid).play_all(name_of(grid.point_at(p)) for p in beam[0][1])
