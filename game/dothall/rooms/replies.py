"""What the room server sends: a reply to a command, or a push when anyone else changes a view."""

from typing import TYPE_CHECKING, Literal, NotRequired, TypedDict, final

from dothall.rooms.patches import Patch
from dothall.rooms.protocol import Error
from dothall.rooms.views import EntrantView, Gone, HostView, PlayerView, Shown, TeacherView

if TYPE_CHECKING:
    from dothall.lessons.summary import Summary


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
    #: For the assignments that were asked about: by number, and then by member.
    by_lesson: dict[str, dict[str, "Summary"]]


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
