"""List every game and rival. The rest of the program learns of a game only from this list."""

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

#: A first visit opens with this game.
FIRST_GAME = GAMES[ARIADNE.name]

RIVALS = {
    rival.name: rival
    for game in GAMES.values()
    for rival in (*game.rivals, *(duel.rival for duel in game.duels))
}


def variants_of(game: Game) -> list[Game]:
    """Return the main game and then its variants, whose names add a dash and a word to its name."""
    main = game.name.partition("-")[0]
    return [other for name, other in GAMES.items() if name.partition("-")[0] == main]


def rival(name: str) -> Rival:
    """Return the rival of that name, ignoring case, or raise ValueError if there is none."""
    if found := RIVALS.get(name.strip().lower()):
        return found
    raise ValueError(f"There is no rival called {name!r}. The rivals are: {', '.join(RIVALS)}.")
