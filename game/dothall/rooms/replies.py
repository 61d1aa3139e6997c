"""What the room server sends: a reply to a command, or a push when anyone else changes a view."""

from typing import TYPE_CHECKING, Literal, TypedDict, final

from dothall.rooms.patches import Patch
from dothall.rooms.protocol import Error
from dothall.rooms.views import (
    EntrantView,
    Gone,
    HostView,
    LessonsView,
    PlayerView,
    Shown,
    TeacherView,
    Waiting,
)

if TYPE_CHECKING:
    from dothall.reports.summary import Summary


#: A number is a score, or a place in a contest.
Result = Literal["win", "loss", "draw", "unfinished"] | int
Note = Literal["", "resigned", "left"]


class ResultRow(TypedDict):
    """One pupil's part in one game or contest. A rival's name is text."""

    round: int
    member: int
    name: int
    seat: int
    against: list[int | str]
    result: Result
    total: float
    code: str
    #: The same in every row of one game.
    game: int
    note: Note


class ListedLesson(TypedDict):
    number: int
    lesson: str
    set_at: int


class Marks(TypedDict):
    #: All that there have been, the oldest first.
    lessons: list[ListedLesson]
    #: By assignment and then by member, for those who have done anything.
    by_lesson: dict[str, dict[str, "Summary"]]


class PieceOfWork(TypedDict):
    lesson: str
    seed: int
    work: str


class QueryResults(TypedDict, total=False):
    results: list[ResultRow]
    marks: Marks
    work: list[PieceOfWork]
    #: How many stored papers are missing from these, because they are damaged.
    unreadable: int


@final
class Answer(QueryResults):
    room: str
    #: The server's time, in seconds since 1970.
    now: float
    view: Shown


@final
class UpToDate(TypedDict):
    """The page has the latest view already."""

    #: The server's time, in seconds since 1970.
    up_to_date: float


class ClassSummary(TypedDict):
    room: str
    #: The game that is on, if one is.
    board: str
    pupils: int
    paused: bool
    ended: bool
    #: The earliest that it is deleted if it is not used, in seconds since 1970.
    expires: float


@final
class ClassList(TypedDict):
    classes: list[ClassSummary]


class Picture(TypedDict):
    member: int
    name: int


@final
class Pictures(TypedDict):
    pictures: list[Picture]
    language: str
    #: The class's code would give a newcomer a place.
    takes_newcomers: bool


@final
class ErrorReply(TypedDict):
    error: Error


@final
class ViewPatch(TypedDict):
    """From the view at revision `base` to the one at `revision`."""

    base: int
    revision: int
    patch: Patch


Reply = Answer | UpToDate | ClassList | Pictures | ErrorReply
Push = LessonsView | PlayerView | TeacherView | EntrantView | HostView | Waiting | Gone | ViewPatch
