"""A friendly room has one table and no teacher. The first to come play, and the rest watch."""

from collections.abc import Callable
from dataclasses import dataclass, field

from dothall.codes import load
from dothall.core.chance import Chance
from dothall.rooms import protocol
from dothall.rooms.names import NAMES
from dothall.rooms.protocol import Refused
from dothall.rooms.room import Room
from dothall.rooms.table import Table, start_of
from dothall.rooms.views import Person, PlayerView, View


@dataclass(kw_only=True)
class FriendlyRoom(Room):
    board: str
    settings: dict[str, str] = field(default_factory=dict)
    table: Table
    days = 1

    @classmethod
    def opened(cls, key: str, order: protocol.Create) -> "FriendlyRoom":
        position = start_of(order.board)
        table = Table.begin([None] * position.players, position, 1)
        room = cls(board=position.board, settings=order.settings, table=table, turns=1)
        room._newcomer(key)
        return room

    def admit(self, key: str, order: protocol.Join) -> int:
        """Return the member who has this key, or add a new one."""
        if order.teacher or order.proves_a_card:
            raise Refused("wrong-key" if order.teacher else "wrong-card")
        if (number := self.member_with(key)) is None:
            return self._newcomer(key)
        if why := self.why_shut_out(key, number):
            raise Refused(why)
        return number

    def _newcomer(self, key: str) -> int:
        number = self._add_member(Chance(key).below(NAMES))
        self.members[number].devices = [key]
        return number

    def _arrived(self, member: int) -> None:
        self._fill_the_seats()

    def _obey(self, member: int, command: protocol.Command, now: float) -> None:
        match command:
            case protocol.AtTable() if member in self.table.people:
                if self.table.obey(member, command, self.next_turn()):
                    self._play_again()
            case protocol.Teach():
                raise Refused("not-teacher")
            case _:
                raise Refused("no-seat")

    def _give_up(self, key: str, member: int) -> None:
        """Remove a member. One who has moved in an unfinished game against another resigns it."""
        table, leaver = self.table, self.members[member]
        leaver.removed = leaver.left = True
        if member not in table.people:
            return
        seat = table.seats.index(member)
        if not table.over and (table.untouched(seat) or len(table.people) == 1):
            table.hand_over(seat, None)
            self._fill_the_seats()
            return
        if not table.over:
            table.resign(seat, self.next_turn())
        table.vacate(member)
        if not table.people:
            self._play_again()

    def _play_again(self) -> None:
        """Begin a new game with the sides swapped."""
        seats = [holder if holder in self.table.people else None for holder in self.table.seats]
        self.table = Table.begin([*seats[1:], seats[0]], load(self.board), self.next_turn())
        self._fill_the_seats()

    def _fill_the_seats(self) -> None:
        empty = [seat for seat, holder in enumerate(self.table.seats) if holder is None]
        for seat, member in zip(empty, self._watchers(), strict=False):
            self.table.hand_over(seat, member)

    def _watchers(self) -> list[int]:
        seats = self.table.seats
        return [n for n, member in enumerate(self.members) if member.here and n not in seats]

    def _viewer(self, revision: int, people: list[Person]) -> Callable[[str, int], View]:
        table, watching = self.table.view(people), len(self._watchers())

        def view(key: str, member: int) -> PlayerView:
            return {
                **self._base_view(revision, member),
                "kind": "player",
                "board": self.board,
                "settings": self.settings,
                "table": table,
                "watching": watching,
                "keep_pairing": False,
            }

        return view
