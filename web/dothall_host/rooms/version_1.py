"""Reading a room of format version 1, which had one layout for all kinds and held its history."""

from copy import deepcopy
from itertools import groupby
from typing import Any

import msgspec

from dothall.rooms.class_games import GameClass
from dothall.rooms.classroom import TaughtRoom
from dothall.rooms.contest import Contest, ContestClass
from dothall.rooms.friendly import FriendlyRoom
from dothall.rooms.history import Past, Placing
from dothall.rooms.protocol import PIT
from dothall.rooms.room import Member, Room
from dothall.rooms.table import Table


class _Member(msgspec.Struct):
    key: str
    name: int
    removed: bool


class _Result(msgspec.Struct):
    round: int
    table: dict[str, Any]


class _Room(msgspec.Struct):
    board: str
    settings: dict[str, str]
    members: list[_Member]
    tables: list[dict[str, Any]]
    turns: int
    teacher: bool
    round: int
    #: Earlier rounds' games or, in a game for one, each pupil's best.
    results: list[_Result]
    paused: bool
    locked: bool
    contest: dict[str, Any] | None
    #: Round, member, snake, place and points.
    placings: list[tuple[int, int, int, int, int]]


def read_room(text: str) -> Room:
    old = msgspec.json.decode(text, type=_Room)
    room: Room
    if old.teacher:
        room = _contests(old) if old.board == PIT else _games(old)
    else:
        room = FriendlyRoom(board=old.board, table=_table(old.tables[0]), members=_members(old))
    room.settings, room.turns = old.settings, old.turns
    if isinstance(room, TaughtRoom):
        room.round, room.locked = old.round, old.locked
        # A pause did nothing to a contest, and its teacher had no button for one.
        room.paused = old.paused and old.board != PIT
    return room


def _members(old: _Room) -> list[Member]:
    return [Member(member.key, member.name, removed=member.removed) for member in old.members]


def _table(old: dict[str, Any]) -> Table:
    return msgspec.convert(old | {"game": old["turn"]}, Table)


def _games(old: _Room) -> GameClass:
    room = GameClass(board=old.board, members=_members(old), started=True)
    room.tables = [_table(table) for table in old.tables]
    history = [Past(result.round, _table(result.table)) for result in old.results]
    history += (Past(old.round, deepcopy(t)) for t in room.tables if t.over and t.score is None)
    for past in history:
        room.file(past)
        if past.table and past.table.over:
            room.award(past.table)
    for table in room.tables:
        for member in table.people:
            if room.members[member].removed:
                table.vacate(member)
    room.clear_empty_tables()
    return room


def _contests(old: _Room) -> ContestClass:
    room = ContestClass(board=PIT, members=_members(old))
    if old.contest:
        room.contest = msgspec.convert(old.contest | {"number": 0}, Contest)
    for number, rows in groupby(old.placings, key=lambda row: row[0]):
        placings = [Placing(member, snake, place) for _, member, snake, place, _ in rows]
        room.file(Past(number, placings=placings))
        room.award(placings)
    return room
