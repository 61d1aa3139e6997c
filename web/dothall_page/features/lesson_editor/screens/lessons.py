"""This screen lists the unit, the other built-in lessons and the teacher's own."""

from dothall.core.markup import Content, Markup, tag
from dothall.core.words import say
from dothall.lessons.built_in import SINGLE_LESSONS
from dothall.lessons.differences import differences
from dothall.lessons.lesson import Lesson
from dothall.lessons.reading import read_lesson
from dothall_page.actions import Action, Submit
from dothall_page.features.classes.routes import MyClassesRoute
from dothall_page.features.lesson_editor.routes import (
    LessonNotesRoute,
    LessonsRoute,
    SetUnitRoute,
    TeachRoute,
    UnitRoute,
)
from dothall_page.features.reports.routes import ReportRoute
from dothall_page.routing import Region, Screen, Visit, screen_for
from dothall_page.state.own_lessons import OwnLesson, OwnLessons
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.covers import ShowMore
from dothall_page.widgets.fields import TextBox
from dothall_page.widgets.lesson_cover import lesson_cover, unit_cover

_AT_A_TIME = 24


class ToggleRemoved(Action):
    once = True


class PutLessonBack(Action):
    once = True
    code: str


@screen_for(LessonsRoute)
class LessonsScreen(Screen):
    def __init__(self, visit: Visit, route: LessonsRoute) -> None:
        super().__init__(visit)
        self._room, self._own_lessons = route.room, OwnLessons(self._store)
        self._part = self._box = TextBox(self._open)
        self._shown, self._showing_removed = _AT_A_TIME, False

    def _cover(self, lesson: Lesson, about: Content = None) -> Markup:
        teach = TeachRoute(self._room, lesson.code) if self._has_server else None
        return lesson_cover(lesson, LessonNotesRoute(self._room, lesson.code), teach, about)

    def start(self) -> None:
        self._own = self._own_lessons.every()

    def act(self, action: Action) -> None:
        match action:
            case ShowMore():
                self._shown += _AT_A_TIME
            case ToggleRemoved():
                self._showing_removed = not self._showing_removed
            case PutLessonBack(code):
                self._own_lessons.add(read_lesson(code))
                self.start()
            case _:
                super().act(action)

    def _open(self, text: str) -> None:
        lesson, self._box.text = read_lesson(text), ""
        self._visit.navigator.go(LessonNotesRoute(self._room, lesson.code))

    def view(self) -> Region:
        room = self._room
        elsewhere = (
            button(say("My classes"), MyClassesRoute(), picture="cup")
            if self._has_server
            else None,
            button(say("The year’s report"), ReportRoute(), picture="look"),
        )
        return page(
            "lessons",
            say("Lessons"),
            tag("h2", say("A week’s unit")),
            unit_cover(UnitRoute(room), SetUnitRoute(room) if self._has_server else None),
            tag("h2", say("Single lessons")),
            tag("div", map(self._cover, SINGLE_LESSONS), cls="covers alike one-wide"),
            self._her_own(),
            None if self._room else tag("div", elsewhere, cls="covers alike"),
            self._box.view(say("A lesson’s link")),
            button(say("Open"), Submit(), enabled=bool(self._box.text)),
        )

    def _her_own(self) -> Content:
        kept = [one for one in self._own if not one.removed]
        removed = [one for one in self._own if one.removed]
        covers = (self._cover(one.lesson, self._about(one)) for one in kept[: self._shown])
        more = (
            button(say("Show more"), ShowMore()) if len(kept) > self._shown else None,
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
        """Say when a lesson was made, and how it differs from its nearest namesake."""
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
