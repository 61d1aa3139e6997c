"""A class's past games and contests, and the results that are read from them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from dothall.rooms.coursework import Assignment
from dothall.rooms.protocol import PIT
from dothall.rooms.replies import Note, Result, ResultRow
from dothall.rooms.table import Table


@dataclass
class Placing:
    member: int
    snake: int
    place: int


@dataclass
class Past:
    """A game that ended or was broken off, or else a contest or a lesson."""

    round: int
    table: Table | None = None
    placings: list[Placing] = field(default_factory=list)
    assignment: Assignment | None = None


#: Stands for a stored entry that is damaged, so that the others keep their numbers.
UNREADABLE = Past(0)


def result_rows(
    history: Sequence[Past], names: Sequence[int], totals: Sequence[float]
) -> list[ResultRow]:
    """Names and totals are by member."""
    rows: list[ResultRow] = []
    for game, past in enumerate(history, 1):
        parts = _parts_in(past.table) if past.table else map(_part_of, past.placings)
        rows += (
            ResultRow(
                round=past.round,
                name=names[part.member],
                seat=part.seat,
                against=[names[n] if isinstance(n, int) else n for n in part.against],
                result=part.result,
                total=totals[part.member],
                code=part.code,
                game=game,
                note=part.note,
            )
            for part in parts
        )
    return rows


@dataclass
class _Part:
    member: int
    seat: int
    against: list[int | str]
    result: Result
    code: str
    note: Note = ""


def _part_of(placing: Placing) -> _Part:
    return _Part(placing.member, placing.snake, [], placing.place, PIT)


def _parts_in(table: Table) -> Iterator[_Part]:
    """A pupil who left has the game as far as they played it, and is named before their rival."""
    leavers = [(leaver.seat, leaver.member) for leaver in table.leavers]
    holders = [(seat, holder) for seat, holder in enumerate(table.seats) if holder is not None]
    for seat, holder in holders:
        for leaver in table.leavers:
            if leaver.seat == seat:
                against = [other for at, other in holders if at != seat]
                yield _Part(leaver.member, seat + 1, against, "unfinished", leaver.code, "left")
        if isinstance(holder, int):
            against = [other for at, other in (*leavers, *holders) if at != seat]
            part = _Part(holder, seat + 1, against, _result(table, seat), table.code)
            if table.resigned == seat:
                part.note = "resigned"
            yield part


def _result(table: Table, seat: int) -> Result:
    if not table.over:
        return "unfinished"
    if table.score is not None:
        return table.score
    if len(table.winners) == len(table.seats):
        return "draw"
    return "win" if seat in table.winners else "loss"
