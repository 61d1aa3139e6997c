"""A match is a game being played, here or in a room. The play screen knows no more than this."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from dothall.core.game import Duel
from dothall.core.pictures.shapes import DrawOptions
from dothall.core.position import Position
from dothall.core.rivals import Mood
from dothall_page.actions import Action
from dothall_page.state.jobs import Jobs

#: A rival takes at least this long, so that a child sees their own move land first.
RIVAL_PAUSE_MILLISECONDS = 700


class MatchCommand(Action):
    """A command is anything other than a move that can be asked of a match."""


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
    """Ask whether the child means to resign, without resigning yet."""


class GiveUp(MatchCommand):
    pass


class KeepPlaying(MatchCommand):
    pass


class Agree(MatchCommand):
    """Agree to what another player has asked for."""


class DeclineOffer(MatchCommand):
    pass


class Withdraw(MatchCommand):
    """Take back what the child has asked for."""


class Player(NamedTuple):
    name: str
    #: This art shows who it is, if more than their piece does.
    face: str | None = None
    #: This is the running score, where one is kept.
    wins: int | None = None
    remark: str = ""
    #: These mark an ending that the position does not show, which is a resignation.
    won: bool = False
    stopped: bool = False
    #: These say how a rival feels, and what it says.
    mood: Mood | None = None
    says: str = ""


class Status(NamedTuple):
    main: str
    aside: str = ""
    #: Whether it comes before anything that the child is in the middle of.
    urgent: bool = False
    #: Whether the child has won, so that the board should look like it.
    won: bool = False
    #: This tells a screen reader what the marks on the board show.
    unseen: str = ""
    #: Whether it is a question, which nothing may hide. The offers are its answers.
    asks: bool = False


class RoomInfo(NamedTuple):
    """These are the facts about the room that a match is in."""

    code: str
    is_class: bool
    has_records: bool
    #: Whether there is a game to show. Before a class starts, there is none.
    has_table: bool
    seat_free: bool
    #: Whether the teacher has put a pupil's board on the projector.
    projected: bool
    #: Whether the game is over, or is waiting for someone who is away.
    idle: bool


class Match(ABC):
    @property
    def room_info(self) -> RoomInfo | None:
        """This describes the match's room. It is None for a match on one tablet."""
        return None

    @property
    def duel(self) -> Duel | None:
        """This is the journey's game that is being played, if it is one."""
        return None

    def with_players(self, options: DrawOptions) -> DrawOptions:
        """Add the art that shows who is playing each seat."""
        return options

    @property
    @abstractmethod
    def position(self) -> Position: ...

    @property
    @abstractmethod
    def turn(self) -> object:
        """This value changes whenever the board does, even if the same position comes back."""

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
        """Whether the game has been played out or given up."""

    @property
    @abstractmethod
    def commands(self) -> dict[type[MatchCommand], bool]:
        """These commands belong on the screen now, each with whether it can be given."""

    @abstractmethod
    def status(self, options: DrawOptions) -> Status: ...

    @abstractmethod
    def play(self, after: Position) -> None:
        """Take the child's legal move, given as the position that it leads to."""

    @abstractmethod
    def obey(self, command: MatchCommand) -> None: ...

    def is_own_seat(self, seat: int) -> bool:
        """Whether a seat that takes taps here is the learner's, and not a friend's."""
        return True

    def update(self, jobs: Jobs) -> None:
        """Start whatever should now be running, such as a rival's thinking."""
        return
