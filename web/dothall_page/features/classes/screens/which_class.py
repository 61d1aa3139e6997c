"""This screen asks which class a lesson is for. With none running, a new one opens at once."""

from itertools import starmap

from dothall.core.markup import Markup, tag
from dothall.core.words import say
from dothall.lessons.lesson import Lesson
from dothall.lessons.reading import read_lesson
from dothall.rooms.names import read_code
from dothall.rooms.replies import ClassSummary
from dothall_page.actions import Action
from dothall_page.features.classes.class_status import ClassStatus
from dothall_page.features.classes.routes import WhichClassRoute
from dothall_page.features.classes.screens.my_classes import title_of
from dothall_page.features.lesson_editor.routes import TeachRoute
from dothall_page.features.rooms.routes import OpenClassRoute
from dothall_page.routing import Region, Route, Screen, Visit, screen_for
from dothall_page.state.room.seats import KeptClass, Seats
from dothall_page.widgets.controls import button, page


class TeachTo(Action):
    """The lesson goes to the class with this record or, with none, to a new class."""

    once = True
    record: str = ""


@screen_for(WhichClassRoute)
def open_which_class(visit: Visit, route: WhichClassRoute) -> Screen | Route:
    lesson = read_lesson(route.lesson)
    classes = Seats(visit.shared.store, visit.shared.tablet.learners).classes()
    if any(one.token and read_code(one.room) for one in classes):
        return WhichClassScreen(visit, lesson)
    return OpenClassRoute(lesson=lesson.code)


class WhichClassScreen(Screen):
    has_names = True

    def __init__(self, visit: Visit, lesson: Lesson) -> None:
        super().__init__(visit)
        self._lesson = lesson

    def start(self) -> None:
        self._status = ClassStatus(self._visit, self._all_answered)

    def update(self) -> None:
        self._status.update()

    def _all_answered(self) -> None:
        if not self._status.running:
            self.act(TeachTo())

    def act(self, action: Action) -> None:
        match action:
            case TeachTo(""):
                self._visit.navigator.replace(OpenClassRoute(lesson=self._lesson.code))
            case TeachTo(record):
                chosen = self._status.classes[record]
                self._status.seats.take_control(chosen.room, chosen.token)
                self._visit.navigator.replace(TeachRoute(chosen.room, self._lesson.code))
            case _:
                super().act(action)

    def view(self) -> Region:
        choices = self._status.waiting_words()
        if not self._status.unasked:
            classes = starmap(_class_button, self._status.running)
            new = button(say("A new class"), TeachTo(), picture="new")
            choices = tag("div", classes, new, cls="covers alike one-wide")
        asking = tag("h2", say("Teach it to which class?"))
        return page("which-class", self._lesson.heading, asking, choices)


def _class_button(kept: KeptClass, summary: ClassSummary) -> Markup:
    label = title_of(kept, summary), " · ", say("Pupils: {count}.", count=summary["pupils"])
    return button(label, TeachTo(kept.record), cls="main")
