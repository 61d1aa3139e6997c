"""The save as text. docs/saves.md describes the format."""

import json
import re
from typing import Any, NamedTuple

from dothall import IllegalMove
from dothall.registry import GAMES, RIVALS
from dothall_page.state.saved_game import PERSON, SavedGame
from dothall_page.state.timeline import Timeline

VERSION = 1


class DamagedSave(ValueError):
    pass


class NewerSave(DamagedSave):
    pass


class Save(NamedTuple):
    progress: dict[str, int]
    settings: dict[str, str]
    #: One for each tab that was open lately, the latest first.
    timelines: tuple[Timeline, ...] = ()


def write_save(save: Save) -> str:
    timelines = [
        {"at": timeline.at, "sittings": [sitting._asdict() for sitting in timeline.sittings]}
        for timeline in save.timelines
    ]
    fields = {"dothall": VERSION, **save._asdict(), "timelines": timelines}
    return json.dumps(fields, separators=(",", ":"))


def read_file(content: bytes) -> Save:
    """An exported save, however an editor has encoded it since. Every move is checked."""
    save = read_save(content)
    try:
        for sitting in (sitting for timeline in save.timelines for sitting in timeline.sittings):
            sitting.position_at(len(sitting.moves))
    except IllegalMove as error:
        raise DamagedSave from error
    return save


def read_save(text: str | bytes) -> Save:
    """Checks the shape of everything. Moves are checked when their game is next shown."""
    try:
        fields = json.loads(text)
        version = _typed(fields["dothall"], int)
        if version > VERSION:
            raise NewerSave
        _require(version == VERSION)
        return Save(
            {key: _count(level) for key, level in fields["progress"].items()},
            {key: _typed(value, str) for key, value in fields["settings"].items()},
            tuple(map(_timeline, _typed(fields["timelines"], list))),
        )
    except NewerSave:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise DamagedSave from error


def _timeline(fields: Any) -> Timeline:
    timeline = Timeline(tuple(map(_sitting, fields["sittings"])), _count(fields["at"]))
    _require(timeline.at < len(timeline.sittings))
    return timeline


def _sitting(fields: Any) -> SavedGame:
    sitting = SavedGame(
        board=_typed(fields["board"], str),
        seats=tuple(_typed(fields["seats"], list)),
        moves=tuple(_typed(move, str) for move in _typed(fields["moves"], list)),
        tally=tuple(map(_count, _typed(fields["tally"], list))),
        **{name: _count(fields[name]) for name in ("cursor", "seed", "given", "rematches")},
        **{name: _typed(fields[name], bool) for name in ("linked", "played", "hinted")},
    )
    game = sitting.board.partition(":")[0]
    _require(re.fullmatch(r"[a-z0-9-]+:([2-9]|1[0-2])x([2-9]|1[0-2])", sitting.board) is not None)
    _require(len(sitting.seats) == GAMES[game].rules.players)
    _require(all(seat == PERSON or game in RIVALS[seat].games for seat in sitting.seats))
    _require(sitting.cursor <= len(sitting.moves))
    _require(len(sitting.tally) in (0, len(sitting.seats)))
    return sitting


def _typed(value: Any, kind: type) -> Any:
    _require(type(value) is kind)
    return value


def _count(value: Any) -> Any:
    _require(0 <= _typed(value, int) < 2**53)
    return value


def _require(holds: bool) -> None:
    if not holds:
        raise DamagedSave
