"""`PaperBook` keeps the answers that the teacher enters from one lesson's printed sheets.

HAND_INS and CODE_MATCHES must have been fetched.
"""

import os
import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from dothall.core.pausable import finish
from dothall.importing.pasted_codes import NamedCode
from dothall.lessons.lesson import Lesson
from dothall.reports.markbook import Entry, plain_name, with_sheet
from dothall.reports.paper import PAPER_PUPILS, PaperSheet
from dothall.rooms.names import own_alias, spoken_name
from dothall_page.features.reports.class_marks import ClassMarks
from dothall_page.features.reports.markbooks import Markbooks
from dothall_page.features.reports.matches import Code, Matches, Member
from dothall_page.state.records.teacher import PRINTING
from dothall_page.storage.store import Store


class Writer(NamedTuple):
    """A writer is a pupil who may have handed in a sheet."""

    #: Their paper is kept under this number, which is random and so says nothing of their name.
    number: int
    name: str
    alias: str
    #: This is None for a pupil who is known only by name.
    member: Member | None = None


def last_set_of(store: Store, lesson: Lesson, otherwise: int) -> int:
    """Return the set number of a lesson's sheets that this browser last made or entered."""
    text = store.contents(PRINTING).get(lesson.fingerprint, "")
    return int(text) if re.fullmatch("[0-9]{1,5}", text) else otherwise


class PaperBook:
    def __init__(
        self, store: Store, lesson: Lesson, classes: Mapping[str, ClassMarks], record: str
    ) -> None:
        """List the pupils of the class with this record, and then every name on a loose code."""
        self._store, self._lesson, self._classes = store, lesson, classes
        self._books = Markbooks(store)
        self._book = self._books.of(lesson)
        # This lesson's codes come last, so that its own paper is the one that is found.
        books = sorted(self._books.every(), key=lambda book: book.lesson == lesson)
        codes = [code for code in Matches(store, classes).codes_in(books) if code.entry.summary]
        numbers = {
            code.member or plain_name(code.entry.name): code.entry.pupil
            for code in codes
            if code.entry.is_from_paper
        }
        self.writers: list[Writer] = []
        for place, alias in marks.aliases.items() if (marks := classes.get(record)) else ():
            member, name = Member(record, place), marks.names.get(place, "") if marks else ""
            number = numbers.get(member) or _new_number()
            self.writers.append(Writer(number, name, spoken_name(alias), member))
        # With a class, a name that is on no list belongs here only if it is on this lesson's codes.
        loose = (c for c in codes if not c.member and (c.lesson == lesson or not marks))
        names = {plain_name(code.entry.name): code.entry.name for code in loose if code.entry.name}
        for plain, name in sorted(names.items(), key=lambda one: one[1].casefold()):
            self._list(name, numbers.get(plain) or _new_number())

    def _list(self, name: str, number: int) -> Writer:
        self.writers.append(Writer(number, name, own_alias(number)[1]))
        return self.writers[-1]

    def add(self, names: Iterable[str], seed: int) -> None:
        """List each new name, and keep it with an empty sheet so that it outlasts a reload."""
        for name in names:
            if plain_name(name) not in ("", *(plain_name(one.name) for one in self.writers)):
                self.keep(self._list(name, _new_number()), PaperSheet(self._lesson, seed))

    def entry_of(self, writer: Writer) -> Entry | None:
        entries = (one for one in self._book.entries if one.summary)
        return next((one for one in entries if one.pupil == writer.number), None)

    def sheet_of(self, writer: Writer) -> PaperSheet | None:
        entry = self.entry_of(writer)
        return PaperSheet.read(self._lesson, entry.code) if entry else None

    def keep(self, writer: Writer, sheet: PaperSheet) -> None:
        book, is_new = self._books.of(self._lesson), not self.entry_of(writer)
        code = NamedCode(writer.name, sheet.code(writer.number))
        entries = finish(with_sheet(self._lesson, book.entries, code))
        place = next(n for n, entry in enumerate(entries) if entry.pupil == writer.number)
        minor = not is_new and len(sheet.answers) < len(sheet.blanks)
        self._books.keep(book, entries, [place], minor)
        self._book = book._replace(entries=entries)
        if is_new and writer.member:
            entered = Code(self._lesson, entries[place], book.begun, False, None)
            Matches(self._store, self._classes).match([entered], writer.member)

    def remove(self, writer: Writer) -> None:
        book = self._books.of(self._lesson)
        self._books.keep(book, [entry for entry in book.entries if entry.pupil != writer.number])
        self._book = self._books.of(self._lesson)


def _new_number() -> int:
    return PAPER_PUPILS.start + int.from_bytes(os.urandom(8)) % (PAPER_PUPILS.stop // 2)
