from functools import lru_cache

from dothall.core.grid import Grid, members, name_of, squared_length
from dothall.core.pausable import Pausable
from dothall.core.search.engine import Engine
from dothall.games.ariadne.rules import Hall
from dothall.games.ariadne.search.search_tables import search_tables
from dothall.games.ariadne.steps import step_tables


@lru_cache(maxsize=2)
def steps_by_length(grid: Grid) -> tuple[list[int], list[int]]:
    """Return a bit set of steps for each length, shortest first, and each step's place in it."""
    pillars = grid.points()
    lengths = [squared_length(start, end) for start in pillars for end in pillars]
    rank = {length: place for place, length in enumerate(sorted(set(lengths)))}
    sets = [0] * len(rank)
    for step, length in enumerate(lengths):
        sets[rank[length]] |= 1 << step
    return sets, [rank[length] for length in lengths]


class StringEngine(Engine[Hall]):
    def reaches(self, position: Hall, target: int) -> Pausable[bool]:
        grid, meter, size = self.grid, self.meter, self.grid.size
        tables = yield from search_tables(grid)
        steps, (by_length, rank_of) = step_tables(grid), steps_by_length(grid)
        clear_of, beyond = steps.clear_of, steps.beyond

        def goes_on(open_steps: int, head: int, reach: int, wanted: int) -> Pausable[bool]:
            meter.left -= 1
            if meter.left < 0:
                meter.refill()
                yield from tables.pause(head, reach)
            # Each later step needs a longer length of its own that is still open somewhere.
            limit, later = len(by_length), wanted - 1
            while later and limit:
                limit -= 1
                later -= bool(open_steps & by_length[limit])
            options = [(rank_of[head * size + end], end) for end in members(reach)]
            for _, end in sorted(option for option in options if option[0] < limit):
                step = head * size + end
                onward = open_steps >> end * size & beyond[step]
                if wanted == 1 or (
                    onward
                    and (yield from goes_on(open_steps & clear_of[step], end, onward, wanted - 1))
                ):
                    self.found.insert(0, name_of(grid.point_at(end)))
                    return True
            return False

        self.found = []
        head, wanted = grid.index_of(position.threads[0][-1]), target - (position.score or 0)
        return (yield from goes_on(position.open_steps, head, position.reach[0], wanted))
