"""Every lesson: the three that are built in, and the teacher's own."""

from dataclasses import dataclass

from dothall import BadCode
from dothall.core.markup import Content, Markup, tag
from dothall.core.words import labelled, say, say_count
from dothall.lessons.built_in import LESSONS, NOTES
from dothall.lessons.differences import differences
from dothall.lessons.lesson import Lesson
from dothall.lessons.reading import read_lesson
from dothall_page import routes
from dothall_page.actions import Action, Submit, Typed
from dothall_page.platform.clock import Clock
from dothall_page.routes.lessons import LessonNotes, Report, Teach
from dothall_page.routing.regions import Region
from dothall_page.routing.screen import Screen, Visit
from dothall_page.state.own_lessons import OwnLesson, Shelf
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import text_field
from dothall_page.widgets.task_picture import task_picture

_AT_A_TIME = 24


class TypedLesson(Typed):
    pass


class ShowOlderLessons(Action):
    pass


class ToggleRemoved(Action):
    once = True


@dataclass(frozen=True)
class PutLessonBack(Action):
    once = True
    code: str


class ShelfScreen(Screen):
    def __init__(
        self, visit: Visit, room: str, shelf: Shelf, clock: Clock, has_server: bool
    ) -> None:
        self._visit, self._room, self._shelf, self._has_server = visit, room, shelf, has_server
        self._clock, self._typed, self._problem = clock, "", ""
        self._shown, self._showing_removed = _AT_A_TIME, False

    def start(self) -> None:
        self._own = self._shelf.every()

    def act(self, action: Action) -> None:
        match action:
            case TypedLesson(text):
                self._typed, self._problem = text, ""
            case ShowOlderLessons():
                self._shown += _AT_A_TIME
            case ToggleRemoved():
                self._showing_removed = not self._showing_removed
            case PutLessonBack(code):
                self._shelf.add(read_lesson(code))
                self.start()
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
        elsewhere = (
            button(say("My classes"), routes.MyClasses(), picture="cup")
            if self._has_server
            else None,
            button(say("The year’s report"), Report(), picture="look"),
        )
        return page(
            "lessons",
            say("Lessons"),
            tag(
                "div",
                (lesson_cover(one, self._room, self._has_server) for one in LESSONS.values()),
                cls="covers alike one-wide",
            ),
            self._her_own(),
            None if self._room else tag("div", elsewhere, cls="covers alike"),
            text_field(say("A lesson’s link"), TypedLesson, self._typed, self._problem),
            button(say("Open"), Submit(), enabled=bool(self._typed)),
        )

    def _her_own(self) -> Content:
        kept = [one for one in self._own if not one.removed]
        removed = [one for one in self._own if one.removed]
        covers = (
            lesson_cover(one.lesson, self._room, self._has_server, self._about(one))
            for one in kept[: self._shown]
        )
        more = (
            button(say("Show more"), ShowOlderLessons()) if len(kept) > self._shown else None,
            button(
                say("Removed lessons: {count}", count=len(removed)),
                ToggleRemoved(),
                pressed=self._showing_removed,
            )
            if removed
            else None,
        )
        return (
            tag("h2", say("My lessons")) if self._own else None,
            tag("div", covers, cls="covers alike one-wide") if kept else None,
            tag("div", more, cls="choices") if any(more) else None,
            map(self._removed, removed if self._showing_removed else ()),
        )

    def _removed(self, own: OwnLesson) -> Markup:
        words = tag("div", tag("h2", own.lesson.heading), tag("p", self._about(own)))
        return tag(
            "section",
            words,
            button(say("Put it back"), PutLessonBack(own.lesson.code)),
            cls="card listed",
        )

    def _about(self, own: OwnLesson) -> Content:
        """When it was made, and how it differs from the nearest version with the same title."""
        if own.exact:
            made = say("Made {date}.", date=self._clock.in_words(own.made / 1000))
        else:
            made = say("Made on or before {date}.", date=self._clock.day_in_words(own.made / 1000))
        versions = [one for one in self._own if one.lesson.title == own.lesson.title and one != own]
        nearest = min(
            versions,
            key=lambda one: (one.removed, one.made > own.made, abs(one.made - own.made)),
            default=None,
        )
        lines = differences(own.lesson, nearest.lesson) if nearest else []
        return made, [(" ", tag("small", line, cls="difference")) for line in lines]


def lesson_cover(lesson: Lesson, room: str, has_server: bool, about: Content = None) -> Markup:
    """The cover opens the lesson's notes. With a room server, Teach is beside it."""
    size = say_count(
        "{count} task, {minutes} minutes.",
        "{count} tasks, {minutes} minutes.",
        len(lesson.tasks),
        minutes=lesson.minutes,
    )
    goal = say(NOTES[lesson.name].goal) if lesson.name else ""
    words = tag(
        "span",
        tag("b", lesson.heading),
        " ",
        tag("span", f"{goal} {size}".strip(), " " if about else None, about),
    )
    cover = button(
        (task_picture(lesson.tasks[0]), words), LessonNotes(room, lesson.code), cls="cover"
    )
    teach = button(
        say("Teach"),
        Teach(room, lesson.code),
        picture="play",
        cls="main",
        aria_label=labelled(say("Teach"), lesson.heading),
    )
    return tag("div", cover, teach if has_server else None, cls="teachable")
