"""A copy of the play screen's markup, which the loader shows on the next visit until Python is
ready. It is only a picture: the game itself is in the save."""

import contextlib
import json
from collections.abc import Callable

from dothall.markup import Markup
from dothall_page.platform.storage import Storage, StorageError
from dothall_page.state.local_games import LocalGames
from dothall_page.state.safe_storage import PREFIX
from dothall_page.state.saved_game import PERSON, SavedGame
from dothall_page.state.saves import Saves
from dothall_page.state.settings import Settings
from dothall_page.state.tasks import Tasks

KEY = f"{PREFIX}still.1"
# Long enough to keep out of the way of the next tap.
_QUIET_MILLISECONDS = 1500


class Still:
    def __init__(
        self,
        storage: Storage,
        saves: Saves,
        games: LocalGames,
        settings: Settings,
        tasks: Tasks,
        draw: Callable[[], Markup],
    ) -> None:
        self._storage, self._saves, self._games, self._settings = storage, saves, games, settings
        self._tasks, self._draw = tasks, draw
        self._of: object = None

    @property
    def due(self) -> bool:
        return "still" in self._tasks

    def follow(self) -> None:
        """After each redraw."""
        shown = self._games.now, self._settings.current, self._saves.progress
        if shown != self._of:
            self._of = shown
            self._tasks.later("still", _QUIET_MILLISECONDS, self.keep)

    def keep(self) -> None:
        self._tasks.cancel("still")
        if self._saves.unused or not self._games.would_carry_on:
            return
        game = self._games.now
        still = {
            "game": game.game.name,
            "language": self._settings.current["lang"],
            "links": ["#", *_links(game, game.cursor)] if game.cursor else ["#"],
            # A frame is given its first address at every visit: see `Arrival.EMBED`.
            "embeds": _links(game, game.given) if game.in_progress else [],
            "markup": self._draw(),
        }
        with contextlib.suppress(StorageError):
            self._storage.write(KEY, json.dumps(still, ensure_ascii=False))


def _links(game: SavedGame, moves: int) -> list[str]:
    """The addresses of the game after so many moves, as static/visitor.js writes them."""
    seats = "" if {*game.seats} == {PERSON} else ",".join(game.seats)
    code = game._replace(cursor=moves).code
    return [
        f"{seats}#{code}",
        *([f"{seats}#"] if seats and code == game.game.standard.code else []),
    ]
