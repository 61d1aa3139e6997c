"""A room is stored as JSON text, in the format that docs/developers/formats.md describes."""

import contextlib
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import msgspec

from dothall.rooms.activities.activity import Activity
from dothall.rooms.classroom import ACTIVITIES, YEAR_DAYS, ClassRoom
from dothall.rooms.coursework import Assignment
from dothall.rooms.friendly import FriendlyRoom
from dothall.rooms.history import PastGame
from dothall.rooms.parts import LESSON, PAST, WORK, Parts
from dothall.rooms.protocol import Refused
from dothall.rooms.pupil_work import MarkedTask
from dothall.rooms.room import DAY, Room
from dothall_host.rooms.stores import version_1, version_3
from dothall_host.rooms.stores.store import Use

VERSION = 4

_KINDS: dict[type[Room], str] = {FriendlyRoom: "friendly", ClassRoom: "class"}


class _DocumentHeader(msgspec.Struct):
    version: int
    kind: Any = None


class _OldHeader(msgspec.Struct):
    kind: str = ""
    teacher: bool = False
    roll: msgspec.Raw = msgspec.Raw(b"null")


def _activity(_: type, fields: Any) -> Activity:
    return msgspec.convert(fields, ACTIVITIES[fields["kind"]])


_read_header = msgspec.json.Decoder(_DocumentHeader).decode
_ROOM_READERS = {
    name: msgspec.json.Decoder(kind, dec_hook=_activity).decode for kind, name in _KINDS.items()
}
_PART_READERS: dict[str, Callable[[str], object]] = {
    prefix: msgspec.json.Decoder(kind).decode
    for prefix, kind in ((PAST, PastGame), (LESSON, Assignment), (WORK, MarkedTask))
}


class Damaged(Exception):
    """The stored text cannot be read as a room, and is left as it is."""


@contextlib.contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (msgspec.DecodeError, LookupError, TypeError, ValueError) as error:
        raise Damaged(str(error)) from error


def is_outdated(text: str) -> bool:
    """Whether a document has to be `upgraded` before it can be read."""
    with _reading():
        version = _read_header(text).version
    if version > VERSION:
        raise Refused("newer-room")
    return version < VERSION


def upgraded(text: str, parts: Mapping[str, str]) -> Room:
    """Read an earlier release's room with all of its parts. Storing it completes the upgrade."""
    with _reading():
        if _read_header(text).version == 1:
            return version_1.read_room(text)
        return version_3.read_room(text, parts)


def read_room(text: str) -> Room:
    with _reading():
        return _ROOM_READERS[_read_header(text).kind](text)


def room_text(room: Room) -> str:
    fields = {name: getattr(room, name) for name in room.__dataclass_fields__}
    return msgspec.json.encode({"version": VERSION, "kind": _KINDS[type(room)], **fields}).decode()


def read_parts(parts: Mapping[str, str]) -> Parts:
    """Read stored parts. A damaged one is only counted, since a class can carry on without it."""
    found = Parts()
    for name, text in parts.items():
        try:
            found.loaded[name] = _PART_READERS[name[: name.find(".") + 1]](text)
        except (msgspec.DecodeError, KeyError):
            found.damaged += 1
    return found


def changed_parts(room: Room) -> dict[str, str | None]:
    return {
        name: None if part is None else msgspec.json.encode(part).decode()
        for name, part in room.stored_parts.changed.items()
    }


def use_of(room: Room) -> Use:
    if not isinstance(room, ClassRoom):
        return Use.USED if len(room.members) > 1 or room.turns > 1 else Use.EMPTY
    if room.filed or any(one.at or one.away_since is not None for one in room.members[1:]):
        return Use.USED
    return Use.PREPARED if room.prepared else Use.EMPTY


def lifetime_of(text: str) -> tuple[float, Use]:
    """Return how many seconds to keep a room from an earlier release, which counts as used."""
    try:
        old = msgspec.json.decode(text, type=_OldHeader)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return YEAR_DAYS * DAY, Use.USED
    listed = bytes(old.roll) != b"null"
    is_class = listed or old.teacher or old.kind in ("games", "contests")
    return DAY * (ClassRoom(listed=listed).days if is_class else FriendlyRoom.days), Use.USED
