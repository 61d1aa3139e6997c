"""This module reads each class's marks, as the teacher's browser last had them from the server.

CLASS_MARKS must have been fetched.
"""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from dothall import BadCode
from dothall.core.packing import pack, unpack
from dothall.core.safe_json import read_json
from dothall.core.words import say
from dothall.lessons.lesson import Lesson
from dothall.lessons.reading import read_lesson
from dothall.reports.summary import Summary, is_summary
from dothall_page.state.records.teacher import CLASS_MARKS, CLASSES
from dothall_page.storage.kinds import MALFORMED, Entries, contents, require, to_json
from dothall_page.storage.store import Store

# This is several times what the largest class can do in the longest lesson.
_MOST_BYTES = 1_000_000


class AssignmentMarks(NamedTuple):
    number: int
    lesson: Lesson
    #: It was set at this time, in seconds since 1970.
    set_at: int
    closed: bool
    #: The summaries are unpacked only for a report that shows them. With none, this is empty.
    packed: str

    @property
    def counts(self) -> bool:
        """Whether it belongs in a report. One that was closed before anyone began does not."""
        return bool(self.packed) or not self.closed

    @property
    def summaries(self) -> Mapping[int, Summary] | None:
        """The summaries by member, or None if what is stored is damaged."""
        return _unpacked(self.packed)


class ClassMarks(NamedTuple):
    #: The class's records are stored under this name.
    record: str
    title: str
    #: These are the names that are known here, by member.
    names: Mapping[int, str]
    #: These are the aliases of all who are in the class, by member.
    aliases: Mapping[int, int]
    #: The oldest comes first.
    assignments: list[AssignmentMarks]
    #: The server last gave the marks at this time, in seconds since 1970, or 0 if it never has.
    kept_at: int

    @classmethod
    def of(cls, record: str, names: Entries, marks: Entries) -> "ClassMarks":
        """Read the entries of a class's record of names, and of its record of marks."""
        listed, kept = contents(names), contents(marks)
        aliases = {int(member): alias for member, alias in kept.pop("pupils", {}).items()}
        assignments = []
        for number in sorted(kept, key=int):
            code, *rest = kept[number]
            with suppress(BadCode):
                assignments.append(AssignmentMarks(int(number), read_lesson(code), *rest))
        return cls(
            record,
            listed.get("title") or f"{say('My class')} {record.partition('.')[0]}",
            {int(member): name for member, name in listed.items() if member.isdecimal()},
            dict(sorted(aliases.items())),
            assignments,
            marks["pupils"][0] // 1000 if "pupils" in marks else 0,
        )

    def assignments_of(self, lesson: Lesson | None) -> list[AssignmentMarks]:
        """Return the assignments that count, of one lesson or, with None, of any."""
        return [
            one for one in self.assignments if one.counts and (not lesson or one.lesson == lesson)
        ]


def token_of(store: Store, record: str) -> str:
    """Return the token with which this browser controls a class, or "" if it does not."""
    return str(store.contents(CLASSES, record).get("token", ""))


def controlled_classes(store: Store) -> dict[str, ClassMarks]:
    """Return, by record, the classes that this browser controls and has names or marks for."""
    classes = (
        ClassMarks.of(record, store.read(CLASSES, record), store.read(CLASS_MARKS, record))
        for record in store.names(CLASSES)
        if token_of(store, record)
    )
    return {one.record: one for one in classes if one.names or one.aliases}


def pack_summaries(summaries: Mapping[str, Summary]) -> str:
    """Pack a lesson's summaries, since a year's are written again whenever one of them changes."""
    return pack(to_json(summaries)) if summaries else ""


@lru_cache(maxsize=200)
def _unpacked(packed: str) -> dict[int, Summary] | None:
    try:
        summaries = read_json(unpack(packed, _MOST_BYTES)) if packed else {}
        require(all(map(is_summary, summaries.values())))
        return {int(member): summary for member, summary in summaries.items()}
    except MALFORMED:
        return None
