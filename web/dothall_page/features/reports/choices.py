"""These functions choose the class that a report opens on, and the other reports on offer."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dothall.lessons.lesson import Lesson
from dothall_page.features.reports.class_marks import ClassMarks
from dothall_page.features.reports.markbooks import Markbook
from dothall_page.features.reports.matches import Code


class Choice(NamedTuple):
    """A choice is a report on a class's assignment or, with a number of 0, on codes alone."""

    lesson: Lesson
    #: The work was set or first handed in at this time, in seconds since 1970.
    date: int
    number: int = 0


def most_recent(
    classes: Iterable[ClassMarks], lesson: Lesson | None, codes: Sequence[Code]
) -> ClassMarks | None:
    """Return the class that last did a lesson (with None, any), or else the last one opened."""

    def recency(marks: ClassMarks) -> tuple[list[int], int]:
        return [one.date for one in done_by(marks, lesson, codes)], marks.kept_at

    return max(classes, key=recency, default=None)


def done_by(marks: ClassMarks, lesson: Lesson | None, codes: Sequence[Code]) -> list[Choice]:
    """Return each time that a class did a lesson (with None, any), the latest first."""
    coded = {
        code.lesson: code.begun
        for code in codes
        if code.entry.summary and code.member and code.member.record == marks.record
    }
    return _with_codes(marks, lesson, coded.items())


def on_offer(marks: ClassMarks | None, books: Iterable[Markbook]) -> list[Choice]:
    """Return a class's assignments and every other lesson that has codes, the latest first."""
    return _with_codes(marks, None, ((book.lesson, book.begun) for book in books))


def _with_codes(
    marks: ClassMarks | None, lesson: Lesson | None, coded: Iterable[tuple[Lesson, int]]
) -> list[Choice]:
    assignments = marks.assignments_of(lesson) if marks else []
    assigned = {one.lesson for one in assignments}
    choices = [Choice(one.lesson, one.set_at, one.number) for one in assignments]
    choices += (Choice(one, begun) for one, begun in coded if one not in assigned)
    return sorted(choices, key=lambda one: one.date)[::-1]
