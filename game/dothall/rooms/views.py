"""A view is what one member of a room is shown.

No view holds a key, a token or another's queue. A member's name is a number: see `names`.
"""

from typing import TYPE_CHECKING, Literal, NotRequired, TypedDict, final

from dothall.rooms.protocol import Mode, ShutOut

if TYPE_CHECKING:
    from dothall.lessons.votes import Vote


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
    #: These seats have agreed, and the first is the asker's.
    seats: list[int]


class Declined(TypedDict):
    asker: int
    by: int


class TableView(TypedDict):
    #: The game began at this turn.
    game: int
    seats: list[Person | StandIn | None]
    code: str
    turn: int
    #: This seat is to move. It is None once the game is over.
    player: int | None
    winners: list[int]
    score: int | None
    resigned: int | None
    wish: Wish | None
    declined: Declined | None
    #: The members in these seats have left the finished game.
    vacated: list[int]


class ScoreView(TypedDict):
    name: int
    score: int


class ContestView(TypedDict):
    number: int
    #: This is the map, with spaces between its rows.
    rows: str
    pace: int
    #: The first tick is due at this time. It is 0 if the contest waits for the teacher.
    start: int
    puzzle: int
    kind: str
    snakes: int
    #: These are the entrants' names, in the order of their snakes.
    entrants: list[int]
    #: This lists, for each tick, the snakes that spent a J.
    log: list[list[int]]
    standings: list[int]
    #: This is the member's own snake, or 0 if they have none.
    mine: int
    queue: str


class Progress(TypedDict):
    #: The pupil was last at this task, counted from 0.
    task: int
    done: list[int]
    stuck: bool
    #: The pupil was last heard from at this time, in seconds since 1970.
    at: int
    #: This goes up each time that the pupil is heard from.
    order: int


class GalleryEntry(TypedDict):
    """This many pupils have tried a puzzle, and this many of them solved it at their first try."""

    code: str
    tried: int
    solved: int


class WorkView(TypedDict):
    """This is one pupil's work on a lesson, by task."""

    seed: int
    work: dict[str, str]


class AssignmentView(TypedDict):
    number: int
    #: This is the lesson's code.
    lesson: str
    set_at: int
    mode: Mode
    #: If there are any of these, the lesson is for them alone. A pupil is told only of themself.
    pupils: list[int]
    #: Homework is due on this calendar day, if on any. Later work is taken all the same.
    due: str
    #: This is the lesson or the homework of this day of the class's unit, or else it is 0.
    day: int
    #: The teacher holds everyone at this task, counted from 1. With 0 they may go on.
    pace: int
    #: The teacher has revealed this many steps of the lesson's records.
    revealed: int
    #: These are the class's best scores, by board.
    bests: dict[str, int]
    #: These are the puzzles that pupils have made, by task. They do not say whose they are.
    gallery: dict[str, list[GalleryEntry]]
    #: Only the teacher gets these, since a pupil who saw them would follow the others.
    guesses: dict[str, list[int]]
    #: These are the votes that the teacher has moved on, by task. Only she gets their counts.
    votes: dict[str, "Vote"]
    #: She gets everyone's work by member, if the lesson is live or she has asked to see it.
    wall: dict[str, WorkView]
    #: She has hidden the work of each of these members on a task. A pupil gets none.
    hidden: list[list[int]]
    #: Only a pupil gets a seed and work. The work is by task, and lacks any not yet visited.
    seed: int
    work: dict[str, str]
    #: The keys are members. The teacher gets everyone's, and a pupil gets only their own.
    progress: dict[str, Progress | None]


class Support(TypedDict):
    shift: int
    #: If this is empty, the pupil keeps their own language.
    language: str
    reading: bool


def no_support() -> Support:
    return Support(shift=0, language="", reading=False)


class CardView(TypedDict):
    #: The QR code holds the secret, and the code is typed. Either lets anyone in as that pupil.
    secret: str
    code: str
    #: Whether any browser is that pupil.
    held: bool
    #: This is explained in `RoomMember`.
    made_as: int


class KnockView(TypedDict):
    number: int
    #: This member's picture was tapped.
    member: int


class SetAsideView(TypedDict):
    """This shows a removed pupil or, with a lesson's number, their set-aside work on it."""

    number: int
    member: int
    name: int
    lesson: int
    #: It was set aside at this time, in seconds since 1970.
    at: int


