"""This screen shows a teacher the unit's five days, and sets them all for a class."""

from dothall.core.markup import Markup, tag
from dothall.core.words import labelled, say
from dothall.lessons.unit import UNIT, Day
from dothall.lessons.unit_pages import ABOUT_THE_UNIT, FOR_TEACHERS
from dothall_page.features.classes.routes import WhichClassRoute
from dothall_page.features.lesson_editor.passages import passages
from dothall_page.features.lesson_editor.routes import (
    LessonNotesRoute,
    SetUnitRoute,
    TeachRoute,
    UnitRoute,
)
from dothall_page.features.print.routes import PrintRoute
from dothall_page.features.rooms.routes import RoomRoute
from dothall_page.routing import Region, Route, Screen, Visit, open_screen, screen_for
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.lesson_cover import lesson_cover


@screen_for(UnitRoute)
def open_unit(visit: Visit, route: UnitRoute) -> Screen | Route:
    if isinstance(route, SetUnitRoute) and not route.room:
        return open_screen(visit, WhichClassRoute(lesson=UNIT.name))
    return UnitScreen(visit, route)


class UnitScreen(Screen):
    def __init__(self, visit: Visit, route: UnitRoute) -> None:
        super().__init__(visit)
        self._room, self._set_at_once = route.room, isinstance(route, SetUnitRoute)

    def start(self) -> None:
        if self._set_at_once:
            self._set_at_once = False
            self._visit.jobs.later("set", 0, self._set)

    def _set(self) -> None:
        from dothall.rooms.protocol import SetUnit

        self._visit.session.ask(SetUnit(True), self._visit.on_reply("unit", self._was_set))

    def _was_set(self, _: object) -> None:
        self._visit.navigator.replace(RoomRoute(self._room))

    def view(self) -> Region:
        sheets = {"unit": say("The unit on one page"), "family": say("The page for families")}
        printing = (
            button(label, PrintRoute("ariadne:5x5", (("sheet", name),)), picture="print")
            for name, label in sheets.items()
        )
        return page(
            "unit",
            say(UNIT.title),
            tag("p", say(ABOUT_THE_UNIT)),
            tag("div", self._for_a_class(), printing, cls="ways"),
            tag("ol", map(self._day, UNIT.days), cls="tasks"),
            passages(FOR_TEACHERS),
        )

    def _for_a_class(self) -> Markup | None:
        if not self._has_server:
            return None
        roll = self._visit.session.roll if self._room else None
        if roll and roll["has_unit"]:
            back = RoomRoute(self._room)
            return button(say("Back to the class"), back, picture="back", cls="main")
        label = say("Set it for this class") if roll else say("Set it for a class")
        return button(label, SetUnitRoute(self._room), picture="cup", cls="main")

    def _day(self, day: Day) -> Markup:
        room, lesson = self._room, day.lesson
        homework = button(
            say("Homework"),
            LessonNotesRoute(room, day.homework.code),
            aria_label=labelled(say("Homework"), lesson.heading),
        )
        teach = TeachRoute(room, lesson.code) if self._has_server else None
        notes = LessonNotesRoute(room, lesson.code)
        return tag("li", lesson_cover(lesson, notes, teach, beside=homework))
