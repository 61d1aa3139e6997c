"""Every lesson: the three that are built in, and the teacher's own."""

from functools import partial

from dothall import BadCode
from dothall.lessons.built_in import LESSONS, NOTES
from dothall.lessons.lesson import Lesson
from dothall.lessons.reading import read_lesson
from dothall.markup import Markup, tag
from dothall.words import say, say_count
from dothall_page import routes
from dothall_page.actions import Action, Submit, Typed
from dothall_page.routes.lessons import LessonNotes, Report
from dothall_page.screens.screen import Screen, Visit
from dothall_page.state.teaching.shelf import Shelf
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import text_field
from dothall_page.widgets.regions import Region
from dothall_page.widgets.task_picture import task_picture


class TypedLesson(Typed):
    pass


class ShelfScreen(Screen):
    def __init__(self, visit: Visit, room: str, shelf: Shelf, has_server: bool) -> None:
        self._visit, self._room, self._shelf, self._has_server = visit, room, shelf, has_server
        self._typed = self._problem = ""

    def start(self) -> None:
        self._own = self._shelf.lessons()

    def act(self, action: Action) -> None:
        match action:
            case TypedLesson(text):
                self._typed, self._problem = text, ""
            case Submit():
                try:
                    lesson = read_lesson(self._typed)
                except BadCode as error:
                    self._problem = str(error)
                else:
                    self._typed = ""
                    self._visit.navigator.go(LessonNotes(self._room, lesson.code))
            case _:
                super().act(action)

    def view(self) -> Region:
        cover = partial(lesson_cover, room=self._room)
        own = (
            tag("h2", say("My lessons")),
            tag("div", map(cover, self._own), cls="covers alike"),
        )
        elsewhere = (
            button(say("My classes"), routes.MyClasses(), picture="cup")
            if self._has_server
            else None,
            button(say("Report on hand-in codes"), Report(), picture="look"),
        )
        return page(
            "lessons",
            say("Lessons"),
            tag("div", map(cover, LESSONS.values()), cls="covers alike one-wide"),
            own if self._own else None,
            None if self._room else tag("div", elsewhere, cls="covers alike"),
            text_field(say("A lesson’s link"), TypedLesson, self._typed, self._problem),
            button(say("Open"), Submit(), enabled=bool(self._typed)),
        )


def lesson_cover(lesson: Lesson, room: str) -> Markup:
    size = say_count(
        "{count} task, {minutes} minutes.",
        "{count} tasks, {minutes} minutes.",
        len(lesson.tasks),
        minutes=lesson.minutes,
    )
    goal = say(NOTES[lesson.name].goal) if lesson.name else ""
    words = tag("span", tag("b", lesson.heading), " ", tag("span", f"{goal} {size}".strip()))
    return button(
        (task_picture(lesson.tasks[0]), words),
        LessonNotes(room, lesson.code),
        cls="cover",
    )
