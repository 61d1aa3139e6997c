"""What every kind of room has: members, who come and go.

A method that raises Refused may have left the room half changed. So a caller works on a copy, and
keeps it only on success.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from dothall.chance import Chance
from dothall.rooms import protocol
from dothall.rooms.history import Past
from dothall.rooms.names import NAMES
from dothall.rooms.protocol import Refused
from dothall.rooms.table import Table
from dothall.rooms.views import Basics, Gone, Person, Record, Shown, View

#: Besides a teacher, and those who have been removed or have given up their seats.
MOST_MEMBERS = 80
# Those are kept for the results' sake, so they need a limit too.
_MOST_EVER = 500


@dataclass
class Member:
    #: The hash of the token.
    key: str
    name: int
    #: The server processes to which this member has any connections.
    at: list[str] = field(default_factory=list)
    removed: bool = False
    #: Removed at their own wish.
    left: bool = False
    #: One for a win and a half for a draw; a contest's points; or a best score.
    points: float = 0.0
    #: In a game for one, the turn that made the best score; 0 until a game is finished.
    best_turn: int = 0
    #: A listed pupil has no key of their own, but those of the browsers that hold their card.
    devices: list[str] = field(default_factory=list)
    came_at: float = 0.0
    cards_replaced: int = 0

    @property
    def here(self) -> bool:
        return bool(self.at) and not self.removed


@dataclass(kw_only=True)
class Room(ABC):
    board: str
    settings: dict[str, str] = field(default_factory=dict)
    members: list[Member] = field(default_factory=list)
    #: The last turn number that was given out.
    turns: int = 0
    ended: bool = False

    def member_with(self, key: str) -> int | None:
        members = enumerate(self.members)
        return next((n for n, one in members if one.key == key or key in one.devices), None)

    def admit(self, key: str) -> int:
        """The same key always leads back to the same member."""
        if (number := self.member_with(key)) is not None:
            self._check_not_removed(number)
            return number
        self._check_the_door()
        unused = self._names_not_held_by(self.members) or self._names_not_held_by(
            [member for member in self.members if not member.removed]
        )
        self.members.append(Member(key, Chance(key).pick(unused)))
        return len(self.members) - 1

    def take_register(self, server: str, connected: Collection[int], alive: set[str]) -> None:
        """One process says who is connected to it. Nobody is connected to one that has died."""
        arrivals = []
        for number, member in enumerate(self.members):
            was_here = member.here
            elsewhere = [other for other in member.at if other != server and other in alive]
            member.at = sorted([*elsewhere, server]) if number in connected else elsewhere
            if member.here and not was_here:
                arrivals.append(number)
        for number in arrivals:
            self._arrived(number)

    def obey(
        self, member: int, command: protocol.Command, now: float, history: Sequence[Past] = ()
    ) -> None:
        """Of those that change the room, only `NextRound` reads the history."""
        if isinstance(command, protocol.Look):
            return
        self._check_not_removed(member)
        self._obey(member, command, now, history)

    def viewer(self, revision: int) -> Callable[[int], Shown]:
        """What each member sees. Whatever their views share is worked out once."""
        people = [
            Person(member=number, name=member.name, here=member.here, points=member.points)
            for number, member in enumerate(self.members)
        ]
        view_for = self._viewer(revision, people)

        def view(number: int) -> Shown:
            member = self.members[number]
            if self.ended:
                return Gone(gone="ended")
            if member.removed:
                return Gone(gone="left" if member.left else "removed")
            return view_for(number)

        return view

    @property
    def guests(self) -> list[int]:
        """Those who count towards the limit."""
        return [number for number, member in enumerate(self.members) if not member.removed]

    @property
    def due(self) -> float | None:
        """When something is next to happen by itself."""
        return None

    def rivals_to_move(self) -> list[Table]:
        return []

    def next_turn(self) -> int:
        self.turns += 1
        return self.turns

    def _check_not_removed(self, number: int) -> None:
        if (member := self.members[number]).removed:
            raise Refused("left" if member.left else "removed")

    def _check_the_door(self) -> None:
        if len(self.guests) >= MOST_MEMBERS or len(self.members) >= _MOST_EVER:
            raise Refused("full")

    def _names_not_held_by(self, members: list[Member]) -> list[int]:
        return sorted(set(range(NAMES)) - {member.name for member in members})

    def _basics(self, revision: int, member: int, records: list[Record]) -> Basics:
        return Basics(
            revision=revision,
            board=self.board,
            settings=self.settings,
            teacher=False,
            you=member,
            name=self.members[member].name,
            round=1,
            paused=False,
            stranded=False,
            records=records,
        )

    def _arrived(self, member: int) -> None:
        """For the first time, or after being away."""
        return

    @abstractmethod
    def _obey(
        self, member: int, command: protocol.Command, now: float, history: Sequence[Past]
    ) -> None: ...

    @abstractmethod
    def _viewer(self, revision: int, people: list[Person]) -> Callable[[int], View]: ...
