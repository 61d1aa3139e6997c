"""This module keeps every game that a learner has moved in, and each tab's timeline.

A timeline only says where a tab had got to, so old ones can go without any game being lost.
"""

import os

from dothall_page.state.games.save_format import game_fields, game_of, timeline_fields, timeline_of
from dothall_page.state.games.saved_game import SavedGame
from dothall_page.state.games.timeline import Timeline
from dothall_page.state.records.learner import SAVED_GAMES, TIMELINES
from dothall_page.storage.kinds import Owner
from dothall_page.storage.store import Store

_TIMELINES_KEPT = 30


class GameHistory:
    def __init__(self, store: Store) -> None:
        self._store = store
        #: This page's entry in each game's record has this name.
        self._page = _new_name()
        #: This holds, by name, what was stored when this tab last took up or wrote a timeline.
        self._held: dict[str, object] = {}
        self._latest = 0

    def timelines(self) -> dict[str, Timeline]:
        """Return each timeline by its name, the latest first."""
        records = {name: self._store.read(TIMELINES, name) for name in self._store.names(TIMELINES)}
        found = {name: one["timeline"] for name, one in records.items() if "timeline" in one}
        self._latest = max([self._latest, *(stamp for stamp, _ in found.values())])
        order = sorted(found, key=lambda name: -found[name][0])
        return {name: timeline_of(found[name][1]) for name in order}

    def games(self) -> list[SavedGame]:
        """Return each game once, the latest first. SAVED_GAMES must have been fetched."""
        found: list[tuple[int, SavedGame]] = []
        for name in self._store.names(SAVED_GAMES):
            twins: list[tuple[int, SavedGame]] = []
            entries = self._store.read(SAVED_GAMES, name).values()
            for stamp, fields in sorted(entries, key=lambda entry: -entry[0]):
                game = game_of(fields)
                if not any(twin.supersedes(game) for _, twin in twins):
                    twins = [*(one for one in twins if not game.supersedes(one[1])), (stamp, game)]
            found += twins
        return [game for _, game in sorted(found, key=lambda one: -one[0])]

    def take_up(self, name: str) -> None:
        """Note that this tab carries on from a stored timeline, and will write in its place."""
        self._held[name] = self._store.read(TIMELINES, name)

    def keep(self, name: str | None, timeline: Timeline) -> str:
        """Store a timeline and the game that it is at, and return the name to use next time.

        The name is a new one if another tab has written under the old one.
        """
        store, game = self._store, timeline.now
        if name is None or store.read(TIMELINES, name) != self._held.get(name):
            self._make_room()
            name = _new_name()
        self._latest = stamp = max(self._latest + 1, store.stamp())
        store.add(TIMELINES, {"timeline": [stamp, timeline_fields(timeline)]}, name)
        self.take_up(name)
        if game.played and game.moves:
            store.add(SAVED_GAMES, {self._page: [stamp, game_fields(game)]}, str(game.seed))
        return name

    def _make_room(self) -> None:
        """Drop old timelines. Those in mid-game go last, since an embed finds its game by them."""
        timelines = self.timelines()
        in_order = sorted(timelines, key=lambda name: not timelines[name].now.in_progress)
        for name in in_order[_TIMELINES_KEPT - 1 :]:
            self._store.forget(TIMELINES, name)

    def set_aside(self, name: str) -> None:
        if text := self._store.text(TIMELINES, name):
            self._store.set_aside(Owner.LEARNER, text)


def _new_name() -> str:
    return os.urandom(6).hex()
