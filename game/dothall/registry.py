"""Every game and rival. All else learns of a family of games from its line here."""

from dothall.core.game import Game
from dothall.core.rivals import Rival
from dothall.daedalus import daedalus_for
from dothall.games.ariadne.declaration import ARIADNE, LONGEST_STRING
from dothall.games.snakes.declaration import SNAKE_GAMES

_DECLARED = (ARIADNE, *SNAKE_GAMES, LONGEST_STRING)

DAEDALUS = daedalus_for(_DECLARED)

GAMES = {
    game.name: game._replace(rivals=(*game.rivals, DAEDALUS)) if game.perfect_play else game
    for game in _DECLARED
}

#: The game on the board at a first visit.
FIRST_GAME = GAMES[ARIADNE.name]

RIVALS = {rival.name: rival for game in _DECLARED for rival in game.rivals} | {
    DAEDALUS.name: DAEDALUS
}


def variants_of(game: Game) -> list[Game]:
    """The main game first. A variant's name is the main game's, a dash and a word."""
    main = game.name.partition("-")[0]
    return [other for name, other in GAMES.items() if name.partition("-")[0] == main]


def rival(name: str) -> Rival:
    """The rival of that name, in any case. Raises ValueError if there is none."""
    try:
        return RIVALS[name.strip().lower()]
    except KeyError:
        known = ", ".join(RIVALS)
        raise ValueError(f"There is no rival called {name!r}. The rivals are: {known}.") from None
