"""A game being played, here or in a room. The play screen knows no more than this."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from dothall.core.pictures.shapes import DrawOptions
from dothall.core.position import Position
from dothall.core.rivals import Mood
from dothall_page.actions import Action
from dothall_page.state.jobs import Jobs

#: A rival takes at least this long, so that a child sees their own move land first.
RIVAL_PAUSE_MILLISECONDS = 700


class MatchCommand(Action):
    """Something that can be asked of a match, other than a move."""


class Undo(MatchCommand):
    pass


class Redo(MatchCommand):
    pass


class NewGame(MatchCommand):
    pass


class PlayAgain(MatchCommand):
    pass


class BackToMyGame(MatchCommand):
    pass


class FetchRival(MatchCommand):
    """Try again to download a rival's search."""


class AskToResign(MatchCommand):
    """Only asks whether the child means it."""


class GiveUp(MatchCommand):
    pass


class KeepPlaying(MatchCommand):
    pass


class Agree(MatchCommand):
    """To another player's wish."""


class DeclineOffer(MatchCommand):
    pass


class Withdraw(MatchCommand):
    """The child's own wish."""


class Player(NamedTuple):
    name: str
    #: The art that shows who it is, if not just their piece.
    face: str | None = None
    #: The running score, where one is kept.
    wins: int | None = None
    remark: str = ""
    #: For an ending that the position does not show: a resignation.
    won: bool = False
    stopped: bool = False
    #: How a rival feels, and what it says.
    mood: Mood | None = None
    says: str = ""


class Status(NamedTuple):
    main: str
    aside: str = ""
    #: It comes before anything that the child is in the middle of.
    urgent: bool = False
    #: The child has won, and the board should look like it.
    won: bool = False
    #: For a screen reader: what the marks on the board show.
    unseen: str = ""
    #: It is a question, which nothing may hide. The offers are its answers.
    asks: bool = False


class Venue(NamedTuple):
    """The room that a match is in."""

    code: str
    is_class: bool
    has_records: bool
    #: False before a class starts.
    has_table: bool
    seat_free: bool
    #: The teacher has put a pupil's board on the projector.
    projected: bool
    #: The game is over, or is waiting for someone who is away.
    idle: bool


class Match(ABC):
    @property
    def venue(self) -> Venue | None:
        """None on one tablet."""
        return None

    @property
    def emblems(self) -> tuple[str, ...]:
        """See `DrawOptions`."""
        return ()

    @property
    @abstractmethod
    def position(self) -> Position: ...

    @property
    @abstractmethod
    def turn(self) -> object:
        """Changes whenever the board does, even if it comes back to the same position."""

    @property
    @abstractmethod
    def players(self) -> Sequence[Player]: ...

    @property
    @abstractmethod
    def my_turn(self) -> bool:
        """Whether the board takes taps."""

    @property
    @abstractmethod
    def over(self) -> bool:
        """Played out, or given up."""

    @property
    @abstractmethod
    def commands(self) -> dict[type[MatchCommand], bool]:
        """Those that belong on the screen now, each with whether it can be given."""

    @abstractmethod
    def news(self, options: DrawOptions) -> Status: ...

    @abstractmethod
    def play(self, after: Position) -> None:
        """The child has made a legal move."""

    @abstractmethod
    def obey(self, command: MatchCommand) -> None: ...

    def update(self, jobs: Jobs) -> None:
        """Start whatever should now be running, such as a rival's thinking."""
        return
