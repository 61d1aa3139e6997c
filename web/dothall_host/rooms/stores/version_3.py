"""This module reads a room of format version 2 or 3. Version 2 lacks only the roll.

A class was either one that played games or one that had contests. A listed class also had a roll,
which held all the work on its last four lessons. Older lessons were in its history.
"""

from collections.abc import Mapping
from typing import Any

import msgspec

from dothall.lessons.lesson import task_seed
from dothall.lessons.reading import read_lesson
from dothall.reports.summary import Summary, combined
from dothall.rooms.activities.live_lesson import LiveLesson
from dothall.rooms.classroom import ACTIVITIES, ClassRoom
from dothall.rooms.coursework import Assignment
from dothall.rooms.friendly import FriendlyRoom
from dothall.rooms.parts import LESSON, WORK, part_name
from dothall.rooms.pupil_work import MarkedTask, mark_task
from dothall.rooms.room import Room, RoomMember
from dothall.rooms.views import Support
from dothall.work import read_work


class _Progress(msgspec.Struct):
    task: int
    at: int


class _OldWork(msgspec.Struct):
    work: str
    summary: Summary
    progress: _Progress


class _Assignment(msgspec.Struct):
    number: int
    lesson: str
    set_at: int
    mode: str
    pace: int
    revealed: int
    efforts: dict[int, _OldWork]
    restarts: dict[int, int]


class _Roll(msgspec.Struct):
    playing: bool
    assignments: list[_Assignment]
    count: int
    supports: dict[int, Support]


class _Class(msgspec.Struct):
    turns: int
    paused: bool
    locked: bool
    filed: int
    settings: dict[str, str] = {}
    roll: _Roll | None = None


class _Past(msgspec.Struct):
    assignment: _Assignment | None = None


def read_room(text: str, history: Mapping[str, str]) -> Room:
    fields = msgspec.json.decode(text, type=dict[str, Any])
    members = [*map(member_of, fields.pop("members"))]
    if fields["kind"] == "friendly":
        friendly = msgspec.convert(fields, FriendlyRoom)
        friendly.members = members
        return friendly
    old = msgspec.json.decode(text, type=_Class)
    room = ClassRoom(members=members, turns=old.turns, paused=old.paused, filed=old.filed)
    room.activity = msgspec.convert(fields, ACTIVITIES[fields["kind"]])
    if old.roll:
        # A listed class's lock only stopped pictures from being tapped.
        _convert_roll(room, old.roll, history)
    else:
        room.locked, room.language = old.locked, old.settings.get("lang", "")
    return room


def member_of(old: dict[str, Any]) -> RoomMember:
    """Convert an old member, who had one key or, if listed, the keys of several devices."""
    member = msgspec.convert(old, RoomMember)
    member.devices = [old["key"]] if old["key"] else member.devices
    member.away_since = 0.0 if member.devices else None
    return member


def _convert_roll(room: ClassRoom, roll: _Roll, history: Mapping[str, str]) -> None:
    room.listed, room.supports, room.coursework.count = True, roll.supports, roll.count
    lessons = (LiveLesson(one.number, one.pace) for one in roll.assignments if one.mode == "live")
    live = next(lessons, None)
    if roll.playing:
        room.interrupted = live
    else:
        room.activity, room.paused = live, room.paused and live is not None
    room.coursework.in_hand = [_assignment(room, one, in_hand=True) for one in roll.assignments]
    for name, text in history.items():
        try:
            filed = msgspec.json.decode(text, type=_Past).assignment
        except msgspec.DecodeError:
            continue  # it is left as it is
        if filed:
            room.stored_parts.changed[name] = None
            assignment = _assignment(room, filed, in_hand=False)
            room.stored_parts.put(part_name(LESSON, filed.number), assignment)


def _assignment(room: ClassRoom, old: _Assignment, in_hand: bool) -> Assignment:
    """Store each task as a part. Only a lesson that can still take work is marked again.

    The marks of a filed lesson never change, so its first task carries those of them all.
    """
    homework, lesson = old.mode == "homework", read_lesson(old.lesson)
    new = Assignment(old.number, old.lesson, old.set_at, homework, old.revealed, old.restarts)
    for member, old_work in old.efforts.items():
        at, last = old_work.progress.at, old_work.progress.task
        for number, work in enumerate(read_work(old_work.work, len(lesson.tasks))):
            if not (work.rounds or number in (0, last)):
                continue
            order = int(number == last)
            if in_hand:
                seed = task_seed(lesson, new.seed_of(member), number)
                part = mark_task(lesson.tasks[number], seed, work, None, at, order)
            else:
                summary = combined([]) if number else old_work.summary
                part = MarkedTask(str(work), summary, False, at, order)
            room.stored_parts.put(part_name(WORK, *new.key_of(member), number), part)
    return new
