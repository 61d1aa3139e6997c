"""This sheet is a lesson's plan, for its teacher. Each version's answers are on its key."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from dothall.core.errors import BadCode
from dothall.core.links import FOR_PUPILS
from dothall.core.pausable import finish
from dothall.core.words import say
from dothall.lessons.guidance import Notes, Passage, TaskNote
from dothall.lessons.lesson import Lesson
from dothall.lessons.notes import NOTES, notes_on_tasks
from dothall.lessons.reading import read_lesson
from dothall.lessons.unit import UNIT
from dothall.tasks.task import LessonTask
from dothall_print.blocks import Block, Column, Prose, Scale
from dothall_print.errors import BadSheet
from dothall_print.layout import Page, heading, later_heading
from dothall_print.order import Order
from dothall_print.paging import Paging

_SCALES = [Scale(size / 10) for size in range(42, 23, -2)]
# Past this, a QR code in a corner of the page would be too large.
_LONGEST_LINK = 420


def lesson_of(order: Order) -> Lesson:
    try:
        return read_lesson(order.lesson)
    except BadCode as error:
        raise BadSheet(str(error), "lesson") from error


def lesson_link(order: Order, lesson: Lesson) -> str:
    link = order.link(
        "" if lesson.name else lesson.code, {**FOR_PUPILS, "lesson": lesson.name or "own"}
    )
    return link if len(link) <= _LONGEST_LINK else ""


def pages_to_read(
    order: Order, title: str, link: str, blocks: Sequence[Block], wanted: int
) -> list[Page]:
    """Set blocks under a title, in the largest type that fits on the pages that are wanted."""
    first = heading(order._replace(extras=frozenset()), title, link=link)
    return finish(
        Paging(first, partial(later_heading, order, title), _SCALES).pages(blocks, wanted)
    )


def passages(each: Iterable[Passage]) -> list[Block]:
    return [Prose(say(text), say(title)) for title, text in each]


def teachers_notes(order: Order) -> list[Page]:
    """Set a day of the unit on two pages, and any other lesson on one."""
    lesson = lesson_of(order)
    notes = NOTES.get(lesson.name, Notes("", ()))
    homework = next((day.homework for day in UNIT.days if day.lesson == lesson), None)
    opening = [*_labelled(say("Goal"), notes.goal), *passages(notes.before)]
    closing = [*passages(notes.after), *_homework(homework), *_labelled("", notes.standards)]
    # An own lesson's tasks are renumbered, so the answers in its copied notes may name wrong ones.
    steps = [one if lesson.name else TaskNote(one.do) for one in notes_on_tasks(lesson)]
    blocks = [Column(*opening, gap=1.5)] if opening else []
    for number, (task, note) in enumerate(zip(lesson.tasks, steps, strict=True), 1):
        blocks.append(Column(*_task(number, task, note)))
    blocks += [Column(*closing, gap=1.5)] if closing else []
    title = order.title or f"{lesson.heading} · {say('Teacher’s notes')}"
    return pages_to_read(order, title, lesson_link(order, lesson), blocks, 2 if homework else 1)


def _task(number: int, task: LessonTask, note: TaskNote) -> Iterator[Block]:
    facts = note.phase and say(note.phase), say("{count} min", count=task.minutes), task.about
    yield Prose(" · ".join(filter(None, facts)), f"{number}. {task.title}", 1.1)
    if task.words:
        yield Prose(f"“{task.instruction}”")
    yield from (*_labelled("", note.do), *_labelled(say("Expect"), note.expect))


def _labelled(lead: str, words: str) -> list[Block]:
    return [Prose(say(words), lead)] if words else []


def _homework(lesson: Lesson | None) -> Iterator[Block]:
    if lesson:
        notes = NOTES[lesson.name]
        tasks = enumerate(zip(lesson.tasks, notes.steps, strict=True), 1)
        each = (Prose(f"{n}. {task.title} · {say(note.do)}") for n, (task, note) in tasks)
        yield Column(Prose(say(notes.goal), say("Homework")), *each)
