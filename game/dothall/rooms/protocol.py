"""All that a page and the room server say to each other.

A page asks with a command and gets a reply. When anyone else changes what it shows, it gets a push.
Fields are only ever added, with defaults, since a browser may hold the last release's page.
"""

from dataclasses import dataclass, field
from typing import (
    TYPE_CHECKING,
    Annotated,
    ClassVar,
    Literal,
    NamedTuple,
    NotRequired,
    TypedDict,
    final,
)

from dothall.rooms.patches import Patch

if TYPE_CHECKING:
    from dothall.lessons.summary import Summary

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
    stage: Annotated[int, Limit(ge=0, le=2)]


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


# Views. None holds a key, a token or another's queue. A member's name is a number: see `names`.


@final
class Person(TypedDict):
    member: int
    name: int
    here: bool
    points: float


@final
class StandIn(TypedDict):
    name: str
    here: Literal[True]


WishFor = Literal["back", "rematch"]


class Wish(TypedDict):
    what: WishFor
    #: Those who have agreed, the asker first.
    seats: list[int]


class Declined(TypedDict):
    asker: int
    by: int


class TableView(TypedDict):
    #: The turn at which this game began.
    game: int
    seats: list[Person | StandIn | None]
    code: str
    turn: int
    #: None once it is over.
    player: int | None
    winners: list[int]
    score: int | None
    resigned: int | None
    wish: Wish | None
    declined: Declined | None
    #: The seats whose members have left this finished game.
    vacated: list[int]


class Record(TypedDict):
    name: int
    score: int


class ContestView(TypedDict):
    number: int
    #: The map, with spaces between rows.
    rows: str
    pace: int
    #: When the first tick is due; 0 if that waits for the teacher.
    start: int
    puzzle: int
    kind: str
    snakes: int
    #: Names, in snake order.
    entrants: list[int]
    #: For each tick, the snakes that spent a J.
    log: list[list[int]]
    standings: list[int]
    #: This member's snake, or 0.
    mine: int
    queue: str


class Progress(TypedDict):
    #: The last that they were at, from 0.
    task: int
    done: list[int]
    stuck: bool
    #: When they were last heard from, in seconds since 1970.
    at: int


class AssignmentView(TypedDict):
    number: int
    #: Its code.
    lesson: str
    set_at: int
    mode: Mode
    #: The task that the teacher has everyone at, from 1; 0 if they may go on.
    pace: int
    #: 1 once the records of its tables are shown, and 2 once all of them are.
    revealed: int
    #: The class's, by board.
    bests: dict[str, int]
    #: A pupil's own.
    seed: int
    work: str
    #: By member: everyone's for the teacher, and a pupil's own.
    progress: dict[str, Progress | None]


class Support(TypedDict):
    shift: int
    #: Empty for the pupil's own.
    language: str
    reading: bool


def no_support() -> Support:
    return Support(shift=0, language="", reading=False)


class Card(TypedDict):
    #: What its QR code says, which lets anyone in as that pupil.
    secret: str
    #: Some browser is that pupil.
    held: bool


class RollView(TypedDict):
    #: The teacher is connected.
    attended: bool
    #: A game is on, in place of the lessons.
    playing: bool
    #: Of all the assignments that there have been.
    count: int
    #: The latest few, by number.
    assignments: dict[str, AssignmentView]
    #: By member: everyone's for the teacher, and a pupil's own.
    supports: dict[str, Support]
    #: For the teacher, by member.
    cards: dict[str, Card]
    #: How many cards there have ever been.
    dealt: int


class Basics(TypedDict):
    revision: int
    board: str
    settings: dict[str, str]
    #: The room is a class.
    teacher: bool
    you: int
    name: int
    round: int
    paused: bool
    #: It is paused, and the teacher is away.
    stranded: bool
    records: list[Record]
    #: Only in a listed class.
    roll: NotRequired[RollView]


@final
class PlayerView(Basics):
    """For anyone in a friendly room, and for a pupil in a class that plays games."""

    kind: Literal["player"]
    table: TableView | None
    watching: int
    keep_pairing: bool


@final
class TeacherView(Basics):
    kind: Literal["teacher"]
    pupils: list[Person]
    locked: bool
    #: Before the start, the pairs that were set by hand.
    tables: list[TableView]
    started: bool
    keep_pairing: bool


@final
class EntrantView(Basics):
    """For a pupil in a class that has contests."""

    kind: Literal["entrant"]
    contest: ContestView | None
    leaders: list[Person]


@final
class HostView(Basics):
    """For the teacher of a class that has contests."""

    kind: Literal["host"]
    pupils: list[Person]
    locked: bool
    #: Always empty, but the first release's page reads it.
    tables: list[TableView]
    contest: ContestView | None
    leaders: list[Person]


View = PlayerView | TeacherView | EntrantView | HostView


@final
class Gone(TypedDict):
    gone: Literal["ended", "removed", "left", "which-card"]


# These unions are written out, since mypy narrows by `in` only where no alias is inside.
Shown = PlayerView | TeacherView | EntrantView | HostView | Gone


# Replies and pushes


#: A number is a score, or a place in a contest.
Result = Literal["win", "loss", "draw", "unfinished"] | int
Note = Literal["", "resigned", "left"]


class ResultRow(TypedDict):
    """One pupil's part in one game or contest. A rival's name is text."""

    round: int
    name: int
    seat: int
    against: list[int | str]
    result: Result
    total: float
    code: str
    #: The same in every row of one game.
    game: NotRequired[int]
    note: NotRequired[Note]


class Listed(TypedDict):
    number: int
    lesson: str
    set_at: int


class Marks(TypedDict):
    #: All that there have been, the oldest first.
    lessons: list[Listed]
    #: By member, for those who have done anything.
    summaries: dict[str, "Summary"]


class PieceOfWork(TypedDict):
    lesson: str
    seed: int
    work: str


@final
class Answer(TypedDict):
    room: str
    #: The server's time, in seconds since 1970.
    now: float
    view: Shown
    results: NotRequired[list[ResultRow]]
    #: Games that are missing from the results, because what was stored of them is damaged.
    unreadable: NotRequired[int]
    marks: NotRequired[Marks]
    work: NotRequired[list[PieceOfWork]]


class ClassSummary(TypedDict):
    room: str
    board: str
    pupils: int
    round: int
    paused: bool
    #: When it is deleted if it is not used, in seconds since 1970.
    expires: float
    #: It has a class list.
    listed: NotRequired[bool]


@final
class ClassList(TypedDict):
    classes: list[ClassSummary]


class Picture(TypedDict):
    member: int
    name: int
    taken: bool


@final
class Pictures(TypedDict):
    pictures: list[Picture]


@final
class Refusal(TypedDict):
    error: Error


@final
class Change(TypedDict):
    """From the view at revision `base` to the one at `revision`."""

    base: int
    revision: int
    patch: Patch


Reply = Answer | ClassList | Pictures | Refusal
Push = PlayerView | TeacherView | EntrantView | HostView | Gone | Change
