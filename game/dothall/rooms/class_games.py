"""A class that plays games: a lobby, and then a table for every pupil who is here."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass, field

from dothall.codes import load
from dothall.game import Game
from dothall.registry import GAMES
from dothall.rooms import protocol
from dothall.rooms.classroom import LONGEST_HISTORY, TEACHER, TaughtRoom
from dothall.rooms.history import Past
from dothall.rooms.pairing import groups_for_a_round, groups_of_finishers
from dothall.rooms.protocol import Refused
from dothall.rooms.table import Leaver, Seat, Table
from dothall.rooms.views import Person, PlayerView, Record, TeacherView, View

MOST_ROUNDS = 50
#: With `keep_pairing`, how long a finished game stays on show, and how long a pupil then waits for
#: a new partner before getting the last one again, or a rival.
REST_SECONDS, PATIENCE_SECONDS = 10, 20


@dataclass(kw_only=True)
class GameClass(TaughtRoom):
    #: A game is in the history from the moment that it ends, and stays here while anyone is at it.
    tables: list[Table] = field(default_factory=list)
    started: bool = False
    keep_pairing: bool = False

    @property
    def _game(self) -> Game:
        return GAMES[self.board.partition(":")[0]]

    @property
    def _size(self) -> int:
        return self._game.rules.players

    @property
    def _stand_in(self) -> str:
        rival = self._game.stand_in
        assert rival, "every game for two or more declares one"
        return rival.name

    def table_of(self, member: int) -> Table | None:
        return next((table for table in self.tables if member in table.people), None)

    def _play(
        self, member: int, command: protocol.Command, now: float, history: Sequence[Past]
    ) -> None:
        match command:
            case protocol.AtTable():
                self._at_table(member, command, now)
            case protocol.Start():
                self._start()
            case protocol.NextRound(number) if self._size > 1:
                self._next_round(number, history)
            case protocol.Pair(members) if self._size > 1:
                self._pair_by_hand(members)
            case protocol.ClearPairs() if not self.started:
                self.tables = []
            case protocol.KeepPairing(on) if self._size > 1:
                self.keep_pairing = on
            case _:
                raise Refused("not-now")

    # Playing

    def _at_table(self, member: int, command: protocol.AtTable, now: float) -> None:
        table = self.table_of(member)
        if not (table and self.started):
            raise Refused("no-seat")
        if self.paused:
            raise Refused("paused")
        was_over = table.over
        agreed = table.obey(member, command, self.next_turn())
        if agreed or (was_over and table.wish and self._someone_is_away(table)):
            self._play_again(member, table)
        elif table.over and not was_over:
            self._finished(table, now)

    def rivals_to_move(self) -> list[Table]:
        if self.paused or not self.started:
            return []
        return [t for t in self.tables if t.player is not None and type(t.seats[t.player]) is str]

    def rival_moved(self, turn: int, move: str, now: float) -> None:
        """Unless the table has changed while it was thinking."""
        for table in self.rivals_to_move():
            if table.turn == turn and table.player is not None:
                table.move(table.player, move, self.next_turn())
                if table.over:
                    self._finished(table, now)

    def _finished(self, table: Table, now: float) -> None:
        table.ended_at = now
        self.file(Past(self.round, deepcopy(table)))
        self.award(table)

    def award(self, table: Table) -> None:
        share = 0.5 if len(table.winners) == len(table.seats) else 1
        for number in table.people:
            member = self.members[number]
            if table.score is None:
                member.points += share if table.seats.index(number) in table.winners else 0
            elif not member.best_turn or table.score > member.points:
                member.points, member.best_turn = float(table.score), table.turn

    def _play_again(self, member: int, table: Table) -> None:
        self._check_for_space()
        # Another pupil is better company than a rival.
        alone = len(table.people) == 1
        if table.vacated or self._someone_is_away(table) or (alone and self._free_seat()):
            self._find_a_seat(member)
        else:
            seats = [*table.seats[1:], table.seats[0]]
            self.tables[self.tables.index(table)] = self._new_table(seats)

    def _someone_is_away(self, table: Table) -> bool:
        return not all(self.members[member].here for member in table.people)

    # Seating

    def _arrived(self, member: int) -> None:
        if self.started and member != TEACHER and not self.table_of(member):
            self._find_a_seat(member)

    def _start(self) -> None:
        if not self.started:
            self.started = True
            self._seat_the_rest([])

    def _next_round(self, ending: int, history: Sequence[Past]) -> None:
        if ending != self.round:
            raise Refused("stale")
        if not self.started:
            raise Refused("not-now")
        if self.round >= MOST_ROUNDS:
            raise Refused("worn-out")
        self._check_for_space()
        broken_off = self._in_play()
        for past in broken_off:
            self.file(past)
        self.tables = []
        self.round += 1
        self._seat_the_rest([past.table for past in (*history, *broken_off) if past.table])

    def _pair_by_hand(self, members: list[int]) -> None:
        if not 0 < len(members) == len({*members} & {*self.guests}) <= self._size:
            raise Refused("no-such-member")
        self._check_for_space()
        self._seat(members)
        if self.started:
            self._seat_the_rest([])

    def _seat_the_rest(self, played: Sequence[Table]) -> None:
        """Those who are here and have no table. The others get one when they come back."""
        seated = {member for table in self.tables for member in table.people}
        points = {n: self.members[n].points for n in self._present() if n not in seated}
        for group in groups_for_a_round(points, self._size, played):
            self._seat(group)

    def _present(self) -> list[int]:
        return [number for number in self.guests if self.members[number].here]

    def _free_seat(self) -> tuple[Table, int] | None:
        """One from which no move has been made, held by a rival or by someone who has gone away."""

        def spare(holder: Seat) -> bool:
            return not (isinstance(holder, int) and self.members[holder].here)

        for table in self.tables:
            for seat, holder in enumerate(table.seats):
                if spare(holder) and table.untouched(seat) and not all(map(spare, table.seats)):
                    return table, seat
        return None

    def _find_a_seat(self, member: int) -> None:
        """No game is broken off for them."""
        if free := self._free_seat():
            self._stand_up(member)
            free[0].hand_over(free[1], member)
            self.clear_empty_tables()
        else:
            self._seat([member])

    def _seat(self, group: list[int]) -> None:
        """A new table takes an emptied one's place, so that the projector's others stay put."""
        for member in group:
            self._stand_up(member)
        rivals = [self._stand_in for _ in range(self._size - len(group))]
        place = next((n for n, t in enumerate(self.tables) if not t.people), len(self.tables))
        self.tables.insert(place, self._new_table([*group, *rivals]))
        self.clear_empty_tables()

    def _stand_up(self, member: int) -> None:
        """A game that is not over is broken off, for everyone in it."""
        if not (table := self.table_of(member)):
            return
        if not table.over and table.moves:
            self.file(Past(self.round, deepcopy(table)))
        for leaver in [member] if table.over else table.people:
            table.vacate(leaver)

    def _new_table(self, seats: list[Seat]) -> Table:
        return Table.begin(seats, load(self.board), self.next_turn())

    def _left(self, pupil: int) -> None:
        """A rival plays on for them, if there is anyone to play against."""
        table = self.table_of(pupil)
        if table and self.started and not table.over and len(table.people) > 1:
            seat = table.seats.index(pupil)
            if not table.untouched(seat):
                table.leavers.append(Leaver(pupil, seat, table.code))
            table.hand_over(seat, self._stand_in)
        else:
            self._stand_up(pupil)
            self.clear_empty_tables()

    def clear_empty_tables(self) -> None:
        self.tables = [table for table in self.tables if table.people]

    # Pairing again as they finish

    @property
    def due(self) -> float | None:
        if not self.keep_pairing or self.paused or self.filed >= LONGEST_HISTORY:
            return None
        rested = [table.ended_at + REST_SECONDS for table in self.tables if table.over]
        moments = sorted([*rested, *(moment + PATIENCE_SECONDS for moment in rested)])
        return next(filter(self._finishers, moments), None)

    def pair_finishers(self, now: float) -> None:
        for group in self._finishers(now) if self.due is not None else ():
            if len(group) == 1:
                self._find_a_seat(group[0])
            else:
                self._seat(group)

    def _finishers(self, now: float) -> list[list[int]]:
        at = {n: table for table in self.tables for n in table.people if self.members[n].here}
        free = [n for n in at if at[n].over and at[n].ended_at + REST_SECONDS <= now]
        free.sort(key=lambda member: -self.members[member].points)
        # There is no use in waiting if nobody else is playing.
        patience = PATIENCE_SECONDS if len(free) < len(at) else 0
        impatient = {n for n in free if at[n].ended_at + REST_SECONDS + patience <= now}
        return groups_of_finishers({n: at[n] for n in free}, impatient, self._size)

    # Views

    def _in_play(self) -> list[Past]:
        tables = self.tables if self.started else []
        # A game for one that is never finished has no result.
        return [Past(self.round, t) for t in tables if not t.over and len(t.seats) > 1]

    def _viewer(self, revision: int, people: list[Person]) -> Callable[[int], View]:
        tables = [table.view(people) for table in self.tables]
        seated = zip(self.tables, tables, strict=True) if self.started else ()
        own = {member: shown for table, shown in seated for member in table.people}
        # Names and scores only: another pupil's game would give the answer away.
        best = (self.members[n] for n in self.guests if self.members[n].best_turn)
        records = [
            Record(name=member.name, score=int(member.points))
            for member in sorted(best, key=lambda member: (-member.points, member.best_turn))
        ]

        def view(member: int) -> PlayerView | TeacherView:
            basics = self._basics(revision, member, records)
            if member == TEACHER:
                return {
                    **basics,
                    "kind": "teacher",
                    "pupils": [people[number] for number in self.guests],
                    "locked": self.locked,
                    "tables": tables,
                    "started": self.started,
                    "keep_pairing": self.keep_pairing,
                }
            return {
                **basics,
                "kind": "player",
                "table": own.get(member),
                "watching": 0,
                "keep_pairing": self.keep_pairing,
            }

        return view
