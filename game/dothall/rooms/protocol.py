"""These are the commands that a page may send to the room server, and the errors that refuse them.

A command gets one of the `replies`, which carry `views`. A page that greets with another version
is told to reload.
"""

from dataclasses import KW_ONLY, dataclass, field
from typing import Annotated, ClassVar, Literal, NamedTuple, dataclass_transform

VERSION = 3
#: The teacher who opened a class is its first member.
TEACHER = 0
#: A `Join` has this card when its sender has said that they are new to the class.
NEW_HERE = "0"
#: A class that has contests has this as its board.
PIT = "pit"
#: The first entry into a contest leaves the others at least this long.
ENTRY_SECONDS = 30
#: One `ListClasses` may ask about this many rooms at most.
MOST_LISTED = 150
#: The server remembers this many of a member's commands, so a page has no more on their way.
MOST_UNANSWERED = 12
#: The projector shows this many pupils' work side by side at most.
MOST_PROJECTED = 4
#: Start again, Remove and End can be undone for this many days.
UNDO_DAYS = 30

# Commands


class Limit(NamedTuple):
    """A limit says what the server allows in a field, beyond its type."""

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
Language = Annotated[str, Limit(pattern=r"^([a-z]{2})?\Z")]
LessonCode = Annotated[str, Limit(max_length=7000)]
#: A calendar day, such as 2027-01-05, belongs to no time zone. It is empty for no day.
CALENDAR_DAY = r"^(2[0-9]{3}-[0-9]{2}-[0-9]{2})?\Z"
CalendarDay = Annotated[str, Limit(pattern=CALENDAR_DAY)]
Card = Annotated[str, Limit(pattern=r"^([0-9]{1,3}(-[0-9a-f]{1,12})?|[A-Z2-9]{9})?\Z")]
VoteStep = Literal["show", "again", "reveal"]
Queue = Annotated[str, Limit(max_length=1000)]

COMMANDS: dict[str, type["Command"]] = {}


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
@dataclass(frozen=True)
class Command:
    """Every subclass is made a frozen dataclass, and one with a `verb` can be sent."""

    verb: ClassVar[str]
    #: A repeatable command is harmless if obeyed twice, so its id need not be remembered.
    repeatable: ClassVar[bool] = False
    #: A command that is sent again has the same id, and is not obeyed again.
    id: Annotated[str, Limit(pattern=r"^[0-9a-f]{0,8}\Z")] = field(
        default="", kw_only=True, compare=False
    )

    def __init_subclass__(cls, verb: str = "") -> None:
        if cls.__annotations__:
            dataclass(frozen=True)(cls)
        if verb:
            cls.verb, COMMANDS[verb] = verb, cls

    def written(self) -> dict[str, object]:
        return {"do": self.verb, **vars(self)}


class Greeting(Command):
    _: KW_ONLY
    token: Token
    version: Number = VERSION
    #: This is the page's language. A class's aliases are in its teacher's language.
    language: Language = ""


class Create(Greeting, verb="create"):
    """Open a friendly room or, for a teacher, a class that may begin with a game or a lesson."""

    board: Annotated[str, Limit(max_length=4000)] = ""
    settings: Settings = field(default_factory=dict)
    teacher: bool = False
    #: The teacher's list has this many pupils. It is 0 if she has no list.
    cards: Number = 0
    #: This is a lesson to teach at once, or the name of a unit to set.
    lesson: LessonCode = ""


class Join(Greeting, verb="join"):
    room: TypedCode
    #: Whether the token came from a private link, and so must be the teacher's.
    teacher: bool = False
    #: This is the number of a tapped picture, what a scanned card says, or a card's typed code.
    card: Card = ""
    #: Whether the page has been in this room, and is coming back after losing touch.
    again: bool = False

    @property
    def proves_a_card(self) -> bool:
        return is_a_secret(self.card)


def is_a_secret(card: str) -> bool:
    """Whether a card has been scanned or typed, which proves it as a tapped picture does not."""
    return "-" in card or len(card) > 3


class ListCards(Command, verb="cards"):
    """Ask for the pictures of a class's pupils, without joining it."""

    room: TypedCode


class ListClasses(Command, verb="classes"):
    """Ask which of these rooms are classes whose teacher has that token, without joining any."""

    tokens: Annotated[dict[TypedCode, Token], Limit(max_length=MOST_LISTED)]


