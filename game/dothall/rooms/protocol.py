"""What a page may ask of the room server, and why it may be refused.

A command gets one of the `replies`, which carry `views`. In all three, fields are only ever added,
with defaults, since a browser may hold the last release's page.
"""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal, NamedTuple

#: A version 1 page takes no `Change`, and no `game` or `note` in a `ResultRow`. It expects to be
#: pushed its own changes too, before the reply.
VERSION = 2
#: The board of a class that has contests.
PIT = "pit"
#: The first entry into a contest leaves the others at least this long.
ENTRY_SECONDS = 30
#: The most rooms that one `ListClasses` may ask about.
MOST_LISTED = 150

# Commands


class Limit(NamedTuple):
    """What the server allows of a field, beyond its type."""

    max_length: int | None = None
    pattern: str | None = None
    ge: int | None = None
    le: int | None = None


Number = Annotated[int, Limit(ge=0, le=2**53 - 1)]
TOKEN_PATTERN = r"^[A-Za-z0-9_-]{22,64}\Z"
Token = Annotated[str, Limit(pattern=TOKEN_PATTERN)]
Word = Annotated[str, Limit(pattern=r"^[a-z]{1,12}\Z")]
TypedCode = Annotated[str, Limit(max_length=40)]
Settings = Annotated[dict[Word, Word], Limit(max_length=8)]
Mode = Literal["live", "homework", "closed"]
Queue = Annotated[str, Limit(max_length=1000)]

COMMANDS: dict[str, type["Command"]] = {}


@dataclass(frozen=True)
class Command:
    verb: ClassVar[str]

    def __init_subclass__(cls, verb: str = "") -> None:
        if verb:
            cls.verb, COMMANDS[verb] = verb, cls

    def written(self) -> dict[str, object]:
        return {"do": self.verb, **vars(self)}


@dataclass(frozen=True, kw_only=True)
class Greeting(Command):
    token: Token
    version: Number = 1


@dataclass(frozen=True)
class Create(Greeting, verb="create"):
    board: Annotated[str, Limit(max_length=4000)]
    settings: Settings = field(default_factory=dict)
    teacher: bool = False
    #: Pupils wait for `Start`.
    lobby: bool = False
    #: How many pupils are on the teacher's list. With any, the class lasts a year.
    cards: Number = 0


@dataclass(frozen=True)
class Join(Greeting, verb="join"):
    room: TypedCode
    #: The token came from a private link, so it must be the teacher's.
    teacher: bool = False
    #: In a listed class: the number of the picture that was tapped, or what a scanned card says.
    card: Annotated[str, Limit(pattern=r"^([0-9]{1,3}(-[0-9a-f]{1,12})?)?\Z")] = ""


@dataclass(frozen=True)
class ListCards(Command, verb="cards"):
    """The pictures of a listed class. It does not join."""

    room: TypedCode


@dataclass(frozen=True)
class ListClasses(Command, verb="classes"):
    """Which of these rooms are open classes whose teacher has that token? It joins none."""

    tokens: Annotated[dict[TypedCode, Token], Limit(max_length=MOST_LISTED)]


class Look(Command, verb="look"):
    pass


class GiveUpSeat(Command, verb="give-up-seat"):
    pass


@dataclass(frozen=True)
class AtTable(Command):
    turn: Number


@dataclass(frozen=True)
class Move(AtTable, verb="move"):
    move: Annotated[str, Limit(max_length=16)]


class TakeBack(AtTable, verb="back"):
    pass


class Rematch(AtTable, verb="rematch"):
    pass


class Decline(AtTable, verb="decline"):
    """Say no to another's wish, or withdraw your own."""


class Resign(AtTable, verb="resign"):
    pass


class SkipToEnd(Command, verb="skip-to-end"):
    pass


@dataclass(frozen=True)
class Enter(Command, verb="enter"):
    #: The answer to the qualifying puzzle.
    queue: Queue


@dataclass(frozen=True)
class SetQueue(Command, verb="queue"):
    queue: Queue


@dataclass(frozen=True)
class SendWork(Command, verb="work"):
    """All of one task, so that one which is lost or comes late does no harm."""

    number: Number
    seed: Number
    task: Number
    work: Annotated[str, Limit(max_length=4000)]


class PutCardDown(Command, verb="put-card-down"):
    """This browser is no longer that pupil."""


class Teach(Command):
    """Only a class's teacher may give one of these."""


