"""What each member of a room is shown.

No view holds a key, a token or another's queue. A member's name is a number: see `names`.
"""

from typing import Literal, NotRequired, TypedDict, final

from dothall.rooms.protocol import Mode, ShutOut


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


class ScoreView(TypedDict):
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
    #: It goes up each time that they are heard from.
    order: int


class AssignmentView(TypedDict):
    number: int
    #: Its code.
    lesson: str
    set_at: int
    mode: Mode
    #: The task that the teacher has everyone at, from 1; 0 if they may go on.
    pace: int
    #: How many steps of its records have been revealed.
    revealed: int
    #: The class's, by board.
    bests: dict[str, int]
    #: For the teacher alone, since a pupil who saw them would follow the others.
    guesses: dict[str, list[int]]
    #: A pupil's own. The work is by task, and lacks any that they have not been to.
    seed: int
    work: dict[str, str]
    #: By member: everyone's for the teacher, and a pupil's own.
    progress: dict[str, Progress | None]


class Support(TypedDict):
    shift: int
    #: Empty for the pupil's own.
    language: str
    reading: bool


def no_support() -> Support:
    return Support(shift=0, language="", reading=False)


class CardView(TypedDict):
    #: What its QR code says, and its code for typing. Either lets anyone in as that pupil.
    secret: str
    code: str
    #: Some browser is that pupil.
    held: bool
    #: See `Member`.
    made_as: int


class KnockView(TypedDict):
    number: int
    #: Whose picture was tapped.
    member: int


class SetAsideView(TypedDict):
    """A pupil who has been removed or, with a lesson's number, their work on it."""

    number: int
    member: int
    name: int
    lesson: int
    #: When it was set aside, in seconds since 1970.
    at: int


class RollView(TypedDict):
    #: The language of the aliases.
    language: str
    #: The teacher has listed her pupils.
    listed: bool
    locked: bool
    ended: bool
    #: For how long the class is kept after its last use.
    days: int
    #: The teacher is connected.
    attended: bool
    #: Games or contests are on, in place of any live lesson.
    playing: bool
    #: Of all the assignments that there have been.
    count: int
    #: The latest few, by number.
    assignments: dict[str, AssignmentView]
    #: By member: everyone's for the teacher, and a pupil's own.
    supports: dict[str, Support]
    #: The rest are for the teacher alone. The cards are by member.
    cards: dict[str, CardView]
    #: How many pupils there have ever been, and how many games and contests.
    dealt: int
    filed: int
    queue: list[KnockView]
    set_aside: list[SetAsideView]
    erased: list[int]


class BaseView(TypedDict):
    revision: int
    #: It is empty in a class that is playing nothing.
    board: str
    settings: dict[str, str]
    you: int
    name: int
    round: int
    paused: bool
    records: list[ScoreView]
    #: Every class has one, and no friendly room does.
    roll: NotRequired[RollView]


@final
class LessonsView(BaseView):
    """For anyone in a class that has a live lesson, or no activity."""

    kind: Literal["lessons"]
    #: It is empty but for the teacher.
    pupils: list[Person]


@final
class PlayerView(BaseView):
    """For anyone in a friendly room, and for a pupil in a class that plays games."""

    kind: Literal["player"]
    table: TableView | None
    watching: int
    keep_pairing: bool


@final
class TeacherView(BaseView):
    kind: Literal["teacher"]
    pupils: list[Person]
    #: Before the start, the pairs that were set by hand.
    tables: list[TableView]
    started: bool
    keep_pairing: bool


@final
class EntrantView(BaseView):
    """For a pupil in a class that has contests."""

    kind: Literal["entrant"]
    contest: ContestView | None
    leaders: list[Person]


@final
class HostView(BaseView):
    """For the teacher of a class that has contests."""

    kind: Literal["host"]
    pupils: list[Person]
    contest: ContestView | None
    leaders: list[Person]


View = LessonsView | PlayerView | TeacherView | EntrantView | HostView


@final
class Waiting(TypedDict):
    """For a browser that has tapped a picture, until the teacher answers."""

    #: Its number in the queue.
    waiting: int
    name: int
    language: str
    #: The teacher is connected.
    attended: bool


@final
class Gone(TypedDict):
    #: "malformed" is for an outdated page, which shows it as a call to reload.
    gone: ShutOut | Literal["let-in", "turned-away", "malformed"]


# These unions are written out, since mypy narrows by `in` only where no alias is inside.
Shown = LessonsView | PlayerView | TeacherView | EntrantView | HostView | Waiting | Gone
