"""What every kind of room has: members, who come and go.

A method that raises Refused may have left the room half changed. So a caller works on a copy, and
keeps it only on success.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from dothall.rooms import protocol
from dothall.rooms.names import NAMES
from dothall.rooms.parts import Parts
from dothall.rooms.protocol import Refused
from dothall.rooms.replies import QueryResults
from dothall.rooms.views import BaseView, Gone, Person, Shown, View

DAY = 24 * 3600
#: This counts neither a teacher, nor those who have been removed or have given up their seats.
MOST_MEMBERS = 80
# Those who have gone are kept for the sake of the results, so they need a limit too.
MOST_EVER = 500


@dataclass
class RoomMember:
    name: int
    #: The hash of the token of each browser that is this member.
    devices: list[str] = field(default_factory=list)
    #: The server processes to which this member has any connections.
    at: list[str] = field(default_factory=list)
    #: The server's age when they last went away. It is None until they have.
    away_since: float | None = None
    removed: bool = False
    #: They were removed at their own wish.
    left: bool = False
    #: They were removed, and all that they had done was deleted.
    erased: bool = False
    #: It differs for each place that a newcomer has made, even if its number has been used before,
    #: as after a restore. It is 0 for a place that a list has made.
    made_as: int = 0
    #: Until the server is this old, a newcomer's place may prove to be a mistake. It is 0 once they
    #: have any work, game or support.
    new_until: float = 0.0
    #: The browser that has put this place down, and has yet to say who it is now.
    put_down_by: str = ""
    #: One for a win and a half for a draw; a contest's points; or a best score.
    points: float = 0.0
    #: In a game for one, the turn that made the best score; 0 until a game is finished.
    best_turn: int = 0
    cards_replaced: int = 0
    #: The ids of their latest commands, so that one which is sent again is not obeyed twice.
    obeyed: list[str] = field(default_factory=list)

    @property
    def here(self) -> bool:
        return bool(self.at) and not self.removed


class Register(NamedTuple):
    """What one server process knows of who is connected."""

    server: str
    #: The hashes of the tokens that are connected to it.
    connected: Collection[str]
    #: The processes that are alive.
    alive: Collection[str]

    def corrected(self, at: list[str], keys: Collection[str]) -> list[str]:
        """Correct a list of the processes to which any of these keys is connected."""
        elsewhere = [other for other in at if other != self.server and other in self.alive]
        if any(key in self.connected for key in keys):
            return sorted([*elsewhere, self.server])
        return elsewhere


class PendingSearch(NamedTuple):
    """A search that a room is waiting for, such as a rival's move."""

    #: It stays the same for as long as the room is waiting for the same thing.
    name: Hashable
    #: It shares nothing with the room, and can be sent to another process.
    think: Callable[[], Any]
    #: Whether it may take seconds.
    long: bool


