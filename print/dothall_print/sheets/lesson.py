"""This sheet is a lesson's plan, for its teacher. The answers are on the worksheet's key."""

from dothall.core.errors import BadCode
from dothall.core.links import FOR_PUPILS
from dothall.core.words import labelled, say
from dothall.lessons.lesson import Lesson
from dothall.lessons.notes import NOTES, notes_on_tasks
from dothall.lessons.reading import read_lesson
from dothall_print.errors import BadSheet
from dothall_print.layout import Page, heading
from dothall_print.lettering import paragraph, rule
from dothall_print.order import Order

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


def teachers_notes(order: Order) -> list[Page]:
    """Set the notes on one page, in the largest type that fits."""
    order, lesson, size = order._replace(extras=frozenset()), lesson_of(order), 4.2
    notes = NOTES.get(lesson.name)
    while True:
        title = order.title or labelled(lesson.heading, say("Teacher’s notes"))
        page, rest = heading(
            order, title, say(notes.goal) if notes else "", lesson_link(order, lesson)
        )
        for number, task in enumerate(lesson.tasks):
            page.append(rule((rest.left, rest.top), rest.right))
            rest = rest.trimmed(top=size * 0.5)
            page += paragraph(rest, say("{count} min", count=task.minutes), size, bold=True)[0]
            words = rest.trimmed(left=size * 5)
            lines = (
                (f"{number + 1}. {task.title}", True),
                (task.about, False),
                (f"“{task.instruction}”" if task.words else "", False),
                (say(notes_on_tasks(lesson)[number].do), False),
            )
            for text, bold in lines:
                if text:
                    inks, words = paragraph(words, text, size if bold else size * 0.88, bold)
                    page += inks
            rest = rest.trimmed(top=words.top - rest.top + size * 0.6)
        page.append(rule((rest.left, rest.top), rest.right))
        inks, rest = paragraph(
            rest.trimmed(top=size), say(notes.standards) if notes else "", size * 0.88
        )
        if rest.height >= 0:
            return [(*page, *inks)]
        size -= 0.2
