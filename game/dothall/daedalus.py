"""Daedalus, who built the hall and knows every way through it."""

from dothall.chance import Chance
from dothall.games.ariadne.rivals import COUNTER
from dothall.games.snakes.snake_rivals import PLANNER
from dothall.games.snakes.snakes_rivals import CURLY
from dothall.grid import Grid
from dothall.position import Position
from dothall.rivals import Rival
from dothall.slices import Work
from dothall.words import phrase

# Who plays for him in a position that is too big to solve.
_STAND_INS = {"ariadne": COUNTER, "snake": PLANNER, "snake-lastwins": PLANNER, "snakes": CURLY}

_HALLS = ("ariadne:5x5", "ariadne:6x6", "ariadne:7x7")


def always_solved(position: Position) -> bool:
    """Whether every position of this board is answered quickly enough to need no budget."""
    return position.board in _HALLS or max(position.grid) <= (
        5 if position.points_per_move == 1 else 4
    )


def _policy(position: Position, chance: Chance) -> Work[str]:
    from dothall.search.perfect_play import daedalus_move

    move = yield from daedalus_move(position, chance)
    return move or (yield from _STAND_INS[position.game].policy(position, chance))


def _habit_on(position: Position) -> str:
    if always_solved(position):
        return DAEDALUS.habit
    return phrase("Strong, but on a board this big he can slip.")


DAEDALUS = Rival(
    "daedalus",
    phrase("Daedalus"),
    phrase("Never slips. One slip of yours, and he wins."),
    tuple(_STAND_INS),
    _policy,
    habit_on=_habit_on,
    # Each seats the child on the side that can win.
    packs={
        "ariadne": ((Grid(5, 5), 0), (Grid(6, 6), 1), (Grid(7, 7), 1)),
        "snake": ((Grid(3, 3), 0), (Grid(4, 3), 0), (Grid(4, 4), 0)),
        "snake-lastwins": ((Grid(3, 3), 0), (Grid(4, 3), 0), (Grid(4, 4), 0)),
        "snakes": ((Grid(2, 2), 0), (Grid(3, 3), 1), (Grid(4, 4), 0)),
    },
    part="search",
)
