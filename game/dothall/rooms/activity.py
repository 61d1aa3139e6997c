"""What a class can be doing. A kind of activity declares itself here, and `classroom` lists it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from typing import Any, Self

from dothall.rooms import protocol
from dothall.rooms.history import Past
from dothall.rooms.roll import Roll
from dothall.rooms.room import PendingSearch
from dothall.rooms.views import BaseView, Person, View


class Activity(ABC):
    """A subclass is a dataclass, whose fields are stored in the class's document."""

    #: The name by which it is stored.
    kind: str
    #: The game that it plays, if any.
    board = ""

    @classmethod
    @abstractmethod
    def begun_by(cls, command: protocol.Command) -> Self | None:
        """Make one, if that is what a teacher's command asks for."""

    @abstractmethod
    def obey(self, roll: Roll, member: int, command: protocol.Command, now: float) -> None:
        """Carry out a command that is its own. Any other is refused as "not-now"."""

    @abstractmethod
    def viewer(self, roll: Roll, people: list[Person]) -> Callable[[BaseView], View]:
        """Make a function that completes a member's view."""

    def reads(self, command: protocol.Command) -> list[str]:
        """How the names of the papers start that one of the teacher's commands needs."""
        return []

    def arrived(self, roll: Roll, pupil: int) -> None:
        """A pupil has come for the first time, or after being away."""
        return

    def left(self, roll: Roll, pupil: int) -> None:
        """A pupil has been taken off the roll."""
        return

    def pausing(self, on: bool, now: float) -> None:
        """The class is being paused, or is going on again."""
        return

    def in_play(self) -> list[Past]:
        """What belongs in the results, and is filed as it stands if the activity ends."""
        return []

    # The rest are as in `Room`, and are not called while the class is paused.

    def due(self, roll: Roll) -> float | None:
        return None

    def catch_up(self, roll: Roll, now: float) -> None:
        return

    def chores(self, roll: Roll, now: float) -> list[PendingSearch]:
        return []

    def finish(self, roll: Roll, search: Hashable, result: Any, now: float) -> None:
        return
