"""Every kind of room has members, who come and go.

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
#: This limit counts neither a teacher, nor those who were removed or gave up their seats.
MOST_MEMBERS = 80
# Those who have gone are kept for the sake of the results, so they need a limit too.
MOST_EVER = 500


@dataclass
class RoomMember:
    name: int
    #: These are the hashes of the tokens of the browsers that are this member.
    devices: list[str] = field(default_factory=list)
    #: The member is connected to these server processes.
    at: list[str] = field(default_factory=list)
    #: This was the server's age when they last went away. It is None until they have.
    away_since: float | None = None
    removed: bool = False
    #: Whether they were removed at their own wish.
    left: bool = False
    #: Whether they were removed, and all that they had done was deleted.
    erased: bool = False
    #: This differs for each place that a newcomer has made, even if its number has been used
    #: before, as after a restore. It is 0 for a place that a list has made.
    made_as: int = 0
    #: Until the server is this old, a newcomer's place may prove to be a mistake. It is 0 once they
    #: have any work, game or support.
    new_until: float = 0.0
    #: This browser has given up the place, and has yet to say who it is now.
    put_down_by: str = ""
    #: A win counts one and a draw a half. This may instead be contest points or a best score.
    points: float = 0.0
    #: In a game for one, this turn made the best score. It is 0 until a game is finished.
    best_turn: int = 0
    cards_replaced: int = 0
    #: These are their latest commands' ids, so that one which is sent again is not obeyed twice.
    obeyed: list[str] = field(default_factory=list)

    @property
    def here(self) -> bool:
        return bool(self.at) and not self.removed


class Presence(NamedTuple):
    """This holds what one server process knows of who is connected."""

    server: str
    #: These are the hashes of the tokens that are connected to this process.
    connected: Collection[str]
    #: These server processes are alive.
    alive: Collection[str]

    def corrected(self, at: list[str], keys: Collection[str]) -> list[str]:
        """Return the processes to which any of these keys is connected, given an earlier list."""
        elsewhere = [other for other in at if other != self.server and other in self.alive]
        if any(key in self.connected for key in keys):
            return sorted([*elsewhere, self.server])
        return elsewhere


class PendingSearch(NamedTuple):
    """A room is waiting for this search, such as one for a rival's move."""

    #: The name stays the same for as long as the room is waiting for the same thing.
    name: Hashable
    #: This function shares nothing with the room, so it can be sent to another process.
    think: Callable[[], Any]
    #: Whether it may take seconds.
    long: bool


@dataclass(kw_only=True)
class Room(ABC):
    members: list[RoomMember] = field(default_factory=list)
    #: This is the last turn given out. A move quotes its table's turn, so a late one is harmless.
    turns: int = 0

    def __post_init__(self) -> None:
        """Set up what lasts for one change, and is not in the room's document."""
        #: The server has run for this many seconds. Unlike the time of day, it never jumps.
        self.age = 0.0
        self.stored_parts = Parts()
        #: The change can have altered only these members' views. None means that it may be any.
        self.affected: set[int] | None = None
        #: Whether the room is to be deleted.
        self.erased = False

    def member_with(self, key: str) -> int | None:
        return next((n for n, member in enumerate(self.members) if key in member.devices), None)

    def update_presence(self, presence: Presence) -> None:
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
        """Return the name prefixes of the stored parts that a member's command needs."""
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
        elif isinstance(command, protocol.ShareTablet):
            self._share(key, member, command, now)
        else:
            self._obey(member, command, now)
        if command.id and not command.repeatable:
            obeyed[:] = [*obeyed, command.id][-protocol.MOST_UNANSWERED :]

    def findings(self, command: protocol.Command) -> QueryResults:
        """Return what a command asked to be told, once it has been obeyed."""
        return {}

    def viewer(self, revision: int) -> Callable[[str, int | None], Shown]:
        """Return a function from a browser's key, and the member that it came in as, to its view.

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
            return view_for(key, number)

        return view

    def why_shut_out(self, key: str, number: int) -> protocol.ShutOut | None:
        """Return why a browser that came in as a member is now shut out, or None if it is not."""
        # A store that was put back from a backup may not have that member yet.
        member = self.members[number] if number < len(self.members) else None
        if self.erased:
            return "ended"
        if member and member.removed:
            return "left" if member.left else "removed"
        return None if member and key in member.devices else "which-card"

    @property
    def guests(self) -> list[int]:
        """Return the members who count towards `MOST_MEMBERS`."""
        return [number for number, member in enumerate(self.members) if not member.removed]

    @property
    def due(self) -> float | None:
        """Return when something is next to happen by itself, or None if nothing is."""
        return None

    def catch_up(self, now: float) -> None:
        """Do whatever has fallen due, and needs no search."""
        return

    def pending_searches(self, now: float) -> list[PendingSearch]:
        return []

    def finish(self, search: Hashable, result: Any, now: float) -> None:
        """Use a search's result, unless the room has stopped waiting for it."""
        return

    def next_turn(self) -> int:
        self.turns += 1
        return self.turns

    def _add_member(self, liked: int) -> int:
        """Add a member, with the `liked` name if it is free, and return their number."""
        if len(self.guests) >= MOST_MEMBERS or len(self.members) >= MOST_EVER:
            raise Refused("full")
        self.members.append(RoomMember(self._free_name(liked)))
        return len(self.members) - 1

    def _free_name(self, liked: int) -> int:
        """Return a free name, reusing that of someone who has gone only if there is no other."""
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

    def _share(self, key: str, member: int, command: protocol.ShareTablet, now: float) -> None:
        raise Refused("not-now")

    def _view_while_waiting(self, key: str) -> Shown:
        return Gone(gone="turned-away")

    @property
    @abstractmethod
    def days(self) -> int:
        """Return how many days the room is kept after its last use."""

    @abstractmethod
    def admit(self, key: str, order: protocol.Join) -> int | None:
        """Find or make a browser's member, or return None if it has to wait to be let in."""

    @abstractmethod
    def _arrived(self, member: int) -> None:
        """Update the room after a member has joined it or come back to it."""

    @abstractmethod
    def _give_up(self, key: str, member: int) -> None:
        """Update the room after a browser has asked to stop being this member."""

    @abstractmethod
    def _obey(self, member: int, command: protocol.Command, now: float) -> None: ...

    @abstractmethod
    def _viewer(self, revision: int, people: list[Person]) -> Callable[[str, int], View]: ...
