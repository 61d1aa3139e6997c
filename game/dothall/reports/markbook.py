"""A markbook holds the codes that were handed in for one lesson, each marked as it arrives."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import product, starmap
from typing import Literal, NamedTuple

from dothall.core.errors import BadCode
from dothall.core.pausable import Pausable
from dothall.core.words import normalised, phrase
from dothall.importing.pasted_codes import NamedCode
from dothall.lessons.hand_in import VERSION, HandIn
from dothall.lessons.lesson import Lesson
from dothall.lessons.marking import mark_work
from dothall.reports.paper import PAPER_PUPILS
from dothall.reports.summary import Summary, is_outdated, summarise
from dothall.work import read_work

CodeTrouble = Literal[
    "", "missing", "damaged", "newer", "other-lesson", "duplicate", "earlier", "shared", "trimmed",
    "removed",
]  # fmt: skip

TROUBLES: dict[CodeTrouble, str] = {
    "missing": phrase("There is no code here."),
    "damaged": phrase("It is damaged or cut short."),
    "newer": phrase("It is from a newer Dot Hall."),
    "other-lesson": phrase("It is from another lesson."),
    "duplicate": phrase("It is a duplicate, and counts once."),
    "earlier": phrase("The same pupil handed in more work, which counts instead."),
    "shared": phrase("This work was handed in under another name too."),
    "trimmed": phrase("It counts, but some answers did not fit in the code."),
    "removed": phrase("You removed it."),
}


class Entry(NamedTuple):
    name: str
    code: str
    trouble: CodeTrouble = ""
    #: These give the pupil's seed and count their changes. Both are 0 if the code cannot be read.
    pupil: int = 0
    edits: int = 0
    #: Only a code that counts has a summary.
    summary: Summary | None = None
    #: If the name has been changed, this is the one that the code came with.
    came_as: str | None = None

    @property
    def received(self) -> NamedCode:
        return NamedCode(self.name if self.came_as is None else self.came_as, self.code)

    @property
    def is_from_paper(self) -> bool:
        return self.pupil in PAPER_PUPILS

    def called(self, name: str) -> "Entry":
        came_as = self.received.name
        return self._replace(name=name, came_as=None if name == came_as else came_as)


def with_codes(
    lesson: Lesson, entries: Sequence[Entry], codes: Iterable[NamedCode]
) -> Pausable[list[Entry]]:
    """Give each code an entry. Taking the same list again, or a longer one, repeats none."""
    book, codes = list(entries), list(codes)
    for received, place in zip(codes, places_of(codes, entries), strict=True):
        if place is None:
            _enter(book, (yield from _marked(lesson, received)))
            yield
    return book


def with_sheet(lesson: Lesson, entries: Sequence[Entry], sheet: NamedCode) -> Pausable[list[Entry]]:
    """Enter the code of a pupil's paper, in the place of any that was entered for them before."""
    new = yield from _marked(lesson, sheet)
    book = [new if entry.pupil == new.pupil else entry for entry in entries]
    return book if new in book else [*book, new]


def places_of(codes: Iterable[NamedCode], entries: Sequence[Entry]) -> list[int | None]:
    """Return the place of each code's entry, or None. A code that came twice has two entries."""
    places = defaultdict(list)
    for place, entry in enumerate(entries):
        places[entry.received].append(place)
    return [places[code].pop(0) if places[code] else None for code in codes]


def read_again(
    lesson: Lesson,
    entries: Sequence[Entry],
    codes: Sequence[NamedCode],
    others: Iterable[NamedCode],
) -> Pausable[list[Entry]]:
    """Return the book as if it had taken `codes` in place of the `others`.

    Both come from one file, with its names looked for in different places. Mended names stand.
    """
    misread = {*others} - {*codes}
    if not any(entry.received in misread for entry in entries):
        return list(entries)
    untaken = [*(Counter(codes) - Counter(entry.received for entry in entries)).elements()]
    came_with = {(entry.pupil, entry.received.name) for entry in entries}
    book = []
    for entry in entries:
        received = entry.received
        if received in misread and not received.code:
            continue
        if received in misread and (same := [one for one in untaken if one.code == received.code]):
            untaken.remove(received := same[0])
        mended_by_hand = (entry.pupil, entry.name) not in came_with
        renamed = entry._replace(name=received.name, came_as=None)
        book.append(renamed.called(entry.name) if mended_by_hand else renamed)
    return (yield from _marked_again(lesson, book))


