"""This screen shows a mistake for the class to talk about, and names nobody."""

import re
from contextlib import suppress

from dothall.core.markup import tag
from dothall.core.words import say
from dothall.questions.marking import HABITS, Marker
from dothall.questions.steps_picture import Figure
from dothall.reports.examples import EXAMPLE_MARKERS, picture_to_discuss
from dothall_page.features.reports.routes import WorkingExampleRoute
from dothall_page.routing import Region, Route, Screen, Visit, screen_for
from dothall_page.widgets.controls import page
from dothall_page.widgets.task_picture import figure_markup


class WorkingExampleScreen(Screen):
    def __init__(self, visit: Visit, marker: Marker, figure: Figure) -> None:
        super().__init__(visit)
        self._marker, self._figure = marker, figure

    def view(self) -> Region:
        retold = tag("p", self._marker.retold())
        title = say("What was their thinking?")
        return page("working-example", title, retold, figure_markup(self._figure))


@screen_for(WorkingExampleRoute)
def open_working_example(visit: Visit, route: WorkingExampleRoute) -> Screen | Route:
    """An address that holds no such mistake leads to the report."""
    if route.kind in EXAMPLE_MARKERS and re.fullmatch(
        "[0-9]{1,3}|[a-l][0-9]-[a-l][0-9]", route.answer
    ):
        marker = EXAMPLE_MARKERS[route.kind](route.question, route.answer)
        with suppress(ValueError):
            shows_one = marker.mark().mistake in HABITS
            if shows_one and (figure := picture_to_discuss(marker)):
                # The screen is on the projector now, and Back leads to the report.
                visit.shared.settings.show_names(False)
                return WorkingExampleScreen(visit, marker, figure)
    return route.parent
