"""What both kinds of class have: a teacher, her controls and a history."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from dothall.rooms import cards, protocol
from dothall.rooms.coursework import Roll
from dothall.rooms.history import Past, result_rows
from dothall.rooms.protocol import Refused
from dothall.rooms.replies import ResultRow
from dothall.rooms.room import Room
from dothall.rooms.views import Basics, Card, Record, Shown, Support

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
    #: None unless the teacher has listed her pupils.
    roll: Roll | None = None

    @property
    def guests(self) -> list[int]:
        return [number for number in super().guests if number != TEACHER]

    def results(self, history: Sequence[Past]) -> list[ResultRow]:
        names, totals = [m.name for m in self.members], [m.points for m in self.members]
        return result_rows([*history, *self._in_play()], names, totals)

    def file(self, past: Past) -> None:
        self.to_file.append(past)
        self.filed += 1

    def admit_by_card(self, key: str, card: str, now: float) -> int:
        """With no card, as whoever that browser was last."""
        number = self.member_with(key)
        if number == TEACHER:
            return number
        if not card and (number is None or self.members[number].removed):
            raise Refused("which-card")
        if card:
            return cards.claim(self.members, key, card, self.locked, now)
        assert number
        self.members[number].came_at = now
        return number

    def break_off(self) -> None:
        """The games that are being played go into the results as they stand."""
        for past in self._in_play():
            self.file(past)

    def viewer(self, revision: int) -> Callable[[int], Shown]:
        view_of, roll = super().viewer(revision), self.roll
        if not roll:
            return view_of
        shared = roll.shared_views()

        def view(member: int) -> Shown:
            shown = view_of(member)
            if "gone" not in shown and member == TEACHER:
                shown["roll"] = roll.teachers_view(self._cards(), len(self.members) - 1, shared)
            elif "gone" not in shown:
                shown["roll"] = roll.pupils_view(member, self.members[TEACHER].here, shared)
            return shown

        return view

    def _cards(self) -> dict[str, Card]:
        members = self.members
        return {
            str(n): Card(secret=cards.secret_of(members, n), held=bool(members[n].devices))
            for n in self.guests
        }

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
            case protocol.ForTheRoll() if self.roll:
                self._keep_the_roll(self.roll, command, now)
            case protocol.SendWork() if self.roll and member != TEACHER:
                self.roll.take(member, command, now)
            case protocol.GiveUpSeat() if not self.roll:
                self._remove(member)
                self.members[member].left = True
            case _:
                self._play(member, command, now, history)

    def _keep_the_roll(self, roll: Roll, command: protocol.ForTheRoll, now: float) -> None:
        if getattr(command, "member", None) not in (None, *self.guests):
            raise Refused("no-such-member")
        match command:
            case protocol.DealCards(total) if total < len(self.members):
                # Another of the teacher's browsers has just given those cards to other pupils.
                raise Refused("stale")
            case protocol.DealCards(total):
                cards.deal_cards(self.members, total)
            case protocol.FreeCard(pupil):
                self.members[pupil].devices = []
            case protocol.ReplaceCard(pupil):
                self.members[pupil].devices = []
                self.members[pupil].cards_replaced += 1
            case protocol.Assign():
                for assignment in roll.assign(command, now):
                    self.file(Past(self.round, assignment=assignment))
            case protocol.SetMode(number, mode):
                roll.set_mode(number, mode)
            case protocol.SetPace(number, task):
                roll.set_pace(number, task)
            case protocol.Reveal(number, stage):
                roll.assignment(number).revealed = stage
            case protocol.Restart(number, pupil):
                roll.restart(number, pupil)
            case protocol.SetSupport(pupil, shift, language, reading):
                roll.supports[pupil] = Support(shift=shift, language=language, reading=reading)
        # With nothing live, her screen has no button to end a pause.
        if isinstance(command, protocol.Assign | protocol.SetMode):
            self.paused &= roll.playing or any(one.mode == "live" for one in roll.assignments)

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
