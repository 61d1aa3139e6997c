"""This screen asks which class a lesson or the unit is for. With none, a new one opens at once."""

from itertools import starmap

from dothall.core.markup import Markup, tag
from dothall.core.words import say
from dothall.lessons.reading import read_lesson
from dothall.lessons.unit import UNIT
from dothall.rooms.names import read_code
from dothall.rooms.replies import ClassSummary
from dothall_page.actions import Action
from dothall_page.features.classes.class_status import ClassStatus
from dothall_page.features.classes.routes import WhichClassRoute
from dothall_page.features.classes.screens.my_classes import title_of
from dothall_page.features.lesson_editor.routes import SetUnitRoute, TeachRoute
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
    code = UNIT.name if route.lesson == UNIT.name else read_lesson(route.lesson).code
    classes = Seats(visit.shared.store, visit.shared.tablet.learners).classes()
    if any(one.token and read_code(one.room) for one in classes):
        return WhichClassScreen(visit, code)
    return OpenClassRoute(lesson=code)


class WhichClassScreen(Screen):
    has_names = True

    def __init__(self, visit: Visit, code: str) -> None:
        """The code is a lesson's, or the unit's name."""
        super().__init__(visit)
        self._code, self._is_the_unit = code, code == UNIT.name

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
                self._visit.navigator.replace(OpenClassRoute(lesson=self._code))
            case TeachTo(record):
                chosen = self._status.classes[record]
                self._status.seats.take_control(chosen.room, chosen.token)
                unit, lesson = SetUnitRoute(chosen.room), TeachRoute(chosen.room, self._code)
                self._visit.navigator.replace(unit if self._is_the_unit else lesson)
            case _:
                super().act(action)

    def view(self) -> Region:
        choices = self._status.waiting_words()
        if not self._status.unasked:
            classes = starmap(_class_button, self._status.running)
            new = button(say("A new class"), TeachTo(), picture="new")
            choices = tag("div", classes, new, cls="covers alike one-wide")
        asking = tag("h2", say("Teach it to which class?"))
        title = say(UNIT.title) if self._is_the_unit else read_lesson(self._code).heading
        return page("which-class", title, asking, choices)


def _class_button(kept: KeptClass, summary: ClassSummary) -> Markup:
    label = title_of(kept, summary), " · ", say("Pupils: {count}.", count=summary["pupils"])
    return button(label, TeachTo(kept.record), cls="main")
