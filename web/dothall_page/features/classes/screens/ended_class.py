"""This screen is shown for a class that its teacher has ended, while she can bring it back."""

from dothall.core.markup import tag
from dothall.core.words import say
from dothall.rooms import protocol
from dothall_page.features.classes.routes import EndedClassRoute, MyClassesRoute
from dothall_page.features.classes.teaching_screen import TeachingScreen, send
from dothall_page.features.reports.routes import ReportRoute
from dothall_page.routing import Region, screen_for
from dothall_page.widgets.controls import button, page


@screen_for(EndedClassRoute)
class EndedClassScreen(TeachingScreen):
    def update(self) -> None:
        self._until = self._clock.day_in_words(self._session.kept_until)

    def view(self) -> Region:
        bring_back = send(protocol.End(on=False))
        ways = (
            button(say("Bring the class back"), bring_back, picture="undo", cls="main"),
            button(say("The year’s report"), ReportRoute(self._session.code), picture="look"),
        )
        until = say("No pupil can come in. You can bring it back until {date}.", date=self._until)
        erasing = say("Erase this class, with all its work and names? This cannot be undone.")
        erase = send(protocol.EraseClass(), ask_first=True)
        return page(
            "ended",
            self._session.credentials.names.heading,
            tag("h2", say("This class has ended.")),
            tag("p", until),
            tag("div", ways, cls="choices"),
            self._question(erase, erasing) or button(say("Erase it for good"), erase),
            back=MyClassesRoute(),
        )