@dataclass(kw_only=True)
class Room(ABC):
    members: list[RoomMember] = field(default_factory=list)
    #: The last turn number that was given out.
    turns: int = 0

    def __post_init__(self) -> None:
        """Set up what lasts for one change, and is not in the room's document."""
        #: For how long the server has run. Unlike the time of day, it never jumps.
        self.age = 0.0
        self.papers = Parts()
        #: The only members whose views a change can have altered, if that is known.
        self.affected: set[int] | None = None
        #: The room is to be deleted.
        self.erased = False

    def member_with(self, key: str) -> int | None:
        return next((n for n, member in enumerate(self.members) if key in member.devices), None)

    def take_register(self, presence: Register) -> None:
        arrivals = []
        for number, member in enumerate(self.members):
            was_here = member.here
            member.at = presence.corrected(member.at, member.devices)
            if member.here and not was_here:
                arrivals.append(number)
            elif was_here and not member.here:
                member.away_since = self.age
        for number in arrivals:
            self._arrived(number)

    def reads(self, member: int, command: protocol.Command) -> list[str]:
        """How the names of the papers start that a member's command needs."""
        return []

    def obey(self, key: str, member: int, command: protocol.Command, now: float) -> None:
        """Carry out a browser's command, unless it has been carried out already."""
        if why := self.why_shut_out(key, member):
            raise Refused(why)
        obeyed = self.members[member].obeyed
        if command.id in obeyed:
            return
        if isinstance(command, protocol.GiveUpSeat):
            self._give_up(key, member)
        else:
            self._obey(member, command, now)
        if command.id and not command.repeatable:
            obeyed[:] = [*obeyed, command.id][-protocol.MOST_UNANSWERED :]

    def findings(self, command: protocol.Command) -> QueryResults:
        """What a command that has been obeyed asked to be told."""
        return {}

    def viewer(self, revision: int) -> Callable[[str, int | None], Shown]:
        """Make a function from a browser's key, and the member that it came in as, to its view.

        Whatever the views share is worked out once.
        """
        people = [
            Person(member=number, name=member.name, here=member.here, points=member.points)
            for number, member in enumerate(self.members)
        ]
        view_for = self._viewer(revision, people)

        def view(key: str, number: int | None) -> Shown:
            if number is None:
                return self._view_while_waiting(key)
            if why := self.why_shut_out(key, number):
                return Gone(gone=why)
            return view_for(number)

        return view

    def why_shut_out(self, key: str, number: int) -> protocol.ShutOut | None:
        """Why a browser that came in as a member is no longer in the room, if it is not."""
        # A store that was put back from a backup may not have that member yet.
        member = self.members[number] if number < len(self.members) else None
        if self.erased:
            return "ended"
        if member and member.removed:
            return "left" if member.left else "removed"
        return None if member and key in member.devices else "which-card"

    @property
    def guests(self) -> list[int]:
        """The members who count towards the limit."""
        return [number for number, member in enumerate(self.members) if not member.removed]

    @property
    def due(self) -> float | None:
        """When something is next to happen by itself."""
        return None

    def catch_up(self, now: float) -> None:
        """Do whatever has fallen due, and needs no search."""
        return

    def chores(self, now: float) -> list[PendingSearch]:
        return []

    def finish(self, search: Hashable, result: Any, now: float) -> None:
        """Use what a chore has found, unless the room has stopped waiting for it."""
        return

    def next_turn(self) -> int:
        self.turns += 1
        return self.turns

    def _check_not_removed(self, number: int) -> None:
        if (member := self.members[number]).removed:
            raise Refused("left" if member.left else "removed")

    def _add_member(self, liked: int) -> int:
        """Add a member, who gets the name that is liked if it is free."""
        if len(self.guests) >= MOST_MEMBERS or len(self.members) >= MOST_EVER:
            raise Refused("full")
        self.members.append(RoomMember(self._free_name(liked)))
        return len(self.members) - 1

    def _free_name(self, liked: int) -> int:
        """The name of someone who has gone is used again only when there is no other."""
        ever = {member.name for member in self.members}
        held = {member.name for member in self.members if not member.removed}
        names = ((liked + step) % NAMES for step in range(NAMES))
        return min(names, key=lambda name: (name in held, name in ever))

    def _base_view(self, revision: int, member: int) -> BaseView:
        return BaseView(
            revision=revision,
            board="",
            settings={},
            you=member,
            name=self.members[member].name,
            round=1,
            paused=False,
            records=[],
        )

    def _view_while_waiting(self, key: str) -> Shown:
        return Gone(gone="turned-away")

    @property
    @abstractmethod
    def days(self) -> int:
        """For how long the room is kept after its last use."""

    @abstractmethod
    def admit(self, key: str, order: protocol.Join) -> int | None:
        """Find or make a browser's place. Returns None if it has to wait to be let in."""

    @abstractmethod
    def _arrived(self, member: int) -> None:
        """A member has come for the first time, or after being away."""

    @abstractmethod
    def _give_up(self, key: str, member: int) -> None:
        """A browser no longer wants to be this member."""

    @abstractmethod
    def _obey(self, member: int, command: protocol.Command, now: float) -> None: ...

    @abstractmethod
    def _viewer(self, revision: int, people: list[Person]) -> Callable[[int], View]: ...
