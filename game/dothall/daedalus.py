"""Daedalus is the rival who plays perfectly wherever the position can be solved."""

from collections.abc import Iterable

from dothall.core.chance import Chance
from dothall.core.game import Game
from dothall.core.pausable import Pausable
from dothall.core.position import Position
from dothall.core.rivals import Mood, Rival
from dothall.core.words import phrase

_HABIT = phrase("Never slips. One slip of yours, and he wins.")
_LINES: dict[Mood, str] = {
    "ready": phrase("Welcome to my hall."),
    "worried": phrase("Hmm. Clever."),
    "pleased": phrase("I know every way through."),
    "won": phrase("Try another way!"),
    "lost": phrase("You found the way. Bravo!"),
}


def daedalus_for(declared: Iterable[Game]) -> Rival:
    """Make the rival Daedalus, who plays each of these games that declares `perfect_play`."""
    games = {game.name: game for game in declared}
    his = {name: game.perfect_play for name, game in games.items() if game.perfect_play}

    def policy(position: Position, chance: Chance) -> Pausable[str]:
        from dothall.core.search.perfect_play import daedalus_move

        solver = games[position.game].quick_solver(position.grid)
        move = yield from daedalus_move(solver, position, chance)
        return move or (yield from his[position.game].fallback.policy(position, chance))

    def habit_on(position: Position) -> str:
        search = games[position.game].search
        if search and search.always_solved(position.grid):
            return _HABIT
        return phrase("Strong, but on a board this big he can slip.")

    packs = {name: perfect_play.pack for name, perfect_play in his.items()}
    return Rival(
        "daedalus",
        phrase("Daedalus"),
        _HABIT,
        tuple(his),
        policy,
        habit_on,
        packs,
        searches=True,
        lines=_LINES,
    )
