"""Snakepit games and maps in the making, which outlast a reload. formats.md describes them."""

import json
from typing import NamedTuple

from dothall.games.pit.computers import COMPUTERS
from dothall.games.pit.log import pit_after
from dothall.games.pit.maps import LARGEST_SIDE
from dothall.games.pit.pit import Pit
from dothall_page.safe_json import read_json_object
from dothall_page.state.safe_storage import PREFIX, SafeStorage

# Each number is a format's version.
_GAMES = f"{PREFIX}pit-games.1"
_MAPS = f"{PREFIX}pit-maps.1"
_MOST_KEPT = 6
_MOST_TEXTS = 10
_MOST_LETTERS = 20_000


class SavedPit(NamedTuple):
    """With the pit that it started from, this replays a game exactly."""

    #: That of the computer snakes.
    kind: str = "drifter"
    seed: int = 0
    #: For each tick, the snakes that spent a J.
    log: tuple[list[int], ...] = ()
    #: The player's.
    queue: str = ""
    finished: bool = False
    #: In a puzzle, what was spent at each obstacle so far, with a dot if there was nothing.
    spent: str = ""

    def replayed(self, start: Pit, mine: int) -> Pit:
        pit = pit_after(" ".join(start.rows), [*self.log])
        return pit.command(mine, self.queue) if mine else pit


class _Shelf:
    """The latest few values by name, oldest first. The one with no name is always kept."""

    def __init__(self, storage: SafeStorage, key: str) -> None:
        self._storage, self._key = storage, key

    def read(self) -> dict[str, object]:
        text = self._storage.read(self._key)
        found = read_json_object(text)
        if text and text != "{}" and not found:
            self.set_aside()
            self._storage.remove(self._key)
        return found

    def put(self, name: str, value: object) -> None:
        """Other tabs write here too, so this starts from a fresh read."""
        values = self.read()
        values.pop(name, None)
        for oldest in [*filter(None, values)][: 1 - _MOST_KEPT]:
            del values[oldest]
        self._write(values | {name: value})

    def remove(self, name: str) -> None:
        if name in (values := self.read()):
            del values[name]
            self._write(values)

    def _write(self, values: dict[str, object]) -> None:
        self._storage.hold(self._key, json.dumps(values, separators=(",", ":")))

    def set_aside(self) -> None:
        self._storage.set_aside(self._key, self._storage.read(self._key) or "")


class PitGames:
    def __init__(self, storage: SafeStorage) -> None:
        self._shelf = _Shelf(storage, _GAMES)

    def find(self, name: str, start: Pit, mine: int) -> SavedPit | None:
        if (fields := self._shelf.read().get(name)) is None:
            return None
        try:
            game = _game_of(fields)
            game.replayed(start, mine)
        except (ValueError, TypeError):
            self._shelf.set_aside()
            self.forget(name)
            return None
        return game

    def unfinished(self) -> list[str]:
        """Their names, the latest first."""
        games = reversed(self._shelf.read().items())
        return [name for name, game in games if isinstance(game, dict) and not game.get("finished")]

    def keep(self, name: str, game: SavedPit) -> None:
        if not (game.log or game.queue):
            self.forget(name)
            return
        jumps = {tick: snakes for tick, snakes in enumerate(game.log, 1) if snakes}
        fields = game._asdict() | {"ticks": len(game.log), "jumps": jumps}
        del fields["log"]
        self._shelf.put(name, fields)

    def forget_if_finished(self, name: str) -> None:
        """Only Back and a reload return to a result. A link or a button starts again."""
        if name not in self.unfinished():
            self.forget(name)

    def forget(self, name: str) -> None:
        self._shelf.remove(name)


class MapDrafts:
    """By the link of the map that each began as. The child's own began as none."""

    def __init__(self, storage: SafeStorage) -> None:
        self._shelf = _Shelf(storage, _MAPS)

    def find(self, link: str) -> list[str]:
        """Its latest texts, oldest first; none if it has never been changed."""
        texts = self._shelf.read().get(link)
        return [text for text in texts if isinstance(text, str)] if isinstance(texts, list) else []

    def keep(self, link: str, texts: list[str]) -> None:
        """With enough earlier ones for Undo to take back a mishap after a reload."""
        kept = texts[-_MOST_TEXTS:]
        while len(kept) > 2 and sum(map(len, kept)) > _MOST_LETTERS:
            del kept[0]
        self._shelf.put(link, kept)


def _game_of(fields: object) -> SavedPit:
    """Raises ValueError."""
    match fields:
        case {
            "kind": str(kind),
            "seed": int(seed),
            "ticks": int(ticks),
            "jumps": dict(jumps),
            "queue": str(queue),
            "finished": bool(finished),
            "spent": str(spent),
        } if kind in COMPUTERS and 0 <= ticks <= LARGEST_SIDE**2 and set(spent) <= set("JB."):
            log = tuple(jumps.get(str(tick), []) for tick in range(1, ticks + 1))
            return SavedPit(kind, seed, log, queue, finished, spent)
    raise ValueError
