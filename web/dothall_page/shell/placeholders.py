"""The shell shows these in place of a screen that is on its way, or that has failed."""

from collections.abc import Callable

from dothall.core.markup import tag
from dothall.core.words import phrase, say
from dothall_page.actions import Action
from dothall_page.routing import Region, Route, Screen, Visit
from dothall_page.state.fetch_failures import NOT_READ
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fetch_failure import failure_message

ON_ITS_WAY = phrase("On its way…")


class CarryOn(Action):
    pass


class WaitingScreen(Screen):
    """This is shown while a route's archives are downloaded and its records are read."""

    def __init__(self, visit: Visit, route: Route, then: Callable[[], None]) -> None:
        super().__init__(visit)
        self._jobs, self._route, self._then = visit.jobs, route, then

    def start(self) -> None:
        self._unread = False
        self._jobs.fetch("archives", self._route.needs, self._read, failed=lambda: None)

    def _read(self) -> None:
        self._store.fetch(self._route.reads, self._jobs.expect("records", self._was_read))

    def _was_read(self, whole: bool) -> None:
        self._unread = not whole
        if whole:
            self._visit.end()
            self._then()

    def act(self, action: Action) -> None:
        self.start()

    def view(self) -> Region:
        if self._jobs.fetching or "records" in self._jobs:
            return page("waiting", say(ON_ITS_WAY))
        why = tag("p", say(NOT_READ)) if self._unread else failure_message(self._jobs.failure)
        return page("waiting", "Dot Hall", why, button(say("Try again"), CarryOn(), cls="main"))


class ErrorScreen(Screen):
    """This is shown after an exception. Nothing runs until the child chooses to carry on."""

    def __init__(self, visit: Visit, carry_on: Callable[[], None]) -> None:
        super().__init__(visit)
        self._carry_on = carry_on

    def act(self, action: Action) -> None:
        self._carry_on()

    def view(self) -> Region:
        words = tag("p", say("Oops, something went wrong. Your game is safe."), role="alert")
        return page("trouble", "Dot Hall", words, button(say("Carry on"), CarryOn(), cls="main"))
