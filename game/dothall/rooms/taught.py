"""What both kinds of class have: a teacher, her controls and a history."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field

from dothall.rooms import protocol
from dothall.rooms.history import Past, result_rows
from dothall.rooms.protocol import Basics, Record, Refused, ResultRow
from dothall.rooms.room import Room

TEACHER = 0
#: Games and contests in one class's history, past which no new one begins.
LONGEST_HISTORY = 10_000


@dataclass(kw_only=True)
class TaughtRoom(Room):
    round: int = 1
    paused: bool = False
    locked: bool = False
    #: The history's length.
    filed: int = 0
    #: Its newest entries. The store takes them out, in the write that stores the room.
    to_file: list[Past] = field(default_factory=list)

    @property
    def guests(self) -> list[int]:
        return [number for number in super().guests if number != TEACHER]

    def results(self, history: Sequence[Past]) -> list[ResultRow]:
        names, totals = [m.name for m in self.members], [m.points for m in self.members]
        return result_rows([*history, *self._in_play()], names, totals)

    def file(self, past: Past) -> None:
        self.to_file.append(past)
        self.filed += 1

    def _check_the_door(self) -> None:
        if self.locked:
            raise Refused("locked")
        super()._check_the_door()

    def _check_for_space(self) -> None:
        if self.filed >= LONGEST_HISTORY:
            raise Refused("worn-out")

    def _obey(
        self, member: int, command: protocol.Command, now: float, history: Sequence[Past]
    ) -> None:
        if isinstance(command, protocol.Teach) and member != TEACHER:
            raise Refused("not-teacher")
        match command:
            case protocol.Pause(on):
                self._pause(on, now)
            case protocol.Lock(on):
                self.locked = on
            case protocol.End():
                self.ended = True
            case protocol.Results():
                pass
            case protocol.Remove(pupil):
                self._remove(pupil)
            case protocol.GiveUpSeat():
                self._remove(member)
                self.members[member].left = True
            case _:
                self._play(member, command, now, history)

    def _pause(self, on: bool, now: float) -> None:
        self.paused = on

    def _remove(self, pupil: int) -> None:
        if pupil not in self.guests:
            raise Refused("no-such-member")
        self.members[pupil].removed = True
        self._left(pupil)

    def _basics(self, revision: int, member: int, records: list[Record]) -> Basics:
        basics = super()._basics(revision, member, records)
        basics["teacher"], basics["round"], basics["paused"] = True, self.round, self.paused
        basics["stranded"] = self.paused and not self.members[TEACHER].here
        return basics

    def _in_play(self) -> list[Past]:
        """What belongs in the results, but is not in the history yet."""
        return []

    @abstractmethod
    def _left(self, pupil: int) -> None:
        """For good."""

    @abstractmethod
    def _play(
        self, member: int, command: protocol.Command, now: float, history: Sequence[Past]
    ) -> None:
        """Any command that is this kind of class's own."""
