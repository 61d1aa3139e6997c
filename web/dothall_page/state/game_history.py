"""Every timeline in this browser, each under a key of its own.

So a move rewrites only its own tab's games, and damage to one timeline touches nothing else.
"""

import os
from collections.abc import Iterable

from dothall_page.platform.clock import Clock
from dothall_page.state.safe_storage import PREFIX, SafeStorage
from dothall_page.state.save_format import (
    DamagedSave,
    NewerSave,
    StoredTimeline,
    read_timeline,
    write_timeline,
)
from dothall_page.state.saved_game import SavedGame
from dothall_page.state.timeline import Timeline

_GAMES = f"{PREFIX}games."
# Past this many, timelines go, the oldest first, but never one with a game in progress.
_KEPT = 30


class GameHistory:
    def __init__(self, storage: SafeStorage, clock: Clock) -> None:
        self._storage, self._clock = storage, clock
        #: What the browser has refused to store, by key.
        self._unsaved: dict[str, str] = {}
        #: What was stored when this tab last took up or wrote a timeline.
        self._held: dict[str, str | None] = {}
        self._latest = 0

    def timelines(self) -> dict[str, Timeline]:
        """By key, the latest first."""
        keys = sorted({*self._storage.keys_from(_GAMES), *self._unsaved})
        found = {key: stored for key in keys if (stored := self._read(key))}
        self._latest = max([self._latest, *(stored.changed for stored in found.values())])
        order = sorted(found, key=lambda key: -found[key].changed)
        return {key: found[key].timeline for key in order}

    def games(self) -> list[SavedGame]:
        """Each game with a move in it, once, the latest first."""
        found: dict[int, list[SavedGame]] = {}
        for timeline in self.timelines().values():
            for game in reversed(timeline.games):
                twins = found.setdefault(game.seed, [])
                if game.moves and not any(twin.supersedes(game) for twin in twins):
                    twins[:] = [*(twin for twin in twins if not game.supersedes(twin)), game]
        return [game for twins in found.values() for game in twins]

    def take_up(self, key: str) -> None:
        """This tab carries on from a stored timeline, and will write in its place."""
        self._held[key] = self._storage.read(key)

    def keep(self, key: str | None, timeline: Timeline) -> str:
        """Returns the key to use next time. If another tab has written there, it is a new one."""
        if key is None or self._storage.read(key) != self._held.get(key):
            if key and self._unsaved.pop(key, None):
                self._storage.settle(key)
            self._make_room()
            key = _new_key()
        self._latest = max(self._latest + 1, self._clock.timestamp())
        text = write_timeline(StoredTimeline(timeline, self._latest))
        if self._write(key, text):
            self._held[key] = text
            for other, unsaved in list(self._unsaved.items()):
                self._write(other, unsaved)
        return key

    def add(self, timelines: Iterable[Timeline], as_latest: bool) -> int:
        """Store those, given latest first, that hold a game that we lack. Returns how many did."""
        here = [game for timeline in self.timelines().values() for game in timeline.games]
        new = [
            timeline
            for timeline in timelines
            if not all(any(ours.supersedes(game) for ours in here) for game in _worth(timeline))
        ]
        for timeline in reversed(new):
            self._latest = max(self._latest + 1, self._clock.timestamp())
            stored = StoredTimeline(timeline, self._latest if as_latest else 0)
            self._write(_new_key(), write_timeline(stored))
        return len(new)

    def set_aside(self, key: str) -> None:
        if text := self._storage.read(key):
            self._storage.set_aside(key, text)

    @property
    def all_stored(self) -> bool:
        return not self._unsaved

    def forget(self) -> None:
        self._unsaved.clear()
        self._held.clear()

    def _read(self, key: str) -> StoredTimeline | None:
        text = self._unsaved.get(key) or self._storage.read(key)
        if text is None:
            return None
        try:
            stored = read_timeline(text)
        except DamagedSave as damage:
            self._storage.set_aside(key, text, newer=isinstance(damage, NewerSave))
            self._storage.remove(key)
            return None
        if stored.damaged:
            self._storage.set_aside(key, text)
            self._write(key, write_timeline(stored))
        return stored

    def _write(self, key: str, text: str) -> bool:
        self._unsaved[key] = text
        if self._storage.write(key, text):
            del self._unsaved[key]
        return key not in self._unsaved

    def _make_room(self) -> None:
        timelines = self.timelines()
        if len(timelines) >= _KEPT:
            precious = {game for game in self.games() if game.in_progress}
            spare = [
                key for key, timeline in timelines.items() if precious.isdisjoint(timeline.games)
            ]
            for key in spare[::-1][: len(timelines) - _KEPT + 1]:
                self._unsaved.pop(key, None)
                self._storage.remove(key)


def _new_key() -> str:
    return _GAMES + os.urandom(6).hex()


def _worth(timeline: Timeline) -> list[SavedGame]:
    """An empty board counts only if there is nothing else."""
    return [game for game in timeline.games if game.moves] or [timeline.now]
