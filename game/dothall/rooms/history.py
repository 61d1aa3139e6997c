"""A class's results are read from its history of past games and contests."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from dothall.rooms.protocol import PIT
from dothall.rooms.replies import Note, Result, ResultRow
from dothall.rooms.room import RoomMember
from dothall.rooms.table import Table


@dataclass
class Placing:
    member: int
    snake: int
    place: int


@dataclass
class PastGame:
    """This records one contest, or one game that ended or was broken off."""

    round: int
    table: Table | None = None
    placings: list[Placing] = field(default_factory=list)

    @property
    def players(self) -> list["_Player"]:
        if self.table:
            return list(_players_in(self.table))
        return [_Player(one.member, one.snake, [], one.place, PIT) for one in self.placings]

    @property
    def members(self) -> list[int]:
        return [player.member for player in self.players]


def result_rows(history: Mapping[int, PastGame], members: Sequence[RoomMember]) -> list[ResultRow]:
    """Return a row for each pupil in each game, from a history that is keyed by game number."""
    return [
        ResultRow(
            round=past.round,
            member=player.member,
            name=members[player.member].name,
            seat=player.seat,
            against=[members[n].name if isinstance(n, int) else n for n in player.against],
            result=player.result,
            total=members[player.member].points,
            code=player.code,
            game=game,
            note=player.note,
        )
        for game, past in history.items()
        for player in past.players
        if not members[player.member].erased
    ]


@dataclass
class _Player:
    member: int
    seat: int
    against: list[int | str]
    result: Result
    code: str
    note: Note = ""


def _players_in(table: Table) -> Iterator[_Player]:
    """List a game's pupils. One who left has it as they left it, and is named before the rival."""
    leavers = [(leaver.seat, leaver.member) for leaver in table.leavers]
    holders = [(seat, holder) for seat, holder in enumerate(table.seats) if holder is not None]
    for seat, holder in enumerate(table.seats):
        for leaver in table.leavers:
            if leaver.seat == seat:
                against = [other for at, other in holders if at != seat]
                yield _Player(leaver.member, seat + 1, against, "unfinished", leaver.code, "left")
        if isinstance(holder, int):
            against = [other for at, other in (*leavers, *holders) if at != seat]
            player = _Player(holder, seat + 1, against, _result(table, seat), table.code)
            if table.resigned == seat:
                player.note = "resigned"
            yield player


def _result(table: Table, seat: int) -> Result:
    if not table.over:
        return "unfinished"
    if table.score is not None:
        return table.score
    if len(table.winners) == len(table.seats):
        return "draw"
    return "win" if seat in table.winners else "loss"
