"""This module says what a screen is and what it is given, and has the one way to make it.

A file in a feature's `screens/` marks a class or a function with `screen_for`. The router calls
that with a `Visit` and the route, and `open_screen` lets one screen show another in the same way.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Protocol, TypeVar

from dothall.core.grid import Point
from dothall.core.markup import Markup
from dothall_page.actions import Action
from dothall_page.routing.outcomes import Outcome
from dothall_page.routing.reading import UnreadLink, read_route
from dothall_page.routing.regions import Region
from dothall_page.routing.route import SCREEN_MODULES, Route, route_named
from dothall_page.routing.shared_state import SharedState
from dothall_page.state.fetch_failures import line_for_it, sentence_for
from dothall_page.state.notices import Notice

if TYPE_CHECKING:
    from dothall.rooms.replies import RoomReply
    from dothall_page.state.room.session import Session


class TaskContext(Protocol):
    """A lesson gives this to an activity that can also be opened outside lessons."""

    @property
    def words(self) -> str:
        """These are the teacher's own words, if any, for the line over the board."""

    @property
    def done(self) -> bool: ...

    def refresh(self) -> None:
        """Catch up with the lesson. A screen calls this from its `update`."""

    def answered(self, answer: str) -> None: ...

    def badge(self) -> Markup: ...

    def way_out(self) -> Markup: ...

    def onward(self) -> Markup: ...


class Visit:
    """A visit is a screen's time on show. What it starts through this ends when it is left."""

    def __init__(self, shared: SharedState) -> None:
        self.shared, self.navigator, self.jobs = shared, shared.navigator, shared.new_jobs()
        self._notices = shared.notices
        self._cleanups: list[Callable[[], None]] = []

    @property
    def session(self) -> "Session":
        """This is the page's place in its room, for a screen that is shown only inside one."""
        assert self.shared.session
        return self.shared.session

    def tell(
        self, sentence: str, offer: Action | None = None, label: str = "", briefly: bool = False
    ) -> None:
        self._notices.tell(self, Notice(sentence, offer, label))
        self.jobs.cancel("notice")
        if briefly:
            self.jobs.later("notice", 4000, lambda: self._notices.withdraw(self))

    def fetch(
        self,
        name: str,
        archives: tuple[str, ...],
        then: Callable[[], None],
        retry: Action | None = None,
    ) -> None:
        """Download archives and go on. If that fails, a notice says so and offers any `retry`."""
        self.jobs.fetch(name, archives, then, lambda: self.tell_of_fetch_failure(retry))

    def tell_of_fetch_failure(self, retry: Action | None = None) -> None:
        """Show a notice that says why the last download failed."""
        trouble = self.jobs.failure
        self._notices.tell(self, Notice(sentence_for(trouble), retry, for_it=line_for_it(trouble)))
        self.jobs.cancel("notice")

    def on_reply(
        self, job: str, then: "Callable[[RoomReply], None]"
    ) -> "Callable[[RoomReply | str], None]":
        """Make a callback for `Session.ask` that passes on a reply, or shows why there is none."""
        return self.jobs.expect(
            job, lambda answer: self.tell(answer) if isinstance(answer, str) else then(answer)
        )

    def at_the_end(self, cleanup: Callable[[], None]) -> None:
        self._cleanups.append(cleanup)

    def end(self) -> None:
        while self._cleanups:
            self._cleanups.pop()()
        self.jobs.cancel_all()
        self._notices.withdraw(self)


class ScreenPart(Protocol):
    """A part, such as a board or a text box, takes some of its screen's keys and actions."""

    @property
    def aiming(self) -> bool:
        return False

    def action_for_key(self, key: str, point: Point | None) -> Action | None:
        return None

    def act(self, action: Action) -> bool:
        """Carry out an action, and return whether it was one of the part's own."""


class Screen(ABC):
    #: Whether it may show children's real names that are not from the open class's list.
    has_names = False
    #: This part gets the keys and actions that the screen does not handle itself.
    _part: ScreenPart | None = None

    def __init__(self, visit: Visit, route: Route | None = None) -> None:
        self._visit, shared, device = visit, visit.shared, visit.shared.device
        self._settings, self._addresses = shared.settings, shared.addresses
        self._tablet = shared.tablet
        self._store, self._saves, self._games = shared.store, shared.saves, shared.games
        self._clock, self._display, self._downloads = device.clock, device.display, device.downloads

    @property
    def _has_server(self) -> bool:
        return self._visit.shared.device.connection.available

    @abstractmethod
    def view(self) -> Region:
        """Return the screen as it should look now. This must change nothing."""

    def start(self) -> None:
        """React to the screen coming up, or coming back up with none of its jobs running."""
        return

    def act(self, action: Action) -> None:
        if not (self._part and self._part.act(action)):
            raise TypeError(f"{type(self).__name__} offers no {action!r}")

    def update(self) -> None:
        """Catch up with shared state, such as a match or a room. It comes before every view."""
        return

    def returned(self, outcome: Outcome) -> None:
        """Take in the outcome of an activity that was opened from here."""
        return

    def printing(self, begun: bool) -> None:
        """React to the browser beginning or ending a print. It prints the next view."""
        return

    def cannot_print(self) -> None:
        """Offer what is on show as text, since a sandbox forbids printing and new tabs."""
        return

    def resized(self) -> None:
        """React to the window changing its size. This may scroll, but no redraw follows."""
        return

    def action_for_key(self, key: str, point: Point | None) -> Action | None:
        """Return a key's action, if any. `point` is the board's point that has the focus."""
        return self._part.action_for_key(key, point) if self._part else None

    @property
    def route(self) -> Route | None:
        """This is its route now, if that can differ from the one that it was opened with."""
        return None

    @property
    def look(self) -> str:
        """This names its colours and backdrop: see `shell/looks.py`."""
        return ""

    @property
    def aiming(self) -> bool:
        """Whether it wants to hear where a mouse or pen is hovering."""
        return bool(self._part and self._part.aiming)

    @property
    def parent(self) -> Route | None:
        """Back leads here after a link, if it should not lead to the route's parent."""
        return None


class RoomScreen(Screen):
    """This screen is only ever shown inside a room."""

    def __init__(self, visit: Visit, route: Route | None = None) -> None:
        super().__init__(visit)
        self._session = visit.session


#: An opener returns the screen, or a route to go to instead, or None to go to the route's parent.
Opener = TypeVar("Opener", bound=Callable[..., Screen | Route | None])
_OPENERS: dict[str, Callable[..., Screen | Route | None]] = {}


def screen_for(route: type[Route]) -> Callable[[Opener], Opener]:
    """Mark the class or function that opens a route. It may raise BadCode about the link."""

    def register(opener: Opener) -> Opener:
        if SCREEN_MODULES.get(route.verb) != opener.__module__:
            raise TypeError(f"The file of {route.__name__}'s screen must be named after the route.")
        _OPENERS[opener.__module__] = opener
        return opener

    return register


def open_screen(visit: Visit, route: Route, *more: object) -> Screen | Route:
    """Make a route's screen, or return the route to go to instead. Its archives must be here."""
    import_module(route.screen_module)
    if isinstance(route, UnreadLink):
        return read_route(route.link)
    if route.for_teachers and (session := visit.shared.session):
        ended = session.roll and session.roll["ended"] and not route.outlasts_a_class
        if ended or not session.teaching:
            return route_named("room", session.code)
    return _OPENERS[route.screen_module](visit, route, *more) or route.parent