class Start(Teach, verb="start"):
    """The first round of games, or the contest that is set."""


@dataclass(frozen=True)
class NextRound(Teach, verb="next-round"):
    #: The one that is ending, so that asking twice does it once.
    round: Number


@dataclass(frozen=True)
class Pair(Teach, verb="pair"):
    """In their seats' order. Rivals take any seats that are left."""

    members: Annotated[list[Number], Limit(max_length=4)]


class ClearPairs(Teach, verb="clear-pairs"):
    """Before the start."""


@dataclass(frozen=True)
class KeepPairing(Teach, verb="keep-pairing"):
    on: bool


@dataclass(frozen=True)
class Pause(Teach, verb="pause"):
    on: bool


@dataclass(frozen=True)
class Lock(Teach, verb="lock"):
    on: bool


@dataclass(frozen=True)
class Remove(Teach, verb="remove"):
    member: Number


@dataclass(frozen=True)
class SetContest(Teach, verb="contest"):
    #: Seconds to a tick.
    pace: Annotated[int, Limit(ge=1, le=7200)]
    #: Seconds since 1970, or None to wait for `Start`.
    start: Number | None
    snakes: Number
    #: The number of the one that qualifies, or 0.
    puzzle: Number
    #: Of computer snake, for the seats that nobody takes.
    kind: Word


class CancelContest(Teach, verb="cancel-contest"):
    pass


class Results(Teach, verb="results"):
    pass


class End(Teach, verb="end"):
    pass


class ForTheRoll(Teach):
    """Only a listed class takes one of these."""


@dataclass(frozen=True)
class DealCards(ForTheRoll, verb="deal-cards"):
    #: Counting those who have been removed.
    total: Number


@dataclass(frozen=True)
class FreeCard(ForTheRoll, verb="free-card"):
    member: Number


@dataclass(frozen=True)
class ReplaceCard(ForTheRoll, verb="replace-card"):
    """It is freed, and the printed one stops working."""

    member: Number


@dataclass(frozen=True)
class SetGame(ForTheRoll, verb="game"):
    """With no board, back to the lessons."""

    board: Annotated[str, Limit(max_length=40)]
    settings: Settings = field(default_factory=dict)


@dataclass(frozen=True)
class Assign(ForTheRoll, verb="assign"):
    #: The number that it is to have, so that asking twice does it once.
    number: Number
    lesson: Annotated[str, Limit(max_length=7000)]
    mode: Mode


@dataclass(frozen=True)
class SetMode(ForTheRoll, verb="mode"):
    number: Number
    mode: Mode


@dataclass(frozen=True)
class SetPace(ForTheRoll, verb="pace"):
    number: Number
    task: Number


@dataclass(frozen=True)
class Reveal(ForTheRoll, verb="reveal"):
    number: Number
    stage: Number


@dataclass(frozen=True)
class Restart(ForTheRoll, verb="restart"):
    number: Number
    member: Number


@dataclass(frozen=True)
class SetSupport(ForTheRoll, verb="support"):
    member: Number
    shift: Annotated[int, Limit(ge=-1, le=1)]
    language: Annotated[str, Limit(pattern=r"^([a-z]{2})?\Z")]
    reading: bool


@dataclass(frozen=True)
class AskForMarks(ForTheRoll, verb="marks"):
    #: 0 for every assignment.
    number: Number


@dataclass(frozen=True)
class AskForWork(ForTheRoll, verb="work-of"):
    number: Number
    member: Number


# Errors

Error = Literal[
    # The message
    "malformed", "too-big", "too-fast", "not-joined",
    # The server
    "storage", "failed", "server-full", "too-many-rooms", "too-many-guesses",
    # The room
    "no-room", "newer-room", "damaged", "bad-code", "locked", "full",
    # The member
    "wrong-key", "removed", "left", "not-teacher",
    # The class
    "no-such-member", "paused", "worn-out",
    # The roll
    "which-card", "wrong-card", "card-taken", "too-many-cards", "no-lesson", "too-many-lessons",
    # The table
    "no-seat", "stale", "out-of-turn", "illegal", "game-over", "not-now",
    # The contest
    "bad-start", "too-few-snakes", "entry-closed", "not-qualified",
]  # fmt: skip


class Refused(Exception):
    """A command that changes nothing."""

    def __init__(self, error: Error) -> None:
        super().__init__(error)
        self.error: Error = error
