"""The evidence that hand-in codes give a report."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count

from dothall.lessons.built_in import LESSONS
from dothall.lessons.hand_in import HandIn
from dothall.lessons.lesson import Lesson
from dothall.lessons.markbook import Entry
from dothall.lessons.report import Pupil
from dothall.lessons.summary import Summary, combined
from dothall.lessons.work import read_work
from dothall.rooms.names import own_alias
from dothall_page.platform.clock import Clock
from dothall_page.state.tasks import Tasks
from dothall_page.state.teaching.evidence import Choice, Findings, Piece
from dothall_page.state.teaching.markbooks import Markbook, Markbooks
from dothall_page.state.teaching.shelf import Shelf


class HandedIn:
    """The evidence of one lesson's codes or, with no lesson, of them all."""

    revision, live, revealed = 0, False, 0

    def __init__(self, books: Markbooks, lesson: Lesson | None, shelf: Shelf, clock: Clock) -> None:
        self._books, self._lesson, self._shelf, self._clock = books, lesson, shelf, clock

    def reveal(self, stage: int) -> None:
        self.revealed = stage

    def findings(self, tasks: Tasks, then: Callable[[Findings | str], None]) -> None:
        every = self._books.every(with_entries=not self._lesson)
        books = [self._books.of(self._lesson)] if self._lesson else every
        pupils = []
        for key, handed in _by_pupil(books).items():
            picture, alias = own_alias(key)
            name = next((entry.name for _, entry in handed if entry.name), "")
            pupils.append(Pupil(key, alias, picture, name, combined(_summaries(handed))))
        choices = [
            Choice(
                f"{book.lesson.heading}, {self._clock.day_in_words(book.begun)}", book.lesson.code
            )
            for book in every
        ]
        entries = books[0].entries if self._lesson else []
        counted = {entry.pupil: entry for entry in entries if entry.summary}
        handed_in = {entry.name.casefold() for entry in entries if entry.name and entry.summary}
        troubles = [
            entry
            for entry in entries
            if entry.trouble not in ("", "removed")
            and (entry.code or entry.name.casefold() not in handed_in)
        ]
        begun = (book for book in books if self._lesson or any(e.summary for e in book.entries))
        size = sum(len(book.lesson.tasks) for book in begun)
        pupils.sort(key=lambda pupil: (not pupil.name, (pupil.name or pupil.alias).casefold()))
        namesakes = Counter(pupil.name.casefold() for pupil in pupils if pupil.name)
        pupils = [
            one._replace(name=f"{one.name} ({one.alias})")
            if namesakes[one.name.casefold()] > 1
            else one
            for one in pupils
        ]
        lessons = (*LESSONS.values(), *self._shelf.lessons()) if troubles or not pupils else ()
        known = {lesson.fingerprint: lesson for lesson in lessons}
        then(Findings(self._lesson, size, pupils, choices, troubles, known, counted))

    def work_of(self, key: int, tasks: Tasks, then: Callable[[list[Piece] | str], None]) -> None:
        books = [self._books.of(self._lesson)] if self._lesson else self._books.every()
        try:
            pieces = [
                Piece(
                    lesson, entry.pupil, read_work(HandIn.read(entry.code).work, len(lesson.tasks))
                )
                for lesson, entry in _by_pupil(books).get(key, [])
            ]
        except ValueError as error:
            then(str(error))
        else:
            then(pieces)


def _summaries(handed: list[tuple[Lesson, Entry]]) -> Iterator[Summary]:
    return (entry.summary for _, entry in handed if entry.summary)


def _by_pupil(books: list[Markbook]) -> dict[int, list[tuple[Lesson, Entry]]]:
    """Across lessons a pupil is known by name, since a school's tablet changes hands. With no
    name, they are known by their browser. Two in one lesson are never taken for one."""
    found: dict[tuple[str, int], list[tuple[Lesson, Entry]]] = {}
    for book in books:
        namesakes = Counter[str]()
        for entry in sorted(book.entries, key=lambda entry: entry.pupil):
            if entry.summary:
                name = entry.name.casefold()
                namesakes[name] += 1
                who = name, namesakes[name] if name else entry.pupil
                found.setdefault(who, []).append((book.lesson, entry))
    by_seed: dict[int, list[tuple[Lesson, Entry]]] = {}
    for handed in found.values():
        by_seed[next(key for key in count(handed[0][1].pupil) if key not in by_seed)] = handed
    return by_seed
