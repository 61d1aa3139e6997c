"""Every game and rival. The shell learns of a game from its line here."""

from typing import Any, NamedTuple

from dothall.grid import Grid
from dothall.guides import ariadne
from dothall.guides.guide import Demo, Guide
from dothall.position import Position
from dothall.rivals.ariadne import COUNTER, SAVER, STRIDER
from dothall.rivals.rival import Rival
from dothall.rules.ariadne import Hall
from dothall.words import phrase


class Game(NamedTuple):
    rules: type[Position]
    guide: Guide[Any]
    title: str
    demos: tuple[Demo, ...]
    #: The boards on offer, the standard one first.
    boards: tuple[Grid, ...]
    #: What it is called when people play each other on one tablet.
    together: str = phrase("Play together")

    @property
    def name(self) -> str:
        return self.rules.game

    @property
    def rivals(self) -> list[Rival]:
        return [rival for rival in RIVALS.values() if self.name in rival.games]


def _squares(*sides: int) -> tuple[Grid, ...]:
    return tuple(Grid(side, side) for side in sides)


GAMES = {
    game.name: game
    for game in (
        Game(
            Hall,
            ariadne.HallGuide(),
            phrase("Ariadne’s String"),
            ariadne.DEMOS,
            _squares(5, 6, 7),
            together=phrase("Two Spools"),
        ),
    )
}

RIVALS = {rival.name: rival for rival in (STRIDER, SAVER, COUNTER)}


def rival(name: str) -> Rival:
    """The rival of that name, in any case. Raises ValueError if there is none."""
    try:
        return RIVALS[name.strip().lower()]
    except KeyError:
        known = ", ".join(RIVALS)
        raise ValueError(f"There is no rival called {name!r}. The rivals are: {known}.") from None