class Projection(TypedDict):
    """The projector shows a task of an assignment or, with a number of 0, where the class is."""

    number: int
    task: int
    #: It shows these members' work on one round side by side, or everyone's laid over each other.
    round: int
    members: list[int]
    overlay: bool
    #: It shows the work after this many answers or, with None, at its most telling moment.
    step: int | None


def no_projection() -> Projection:
    return Projection(number=0, task=0, round=0, members=[], overlay=False, step=None)


class QuestionView(TypedDict):
    number: int
    code: str
    question: str
    vote: "Vote"
    #: These are the votes by member and round. A pupil gets their own and their partner's.
    ballots: dict[str, list[str]]


class PairView(TypedDict):
    host: int
    partner: int
    #: Both are taken to be at the host's tablet until this time, in seconds since 1970.
    until: int


class PartnerView(TypedDict):
    """The other pupil at this tablet. `Partnership` explains the fields."""

    member: int
    name: int
    until: int
    parted: bool
    shift: int
    #: These are as the partner would see them. Once the two have parted, they have no work.
    assignments: dict[str, AssignmentView]


class RollView(TypedDict):
    #: The aliases are in this language.
    language: str
    #: Whether the teacher has listed her pupils.
    listed: bool
    locked: bool
    ended: bool
    #: The class is kept for this many days after its last use.
    days: int
    #: Whether the teacher is connected.
    attended: bool
    #: Whether games or contests are on, in place of any live lesson.
    playing: bool
    #: This counts every assignment that there has been.
    count: int
    #: Whether the class is following the unit.
    has_unit: bool
    #: These are the unit's assignments and the latest few others, by number.
    assignments: dict[str, AssignmentView]
    #: The keys are members. The teacher gets everyone's, and a pupil gets only their own.
    supports: dict[str, Support]
    question: QuestionView | None
    partner: PartnerView | None
    #: A partner who has tapped their picture at this tablet waits with this number, if it is not 0.
    partner_waiting: int
    #: Only the teacher gets the fields from here on. The cards are keyed by member.
    cards: dict[str, CardView]
    #: These count every pupil that there has been, and every game and contest.
    dealt: int
    filed: int
    queue: list[KnockView]
    set_aside: list[SetAsideView]
    erased: list[int]
    pairs: list[PairView]
    projection: Projection


class BaseView(TypedDict):
    revision: int
    #: The board is empty in a class that is playing nothing.
    board: str
    settings: dict[str, str]
    you: int
    name: int
    round: int
    paused: bool
    records: list[ScoreView]
    #: Every class has a roll, and no friendly room does.
    roll: NotRequired[RollView]


@final
class LessonsView(BaseView):
    """Everyone in a class sees this while it has a live lesson, or no activity."""

    kind: Literal["lessons"]
    #: This is empty except in the teacher's view.
    pupils: list[Person]


@final
class PlayerView(BaseView):
    """Everyone in a friendly room sees this, and so does a pupil in a class that plays games."""

    kind: Literal["player"]
    table: TableView | None
    watching: int
    keep_pairing: bool


@final
class TeacherView(BaseView):
    kind: Literal["teacher"]
    pupils: list[Person]
    #: Before the start, these are the pairs that were set by hand.
    tables: list[TableView]
    started: bool
    keep_pairing: bool


@final
class EntrantView(BaseView):
    """A pupil sees this in a class that has contests."""

    kind: Literal["entrant"]
    contest: ContestView | None
    leaders: list[Person]


@final
class HostView(BaseView):
    """The teacher sees this in a class that has contests."""

    kind: Literal["host"]
    pupils: list[Person]
    contest: ContestView | None
    leaders: list[Person]


View = LessonsView | PlayerView | TeacherView | EntrantView | HostView


@final
class Waiting(TypedDict):
    """A browser that has tapped a picture sees this until the teacher answers."""

    #: This is the browser's number in the queue.
    waiting: int
    name: int
    language: str
    #: Whether the teacher is connected.
    attended: bool


@final
class Gone(TypedDict):
    #: "malformed" is for an outdated page, which shows it as a call to reload.
    gone: ShutOut | Literal["let-in", "turned-away", "malformed"]


# These unions are written out, since mypy narrows by `in` only where no alias is inside.
Shown = LessonsView | PlayerView | TeacherView | EntrantView | HostView | Waiting | Gone
