"""The Length Lab shows a mistake for the whole class to talk about, and names nobody."""

from dothall.core.markup import Markup
from dothall.core.words import say
from dothall.questions.kinds.longer import LongerMarker
from dothall_page.actions import Back
from dothall_page.board.players import plain_badge
from dothall_page.board.tools import back_tool
from dothall_page.features.practice.routes import LabRoute
from dothall_page.features.reports.routes import LabExampleRoute
from dothall_page.routing import Route, Screen, Visit, open_screen, screen_for
from dothall_page.widgets.controls import tool


class _Discussion:
    done = True

    def __init__(self, example: LabExampleRoute) -> None:
        self.words = LongerMarker("", example.answer[:4]).retold() if example.answer else ""

    def refresh(self) -> None:
        return

    def answered(self, answer: str) -> None:
        return

    def badge(self) -> Markup:
        return plain_badge(say("Length Lab"), say("What was their thinking?"), "face-ariadne")

    def way_out(self) -> Markup:
        return back_tool()

    def onward(self) -> Markup:
        return tool(say("Done"), Back(), "next", cls="main")


@screen_for(LabExampleRoute)
def open_example(visit: Visit, route: LabExampleRoute) -> Screen | Route:
    # The screen is on the projector now, and Back leads to the report.
    visit.shared.settings.show_names(False)
    return open_screen(visit, LabRoute(route.code), _Discussion(route))
