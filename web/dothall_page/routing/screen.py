"""What the shell asks of every screen, and the little that a screen may ask of the shell."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple, Protocol

from dothall.core.grid import Point
from dothall.core.markup import Markup
from dothall.core.position import Position
from dothall_page.actions import Action
from dothall_page.routes import Route
from dothall_page.routing.regions import Region
from dothall_page.state.jobs import Tasks
from dothall_page.state.notices import Notice, Notices
from dothall_page.state.troubles import line_for_it, sentence_for


class Completed(NamedTuple):
    """A game was played to its end, or a puzzle was solved."""

    #: The game's code, or the puzzle's key in the progress.
    what: str


class RulesRead:
    """The last chapter was reached."""


class PlayOn(NamedTuple):
    """From a position of the game that was reviewed."""

    position: Position
    reviewed: str
    #: The move to make there, if the one that was made was a slip.
    better: str


Outcome = Completed | RulesRead | PlayOn


class Navigator(Protocol):
    def go(self, route: Route, saying: str = "") -> None:
        """Back will return here. Anything that there is to say is a notice on the new screen."""

    def replace(self, route: Route, saying: str = "") -> None:
        """Back will skip this screen."""

    def back(self) -> None:
        """To the caller or, if a link led here, to the route's parent."""

    def finish(self, outcome: Outcome) -> None:
        """The activity is done. Its caller is handed the outcome as it comes back up."""


class Errand(Protocol):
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

    def __init__(self, navigator: Navigator, tasks: Tasks, notices: Notices) -> None:
        self.navigator, self.tasks, self._notices = navigator, tasks, notices
        self._last_deeds: list[Callable[[], None]] = []

    def tell(
        self, sentence: str, offer: Action | None = None, label: str = "", briefly: bool = False
    ) -> None:
        self._notices.tell(self, Notice(sentence, offer, label))
        self.tasks.cancel("notice")
        if briefly:
            self.tasks.later("notice", 4000, lambda: self._notices.withdraw(self))

    def fetch(
        self, name: str, archives: tuple[str, ...], then: Callable[[], None], retry: Action
    ) -> None:
        """As `Tasks.fetch`. If the download fails, a notice says so and offers `retry`."""
        self.tasks.fetch(name, archives, then, lambda: self.tell_of_trouble(retry))

    def tell_of_trouble(self, retry: Action | None = None) -> None:
        """After a download has failed."""
        trouble = self.tasks.trouble
        self._notices.tell(self, Notice(sentence_for(trouble), retry, for_it=line_for_it(trouble)))
        self.tasks.cancel("notice")

    def at_the_end(self, deed: Callable[[], None]) -> None:
        self._last_deeds.append(deed)

    def end(self) -> None:
        while self._last_deeds:
            self._last_deeds.pop()()
        self.tasks.cancel_all()
        self._notices.withdraw(self)


class Screen(ABC):
    #: It may show children's real names that are not from the open class's list.
    has_names = False

    @abstractmethod
    def view(self) -> Region:
        """The screen as it should look now. It changes nothing."""

    def start(self) -> None:
        """The screen has come up, or come back up with none of its tasks running."""
        return

    def act(self, action: Action) -> None:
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
        return None

    @property
    def route(self) -> Route | None:
        """Its address now, if that can differ from the one that it was opened with."""
        return None

    @property
    def aiming(self) -> bool:
        """Whether it wants to hear where a mouse or pen is hovering."""
        return False
