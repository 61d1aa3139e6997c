"""The engine for Ariadne's String.

It keeps no table of positions: a thread can be laid in only one order, so none comes up twice.
"""

from functools import lru_cache

from dothall.games.ariadne.rules import Hall
from dothall.games.ariadne.steps import step_tables
from dothall.grid import Grid, members
from dothall.on_demand import OnDemand
from dothall.search.engine import Engine
from dothall.slices import Work


@lru_cache(maxsize=4)
def _kept_by_head(grid: Grid) -> list[OnDemand[int, int]]:
    """By head and then by step: the pillars that the step does not cut off from that head."""
    tables = step_tables(grid)

    def row(shift: int) -> OnDemand[int, int]:
        return OnDemand(lambda step: tables.clear_of[step] >> shift & tables.every_pillar)

    return [row(head * grid.size) for head in range(grid.size)]


def warm_up(grid: Grid) -> Work[None]:
    """Fill the slowest tables a little at a time, so that no one node of a search is slow."""
    tables, size = step_tables(grid), grid.size
    for start in range(size):
        for step in range(start * size, (start + 1) * size) if size <= 49 else [start * (size + 1)]:
            if step not in tables.beyond:
                _ = tables.clear_of[step], tables.beyond[step]
                yield


def pause(grid: Grid, head: int, reach: int) -> Work[None]:
    """A big hall's tables are too slow to fill in full, so each node fills its own, in slices."""
    yield
    if grid.size > 49:
        tables = step_tables(grid)
        for step in (head * grid.size + end for end in members(reach)):
            if step not in tables.beyond or step not in tables.clear_of:
                _ = tables.clear_of[step], tables.beyond[step]
                yield


class HallEngine(Engine[Hall]):
    opening = 2
    _warm = False

    def reaches(self, position: Hall, target: int) -> Work[bool]:
        grid, meter, size = self.grid, self.meter, self.grid.size
        if not self._warm and len(position.moves) < 6:
            yield from warm_up(grid)
            self._warm = True
        tables, kept_by_head = step_tables(grid), _kept_by_head(grid)
        clear_of, beyond = tables.clear_of, tables.beyond

        def wins(open_steps: int, head: int, mine: int, their_head: int, theirs: int) -> Work[bool]:
            meter.left -= 1
            if meter.left < 0:
                meter.refill()
                yield from pause(grid, head, mine)
            kept, first_step, options = kept_by_head[their_head], head * size, []
            while mine:
                end = mine.bit_length() - 1
                mine ^= 1 << end
                step = first_step + end
                left_to_them = theirs & kept[step]
                if not left_to_them:
                    return True
                # A step that leaves me nothing loses, since they still have a reply.
                if left_to_me := open_steps >> end * size & beyond[step]:
                    # Few replies matter more than many follow-ups: squaring saves a third of the
                    # nodes against taking one count from the other.
                    promise = left_to_them.bit_count() ** 2 / left_to_me.bit_count()
                    options.append((promise, end, left_to_me, left_to_them))
            options.sort()
            for _, end, left_to_me, left_to_them in options:
                still_open = open_steps & clear_of[first_step + end]
                if not (yield from wins(still_open, their_head, left_to_them, end, left_to_me)):
                    return True
            return False

        me, them = position.player, 1 - position.player
        heads = [grid.index_of(thread[-1]) for thread in position.threads]
        reach = position.reach
        return (
            yield from wins(position.open_steps, heads[me], reach[me], heads[them], reach[them])
        )
