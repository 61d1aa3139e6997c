"""A beam search, which fits many snakes on boards too big to search in full. It proves nothing."""

import heapq
from collections.abc import Iterator

from dothall.games.snakes.search.exits import exits_for
from dothall.games.snakes.snakes import Solitaire
from dothall.grid import write_move
from dothall.position import Position

_BEAM_WIDTH = 150

Strides = tuple[tuple[int, int], ...]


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
            _BEAM_WIDTH,
            following,
            key=lambda exits: 16 * len([*board.dots_with(exits)]) - exits.bit_count(),
        )
        beam = {exits: following[exits] for exits in roomiest}
    moves = (write_move(*map(start.grid.point_at, stride)) for stride in best)
    return start.play_all(moves)
