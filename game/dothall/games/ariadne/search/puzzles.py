"""Make puzzles in which the child must find the one step that wins.

A grade and a seed name one puzzle for ever, since sheets get printed and kept. So nothing here may
depend on a budget, the order of a search or a rival's habits: only on the rules and on Chance.
"""

from dothall.core.chance import Chance
from dothall.core.game import Puzzle
from dothall.core.grid import Grid, point_named, squared_length
from dothall.core.pausable import Pausable
from dothall.core.search.solver import Solver
from dothall.games.ariadne.rules import Hall
from dothall.games.ariadne.search.hall import HallEngine

# This maps a grade to the hall's side. The grade is how many of your own steps the win takes
# against the best defence.
_SIDE = {1: 5, 2: 5, 3: 6}
_FEWEST_CHOICES = 4


def make_puzzle(grade: int, seed: int) -> Pausable[Puzzle[Hall]]:
    chance = Chance(f"puzzle/{grade}/{seed}")
    while True:
        hall = Hall.start(Grid(_SIDE[grade], _SIDE[grade]))
        solver, halls = Solver(HallEngine, hall.grid, with_book=False), []
        while not hall.over:
            halls.append(hall)
            hall = hall.play(_careful_step(hall, chance))
            yield
        for hall in reversed(halls[4:]):
            if answer := (yield from _only_answer(solver, hall, grade)):
                return Puzzle(grade, seed, hall, answer)


def refutation(hall: Hall) -> Pausable[str]:
    """Return the reply that wins soonest after a wrong try."""
    steps = 1
    while not (move := (yield from _win_within(hall, steps))):
        steps += 1
    return move


def _careful_step(hall: Hall, chance: Chance) -> str:
    moves, thread = sorted(hall.legal_moves()), hall.threads[hall.player]
    if thread:
        moves = sorted(moves, key=lambda move: squared_length(thread[-1], point_named(move)))[:7]
    return chance.pick(moves)


def _only_answer(solver: Solver, hall: Hall, steps: int) -> Pausable[str | None]:
    moves = hall.legal_moves()
    if len(moves) < _FEWEST_CHOICES:
        return None
    winning = []
    for move in moves:
        if (yield from solver.keeps(hall, move, 1)):
            winning.append(move)
            if len(winning) > 1:
                return None
    if not winning or (yield from _win_within(hall, steps - 1)):
        return None
    return (yield from _win_within(hall, steps))


def _win_within(hall: Hall, steps: int) -> Pausable[str | None]:
    """Return a move that forces a win in at most that many of the mover's own steps."""
    for move in sorted(hall.legal_moves()) if steps else ():
        after = hall.play(move)
        yield
        for reply in after.legal_moves():
            if steps == 1 or not (yield from _win_within(after.play(reply), steps - 1)):
                break
        else:
            return move
    return None
