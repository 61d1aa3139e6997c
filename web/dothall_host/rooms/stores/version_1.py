"""This module reads a version 1 room, which had one layout for all kinds and held its history."""

from copy import deepcopy
from itertools import groupby
from typing import Any

import msgspec

from dothall.rooms.activities.class_games import ClassGames
from dothall.rooms.activities.contest import Contest, Contests
from dothall.rooms.classroom import ClassRoom
from dothall.rooms.friendly import FriendlyRoom
from dothall.rooms.history import PastGame, Placing
from dothall.rooms.protocol import PIT
from dothall.rooms.room import Room
from dothall.rooms.table import Table
from dothall_host.rooms.stores.version_3 import member_of


class _Result(msgspec.Struct):
    round: int
    table: dict[str, Any]


class _Room(msgspec.Struct):
    board: str
    settings: dict[str, str]
    members: list[dict[str, Any]]
    tables: list[dict[str, Any]]
    turns: int
    teacher: bool
    round: int
    #: These are earlier rounds' games or, in a game for one, each pupil's best.
    results: list[_Result]
    paused: bool
    locked: bool
    contest: dict[str, Any] | None
    #: Each is a round, a member, a snake, a place and its points.
    placings: list[tuple[int, int, int, int, int]]


def read_room(text: str) -> Room:
    old = msgspec.json.decode(text, type=_Room)
    members, turns = [*map(member_of, old.members)], old.turns
    if not old.teacher:
        table = _table(old.tables[0])
        return FriendlyRoom(
            members=members, turns=turns, board=old.board, settings=old.settings, table=table
        )
    room = ClassRoom(members=members, turns=turns, locked=old.locked)
    room.language = old.settings.get("lang", "")
    room.activity = _contests(old, room) if old.board == PIT else _games(old, room)
    # A pause did nothing to a contest, and its teacher had no button for one.
    room.paused = old.paused and old.board != PIT
    return room


def _table(old: dict[str, Any]) -> Table:
    return msgspec.convert(old | {"game": old["turn"]}, Table)


def _games(old: _Room, room: ClassRoom) -> ClassGames:
    games = ClassGames(old.board, old.settings, old.round, [*map(_table, old.tables)], started=True)
    history = [PastGame(result.round, _table(result.table)) for result in old.results]
    history += (
        PastGame(old.round, deepcopy(t)) for t in games.tables if t.over and t.score is None
    )
    for past in history:
        room.file(past)
        if past.table and past.table.over:
            games.award(room, past.table)
    for table in games.tables:
        for member in table.people:
            if room.members[member].removed:
                table.vacate(member)
    games.clear_empty_tables()
    return games


def _contests(old: _Room, room: ClassRoom) -> Contests:
    contests = Contests(old.settings, old.round)
    if old.contest:
        contests.contest = msgspec.convert(old.contest | {"number": 0}, Contest)
    for number, rows in groupby(old.placings, key=lambda row: row[0]):
        placings = [Placing(member, snake, place) for _, member, snake, place, _ in rows]
        room.file(PastGame(number, placings=placings))
        contests.award(room, placings)
    return contests
