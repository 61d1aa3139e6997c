"""A room as the text that is stored. docs/developers/formats.md describes the format."""

from collections.abc import Sequence
from typing import Any

import msgspec

from dothall.rooms.class_games import GameClass
from dothall.rooms.contest import ContestClass
from dothall.rooms.friendly import FriendlyRoom
from dothall.rooms.history import UNREADABLE, Past
from dothall.rooms.protocol import Refused
from dothall.rooms.room import Room
from dothall_host.rooms import version_1

#: Version 3 only adds fields, but an earlier server would drop a class's roll as it wrote.
VERSION = 3

_KINDS: dict[type[Room], str] = {
    FriendlyRoom: "friendly",
    GameClass: "games",
    ContestClass: "contests",
}


class _Heading(msgspec.Struct):
    version: int
    kind: Any = None


_read_heading = msgspec.json.Decoder(_Heading).decode
_read_past = msgspec.json.Decoder(Past).decode
_READERS = {name: msgspec.json.Decoder(kind).decode for kind, name in _KINDS.items()}


class Damaged(Exception):
    """Stored text that is not a room. It is left as it is."""


def read_room(text: str) -> Room:
    """An older version's history comes back in `to_file`, so the next write completes its move."""
    try:
        heading = _read_heading(text)
        if heading.version > VERSION:
            raise Refused("newer-room")
        if heading.version == 1:
            return version_1.read_room(text)
        return _READERS[heading.kind](text)
    except (msgspec.DecodeError, LookupError, TypeError, ValueError) as error:
        raise Damaged(str(error)) from error


def room_text(room: Room) -> str:
    heading = {"version": VERSION, "kind": _KINDS[type(room)]}
    return msgspec.json.encode(heading | vars(room)).decode()


def read_history(texts: Sequence[str]) -> list[Past]:
    """A class can carry on without an old game, so one that is damaged does not raise."""

    def read(text: str) -> Past:
        try:
            return _read_past(text)
        except msgspec.DecodeError:
            return UNREADABLE

    return [read(text) for text in texts]


def past_text(past: Past) -> str:
    return msgspec.json.encode(past).decode()


def lease_of_text(text: str) -> tuple[float, "Use"]:
    """For how many seconds a room that an earlier layout stored is kept, and how used it is."""
    from dothall_host.rooms.store import Use

    return 400 * 24 * 3600, Use.USED
