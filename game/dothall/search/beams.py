"""Beam searches, which find good games on boards too big to search in full. They prove nothing."""

import heapq
from collections.abc import Iterator

from dothall.codes import load
from dothall.grid import Grid, members, name_of, write_move
from dothall.position import Position
from dothall.rules.snakes import Solitaire
from dothall.rules.steps import step_tables
from dothall.search.exits import exits_for
from dothall.search.longest_string import steps_by_length

_BEAM_WIDTH = 6000

Strides = tuple[tuple[int, int], ...]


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
    return load(f"string:{grid}:" + ",".join(name_of(grid.point_at(p)) for p in beam[0][1]))


def many_snakes(start: Solitaire) -> Position:
    """One whole snake at a time, as short as will finish, keeping the roomiest boards."""
    board, best = exits_for(start.grid), Strides()
    beam = {board.of(start): best}

    def finishes(exits: int, head: int, tail: int, spare: int) -> Iterator[tuple[int, Strides]]:
        """The exits left by each way to finish within `spare` more strides, and those strides."""
        if not exits & board.out_of[head]:
            if not exits & board.out_of[tail]:
                yield exits, ()
        elif spare:
            for dot, _, needed, kept in (ray[0] for ray in board.rays[head]):
                if exits & needed:
                    after = (
                        exits & kept & ~(board.out_of[head] if start.one_end or head != tail else 0)
                    )
                    for left, strides in finishes(after, dot, tail, spare - 1):
                        yield left, ((head, dot), *strides)

    while beam := {exits: strides for exits, strides in beam.items() if exits}:
        following: dict[int, Strides] = {}
        for spare in range(7, start.grid.size + 7):
            for exits, so_far in beam.items():
                dots = sorted(
                    board.dots_with(exits), key=lambda d: (exits & board.out_of[d]).bit_count()
                )
                for tail in dots[:4]:
                    for left, strides in finishes(exits & ~board.into[tail], tail, tail, spare):
                        following.setdefault(left, so_far + strides)
            if following:
                break
        best = next(iter(following.values()))
        roomiest = heapq.nlargest(
            _BEAM_WIDTH // 40,
            following,
            key=lambda exits: 16 * len([*board.dots_with(exits)]) - exits.bit_count(),
        )
        beam = {exits: following[exits] for exits in roomiest}
    moves = (write_move(*map(start.grid.point_at, stride)) for stride in best)
    return load(f"{start.board}:{','.join(moves)}")
