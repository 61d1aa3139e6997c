"""Which class a lesson is to be taught to. With none running, a new one opens at once."""

from dothall.core.markup import Content, tag
from dothall.core.words import say
from dothall.lessons.lesson import Lesson
from dothall.lessons.reading import read_lesson
from dothall.rooms.names import read_code
from dothall_page.actions import Action
from dothall_page.features.classes.class_status import ClassStatus
from dothall_page.features.classes.routes import WhichClassRoute
from dothall_page.features.classes.screens.my_classes import title_of, waiting_words
from dothall_page.features.lesson_editor.routes import TeachRoute
from dothall_page.features.rooms.routes import OpenClassRoute
from dothall_page.routing.regions import Region
from dothall_page.routing.route import Route
from dothall_page.routing.screen import Screen, Visit, screen_for
from dothall_page.state.room.seats import Seats
from dothall_page.widgets.controls import button, page


class TeachTo(Action):
    """With no class's record, a new class."""

    once = True
    record: str = ""


@screen_for(WhichClassRoute)
def open_which_class(visit: Visit, route: WhichClassRoute) -> Screen | Route:
    lesson, seats = (
        read_lesson(route.lesson),
        Seats(visit.shared.store, visit.shared.tablet.learners),
    )
    if any(one.token and read_code(one.room) for one in seats.classes()):
        return WhichClassScreen(visit, seats, lesson)
    return OpenClassRoute(lesson=lesson.code)


class WhichClassScreen(Screen):
    has_names = True

    def __init__(self, visit: Visit, seats: Seats, lesson: Lesson) -> None:
        super().__init__(visit)
        self._connection, self._seats, self._lesson = visit.shared.device.connection, seats, lesson

    def start(self) -> None:
        self._status = ClassStatus(
            self._connection, self._seats, self._visit.jobs, self._all_answered
        )
        self._visit.at_the_end(self._status.close)

    def update(self) -> None:
        self._status.update()

    def _all_answered(self) -> None:
        if all(summary["ended"] for _, summary in self._status.found):
            self.act(TeachTo())

    def act(self, action: Action) -> None:
        match action:
            case TeachTo(""):
                self._visit.navigator.replace(OpenClassRoute(lesson=self._lesson.code))
            case TeachTo(record):
                chosen = self._status.classes[record]
                self._seats.take_control(chosen.room, chosen.token)
                self._visit.navigator.replace(TeachRoute(chosen.room, self._lesson.code))
            case _:
                super().act(action)

    def view(self) -> Region:
        status = self._status
        choices: Content = waiting_words(status, self._connection)
        if not status.unasked:
            classes = (
                button(
                    (
                        title_of(one, summary),
                        " · ",
                        say("Pupils: {count}.", count=summary["pupils"]),
                    ),
                    TeachTo(one.record),
                    cls="main",
                )
                for one, summary in status.found
                if not summary["ended"]
            )
            new = button(say("A new class"), TeachTo(), picture="new")
            choices = tag("div", classes, new, cls="covers alike one-wide")
        return page(
            "which-class", self._lesson.heading, tag("h2", say("Teach it to which class?")), choices
        )
