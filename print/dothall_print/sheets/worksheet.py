"""A worksheet prints a lesson as the pupil's sheet in two versions, and then the key."""

from collections.abc import Sequence
from itertools import cycle, islice

from dothall.core.pausable import Pausable
from dothall.core.words import labelled, say
from dothall.lessons.built_in import NOTES
from dothall.lessons.lesson import Lesson, task_seed
from dothall.tasks.task import LessonTask
from dothall_print.cards import TASK_PAPERS, OnPaper
from dothall_print.font import width_of
from dothall_print.ink import Area, Ink, Text
from dothall_print.layout import Card, Page, heading, rows_of, spread
from dothall_print.lettering import paragraph, rule
from dothall_print.order import Order
from dothall_print.sheets.lesson import lesson_link, lesson_of

_GAP = 4.0


def worksheet_pages(order: Order) -> Pausable[list[Page]]:
    """With more than one copy, neighbours get versions A and B."""
    lesson, versions = lesson_of(order), dict[str, list[OnPaper]]()
    for letter in "AB"[: order.pages]:
        pupil, versions[letter] = 2 * order.seed + "AB".index(letter), []
        for number, task in enumerate(lesson.tasks):
            versions[letter].append(
                (yield from _on_paper(lesson, task, task_seed(lesson, pupil, number)))
            )
            yield
    title = order.title or lesson.heading
    sheets = [
        _sheet(order, lesson, f"{title} ({order.seed}{letter})", tasks)
        for letter, tasks in versions.items()
    ]
    copies = islice(cycle(sheets), order.pages)
    return [
        *(page for copy in copies for page in copy),
        *_key(order, lesson, f"{title} ({order.seed})", versions),
    ]


def _on_paper(lesson: Lesson, task: LessonTask, seed: str) -> Pausable[OnPaper]:
    made = TASK_PAPERS.maker_for(task)(task, lesson, seed)
    paper = made if isinstance(made, OnPaper) else (yield from made)
    words = "" if lesson.name or paper.title else task.instruction
    return paper._replace(asking=f"{words} {paper.asking}".strip())


class _Pages:
    """These pages are filled from the top. Whatever does not fit starts a new one."""

    def __init__(self, order: Order, top: list[Ink], body: Area, title: str) -> None:
        self._inside, self.rest, self._title = order.page.inside, body, title
        self._pages = [top]

    def make_room(self, height: float) -> None:
        if height > self.rest.height:
            # Loose pages get mixed up, and versions A and B look alike.
            words, rest = paragraph(self._inside, f"{self._title} · {len(self._pages) + 1}", 3.2)
            self._pages.append(words)
            self.rest = rest.trimmed(top=2)

    def write(self, text: str, size: float, bold: bool = False, gap: float = 1) -> None:
        self.make_room(self.rest.height - paragraph(self.rest, text, size, bold)[1].height)
        inks, rest = paragraph(self.rest, text, size, bold)
        self.add(inks, rest.top - self.rest.top + gap)

    def add(self, inks: Sequence[Ink], height: float) -> None:
        self._pages[-1] += inks
        self.rest = self.rest.trimmed(top=height)

    def lay(self, row: list[Card]) -> None:
        self.make_room(height := max(card.height for card in row))
        level = [card._replace(height=height) for card in row]
        self.add(spread(level, self.rest._replace(height=height), 3 * _GAP), height + _GAP)

    @property
    def finished(self) -> list[Page]:
        return [tuple(page) for page in self._pages]


def _sheet(order: Order, lesson: Lesson, title: str, tasks: Sequence[OnPaper]) -> list[Page]:
    named = order._replace(extras=frozenset({"names"}))
    pages = _Pages(order, *heading(named, title, link=lesson_link(order, lesson)), title)
    for number, (task, paper) in enumerate(zip(lesson.tasks, tasks, strict=True), 1):
        rows = rows_of(paper.cards, pages.rest.width, _GAP)
        lines = paper.asking.split("\n")
        # A heading stays with its first row.
        words = sum(4.4 * (1 + len(line) // 100) for line in lines)
        pages.make_room(max(card.height for card in rows[0]) + 10 + words)
        name, (x, y) = f"{number}. {paper.title or task.title}", pages.rest[:2]
        beside = rule((x + width_of(name, 4.2, True) + 3, y + 3.8), pages.rest.right)
        pages.add([Text((x, y + 5.2), name, 4.2, bold=True), beside], 7)
        for line in lines:
            pages.write(line, 3.3, gap=0)
        pages.add([], 2)
        for row in rows:
            pages.lay(row)
    return pages.finished


def _key(
    order: Order, lesson: Lesson, title: str, versions: dict[str, list[OnPaper]]
) -> list[Page]:
    title = labelled(title, say("key"))
    pages = _Pages(order, *heading(order._replace(extras=frozenset()), title), title)
    for number, task in enumerate(lesson.tasks):
        answers = {letter: tasks[number].answers for letter, tasks in versions.items()}
        if not answers["A"]:
            continue
        pages.make_room(16)
        pages.write(f"{number + 1}. {task.title}", 3.8, bold=True, gap=0.5)
        shared = len({*answers.values()}) == 1
        for letter, text in answers.items():
            if letter == "A" or not shared:
                pages.write(
                    text if shared else labelled(f"{say('Version')} {letter}", text), 3.2, gap=1.2
                )
    if notes := NOTES.get(lesson.name):
        pages.add([], 3)
        pages.write(say(notes.answer), 3.5, bold=True)
    return pages.finished
