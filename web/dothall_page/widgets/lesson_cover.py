"""A lesson or the unit is offered to a teacher by its cover."""

from dothall.core.markup import Content, Markup, tag
from dothall.core.words import labelled, say, say_count
from dothall.lessons.lesson import Lesson
from dothall.lessons.notes import NOTES
from dothall.lessons.unit import UNIT
from dothall.lessons.unit_pages import ABOUT_THE_UNIT
from dothall.tasks.kinds.area import AreaTask
from dothall_page.actions import Action
from dothall_page.widgets.controls import button
from dothall_page.widgets.covers import cover
from dothall_page.widgets.task_picture import task_picture


def lesson_picture(lesson: Lesson) -> Markup:
    """A lesson has its first task's picture. The unit's days begin alike, so they show a board."""
    boards = (task for task in lesson.tasks if not isinstance(task.thumbnail(), str))
    return task_picture(next(boards, lesson.tasks[0]) if UNIT.day_of(lesson) else lesson.tasks[0])


def lesson_cover(
    lesson: Lesson,
    notes: Action,
    teach: Action | None,
    about: Content = None,
    beside: Content = None,
) -> Markup:
    """The cover opens the lesson's notes. With a room server, Teach is beside it."""
    size = say_count(
        "{count} task, {minutes} minutes.",
        "{count} tasks, {minutes} minutes.",
        len(lesson.tasks),
        minutes=lesson.minutes,
    )
    goal = say(NOTES[lesson.name].goal) if lesson.name else ""
    words = f"{goal} {size}".strip(), " " if about else None, about
    front = cover(lesson_picture(lesson), lesson.heading, words, notes)
    start = None
    if teach:
        spoken = labelled(say("Teach"), lesson.heading)
        start = button(say("Teach"), teach, picture="play", cls="main", aria_label=spoken)
    return tag("div", front, beside, start, cls="teachable")


def unit_cover(days: Action, set_for_a_class: Action | None) -> Markup:
    """The cover opens the unit's days. With a room server, a button beside it sets them all."""
    front = cover(task_picture(AreaTask()), say(UNIT.title), say(ABOUT_THE_UNIT), days)
    start = None
    if set_for_a_class:
        start = button(say("Set the unit"), set_for_a_class, picture="cup", cls="main")
    return tag("div", front, start, cls="teachable")