class Look(Command, verb="look"):
    """Ask for the view, unless the one that the page has is the latest that it was sent."""

    repeatable = True
    revision: Number | None = None


class GiveUpSeat(Command, verb="give-up-seat"):
    """Stop being this member in this browser."""


class AtTable(Command):
    turn: Number


class Move(AtTable, verb="move"):
    repeatable = True
    move: Annotated[str, Limit(max_length=16)]


class TakeBack(AtTable, verb="back"):
    pass


class Rematch(AtTable, verb="rematch"):
    pass


class Decline(AtTable, verb="decline"):
    """Say no to another player's request, or withdraw your own."""


class Resign(AtTable, verb="resign"):
    pass


class SkipToEnd(Command, verb="skip-to-end"):
    pass


class Enter(Command, verb="enter"):
    #: This queue is the answer to the qualifying puzzle.
    queue: Queue


class SetQueue(Command, verb="queue"):
    queue: Queue


class SendWork(Command, verb="work"):
    """Send all the work on one task, so that a message that is lost or late does no harm."""

    repeatable = True
    number: Number
    seed: Number
    task: Number
    work: Annotated[str, Limit(max_length=4000)]


class CastVote(Command, verb="vote"):
    """Vote on the quick question with this number, for the pupil or for their partner."""

    repeatable = True
    number: Number
    member: Number
    round: Number
    answer: Annotated[str, Limit(max_length=16)]


class ShareTablet(Command):
    """These commands say who else is at the browser that sends them."""


class AddPartner(ShareTablet, verb="add-partner"):
    #: This is a card as `Join` takes it. With none, the next card that is scanned is the partner's.
    card: Card


class StayTogether(ShareTablet, verb="stay-together"):
    pass


class WorkAlone(ShareTablet, verb="work-alone"):
    """Part from a partner, or stop waiting for one."""


class Teach(Command):
    """Only a class's teacher may give one of these."""


class Start(Teach, verb="start"):
    """Start the first round of games, or the contest that is set."""


class NextRound(Teach, verb="next-round"):
    #: This is the round that is ending, so that asking twice begins only one.
    round: Number


class Pair(Teach, verb="pair"):
    """Seat these members at one table, in this order. Rivals take any seats that are left."""

    members: Annotated[list[Number], Limit(max_length=4)]


class ClearPairs(Teach, verb="clear-pairs"):
    """Clear the pairs that were set by hand, if the games have not started."""


class KeepPairing(Teach, verb="keep-pairing"):
    on: bool


class Pause(Teach, verb="pause"):
    on: bool


class Lock(Teach, verb="lock"):
    """Lock or unlock a class. While it is locked, its code makes no new place."""

    on: bool


class SetContest(Teach, verb="contest"):
    #: Each tick takes this many seconds.
    pace: Annotated[int, Limit(ge=1, le=7200)]
    #: The contest starts at this time, in seconds since 1970. With None it waits for `Start`.
    start: Number | None
    snakes: Number
    #: Entrants must solve the puzzle with this number. With 0 there is none.
    puzzle: Number
    #: This kind of computer snake fills the seats that nobody takes.
    kind: Word


class CancelContest(Teach, verb="cancel-contest"):
    pass


class SetGame(Teach, verb="game"):
    board: Annotated[str, Limit(max_length=40)]
    settings: Settings = field(default_factory=dict)


class EndGame(Teach, verb="end-game"):
    """Go back to the lesson that was live, if one was."""


class Assign(Teach, verb="assign"):
    #: The assignment is to have this number, so two of the teacher's tabs cannot both set it.
    number: Number
    lesson: LessonCode
    mode: Mode
    due: CalendarDay = ""
    #: If there are any of these, the lesson is for them alone.
    pupils: Annotated[list[Number], Limit(max_length=80)] = field(default_factory=list)


class SetDue(Teach, verb="due"):
    number: Number
    due: CalendarDay


class SetUnit(Teach, verb="unit"):
    """Give the class the unit, with none of its days begun, or close it and put it away."""

    on: bool


class SetMode(Teach, verb="mode"):
    number: Number
    mode: Mode


class SetPace(Teach, verb="pace"):
    number: Number
    task: Number


