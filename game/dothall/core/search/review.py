"""Find where a game turned, by working out who could force a win after each move."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from dothall.core.chance import Chance
from dothall.core.errors import Unsolved
from dothall.core.grid import Grid
from dothall.core.pausable import Pausable
from dothall.core.position import Position
from dothall.core.search.perfect_play import best_move, most_stubborn
from dothall.core.search.solver import Solver


class Review:
    def __init__(self, positions: Sequence[Position], new_solver: Callable[[Grid], Solver]) -> None:
        self._new_solver = new_solver
        self.positions = positions
        #: This maps a count of moves to the first player's value, or to the best final score.
        self.values: dict[int, int] = {}
        #: This maps a count of moves to a better move than the one that was played next.
        self.better: dict[int, str] = {}

    def solve_backwards(self, to_the_turning_point: bool = False) -> Pausable[None]:
        """Solve each position from the last to the first, stopping at one that is too hard.

        A later call carries on from where an earlier one stopped.
        """
        for number in reversed(range(self.earliest_known)):
            if to_the_turning_point and self.better:
                return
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

    def best_play_after(self, number: int) -> Pausable[list[Position]]:
        """Return the best play after the mistake at `number`, as far as it can be solved."""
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
    def earliest_known(self) -> int:
        """Return the number of moves from which on every position has been solved."""
        return min(self.values, default=len(self.positions))

    @property
    def turning_point(self) -> int | None:
        """Return the number of moves before the last mistake, which was never made up for."""
        return max(self.better, default=None)
