"""The teacher's browser keeps hand-in codes here. HAND_INS must have been fetched first."""

import os
from collections.abc import Container
from typing import Any, NamedTuple

from dothall.core.pausable import finish
from dothall.lessons.lesson import Lesson
from dothall.lessons.reading import read_lesson
from dothall.reports.markbook import TROUBLES, Entry, reconciled
from dothall.reports.summary import is_summary
from dothall_page.features.reports.records import HAND_INS
from dothall_page.state.migration import discard_old_keys
from dothall_page.state.records.teacher import REPORTS, hand_in_names
from dothall_page.storage.copies import Record, bring_back
from dothall_page.storage.kinds import Entries, contents
from dothall_page.storage.store import Store


class Markbook(NamedTuple):
    lesson: Lesson
    #: Its first code was taken at this time, in seconds since 1970.
    begun: int
    entries: list[Entry]
    #: It was read from this record.
    stored: Entries

    @property
    def times(self) -> list[int]:
        """Each entry was last marked at this time, in seconds since 1970."""
        stamps = (self.stored.get(name, [0, 0])[1] for name in _names_of(self.entries))
        return [max(stamp // 1000, self.begun) for stamp in stamps]


class Markbooks:
    def __init__(self, store: Store) -> None:
        self._store = store

    def of(self, lesson: Lesson) -> Markbook:
        begun = self._store.stamp() // 1000
        if head := self._head(lesson.fingerprint):
            begun = head[1]
        return self._read(lesson, begun)

    def every(self, with_entries: bool = True) -> list[Markbook]:
        """Return every markbook, the oldest first."""
        heads = sorted(
            filter(None, map(self._head, self._store.names(REPORTS))), key=lambda one: one[1]
        )
        return [self._read(*head) if with_entries else Markbook(*head, [], {}) for head in heads]

    def keep(
        self, book: Markbook, entries: list[Entry], mended: Container[int] = (), minor: bool = False
    ) -> None:
        """Store what has changed since a book was read, and so undo nothing done elsewhere.

        `mended` has the places of the entries that the teacher herself has changed. A `minor`
        change, such as one answer from a sheet, is not counted among the report's changes.
        """
        store, name, changes = self._store, book.lesson.fingerprint, {}
        names = _names_of(entries)
        for place, (entry, fields) in enumerate(zip(names, entries, strict=True)):
            before = book.stored.get(entry, [0, 0, None])
            if before[-1] != [place, list(fields)] or place in mended:
                now = store.stamp(before)
                changes[entry] = [now if place in mended else before[0], now, [place, list(fields)]]
        for entry in contents(book.stored).keys() - {*names}:
            changes[entry] = [now := store.stamp(book.stored[entry]), now, None]
        if changes:
            store.add(HAND_INS, changes, name)
            if not self._head(name):
                store.put(REPORTS, "lesson", [book.lesson.code, book.begun], name)
            if not minor:
                store.put(REPORTS, os.urandom(4).hex(), True, name)

    def remove(self, lesson: Lesson) -> list[Record]:
        """Remove a report with its names and codes, and return what `put_back` needs."""
        store, name = self._store, lesson.fingerprint
        records = [
            Record(kind, name, store.text(kind, name) or "{}") for kind in (REPORTS, HAND_INS)
        ]
        self.keep(self.of(lesson), [])
        for change in store.contents(REPORTS, name).keys() - {"lesson"}:
            store.put(REPORTS, change, None, name)
        discard_old_keys(store, f"hand-ins.1.{name}")
        return records

    def put_back(self, records: list[Record]) -> None:
        bring_back(self._store, records)

    def _head(self, name: str) -> tuple[Lesson, int] | None:
        """Return a report's lesson and when it was begun, unless it is missing or was removed."""
        head = self._store.contents(REPORTS, name)
        if "lesson" not in head or len(head) == 1:
            return None
        try:
            return read_lesson(head["lesson"][0]), head["lesson"][1]
        except ValueError:
            self._store.set_aside(HAND_INS.owner, self._store.text(HAND_INS, name) or "")
            return None

    def _read(self, lesson: Lesson, begun: int) -> Markbook:
        stored = self._store.read(HAND_INS, lesson.fingerprint)
        in_order = sorted(contents(stored).items(), key=lambda one: (one[1][0], one[0]))
        entries = [_entry(fields) for _, (_, fields) in in_order]
        if None in entries:
            text = self._store.text(HAND_INS, lesson.fingerprint)
            self._store.set_aside(HAND_INS.owner, text or "")
        return Markbook(lesson, begun, finish(reconciled(lesson, [*filter(None, entries)])), stored)


def _names_of(entries: list[Entry]) -> list[str]:
    """Paper is stored by its pupil, so that a correction replaces it in every copy."""
    slips = (("", str(one.pupil)) if one.is_from_paper else one.received for one in entries)
    return hand_in_names([*slips])


def _entry(fields: Any) -> Entry | None:
    match fields:
        case [str(), str(), str(trouble), int(), int(), summary, *came_as] if (
            (not trouble or trouble in TROUBLES)
            and (summary is None or is_summary(summary))
            and (came_as in ([], [None]) or [*map(type, came_as)] == [str])
        ):
            return Entry(*fields)
    return None
