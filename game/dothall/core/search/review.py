"""Where a game turned: who could force what after each move."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from dothall.core.chance import Chance
from dothall.core.errors import Unsolved
from dothall.core.grid import Grid
from dothall.core.position import Position
from dothall.core.search.perfect_play import best_move, most_stubborn
from dothall.core.search.solver import Solver
from dothall.core.slices import Work


class Review:
    def __init__(self, positions: Sequence[Position], new_solver: Callable[[Grid], Solver]) -> None:
        self._new_solver = new_solver
        self.positions = positions
        #: By the number of moves made: the first player's value, or the best final score.
        self.values: dict[int, int] = {}
        #: By the number of moves made: a better move than the one that was played next.
        self.better: dict[int, str] = {}

    def work_back(self) -> Work[None]:
        """From the end, where it is easy, back to the start or to where it gets too hard."""
        for number in reversed(range(len(self.positions))):
            position = self.positions[number]
            solver = self._new_solver(position.grid)
            try:
                value = yield from solver.value(position)
                value = -value if position.player else value
                if self.values.get(number + 1, value) != value:
                    self.better[number] = (yield from best_move(solver, position, Chance(0)))[1]
            except Unsolved:
                return
            self.values[number] = value

    def punishment(self, number: int) -> Work[list[Position]]:
        """From just after the slip at `number`, best play for as long as it can be checked."""
        line = [self.positions[number + 1]]
        with suppress(Unsolved):
            while not (position := line[-1]).over:
                solver = self._new_solver(position.grid)
                value, move = yield from best_move(solver, position, Chance(0))
                if value < 0:
                    move = yield from most_stubborn(solver, position, Chance(0))
                line.append(position.play(move))
        return line

    @property
    def turning_point(self) -> int | None:
        """The last slip: the one that was never made up for."""
        return max(self.better, default=None)
