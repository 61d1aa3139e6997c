"""Work out on demand which steps of a hall touch which, as bit sets.

With N pillars, the step from pillar `a` to pillar `b` is bit `a * N + b`. Shifting a set of steps
right by `a * N` therefore leaves, in its lowest N bits, the pillars that `a` can step to.
"""

from collections.abc import Callable
from functools import lru_cache

from dothall.core.grid import Grid, members, squared_length
from dothall.core.on_demand import OnDemand


class StepTables:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.size = grid.size
        self.pillars = grid.points()
        self.every_pillar = (1 << self.size) - 1
        self.every_step = (1 << self.size**2) - 1
        #: This maps a step to the steps that share no point with it. A spool is a step of length 0.
        self.clear_of = OnDemand(self._clear_of)
        #: This maps a step to the pillars that are farther from its end than its start is.
        self.beyond = OnDemand(self._beyond)
        self._sides = OnDemand(self._steps_by_side)
        self._left_of = OnDemand(self._pillars_left_of)
        self._outside = OnDemand(self._steps_outside)

    def _clear_of(self, step: int) -> int:
        """Two stretches miss each other if one lies wholly to one side of the other's line,
        or, as is needed when they lie on one line, if their bounding boxes are apart."""
        start, end = divmod(step, self.size)
        if start > end:
            return self.clear_of[end * self.size + start]
        (x0, y0), (x1, y1) = self.pillars[start], self.pillars[end]
        start_on_left, start_on_right = self._sides[start]
        end_on_left, end_on_right = self._sides[end]
        return (
            start_on_left & end_on_left
            | start_on_right & end_on_right
            | self._steps_within(self._left_of[start, end])
            | self._steps_within(self._left_of[end, start])
            | self._outside[0, min(x0, x1), max(x0, x1)]
            | self._outside[1, y0, y1]
        )

    def _beyond(self, step: int) -> int:
        start, end = (self.pillars[index] for index in divmod(step, self.size))
        length = squared_length(start, end)
        return self._pillars_where(lambda pillar: squared_length(end, pillar) > length)

    def _steps_by_side(self, pillar: int) -> tuple[int, int]:
        """Return the steps that have this pillar strictly on their left, and on their right."""
        left = right = 0
        for start in range(self.size):
            left |= self._left_of[pillar, start] << start * self.size
            right |= self._left_of[start, pillar] << start * self.size
        return left, right

    def _pillars_left_of(self, line: tuple[int, int]) -> int:
        """Find the pillars with across * (y - y0) > up * (x - x0), a row at a time."""
        (x0, y0), (x1, y1) = self.pillars[line[0]], self.pillars[line[1]]
        across, up = x1 - x0, y1 - y0
        width, height = self.grid
        full_row = (1 << width) - 1
        found = 0
        for y in range(height):
            limit = across * (y - y0) + up * x0
            if up > 0:
                row = (1 << max(0, (limit - 1) // up + 1)) - 1
            elif up < 0:
                row = full_row << max(0, limit // up + 1)
            else:
                row = full_row if limit > 0 else 0
            found |= (row & full_row) << y * width
        return found

    def _steps_outside(self, band: tuple[int, int, int]) -> int:
        axis, low, high = band
        below = self._pillars_where(lambda pillar: pillar[axis] < low)
        above = self._pillars_where(lambda pillar: pillar[axis] > high)
        return self._steps_within(below) | self._steps_within(above)

    def _pillars_where(self, holds: Callable[[tuple[int, int]], bool]) -> int:
        return sum(1 << index for index, pillar in enumerate(self.pillars) if holds(pillar))

    def _steps_within(self, pillars: int) -> int:
        steps = 0
        for start in members(pillars):
            steps |= pillars << start * self.size
        return steps


@lru_cache(maxsize=4)
def step_tables(grid: Grid) -> StepTables:
    return StepTables(grid)
