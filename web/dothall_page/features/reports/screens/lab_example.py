"""A mistake for the whole class to talk about in the Length Lab. It names nobody."""

from dothall.core.markup import Markup
from dothall.core.words import say
from dothall.questions.comparing import SAME
from dothall_page.actions import Back
from dothall_page.board.players import plain_badge
from dothall_page.features.practice.routes import LabRoute
from dothall_page.features.reports.routes import LabExampleRoute
from dothall_page.routing.route import Route
from dothall_page.routing.screen import Screen, Visit, open_screen, screen_for
from dothall_page.widgets.controls import tool


class _Example:
    done = True

    def __init__(self, example: LabExampleRoute) -> None:
        self._kind, self._answer = example.kind, example.answer[:4]

    @property
    def words(self) -> str:
        if self._kind == "longer" and self._answer == SAME:
            said = say("Someone said that these are the same length.")
        elif self._kind == "longer":
            said = say("Someone said that {letter} is longer.", letter=self._answer)
        elif self._kind == "sum":
            said = say("Someone made this step’s sum {number}.", number=self._answer)
        elif self._kind == "across":
            said = say("Someone counted {number} across.", number=self._answer)
        else:
            said = say("Someone counted {number} up.", number=self._answer)
        return said

    def refresh(self) -> None:
        return

    def answered(self, answer: str) -> None:
        return

    def badge(self) -> Markup:
        return plain_badge(say("Length Lab"), say("What was their thinking?"), "face-ariadne")

    def way_out(self) -> Markup:
        return tool(say("Back"), Back(), "back")

    def onward(self) -> Markup:
        return tool(say("Done"), Back(), "next", cls="main")


@screen_for(LabExampleRoute)
def open_example(visit: Visit, route: LabExampleRoute) -> Screen | Route:
    # The screen is on the projector now, and Back leads to the report.
    visit.shared.settings.show_names(False)
    return open_screen(visit, LabRoute(route.code), _Example(route))
