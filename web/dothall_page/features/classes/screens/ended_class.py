"""A class that its teacher has ended, for as long as she can bring it back."""

from dothall.core.markup import Content, tag
from dothall.core.words import say
from dothall.rooms import protocol
from dothall_page.actions import Action
from dothall_page.features.classes.routes import EndedClassRoute, MyClassesRoute
from dothall_page.features.reports.routes import ReportRoute
from dothall_page.routing.regions import Region
from dothall_page.routing.screen import RoomScreen, screen_for
from dothall_page.widgets.confirm import NeverMind, question
from dothall_page.widgets.controls import button, page


class BringClassBack(Action):
    once = True


class EraseTheClass(Action):
    once = True
    sure: bool = False


@screen_for(EndedClassRoute)
class EndedClassScreen(RoomScreen):
    _asking = False

    def update(self) -> None:
        self._until = self._clock.day_in_words(self._session.kept_until)

    def act(self, action: Action) -> None:
        self._asking = action == EraseTheClass()
        match action:
            case BringClassBack():
                self._session.ask(protocol.End(on=False))
            case EraseTheClass(sure=True):
                self._session.ask(protocol.EraseClass())
            case EraseTheClass() | NeverMind():
                pass
            case _:
                super().act(action)

    def view(self) -> Region:
        session = self._session
        ways = (
            button(say("Bring the class back"), BringClassBack(), picture="undo", cls="main"),
            button(say("The year’s report"), ReportRoute(session.code), picture="look"),
        )
        erasing: Content = button(say("Erase it for good"), EraseTheClass())
        if self._asking:
            words = say("Erase this class, with all its work and names? This cannot be undone.")
            erasing = question(words, EraseTheClass(True))
        return page(
            "ended",
            session.credentials.names.heading,
            tag("h2", say("This class has ended.")),
            tag(
                "p",
                say("No pupil can come in. You can bring it back until {date}.", date=self._until),
            ),
            tag("div", ways, cls="choices"),
            erasing,
            back=MyClassesRoute(),
        )
