"""A rival is a computer opponent, with a name, a habit and a policy for choosing moves."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from dothall.core.chance import Chance
from dothall.core.grid import Grid
from dothall.core.pausable import Pausable, finish
from dothall.core.position import P, Position

#: A pack lists the stops on a rival's map. Each stop is a board and the child's seat.
Pack = tuple[tuple[Grid, int], ...]

Mood = Literal["ready", "worried", "pleased", "won", "lost"]


class Rival(NamedTuple):
    name: str
    title: str
    habit: str
    games: tuple[str, ...]
    policy: Callable[[Any, Chance], Pausable[str]]
    #: This replaces `habit` for a rival whose habit depends on the board.
    habit_on: Callable[[Position], str] | None = None
    #: This maps a game's name to the rival's pack, where that is not the usual one.
    packs: Mapping[str, Pack] = {}
    #: Whether it uses its game's search, which the page has to fetch first.
    searches: bool = False
    #: The rival says these few words in each mood. In any other mood, only its face changes.
    lines: Mapping[Mood, str] = {}

    def choose(self, position: Position, seed: int | None = None) -> str:
        """Return a legal move. The same position and seed always give the same one."""
        return finish(self.think(position, seed))

    def think(self, position: Position, seed: int | None = None) -> Pausable[str]:
        if position.game not in self.games:
            raise ValueError(f"{self.title} does not play {position.game}.")
        if position.over:
            raise ValueError("The game is over, so there is no move to choose.")
        # With the code in the seed, one seed for a whole game still breaks each tie afresh.
        return self.policy(position, Chance(None if seed is None else f"{seed}/{position.code}"))


def by_merit(merit: Callable[[P, str], float]) -> Callable[[P, Chance], Pausable[str]]:
    """Make a policy that takes the move with the most merit, breaking ties at random."""

    def policy(position: P, chance: Chance) -> Pausable[str]:
        merits = {}
        for move in position.legal_moves():
            merits[move] = merit(position, move)
            yield
        return chance.best(merits, merits.__getitem__)

    return policy