def mended(
    lesson: Lesson, entries: Sequence[Entry], names: Mapping[int, str | None]
) -> Pausable[list[Entry]]:
    """Rename entries by place. None marks one as removed, so that its file cannot restore it."""
    book = list(entries)
    for place, name in names.items():
        if name is None:
            book[place] = book[place]._replace(trouble="removed", summary=None)
        else:
            book[place] = book[place].called(name)._replace(trouble="")
    return _marked_again(lesson, book)


def reconciled(lesson: Lesson, entries: Sequence[Entry]) -> Pausable[list[Entry]]:
    """Mend a book that was merged from two, in which two codes of one pupil may count, or none."""
    counting = Counter(entry.pupil for entry in entries if entry.summary)
    pupils = {entry.pupil for entry in entries if entry.pupil and entry.trouble != "removed"}
    places = [n for n, e in enumerate(entries) if e.pupil in pupils and counting[e.pupil] != 1]
    again = yield from _marked_again(lesson, [entries[place] for place in places])
    marked = dict(zip(places, again, strict=True))
    return [marked.get(place, entry) for place, entry in enumerate(entries)]


def brought_up_to_date(lesson: Lesson, entries: Sequence[Entry]) -> Pausable[list[Entry]]:
    """Mark again each code that an earlier release marked. Nothing but its summary changes."""
    book = []
    for entry in entries:
        outdated = entry.summary and is_outdated(entry.summary)
        fresh = (yield from _marked(lesson, entry.received)).summary if outdated else None
        book.append(entry._replace(summary=fresh or entry.summary))
        yield
    return book


def _marked_again(lesson: Lesson, entries: Sequence[Entry]) -> Pausable[list[Entry]]:
    """Mark every entry again, since after a change of name another code may count."""
    book: list[Entry] = []
    for entry in entries:
        if entry.trouble == "removed":
            book.append(entry)
        else:
            _enter(book, (yield from _marked(lesson, entry.received)).called(entry.name))
            yield
    return book


def _enter(book: list[Entry], entry: Entry) -> None:
    same_pupil = (n for n, other in enumerate(book) if other.summary and other.pupil == entry.pupil)
    if entry.summary and (number := next(same_pupil, None)) is not None:
        book[number], entry = _one_counts(book[number], entry)
    book.append(entry)


def _marked(lesson: Lesson, received: NamedCode) -> Pausable[Entry]:
    name, code = received
    if not code:
        return Entry(name, code, "missing")
    try:
        hand_in = HandIn.read(code)
        if hand_in.lesson != lesson.fingerprint:
            return Entry(name, code, "other-lesson")
        work = read_work(hand_in.work, len(lesson.tasks))
        summary = summarise((yield from mark_work(lesson, hand_in.pupil, work)))
    except ValueError as error:
        version = code.partition("-")[0].removeprefix("DOT")
        newer = isinstance(error, BadCode) and version.isdecimal() and int(version[:5]) > VERSION
        return Entry(name, code, "newer" if newer else "damaged")
    edits = sum(task.edits for task in work)
    return Entry(name, code, "trimmed" if hand_in.trimmed else "", hand_in.pupil, edits, summary)


def _one_counts(old: Entry, new: Entry) -> tuple[Entry, Entry]:
    """Given two entries from one browser, return the one that counts and then the other."""
    pairs = product({old.name, old.received.name} - {""}, {new.name, new.received.name} - {""})
    if old.name and new.name and not any(starmap(may_be_one_pupil, pairs)):
        return old, new._replace(trouble="shared", summary=None)
    # A name that the teacher has mended stands.
    name = max(old, new, key=lambda entry: (entry.came_as is not None, len(entry.name))).name
    if new.edits > old.edits:
        return new.called(name), old._replace(trouble="earlier", summary=None)
    trouble: CodeTrouble = "duplicate" if new.code == old.code else "earlier"
    return old.called(name), new._replace(trouble=trouble, summary=None)


@lru_cache(maxsize=4096)
def plain_name(name: str) -> str:
    """Return a name's words in a form that ignores their case, their accents and their order."""
    plain = re.sub("[\u0300-\u036f]", "", normalised("NFKD", name.casefold()))
    # `\w` would drop the vowel signs that tell names apart in some scripts.
    spaced = "".join(" " if unicodedata.category(one)[0] in "PZ" else one for one in plain)
    return " ".join(sorted(spaced.split()))


def may_be_one_pupil(one: str, other: str) -> bool:
    """Whether two names may be one pupil's, as "Ana", "ana l." and "Lopez Ana" may be."""

    def fits(short: list[str], long: list[str]) -> bool:
        return all(any(word.startswith(start) for word in long) for start in short)

    first, second = (re.findall(r"\w+", plain_name(name)) for name in (one, other))
    return fits(first, second) or fits(second, first)
