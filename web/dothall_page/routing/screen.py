"""A screen, what it is given, and the one way to make it.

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
from dothall_page.state.notices import Notice
from dothall_page.state.troubles import line_for_it, sentence_for

if TYPE_CHECKING:
    from dothall_page.state.room.session import Session


class TaskContext(Protocol):
    """What a lesson gives an activity that also has a life outside lessons."""

    @property
    def words(self) -> str:
        """The teacher's own, for the line over the board. They may be empty."""

    @property
    def done(self) -> bool: ...

    def refresh(self) -> None:
        """For a screen's `update`."""

    def answered(self, answer: str) -> None: ...

    def badge(self) -> Markup: ...

    def way_out(self) -> Markup: ...

    def onward(self) -> Markup: ...


class Visit:
    """A screen's time on show. Whatever it starts through this ends when the screen is left."""

    def __init__(self, shared: SharedState) -> None:
        self.shared, self.navigator, self.jobs = shared, shared.navigator, shared.new_jobs()
        self._notices = shared.notices
        self._cleanups: list[Callable[[], None]] = []

    @property
    def session(self) -> "Session":
        """The page's place in its room, for a screen that is shown only inside one."""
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
        self, name: str, archives: tuple[str, ...], then: Callable[[], None], retry: Action
    ) -> None:
        """As `Jobs.fetch`. If the download fails, a notice says so and offers `retry`."""
        self.jobs.fetch(name, archives, then, lambda: self.tell_of_trouble(retry))

    def tell_of_trouble(self, retry: Action | None = None) -> None:
        """After a download has failed."""
        trouble = self.jobs.trouble
        self._notices.tell(self, Notice(sentence_for(trouble), retry, for_it=line_for_it(trouble)))
        self.jobs.cancel("notice")

    def at_the_end(self, cleanup: Callable[[], None]) -> None:
        self._cleanups.append(cleanup)

    def end(self) -> None:
        while self._cleanups:
            self._cleanups.pop()()
        self.jobs.cancel_all()
        self._notices.withdraw(self)


class ScreenPart(Protocol):
    @property
    def aiming(self) -> bool: ...

    def action_for_key(self, key: str, point: Point | None) -> Action | None: ...

    def act(self, action: Action) -> bool:
        """Carry out an action, and return whether it was one of the part's own."""


class Screen(ABC):
    #: It may show children's real names that are not from the open class's list.
    has_names = False
    #: The board or question that the screen shows, which takes the keys and actions that it leaves.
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
        """The screen as it should look now. It changes nothing."""

    def start(self) -> None:
        """The screen has come up, or come back up with none of its tasks running."""
        return

    def act(self, action: Action) -> None:
        if not (self._part and self._part.act(action)):
            raise TypeError(f"{type(self).__name__} offers no {action!r}")

    def update(self) -> None:
        """Catch up with shared state, such as a match or a room. It comes before every view."""
        return

    def returned(self, outcome: Outcome) -> None:
        """An activity that was opened from here has finished."""
        return

    def printing(self, begun: bool) -> None:
        """The browser has begun to print what the next view shows, or has finished."""
        return

    def resized(self) -> None:
        """The window has changed its size. This may scroll, but no redraw follows."""
        return

    def action_for_key(self, key: str, point: Point | None) -> Action | None:
        """`point` is the one on the board that has the focus, if any does."""
        return self._part.action_for_key(key, point) if self._part else None

    @property
    def route(self) -> Route | None:
        """Its address now, if that can differ from the one that it was opened with."""
        return None

    @property
    def aiming(self) -> bool:
        """Whether it wants to hear where a mouse or pen is hovering."""
        return bool(self._part and self._part.aiming)

    @property
    def parent(self) -> Route | None:
        """Where Back leads after a link, if that is not its route's parent."""
        return None


class RoomScreen(Screen):
    """A screen that is only ever shown inside a room."""

    def __init__(self, visit: Visit, route: Route | None = None) -> None:
        super().__init__(visit)
        self._session = visit.session


#: It returns the screen, or a route to go to instead, or None to go to the route's parent.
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
