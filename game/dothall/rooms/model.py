"""A room as it is stored. docs/rooms.md describes the format."""

from typing import Literal, TypedDict

from dothall.position import Position

VERSION = 1

#: A member's number, a rival's name, or None while the seat is empty.
Seat = int | str | None


class Refused(Exception):
    """A message that changes nothing. Its argument is the error's name."""


class Member(TypedDict):
    key: str  # the hash of the token
    name: int  # see `names`
    at: list[str]  # the server process and connection, or empty while away
    removed: bool


class Wish(TypedDict):
    what: Literal["back", "rematch"]
    seats: list[int]  # those who have agreed, the asker first


class Table(TypedDict):
    seats: list[Seat]
    code: str
    turn: int
    player: int | None  # None once it is over
    winners: list[int]
    score: int | None
    resigned: int | None
    wish: Wish | None


class Result(TypedDict):
    round: int
    table: Table


class Contest(TypedDict):
    rows: str  # the map, with spaces between rows
    pace: int  # seconds to a tick
    start: int  # seconds since 1970
    puzzle: int  # the number of the one that qualifies, or 0
    kind: str  # of computer snake, for the seats that nobody took
    entrants: list[int]  # members, in order of entry, which is snake order
    queues: list[str]
    log: list[list[int]]  # for each tick, the snakes that spent a J
    standings: list[int]


class Room(TypedDict):
    version: int
    board: str
    settings: dict[str, str]
    members: list[Member]
    tables: list[Table]
    turns: int  # the last turn number given to any table
    teacher: bool  # if so, member 0 is the teacher
    round: int
    results: list[Result]
    paused: bool
    locked: bool
    ended: bool
    contest: Contest | None
    placings: list[list[int]]  # round, member, snake, place, points


def new_room(board: str, settings: dict[str, str], teacher: bool) -> Room:
    return Room(
        version=VERSION,
        board=board,
        settings=settings,
        members=[],
        tables=[],
        turns=0,
        teacher=teacher,
        round=1,
        results=[],
        paused=False,
        locked=False,
        ended=False,
        contest=None,
        placings=[],
    )


def new_table(room: Room, seats: list[Seat], position: Position) -> Table:
    """Also used to replace a table whenever its board changes."""
    room["turns"] += 1
    return Table(
        seats=seats,
        code=position.code,
        turn=room["turns"],
        player=None if position.over else position.player,
        winners=list(position.winners),
        score=position.score,
        resigned=None,
        wish=None,
    )


def table_of(room: Room, member: int) -> Table | None:
    return next((table for table in room["tables"] if member in table["seats"]), None)


def pupils(room: Room) -> list[int]:
    return [n for n, member in enumerate(room["members"]) if n and not member["removed"]]
