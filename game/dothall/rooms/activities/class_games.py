"""In this activity a class waits in a lobby, and then every pupil who is here plays at a table."""

from collections.abc import Callable, Hashable, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Self

from dothall.codes import load
from dothall.core.game import Game
from dothall.registry import GAMES, RIVALS
from dothall.rooms import protocol
from dothall.rooms.activities.activity import Activity
from dothall.rooms.activities.pairing import groups_for_a_round, groups_of_finishers
from dothall.rooms.history import PastGame
from dothall.rooms.parts import PAST
from dothall.rooms.protocol import PIT, TEACHER, Refused
from dothall.rooms.roll import LONGEST_HISTORY, Roll
from dothall.rooms.room import PendingSearch
from dothall.rooms.table import Leaver, Seat, Table, start_of
from dothall.rooms.views import BaseView, Person, ScoreView, View

MOST_ROUNDS = 50
#: With `keep_pairing`, a finished game stays on show for REST_SECONDS. A pupil then waits up to
#: PATIENCE_SECONDS for a new partner, before getting the last one again or a rival.
REST_SECONDS, PATIENCE_SECONDS = 10, 20
#: For this long a pupil who has gone away may only be reconnecting, so nobody gets their seat.
#: It goes by the server's age, which stands still while the server is down.
SEAT_KEPT_SECONDS = 30


