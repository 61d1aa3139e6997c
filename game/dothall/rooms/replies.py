"""The room server sends a reply to each command, and a push when anyone else changes a view."""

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
    """A row describes one pupil's part in one game or contest. A rival's name is text."""

    round: int
    member: int
    name: int
    seat: int
    against: list[int | str]
    result: Result
    total: float
    code: str
    #: This number is the same in every row of one game.
    game: int
    note: Note


class ListedLesson(TypedDict):
    number: int
    lesson: str
    set_at: int
    #: If there are any of these, the lesson was for them alone.
    pupils: list[int]


class Marks(TypedDict):
    #: These are all the lessons that have been set, the oldest first.
    lessons: list[ListedLesson]
    #: The keys are assignments, and then the members who have done anything.
    by_lesson: dict[str, dict[str, "Summary"]]


class PieceOfWork(TypedDict):
    lesson: str
    seed: int
    work: str


class QueryResults(TypedDict, total=False):
    results: list[ResultRow]
    marks: Marks
    work: list[PieceOfWork]
    #: This many stored parts are missing from the results, because they are damaged.
    unreadable: int


@final
class RoomReply(QueryResults):
    room: str
    #: This is the server's time, in seconds since 1970.
    now: float
    view: Shown


@final
class UpToDate(TypedDict):
    """The page has the latest view already."""

    #: This is the server's time, in seconds since 1970.
    up_to_date: float


class ClassSummary(TypedDict):
    room: str
    #: This names the game that is being played. It is empty if there is none.
    board: str
    pupils: int
    paused: bool
    ended: bool
    #: An unused class is deleted no sooner than this, in seconds since 1970.
    expires: float


@final
class ClassList(TypedDict):
    classes: list[ClassSummary]


class PupilPicture(TypedDict):
    member: int
    name: int


@final
class PupilPictures(TypedDict):
    pictures: list[PupilPicture]
    language: str
    #: Whether the class's code would give a newcomer a place.
    takes_newcomers: bool


@final
class ErrorReply(TypedDict):
    error: Error


@final
class ViewPatch(TypedDict):
    """This turns the view at revision `base` into the one at `revision`."""

    base: int
    revision: int
    patch: Patch


Reply = RoomReply | UpToDate | ClassList | PupilPictures | ErrorReply
Push = LessonsView | PlayerView | TeacherView | EntrantView | HostView | Waiting | Gone | ViewPatch
