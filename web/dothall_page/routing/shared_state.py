"""This is the state that lasts as long as the page, with the hooks that let a feature share it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol, TypeVar

from dothall_page.actions import Action
from dothall_page.platform.device import Device
from dothall_page.routing.addresses import Addresses
from dothall_page.routing.outcomes import Outcome
from dothall_page.routing.regions import Region
from dothall_page.routing.route import Route
from dothall_page.state.jobs import Jobs, Run
from dothall_page.state.local_games import Arrival, LocalGames
from dothall_page.state.notices import Notice, Notices
from dothall_page.state.saves import Saves
from dothall_page.state.saving_copies import Copies
from dothall_page.state.settings import Settings
from dothall_page.state.shared_tablet import SharedTablet
from dothall_page.storage.store import Store

if TYPE_CHECKING:
    from dothall_page.state.room.outbox import Outbox
    from dothall_page.state.room.session import Session

H = TypeVar("H", bound="Hooks")
T = TypeVar("T")


class Navigator(Protocol):
    """This is the router, as screens and hooks see it."""

    @property
    def route(self) -> Route: ...

    @property
    def sent_to(self) -> Route | None:
        """This is the lesson, puzzle or the like that a link, an embed or a file opened with."""

    def go(self, route: Route, saying: str = "") -> None:
        """Open a screen from which Back returns here. `saying` is shown there as a notice."""

    def replace(self, route: Route, saying: str = "") -> None:
        """Open a screen in place of this one, so that Back skips this one."""

    def back(self) -> None:
        """Return to the screen that opened this one or, if a link did, to the route's parent."""

    def finish(self, outcome: Outcome) -> None:
        """Report how this screen's activity ended. The screen that opened it is told on return."""

    def tell(self, sentence: str, offer: Action | None = None, label: str = "") -> None:
        """Show a notice until the screen that is up has been left."""

    def forget_screens(self, unwanted: Callable[[Route], bool]) -> None:
        """Drop some of the screens that are kept for Back, so that they are made afresh."""


class SharedState:
    """The shell fills this in as the page starts, and every screen and hook can read it."""

    hooks: list["Hooks"]
    store: Store
    saves: Saves
    settings: Settings
    addresses: Addresses
    games: LocalGames
    tablet: SharedTablet
    copies: Copies
    navigator: Navigator

    def __init__(self, device: Device, run: Run) -> None:
        self.device, self.run, self.notices = device, run, Notices()
        #: These two are there while the page is in a room.
        self.session: Session | None = None
        self.outbox: Outbox | None = None

    def new_jobs(self) -> Jobs:
        return Jobs(self.device.clock, self.device.downloads, self.run)

    def first_answer(self, ask: Callable[["Hooks"], T | None]) -> T | None:
        """Ask each feature's hooks in turn, and return the first answer that is not empty."""
        return next(filter(None, map(ask, self.hooks)), None)

    def hooks_of(self, kind: type[H]) -> H:
        """Return a feature's own hooks, which hold whatever outlasts its screens."""
        return next(hooks for hooks in self.hooks if isinstance(hooks, kind))


class Hooks:
    """Hooks are the part of a feature that outlasts its screens. They override what they need.

    Features are asked in the order of their list. Where one answer is wanted, the first is taken.
    """

    def __init__(self, shared: SharedState) -> None:
        """This runs before the store is opened, so it may use only the device and the notices."""
        self._shared = shared

    def first_route(self, route: Route) -> Route:
        """Return the route that a new visit starts on, given the one that it would start on."""
        return route

    def started(self) -> None:
        """React to the first screen of the visit coming up."""

    def refusal(self, route: Route) -> str:
        """Return a sentence that says why this site cannot show a route, if it cannot."""
        return ""

    def question_before(self, route: Route) -> Route | None:
        """Return the route to a question that must be answered before this route is shown."""
        return None

    def prepare(self, route: Route, arrival: Arrival) -> None:
        """Bring shared state in line with a route, whether its screen is new or was kept."""

    def stand_in(self, route: Route) -> Route | None:
        """Return the route whose screen is to be shown for this one, if its own must not be."""
        return None

    def cover(self) -> Region | None:
        """Return a view that hides whichever screen is up."""
        return None

    def reminder(self) -> Notice | None:
        """Return a notice to show for as long as there is no other."""
        return None

    def act(self, action: Action) -> bool:
        """Carry out an action that any screen may offer, and return whether it was one of ours."""
        return False

    def class_changed(self) -> None:
        """React to a new view of the class that the page is in."""

    def room_left(self) -> None:
        """Drop whatever was kept for the room that the page has left."""

    def records_changed(self) -> None:
        """Take in what another tab has stored."""

    def changed_hands(self) -> None:
        """Let go of what was the last person's, since someone else now has this tab."""

    def page_hidden(self, for_good: bool) -> None:
        """Send or keep anything that is waiting, since the page may be about to close."""

    def save(self, at_once: bool) -> None:
        """Write any store of the feature's own. This is called after every change."""
