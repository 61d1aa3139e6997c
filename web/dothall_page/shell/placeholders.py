"""What the shell shows in place of a screen."""

from collections.abc import Callable

from dothall.core.markup import join, tag
from dothall.core.words import phrase, say
from dothall_page.actions import Action
from dothall_page.routes import Play, Route, archives_for
from dothall_page.routing.regions import Region, region
from dothall_page.routing.screen import Screen, Visit
from dothall_page.state.troubles import NOT_READ
from dothall_page.storage.store import Store
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.trouble import trouble_words

ON_ITS_WAY = phrase("On its way…")


class CarryOn(Action):
    pass


class WaitingScreen(Screen):
    """For an address whose screen has to be downloaded first, or whose records have to be read."""

    def __init__(self, visit: Visit, route: Route, store: Store, then: Callable[[], None]) -> None:
        self._tasks, self._route, self._store, self._then = visit.tasks, route, store, then

    def start(self) -> None:
        self._unread = False
        self._tasks.fetch("archives", archives_for(self._route), self._read, failed=lambda: None)

    def _read(self) -> None:
        self._store.fetch(self._route.reads, self._tasks.expect("records", self._was_read))

    def _was_read(self, whole: bool) -> None:
        self._unread = not whole
        if whole:
            self._then()

    def act(self, action: Action) -> None:
        self.start()

    def view(self) -> Region:
        if self._tasks.fetching or "records" in self._tasks:
            return page("waiting", say(ON_ITS_WAY))
        why = tag("p", say(NOT_READ)) if self._unread else trouble_words(self._tasks.trouble)
        return page("waiting", "Dot Hall", why, button(say("Try again"), CarryOn(), cls="main"))


class TroubleScreen(Screen):
    """After an exception. Nothing runs until the child says so."""

    def __init__(self, carry_on: Callable[[], None]) -> None:
        self._carry_on = carry_on

    def act(self, action: Action) -> None:
        self._carry_on()

    def view(self) -> Region:
        words = tag("p", say("Oops, something went wrong. Your game is safe."), role="alert")
        return page("trouble", "Dot Hall", words, button(say("Carry on"), CarryOn(), cls="main"))


def paused_view(stranded: str) -> Region:
    """With a sentence that says why the pupil is stranded, there is a way out."""
    words = tag("h1", say("Paused. Eyes on the teacher!"), tabindex=-1)
    way_out = tag("p", stranded), button(say("Leave"), Play())
    return region("paused", "main", join(words, way_out if stranded else None), id="paused")
