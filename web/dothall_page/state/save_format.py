"""The save as text. docs/developers/formats.md describes the format.

Reading keeps every entry that is sound, so that damage to one costs only that one.
"""

import json
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from dothall import IllegalMove
from dothall.registry import GAMES, RIVALS
from dothall_page.safe_json import read_json
from dothall_page.state.saved_game import PERSON, SavedGame
from dothall_page.state.timeline import Timeline

VERSION = 1

_MISSHAPEN = (ValueError, LookupError, TypeError, AttributeError)


class DamagedSave(ValueError):
    """Nothing in it can be read."""


class NewerSave(DamagedSave):
    pass


class Save(NamedTuple):
    progress: dict[str, int]
    settings: dict[str, str]
    #: The latest first.
    timelines: tuple[Timeline, ...] = ()
    #: Whether some entry was left out as it was read.
    damaged: bool = False


class StoredTimeline(NamedTuple):
    timeline: Timeline
    #: Milliseconds since 1970, or 0 if it came from a file.
    changed: int
    damaged: bool = False


def write_save(save: Save) -> str:
    timelines = ",".join(f"{{{_timeline_text(timeline)}}}" for timeline in save.timelines)
    return (
        f'{{"dothall":{VERSION},"progress":{_text(save.progress)},'
        f'"settings":{_text(save.settings)},"timelines":[{timelines}]}}'
    )


def write_timeline(stored: StoredTimeline) -> str:
    return f'{{"dothall":{VERSION},"changed":{stored.changed},{_timeline_text(stored.timeline)}}}'


def read_save(text: str | bytes) -> Save:
    """However an editor has encoded it. Every move is checked. Raises DamagedSave."""
    fields = _document(text)
    reader = _Reader(replaying=True)
    progress = reader.entries(fields.get("progress"), _count)
    settings = reader.entries(fields.get("settings"), lambda value: _typed(value, str))
    listed = reader.sound(lambda value: _typed(value, list), fields.get("timelines")) or ()
    timelines = [reader.sound(reader.timeline, entry) for entry in listed]
    return Save(progress, settings, tuple(filter(None, timelines)), reader.damaged)


@lru_cache(maxsize=256)
def read_timeline(text: str) -> StoredTimeline:
    """Moves are not checked until their game is shown. Raises DamagedSave."""
    fields, reader = _document(text), _Reader(replaying=False)
    timeline = reader.sound(reader.timeline, fields)
    if not timeline:
        raise DamagedSave
    changed = reader.sound(_count, fields.get("changed")) or 0
    return StoredTimeline(timeline, changed, reader.damaged)


def _timeline_text(timeline: Timeline) -> str:
    return f'"at":{timeline.at},"sittings":[{",".join(map(_game_text, timeline.games))}]'


# A move changes one game of ten, and is saved before the board is redrawn.
@lru_cache(maxsize=32)
def _game_text(game: SavedGame) -> str:
    return _text({name: value for name, value in game._asdict().items() if value != ""})


_text = json.JSONEncoder(separators=(",", ":")).encode


def _document(text: str | bytes) -> dict[str, Any]:
    try:
        fields: dict[str, Any] = read_json(text)
        version = _typed(fields["dothall"], int)
    except _MISSHAPEN as error:
        raise DamagedSave from error
    if version > VERSION:
        raise NewerSave
    _require(version == VERSION)
    return fields


class _Reader:
    def __init__(self, replaying: bool) -> None:
        self._replaying = replaying
        self.damaged = False

    def sound(self, read: Callable[[Any], Any], value: Any) -> Any:
        """What `read` makes of a value, or None if it is damaged."""
        try:
            return read(value)
        except _MISSHAPEN:
            self.damaged = True
            return None

    def entries(self, table: Any, read: Callable[[Any], Any]) -> dict[str, Any]:
        pairs = self.sound(dict.items, table) or ()
        found = {key: self.sound(read, value) for key, value in pairs}
        return {key: value for key, value in found.items() if value is not None}

    def timeline(self, fields: Any) -> Timeline:
        games = [self.sound(self._game, entry) for entry in _typed(fields["sittings"], list)]
        kept = tuple(filter(None, games))
        _require(bool(kept))
        at = self.sound(_count, fields.get("at"))
        before = len(kept) if at is None else len([*filter(None, games[:at])])
        return Timeline(kept, min(before, len(kept) - 1))

    def _game(self, fields: Any) -> SavedGame:
        game = SavedGame(
            board=_typed(fields["board"], str),
            seats=tuple(_typed(fields["seats"], list)),
            moves=tuple(_typed(move, str) for move in _typed(fields["moves"], list)),
            tally=tuple(map(_count, _typed(fields["tally"], list))),
            **{name: _count(fields[name]) for name in ("cursor", "seed", "given", "rematches")},
            **{name: _typed(fields[name], bool) for name in ("linked", "played", "hinted")},
            better=_typed(fields.get("better", ""), str),
        )
        name = game.board.partition(":")[0]
        _require(bool(re.fullmatch(r"[a-z0-9-]+:([2-9]|1[0-2])x([2-9]|1[0-2])", game.board)))
        _require(len(game.seats) == GAMES[name].rules.players)
        _require(all(seat == PERSON or name in RIVALS[seat].games for seat in game.seats))
        _require(game.cursor <= len(game.moves))
        _require(len(game.tally) in (0, len(game.seats)))
        if not self._replaying:
            return game._replace(finished=_typed(fields["finished"], bool))
        _require(is_legal(game))
        return game.seen_at(game.cursor)


def is_legal(game: SavedGame) -> bool:
    try:
        game.position_at(len(game.moves))
    except IllegalMove:
        return False
    return True


def _typed(value: Any, kind: type) -> Any:
    _require(type(value) is kind)
    return value


def _count(value: Any) -> Any:
    _require(0 <= _typed(value, int) < 2**53)
    return value


def _require(holds: bool) -> None:
    if not holds:
        raise DamagedSave
