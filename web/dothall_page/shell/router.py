"""The router alone changes which screen is up, and it keeps the history in step."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

from dothall import BadCode
from dothall.core.errors import CutShort
from dothall.core.links import read_link
from dothall.core.safe_json import read_json_object
from dothall.core.words import say
from dothall_page.actions import Action
from dothall_page.feature_list import HomeRoute
from dothall_page.platform.history import History
from dothall_page.routing import (
    CUT_SHORT,
    Outcome,
    Route,
    Screen,
    SharedState,
    Visit,
    open_screen,
    read_route,
)
from dothall_page.routing.shared_state import Navigator
from dothall_page.shell.history_owners import HistoryOwners
from dothall_page.shell.placeholders import ErrorScreen, WaitingScreen
from dothall_page.state.local_games import Arrival

# Screens are kept so that Back finds a form as it was left, and a pit where it had got to.
_SCREENS_KEPT = 12
# A browser may ignore `back`, if it has dropped that entry or is being asked too often.
_BACK_MILLISECONDS = 1500


class HistoryEntry(NamedTuple):
    """This is kept beside an address in the history."""

    id: str
    #: This is the id of the entry before this one, if that is one of ours.
    caller: str | None
    #: This says whose it is: see `history_owners.py`. It is stored as "era".
    owner: str
    #: The caller's address is kept too, since a reload forgets the caller's screen.
    callers_address: str = ""
    #: This is the address of the `sent_to` that these entries began with, if there was one.
    sent_to: str = ""

    @classmethod
    def read(cls, state: str) -> "HistoryEntry | None":
        match stored := read_json_object(state):
            case {"dothall": 1, "id": str(id), "caller": str() | None as caller, "era": str(owner)}:
                addresses = (str(stored.get(name, "")) for name in ("callers_address", "sent_to"))
                return cls(id, caller, owner, *addresses)
        return None


@dataclass
class _OpenScreen:
    route: Route
    visit: Visit
    screen: Screen
    owner: str = ""
    scrolled: float = 0
    outcome: Outcome | None = None


class Router(Navigator):
    def __init__(self, history: History, shared: SharedState, owners: HistoryOwners) -> None:
        self._history, self._shared, self._owners = history, shared, owners
        self._addresses, self._display = shared.addresses, shared.device.display
        shared.navigator = self
        self._entry, visit = HistoryEntry("", None, owners.learner), Visit(shared)
        self._open = _OpenScreen(HomeRoute(), visit, ErrorScreen(visit, self.reopen))
        self._kept: dict[str, _OpenScreen] = {}
        self._written: tuple[str, HistoryEntry] | None = None
        #: Each outcome waits here, by the id of its caller's entry, until that screen is back up.
        self._outcomes: dict[str, Outcome] = {}

    @property
    def screen(self) -> Screen:
        return self._open.screen

    @property
    def visit(self) -> Visit:
        return self._open.visit

    @property
    def route(self) -> Route:
        return self.screen.route or self._open.route

    @property
    def sent_to(self) -> Route | None:
        for address in filter(None, (self._shared.device.packaging.start, self._entry.sent_to)):
            with suppress(BadCode):
                if (route := read_route(read_link(address))).way_back:
                    return route
        return None

    @property
    def leaving(self) -> bool:
        """Whether the browser has been asked to go back, and has yet to do it."""
        return "back" in self.visit.jobs

    @property
    def going_on(self) -> bool:
        """Whether another screen has been asked for, and is on its way."""
        return "go" in self.visit.jobs

    def follow_address(self) -> None:
        """Show what the address asks for, at the start or after Back, Forward or a link."""
        entry, first = HistoryEntry.read(self._history.state()), not self._entry.id
        if entry == self._entry:
            return
        link = read_link(self._history.address())
        # An entry of our own may have settings in its address that have been changed since.
        if first or not entry:
            self._addresses.follow(link)
        arrival = Arrival.RETURN if entry else Arrival.LINK
        if first and not entry and self._history.frame is not None:
            arrival = Arrival.EMBED
        self._leave()
        self._entry = entry or HistoryEntry(_new_id(), None, self._owners.learner)
        someone_elses = self._take_over_entry()
        saying = ""
        try:
            try:
                route = read_route(link)
            except CutShort as cut:
                route = read_route(link._replace(fragment=cut.code))
                saying = say(CUT_SHORT)
            if not entry and route.way_back:
                self._entry = self._entry._replace(sent_to=self._addresses.of(route))
            for hooks in self._shared.hooks if first and not entry else ():
                route = hooks.first_route(route)
        except BadCode as error:
            route, saying = HomeRoute(), _did_not_open(error)
        if someone_elses and (route.personal or route.in_room):
            route = HomeRoute()
        self._show(route, arrival, saying)

    def go(self, route: Route, saying: str = "") -> None:
        """Open a route. This screen works until the next is here, and any action cancels that."""
        if refusal := self._shared.first_answer(lambda hooks: hooks.refusal(route)):
            self.visit.tell(refusal)
        elif question := self._shared.first_answer(lambda hooks: hooks.question_before(route)):
            self.replace(question)
        elif route.takes_the_place_of(self.route):
            if self._was_called_from(route):
                self.back()
            else:
                self.replace(route)
        else:
            self.visit.fetch("go", route.needs, partial(self._read, route, saying), route)

    def _read(self, route: Route, saying: str) -> None:
        """Go on once the route's records are in memory. If they are not, its screen will say so."""
        push = self.visit.jobs.expect("go", lambda _: self._push(route, saying))
        self._shared.store.fetch(route.reads, push)

    def _was_called_from(self, route: Route) -> bool:
        if caller := self._kept.get(self._entry.caller or ""):
            return caller.route == route
        return bool(self._entry.caller) and self._entry.callers_address == self._addresses.of(route)

    def cancel_going(self) -> None:
        self.visit.jobs.cancel("go")

    def replace(self, route: Route, saying: str = "") -> None:
        self._leave()
        self._kept.pop(self._entry.id, None)
        self._show(route, saying=saying)

    def back(self) -> None:
        parent = self.screen.parent or self.route.parent

        def to_parent() -> None:
            if self._open.outcome:
                self._outcomes[self._entry.id] = self._open.outcome
            self._entry = self._entry._replace(caller=None)
            self.replace(parent)

        if not self._entry.caller:
            to_parent()
        elif not self.leaving:
            self.visit.jobs.later("back", _BACK_MILLISECONDS, to_parent)
            if self._history.back():
                self.follow_address()

    def finish(self, outcome: Outcome) -> None:
        self._open.outcome = outcome

    def tell(self, sentence: str, offer: Action | None = None, label: str = "") -> None:
        self.visit.tell(sentence, offer, label)

    def reopen(self) -> None:
        self.replace(self._open.route)

    def show_error(self, carry_on: Callable[[], None]) -> None:
        self._leave()
        self._kept.pop(self._entry.id, None)
        route = HomeRoute() if isinstance(self._open.route, HomeRoute) else self._open.route
        visit = Visit(self._shared)
        self._open = _OpenScreen(route, visit, ErrorScreen(visit, carry_on))

    def forget_screens(self, unwanted: Callable[[Route], bool]) -> None:
        self._kept = {id: opened for id, opened in self._kept.items() if not unwanted(opened.route)}

    def forget_owners_who_left(self) -> None:
        """Drop the screens of whoever has left the tab, or has had their work removed."""
        has_left = self._owners.has_left
        self._kept = {id: opened for id, opened in self._kept.items() if not has_left(opened.owner)}
        self._outcomes = {id: one for id, one in self._outcomes.items() if id in self._kept}
        self._take_over_entry()

    def _take_over_entry(self) -> bool:
        """Give this entry to the learner if its owner has left, and return whether they had."""
        if not self._owners.has_left(self._entry.owner):
            return False
        caller = None if self._history.start_afresh() else self._entry.caller
        self._entry = self._entry._replace(
            caller=caller, owner=self._owners.learner, callers_address=""
        )
        return True

    def write_address(self) -> None:
        """Write the address, but not over a link that is loading, whose secrets a reload needs."""
        if not isinstance(self.screen, WaitingScreen) or self._history.state():
            self._write_address()

    def _write_address(self) -> None:
        """Write the address. If the browser refuses, the next redraw tries again."""
        self._open.owner = self._owners.current
        self._entry = self._entry._replace(owner=self._open.owner)
        wanted = self._addresses.of(self.route), self._entry
        if wanted != self._written and self._history.replace(wanted[0], _state_of(self._entry)):
            self._written = wanted

    def _push(self, route: Route, saying: str) -> None:
        self._write_address()
        address = self._addresses.of(self.route)
        entry = self._entry._replace(id=_new_id(), caller=self._entry.id, callers_address=address)
        self._leave()
        pushed = self._history.push(self._addresses.of(route), _state_of(entry))
        self._entry = entry if pushed else entry._replace(caller=None)
        self._show(route, saying=saying)

    def _leave(self) -> None:
        opened = self._open
        opened.visit.end()
        if opened.outcome and self._entry.caller:
            self._outcomes[self._entry.caller] = opened.outcome
        opened.scrolled, opened.outcome, self._written = self._display.scrolled(), None, None

    def _show(self, route: Route, arrival: Arrival = Arrival.LINK, saying: str = "") -> None:
        if refusal := self._shared.first_answer(lambda hooks: hooks.refusal(route)):
            route, saying = HomeRoute(), refusal
        if question := self._shared.first_answer(lambda hooks: hooks.question_before(route)):
            self._kept.pop(self._entry.id, None)
            route = question
        store = self._shared.store
        if self._shared.device.downloads.missing(route.needs) or not store.has_fetched(route.reads):
            visit = Visit(self._shared)
            arrived = partial(self._show, route, arrival, saying)
            self._open = _OpenScreen(route, visit, WaitingScreen(visit, route, arrived))
            self.screen.start()
            return
        try:
            for hooks in self._shared.hooks:
                hooks.prepare(route, arrival)
            found = self._kept.pop(self._entry.id, None) or self._make(route)
        except BadCode as error:
            if route == self.sent_to:
                self._entry = self._entry._replace(sent_to="")
            self._show(route.fallback, saying=_did_not_open(error))
            return
        if isinstance(found, Route):
            self._show(found, saying=saying)
        else:
            self._bring_up(found, saying)

    def _make(self, route: Route) -> _OpenScreen | Route:
        visit = Visit(self._shared)
        stand_in = self._shared.first_answer(lambda hooks: hooks.stand_in(route))
        made = open_screen(visit, stand_in or route)
        return made if isinstance(made, Route) else _OpenScreen(route, visit, made)

    def _bring_up(self, opened: _OpenScreen, saying: str) -> None:
        self._open = self._kept[self._entry.id] = opened
        opened.owner = self._owners.current
        while len(self._kept) > _SCREENS_KEPT:
            del self._kept[next(iter(self._kept))]
        opened.screen.start()
        if saying:
            opened.visit.tell(saying)
        if opened.scrolled:
            opened.visit.jobs.later("scroll", 0, partial(self._display.scroll_to, opened.scrolled))
        if outcome := self._outcomes.pop(self._entry.id, None):
            opened.screen.returned(outcome)


@lru_cache(maxsize=1)
def _state_of(entry: HistoryEntry) -> str:
    id, caller, owner, address, sent_to = entry
    stored = {"dothall": 1, "id": id, "caller": caller, "era": owner, "callers_address": address}
    return json.dumps(stored | {"sent_to": sent_to} if sent_to else stored)


def _new_id() -> str:
    return os.urandom(6).hex()


def _did_not_open(error: BadCode) -> str:
    return say("That link did not open. {why}", why=error)
