"""This module stores what the loader needs to draw the next visit's first screen without Python.

The loader cannot wait for the database, so these are copies in `localStorage`: see
static/visitor.js. The entry "still" holds the play screen's markup. It is only a picture, and the
game itself is in the store.
"""

from collections.abc import Callable

from dothall.core.markup import Markup
from dothall_page.routing import SharedState
from dothall_page.state.games.saved_game import PERSON, SavedGame
from dothall_page.state.records.device import VISITORS
from dothall_page.state.records.learner import FIRST_SCREEN
from dothall_page.state.records.teacher import PRINTING
from dothall_page.state.roles import class_to_open
from dothall_page.storage.kinds import Entries, Kind

# This wait is long enough to keep the writing out of the way of the next tap.
_QUIET_MILLISECONDS = 1500


class FirstScreen:
    def __init__(self, shared: SharedState, draw: Callable[[], Markup]) -> None:
        self._learners, self._saves = shared.tablet.learners, shared.saves
        self._games, self._settings = shared.games, shared.settings
        self._jobs, self._draw = shared.new_jobs(), draw
        self._last_seen: object = None

    @property
    def due(self) -> bool:
        return "first screen" in self._jobs

    @property
    def _opens_on_a_class(self) -> bool:
        return class_to_open(self._saves.store, len(self._learners.pictures) == 1) != ""

    def follow(self) -> None:
        """Note, after each redraw, whether the copies need writing again."""
        saves, learners = self._saves, self._learners
        habits = saves.settings, saves.store.read(PRINTING), learners.pictures, learners.playing
        roles = self._settings.for_pupils, self._opens_on_a_class
        shown = self._games.now, self._settings.current, saves.progress, habits, roles
        if shown != self._last_seen:
            self._last_seen = shown
            self._jobs.later("first screen", _QUIET_MILLISECONDS, self.keep)

    def keep(self) -> None:
        self._jobs.cancel("first screen")
        saves, learners = self._saves, self._learners
        paper = saves.store.contents(PRINTING).get("paper")
        known = saves.settings or paper or learners.playing or learners.listed
        if saves.unused and not (known or self._opens_on_a_class or saves.store.read(VISITORS)):
            return
        visitors = {"ids": [*learners.pictures], "last": learners.playing, "paper": paper}
        self._put(VISITORS, "all", visitors)
        teaching = {"teacher": True} if self._opens_on_a_class else {}
        chosen = {name: saves.settings.get(name) for name in ("lang", "view")}
        self._put(FIRST_SCREEN, "learner", chosen | {"new": saves.unused} | teaching)
        if saves.unused or not self._games.would_carry_on:
            return
        game = self._games.now
        play_screen = {
            "game": game.game.name,
            "language": self._settings.current["lang"],
            "links": ["#", *_links(game, game.cursor)] if game.cursor else ["#"],
            # A frame is given its first address at every visit: see `Arrival.EMBED`.
            "embeds": _links(game, game.given) if game.in_progress else [],
            "markup": str(self._draw()),
        }
        self._put(FIRST_SCREEN, "still", play_screen)

    def _put(self, kind: Kind, entry: str, content: Entries) -> None:
        if self._saves.store.contents(kind).get(entry) != content:
            self._saves.store.put(kind, entry, content)


def _links(game: SavedGame, moves: int) -> list[str]:
    """Return the addresses of the game after so many moves, as static/visitor.js writes them."""
    seats = "" if {*game.seats} == {PERSON} else ",".join(game.seats)
    code = game._replace(cursor=moves).code
    without_a_code = [f"{seats}#"] if seats and code == game.game.standard.code else []
    return [f"{seats}#{code}", *without_a_code]
