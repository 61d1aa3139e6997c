"""The teacher owns these kinds of record. A browser has one teacher, whichever learner plays."""

import re
from collections.abc import Hashable, Set
from typing import Any

from dothall.core.words import say_count
from dothall.rooms.names import NAMES
from dothall_page.state.records.learner import token
from dothall_page.storage.kinds import (
    Counted,
    Entries,
    Kind,
    Owner,
    Place,
    contents,
    require,
    shaped,
    short_name,
    stamped,
    typed,
)


def class_record_name(room: str, token: str) -> str:
    """Name a class's record. A room's code is used again in time, but never with the same token."""
    return f"{room}.{short_name(token)}"


def class_entries(title: str, pupils: list[str], stamp: int) -> Entries:
    """Return the entries of a class list in which every name is as old as the others."""
    names = {"title": title} | {str(member): name for member, name in enumerate(pupils, 1)}
    return {entry: [stamp, name] for entry, name in names.items() if name}


def class_entry(name: str, value: Any) -> Any:
    """Read an entry of a class: its token, its title, or a pupil's name by member number."""
    require(re.fullmatch(r"token|title|[1-9][0-9]{0,2}", name))
    return stamped(token if name == "token" else shaped(str), removable=True)(name, value)


def _lesson_entry(name: str, value: Any) -> Any:
    require(name in ("lesson", "kept"))
    if name == "lesson":
        return stamped(shaped(str, int, bool))(name, value)
    return stamped(shaped(bool), removable=True)(name, value)


def _kept_lesson(entries: Entries) -> Set[Hashable]:
    return {"lesson"} if {"lesson", "kept"} <= contents(entries).keys() else set()


def _report_entry(name: str, value: Any) -> Any:
    if name == "lesson":
        return stamped(shaped(str, int))(name, value)
    return stamped(shaped(bool), removable=True)(name, value)


def _aliases(value: Any) -> Any:
    for member, alias in typed(value, dict).items():
        require(re.fullmatch(r"[1-9][0-9]{0,3}", member) and 0 <= typed(alias, int) < NAMES)
    return value


def _marks_entry(name: str, value: Any) -> Any:
    if name == "pupils":
        return stamped(_aliases)(name, value)
    require(re.fullmatch(r"[1-9][0-9]{0,5}", name))
    return stamped(shaped(str, int, bool, str), removable=True)(name, value)


_CLASSES = Counted(lambda n: say_count("{count} class", "{count} classes", n))
_LESSONS = Counted(lambda n: say_count("{count} lesson", "{count} lessons", n), _kept_lesson)
_REPORTS = Counted(
    lambda n: say_count("{count} report", "{count} reports", n),
    lambda entries: contents(entries).keys() - {"lesson"},
)

#: Each class has a record, named by `class_record_name`.
CLASSES = Kind("class", Owner.TEACHER, 1, class_entry, counted=_CLASSES)
#: This has a class's marks as the server last gave them, under the same name. `pupils` has each
#: member's alias. Every other entry is an assignment, by its number: the lesson's code, when it was
#: set, whether it is closed, and each member's summary as packed JSON.
CLASS_MARKS = Kind("class-marks", Owner.TEACHER, 1, _marks_entry, place=Place.ON_DEMAND)
#: Tokens from earlier releases wait here, by room, until the server says which control a class.
UNSORTED_TOKENS = Kind("unsorted-tokens", Owner.TEACHER, 1, stamped(token, removable=True))
#: Each of her own lessons has a record, named by its fingerprint. `lesson` has its code, when it
#: was made and whether that time is exact. Removing `kept` takes it off her list.
LESSONS = Kind("lesson", Owner.TEACHER, 1, _lesson_entry, counted=_LESSONS)
#: Each report has a small record, named by its lesson's fingerprint. `lesson` has the lesson's code
#: and when the report was begun. Every other entry stands for one change to its hand-ins.
REPORTS = Kind("report", Owner.TEACHER, 1, _report_entry, counted=_REPORTS)
#: This has the paper that she printed with last, and the last title of her blank boards. Under a
#: lesson's fingerprint, it has the set number of the last sheets that she made of that lesson.
PRINTING = Kind("printing", Owner.TEACHER, 1, stamped(shaped(str)))


def hand_in_names(slips: list[tuple[str, str]]) -> list[str]:
    """Name the entries of hand-ins, from the name and code that each came with.

    The names are the same in any browser that took the same slips, and hold no pupil's name.
    """
    seen: dict[str, int] = {}
    names = []
    for name, code in slips:
        slip = short_name(name) + short_name(code)
        seen[slip] = seen.get(slip, 0) + 1
        names.append(f"{slip}-{seen[slip]}")
    return names
