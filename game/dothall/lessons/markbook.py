"""The hand-ins that a teacher has taken for one lesson, each marked again as it arrives."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from dothall.errors import BadCode
from dothall.lessons.hand_in import VERSION, HandIn
from dothall.lessons.lesson import Lesson
from dothall.lessons.marking import mark_work
from dothall.lessons.pile import Slip
from dothall.lessons.summary import Summary, summarise
from dothall.lessons.work import read_work
from dothall.slices import Work
from dothall.words import phrase

Trouble = Literal[
    "", "missing", "damaged", "newer", "other-lesson", "duplicate", "earlier", "shared", "trimmed"
]

TROUBLES: dict[Trouble, str] = {
    "missing": phrase("There is no code here."),
    "damaged": phrase("It is damaged or cut short."),
    "newer": phrase("It is from a newer Dot Hall."),
    "other-lesson": phrase("It is from another lesson."),
    "duplicate": phrase("It is a duplicate, and counts once."),
    "earlier": phrase("The same pupil handed in more work, which counts instead."),
    "shared": phrase("This work was handed in under another name too."),
    "trimmed": phrase("It counts, but some answers did not fit in the code."),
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


def with_slips(
    lesson: Lesson, entries: Sequence[Entry], slips: Iterable[Slip]
) -> Work[list[Entry]]:
    """Every slip gets an entry. Taking the same pile again, or one that has grown, repeats none."""
    book, taken_before = list(entries), [(entry.name, entry.code) for entry in entries]
    for slip in slips:
        if slip in taken_before:
            taken_before.remove(slip)
            continue
        entry = yield from _marked(lesson, slip)
        same_pupil = (
            n for n, other in enumerate(book) if other.summary and other.pupil == entry.pupil
        )
        if entry.summary and (number := next(same_pupil, None)) is not None:
            book[number], entry = _one_counts(book[number], entry)
        book.append(entry)
        yield
    return book


def _marked(lesson: Lesson, slip: Slip) -> Work[Entry]:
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
    if old.name and new.name and old.name.casefold() != new.name.casefold():
        return old, new._replace(trouble="shared", summary=None)
    name = old.name or new.name
    if new.edits > old.edits:
        return new._replace(name=name), old._replace(trouble="earlier", summary=None)
    trouble: Trouble = "duplicate" if new.code == old.code else "earlier"
    return old._replace(name=name), new._replace(trouble=trouble, summary=None)