class Reveal(Teach, verb="reveal"):
    number: Number
    stage: Number


class LeadTalk(Teach):
    """With these, the teacher leads a discussion. Their tasks and rounds count from 0."""


class WatchWork(LeadTalk, verb="watch-work"):
    """Have the teacher's view hold the work on this assignment, as it does the live lesson's."""

    number: Number


class Project(LeadTalk, verb="project"):
    """`Projection` explains the fields."""

    number: Number = 0
    task: Number = 0
    round: Number = 0
    members: Annotated[list[Number], Limit(max_length=MOST_PROJECTED)] = field(default_factory=list)
    overlay: bool = False
    step: Number | None = None


class HideWork(LeadTalk, verb="hide-work"):
    """Keep these pupils' work on a task off the wall, the projector and the gallery."""

    number: Number
    task: Number
    members: Annotated[list[Number], Limit(max_length=80)]
    on: bool


class StepVote(LeadTalk, verb="step-vote"):
    number: Number
    task: Number
    step: VoteStep


class AskTheClass(LeadTalk, verb="ask-the-class"):
    #: This is a Lab's code or a game's, and the name of one of its `quick_questions`.
    code: Annotated[str, Limit(max_length=4000)]
    question: Word


class StepQuestion(LeadTalk, verb="step-question"):
    number: Number
    step: VoteStep


class EndQuestion(LeadTalk, verb="end-question"):
    number: Number


class DealCards(Teach, verb="deal-cards"):
    """Give the class a list, or add to it. `first` is the member that the first card is for."""

    first: Number
    count: Number


class KeepPlaces(Teach, verb="keep-places"):
    """Keep every present place from being reused as a mistake, since cards are being printed."""


class AnswerTheDoor(Teach, verb="door"):
    knocks: Annotated[list[Number], Limit(max_length=200)]
    let_in: bool


class BringBack(Teach, verb="bring-back"):
    """Undo a Remove or a Start again, by the number of what it set aside."""

    number: Number


class AboutAPupil(Teach):
    member: Number


class Remove(AboutAPupil, verb="remove"):
    pass


class ErasePupil(AboutAPupil, verb="erase-pupil"):
    pass


class FreeCard(AboutAPupil, verb="free-card"):
    pass


class ReplaceCard(AboutAPupil, verb="replace-card"):
    """Free a pupil's card and replace it, so that the printed one stops working."""


class Restart(AboutAPupil, verb="restart"):
    number: Number


class SetSupport(AboutAPupil, verb="support"):
    shift: Annotated[int, Limit(ge=-1, le=1)]
    language: Language
    reading: bool


class EvenOnceEnded(Teach):
    """A class that has been ended takes only these."""


class End(EvenOnceEnded, verb="end"):
    #: False brings the class back.
    on: bool = True


class EraseClass(EvenOnceEnded, verb="erase-class"):
    pass


class Asking(EvenOnceEnded):
    """These commands change nobody's work, and their replies carry `QueryResults`."""

    repeatable = True


class Results(Asking, verb="results"):
    pass


class AskForMarks(Asking, verb="marks"):
    #: With 0, it asks about every assignment.
    number: Number


class AskForWork(Asking, verb="work-of"):
    number: Number
    member: Number


# Errors

#: These say why a browser that was in a room is no longer in it.
ShutOut = Literal["ended", "removed", "left", "which-card"]
Error = ShutOut | Literal[
    # The message
    "malformed", "too-big", "too-fast", "not-joined",
    # The server
    "storage", "failed", "server-full", "too-many-rooms", "too-many-guesses",
    # The room
    "no-room", "newer-room", "damaged", "bad-code", "locked", "full",
    # The member
    "wrong-key", "not-teacher",
    # The class
    "no-such-member", "paused", "worn-out",
    # The roll
    "wrong-card", "no-such-partner", "too-many-cards", "no-lesson", "too-many-lessons",
    # The table
    "no-seat", "stale", "out-of-turn", "illegal", "game-over", "not-now",
    # The contest
    "bad-start", "too-few-snakes", "entry-closed", "not-qualified",
]  # fmt: skip


class Refused(Exception):
    """A command was refused, and so changes nothing."""

    def __init__(self, error: Error) -> None:
        super().__init__(error)
        self.error: Error = error