@dataclass
class ClassGames(Activity):
    board: str = ""
    settings: dict[str, str] = field(default_factory=dict)
    round: int = 1
    #: A game is in the history from the moment that it ends, and stays here while anyone is at it.
    tables: list[Table] = field(default_factory=list)
    started: bool = False
    keep_pairing: bool = False
    kind: str = "games"

    @classmethod
    def begun_by(cls, command: protocol.Command) -> Self | None:
        if isinstance(command, protocol.SetGame) and command.board != PIT:
            return cls(start_of(command.board).board, command.settings)
        return None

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

    def reads(self, command: protocol.Command) -> list[str]:
        return [PAST] if isinstance(command, protocol.NextRound) else []

    def obey(self, roll: Roll, member: int, command: protocol.Command, now: float) -> None:
        match command:
            case protocol.AtTable():
                self._at_table(roll, member, command, now)
            case protocol.Start():
                if not self.started:
                    self.started = True
                    self._seat_the_rest(roll, [])
            case protocol.NextRound(number) if self._size > 1:
                self._next_round(roll, number)
            case protocol.Pair(members) if self._size > 1:
                self._pair_by_hand(roll, members)
            case protocol.ClearPairs() if not self.started:
                self.tables = []
            case protocol.KeepPairing(on) if self._size > 1:
                self.keep_pairing = on
            case _:
                raise Refused("not-now")

    # Playing

    def _at_table(self, roll: Roll, member: int, command: protocol.AtTable, now: float) -> None:
        table = self.table_of(member)
        if not (table and self.started):
            raise Refused("no-seat")
        if roll.paused:
            raise Refused("paused")
        was_over = table.over
        agreed = table.obey(member, command, roll.next_turn())
        if agreed or (was_over and table.wish and self._someone_is_away(roll, table)):
            self._play_again(roll, member, table)
        elif table.over and not was_over:
            self._finished(roll, table, now)

    def pending_searches(self, roll: Roll, now: float) -> list[PendingSearch]:
        """Return a search for each rival that is to move, named by its table's turn."""
        return [
            PendingSearch(table.turn, partial(_rivals_move, rival, table.code), long=False)
            for table in (self.tables if self.started else ())
            if table.player is not None and isinstance(rival := table.seats[table.player], str)
        ]

    def finish(self, roll: Roll, search: Hashable, result: Any, now: float) -> None:
        for table in self.tables:
            if table.turn == search and table.player is not None:
                table.move(table.player, result, roll.next_turn())
                if table.over:
                    self._finished(roll, table, now)

    def _finished(self, roll: Roll, table: Table, now: float) -> None:
        table.ended_at = now
        roll.file(PastGame(self.round, deepcopy(table)))
        self.award(roll, table)

    def award(self, roll: Roll, table: Table) -> None:
        share = 0.5 if len(table.winners) == len(table.seats) else 1
        for number in table.people:
            member = roll.members[number]
            if table.score is None:
                member.points += share if table.seats.index(number) in table.winners else 0
            elif not member.best_turn or table.score > member.points:
                member.points, member.best_turn = float(table.score), table.turn

    def _play_again(self, roll: Roll, member: int, table: Table) -> None:
        roll.check_for_space()
        # Another pupil is better company than a rival.
        alone = len(table.people) == 1
        if table.vacated or self._someone_is_away(roll, table) or (alone and self._free_seat(roll)):
            self._find_a_seat(roll, member)
        else:
            seats = [*table.seats[1:], table.seats[0]]
            self.tables[self.tables.index(table)] = self._new_table(roll, seats)

    def _someone_is_away(self, roll: Roll, table: Table) -> bool:
        return not all(roll.members[member].here for member in table.people)

    # Seating

    def arrived(self, roll: Roll, pupil: int) -> None:
        if self.started and not self.table_of(pupil):
            self._find_a_seat(roll, pupil)

    def _next_round(self, roll: Roll, ending: int) -> None:
        if ending != self.round:
            raise Refused("stale")
        if not self.started:
            raise Refused("not-now")
        if self.round >= MOST_ROUNDS:
            raise Refused("worn-out")
        roll.check_for_space()
        for past in self.in_play():
            roll.file(past)
        self.tables = []
        self.round += 1
        self._seat_the_rest(
            roll, [past.table for _, past in roll.stored_parts.every(PastGame) if past.table]
        )

    def _pair_by_hand(self, roll: Roll, members: list[int]) -> None:
        if not 0 < len(members) == len({*members} & {*roll.guests}) <= self._size:
            raise Refused("no-such-member")
        roll.check_for_space()
        self._seat(roll, members)
        if self.started:
            self._seat_the_rest(roll, [])

    def _seat_the_rest(self, roll: Roll, played: Sequence[Table]) -> None:
        """Seat the pupils who are here and have no table. The others get one when they return."""
        seated = {member for table in self.tables for member in table.people}
        waiting = (n for n in roll.guests if roll.members[n].here and n not in seated)
        points = {number: roll.members[number].points for number in waiting}
        for group in groups_for_a_round(points, self._size, played):
            self._seat(roll, group)

    def _free_seat(self, roll: Roll) -> tuple[Table, int] | None:
        """Find a seat that has made no move, and is held by a rival or by a pupil who is away."""

        def present(holder: Seat) -> bool:
            return isinstance(holder, int) and roll.members[holder].here

        def spare(holder: Seat) -> bool:
            since = roll.members[holder].away_since if isinstance(holder, int) else None
            return not present(holder) and (since is None or since + SEAT_KEPT_SECONDS <= roll.age)

        for table in self.tables:
            for seat, holder in enumerate(table.seats):
                if spare(holder) and table.untouched(seat) and any(map(present, table.seats)):
                    return table, seat
        return None

    def _find_a_seat(self, roll: Roll, member: int) -> None:
        """Give a pupil a free seat or else a new table, without breaking off anyone's game."""
        if free := self._free_seat(roll):
            self._stand_up(roll, member)
            free[0].hand_over(free[1], member)
            self.clear_empty_tables()
        else:
            self._seat(roll, [member])

    def _seat(self, roll: Roll, group: list[int]) -> None:
        """Seat a group at a new table, in an emptied one's place so that the others stay put."""
        for member in group:
            self._stand_up(roll, member)
        rivals = [self._stand_in for _ in range(self._size - len(group))]
        place = next((n for n, t in enumerate(self.tables) if not t.people), len(self.tables))
        self.tables.insert(place, self._new_table(roll, [*group, *rivals]))
        self.clear_empty_tables()

    def _stand_up(self, roll: Roll, member: int) -> None:
        """Take a pupil from their table. An unfinished game is broken off for everyone in it."""
        if not (table := self.table_of(member)):
            return
        if not table.over and table.moves:
            roll.file(PastGame(self.round, deepcopy(table)))
        for leaver in [member] if table.over else table.people:
            table.vacate(leaver)

    def _new_table(self, roll: Roll, seats: list[Seat]) -> Table:
        return Table.begin(seats, load(self.board), roll.next_turn())

    def left(self, roll: Roll, pupil: int) -> None:
        """Give a removed pupil's seat to a rival, if anyone is left to play against it."""
        table = self.table_of(pupil)
        if table and self.started and not table.over:
            seat, others = table.seats.index(pupil), len(table.people) > 1
            if not table.untouched(seat):
                table.leavers.append(Leaver(pupil, seat, table.code))
            table.hand_over(seat, self._stand_in if others else None)
            if table.leavers and not others:
                roll.file(PastGame(self.round, table))
        else:
            self._stand_up(roll, pupil)
        self.clear_empty_tables()

    def clear_empty_tables(self) -> None:
        self.tables = [table for table in self.tables if table.people]

    # Pairing again as they finish

    def due(self, roll: Roll) -> float | None:
        if not self.keep_pairing or roll.filed >= LONGEST_HISTORY:
            return None
        rested = [table.ended_at + REST_SECONDS for table in self.tables if table.over]
        moments = sorted([*rested, *(moment + PATIENCE_SECONDS for moment in rested)])
        return next((moment for moment in moments if self._finishers(roll, moment)), None)

    def catch_up(self, roll: Roll, now: float) -> None:
        for group in self._finishers(roll, now) if self.due(roll) is not None else ():
            if len(group) == 1:
                self._find_a_seat(roll, group[0])
            else:
                self._seat(roll, group)

    def _finishers(self, roll: Roll, now: float) -> list[list[int]]:
        at = {n: table for table in self.tables for n in table.people if roll.members[n].here}
        free = [n for n in at if at[n].over and at[n].ended_at + REST_SECONDS <= now]
        free.sort(key=lambda member: -roll.members[member].points)
        # There is no use in waiting if nobody else is playing.
        patience = PATIENCE_SECONDS if len(free) < len(at) else 0
        impatient = {n for n in free if at[n].ended_at + REST_SECONDS + patience <= now}
        return groups_of_finishers({n: at[n] for n in free}, impatient, self._size)

    # Views

    def in_play(self) -> list[PastGame]:
        tables = self.tables if self.started else []
        # A game for one that is never finished has no result.
        return [PastGame(self.round, t) for t in tables if not t.over and len(t.seats) > 1]

    def viewer(self, roll: Roll, people: list[Person]) -> Callable[[BaseView], View]:
        tables = [table.view(people) for table in self.tables]
        seated = zip(self.tables, tables, strict=True) if self.started else ()
        own = {member: shown for table, shown in seated for member in table.people}
        # Only names and scores are shown, since another pupil's game would give the answer away.
        best = (roll.members[n] for n in roll.guests if roll.members[n].best_turn)
        records = [
            ScoreView(name=member.name, score=int(member.points))
            for member in sorted(best, key=lambda member: (-member.points, member.best_turn))
        ]

        def view(base: BaseView) -> View:
            base = {**base, "board": self.board, "settings": self.settings}
            base["round"], base["records"] = self.round, records
            if base["you"] == TEACHER:
                return {
                    **base,
                    "kind": "teacher",
                    "pupils": [people[number] for number in roll.guests],
                    "tables": tables,
                    "started": self.started,
                    "keep_pairing": self.keep_pairing,
                }
            return {
                **base,
                "kind": "player",
                "table": own.get(base["you"]),
                "watching": 0,
                "keep_pairing": self.keep_pairing,
            }

        return view


def _rivals_move(rival: str, code: str) -> str:
    return RIVALS[rival].choose(load(code))
