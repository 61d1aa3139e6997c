"""An activity is what a class is doing now. `classroom.ACTIVITIES` lists every kind."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from typing import Any, Self

from dothall.rooms import protocol
from dothall.rooms.history import PastGame
from dothall.rooms.roll import Roll
from dothall.rooms.room import PendingSearch
from dothall.rooms.views import BaseView, Person, View


class Activity(ABC):
    """Each kind of activity is a dataclass, whose fields are stored in the class's document."""

    #: The activity is stored under this name.
    kind: str
    #: This names the game and board that are being played. It is empty if there is none.
    board = ""

    @classmethod
    @abstractmethod
    def begun_by(cls, command: protocol.Command) -> Self | None:
        """Return a new activity if the teacher's command asks for this kind, and otherwise None."""

    @abstractmethod
    def obey(self, roll: Roll, member: int, command: protocol.Command, now: float) -> None:
        """Carry out one of this activity's own commands, and refuse any other as "not-now"."""

    @abstractmethod
    def viewer(self, roll: Roll, people: list[Person]) -> Callable[[BaseView], View]:
        """Return a function that adds this activity's fields to a member's view."""

    def reads(self, command: protocol.Command) -> list[str]:
        """Return the name prefixes of the stored parts that a teacher's command needs."""
        return []

    def arrived(self, roll: Roll, pupil: int) -> None:
        """Update the activity after a pupil has joined the class or come back to it."""
        return

    def left(self, roll: Roll, pupil: int) -> None:
        """Update the activity after a pupil has been taken off the roll."""
        return

    def pausing(self, on: bool, now: float) -> None:
        """Update the activity when the class is paused or resumed."""
        return

    def in_play(self) -> list[PastGame]:
        """Return the unfinished games that belong in the results, and are filed if this ends."""
        return []

    # The other methods work as `Room`'s do, and are not called while the class is paused.

    def due(self, roll: Roll) -> float | None:
        return None

    def catch_up(self, roll: Roll, now: float) -> None:
        return

    def pending_searches(self, roll: Roll, now: float) -> list[PendingSearch]:
        return []

    def finish(self, roll: Roll, search: Hashable, result: Any, now: float) -> None:
        return
