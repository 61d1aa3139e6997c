"""The hand-ins that a teacher has taken for one lesson, each marked again as it arrives."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product, starmap
from typing import Literal, NamedTuple

from dothall.core.errors import BadCode
from dothall.core.pausable import Pausable
from dothall.core.words import phrase
from dothall.importing.named_code import NamedCode
from dothall.lessons.hand_in import VERSION, HandIn
from dothall.lessons.lesson import Lesson
from dothall.lessons.marking import mark_work
from dothall.reports.summary import Summary, summarise
from dothall.work import read_work

Trouble = Literal[
    "", "missing", "damaged", "newer", "other-lesson", "duplicate", "earlier", "shared", "trimmed",
    "removed",
]  # fmt: skip

TROUBLES: dict[Trouble, str] = {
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
    trouble: Trouble = ""
    #: The pupil's seed, and how many changes they had made. Both are 0 if it cannot be read.
    pupil: int = 0
    edits: int = 0
    #: None unless it counts.
    summary: Summary | None = None
    #: The name that it came with, if that has been changed.
    came_as: str | None = None

    @property
    def slip(self) -> NamedCode:
        """As it came."""
        return NamedCode(self.name if self.came_as is None else self.came_as, self.code)

    def called(self, name: str) -> "Entry":
        came_as = self.slip.name
        return self._replace(name=name, came_as=None if name == came_as else came_as)


def with_slips(
    lesson: Lesson, entries: Sequence[Entry], slips: Iterable[NamedCode]
) -> Pausable[list[Entry]]:
    """Every slip gets an entry. Taking the same pile again, or one that has grown, repeats none."""
    book, taken_before = list(entries), [entry.slip for entry in entries]
    for slip in slips:
        if slip in taken_before:
            taken_before.remove(slip)
        else:
            _enter(book, (yield from _marked(lesson, slip)))
            yield
    return book


def read_again(
    lesson: Lesson,
    entries: Sequence[Entry],
    slips: Sequence[NamedCode],
    others: Iterable[NamedCode],
) -> Pausable[list[Entry]]:
    """The book, as if it had taken `slips` where it took the `others`: the same pile, with its
    names looked for somewhere else. What the teacher has mended stands."""
    misread = {*others} - {*slips}
    if not any(entry.slip in misread for entry in entries):
        return list(entries)
    untaken = [*(Counter(slips) - Counter(entry.slip for entry in entries)).elements()]
    came_with = {(entry.pupil, entry.slip.name) for entry in entries}
    book = []
    for entry in entries:
        slip = entry.slip
        if slip in misread and not slip.code:
            continue
        if slip in misread and (same := [one for one in untaken if one.code == slip.code]):
            untaken.remove(slip := same[0])
        hers = (entry.pupil, entry.name) not in came_with
        renamed = entry._replace(name=slip.name, came_as=None)
        book.append(renamed.called(entry.name) if hers else renamed)
    return (yield from _marked_again(lesson, book))


def mended(
    lesson: Lesson, entries: Sequence[Entry], place: int, name: str | None
) -> Pausable[list[Entry]]:
    """With that entry renamed or, with no name, removed. It stays in the book even so, or its
    sheet would bring it back."""
    book, entry = list(entries), entries[place]
    if name is None:
        book[place] = entry._replace(trouble="removed", summary=None)
    else:
        book[place] = entry.called(name)._replace(trouble="")
    return _marked_again(lesson, book)


def reconciled(lesson: Lesson, entries: Sequence[Entry]) -> Pausable[list[Entry]]:
    """Mend a book that was merged from two, in which two codes of one pupil may count, or none."""
    counting = Counter(entry.pupil for entry in entries if entry.summary)
    pupils = {entry.pupil for entry in entries if entry.pupil and entry.trouble != "removed"}
    places = [n for n, e in enumerate(entries) if e.pupil in pupils and counting[e.pupil] != 1]
    again = yield from _marked_again(lesson, [entries[place] for place in places])
    marked = dict(zip(places, again, strict=True))
    return [marked.get(place, entry) for place, entry in enumerate(entries)]


def _marked_again(lesson: Lesson, entries: Sequence[Entry]) -> Pausable[list[Entry]]:
    """After a change of name, another code may be the one that counts."""
    book: list[Entry] = []
    for entry in entries:
        if entry.trouble == "removed":
            book.append(entry)
        else:
            _enter(book, (yield from _marked(lesson, entry.slip)).called(entry.name))
            yield
    return book


def _enter(book: list[Entry], entry: Entry) -> None:
    same_pupil = (n for n, other in enumerate(book) if other.summary and other.pupil == entry.pupil)
    if entry.summary and (number := next(same_pupil, None)) is not None:
        book[number], entry = _one_counts(book[number], entry)
    book.append(entry)


def _marked(lesson: Lesson, slip: NamedCode) -> Pausable[Entry]:
    name, code = slip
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
    """Of two from one browser: the one that counts, and the other."""
    pairs = product({old.name, old.slip.name} - {""}, {new.name, new.slip.name} - {""})
    if old.name and new.name and not any(starmap(may_be_one_pupil, pairs)):
        return old, new._replace(trouble="shared", summary=None)
    # A name that the teacher has mended stands.
    name = max(old, new, key=lambda entry: (entry.came_as is not None, len(entry.name))).name
    if new.edits > old.edits:
        return new.called(name), old._replace(trouble="earlier", summary=None)
    trouble: Trouble = "duplicate" if new.code == old.code else "earlier"
    return old.called(name), new._replace(trouble=trouble, summary=None)


@lru_cache(maxsize=4096)
def plain_name(name: str) -> str:
    """Return a name's words in a form that ignores their case, their accents and their order."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name.casefold()))
    # `\w` would drop the vowel signs that tell names apart in some scripts.
    spaced = "".join(" " if unicodedata.category(one)[0] in "PZ" else one for one in plain)
    return " ".join(sorted(spaced.split()))


def may_be_one_pupil(one: str, other: str) -> bool:
    """Whether two names may be one pupil's, as "Ana", "ana l." and "Lopez Ana" may be."""

    def fits(short: list[str], long: list[str]) -> bool:
        return all(any(word.startswith(start) for word in long) for start in short)

    first, second = (re.findall(r"\w+", plain_name(name)) for name in (one, other))
    return fits(first, second) or fits(second, first)
