"""What a report is made from. The screens cannot tell a class from a pile of codes."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from dothall.lessons.lesson import Lesson
from dothall.lessons.markbook import Entry
from dothall.lessons.report import Pupil
from dothall.lessons.work import LessonWork
from dothall_page.state.tasks import Tasks


class Choice(NamedTuple):
    """A lesson that there is a report on: by its code, or in a class by its number."""

    label: str
    lesson: str = ""
    number: int = 0


class Findings(NamedTuple):
    #: None for all lessons together.
    lesson: Lesson | None
    #: How many there are in it, or in them all.
    tasks: int
    pupils: list[Pupil]
    choices: list[Choice]
    #: The hand-ins that need a look.
    troubles: Sequence[Entry] = ()
    #: By fingerprint: the lessons that this browser knows, if there are troubles or no pupils.
    known: Mapping[str, Lesson] = {}
    #: By seed: the hand-ins that count.
    counted: Mapping[int, Entry] = {}
    warning: str = ""


class Piece(NamedTuple):
    lesson: Lesson
    seed: int
    work: LessonWork


class Evidence(Protocol):
    """Each answer comes by a callback, and is a sentence if it could not be had."""

    @property
    def revision(self) -> int:
        """It changes when the findings may have."""

    @property
    def live(self) -> bool:
        """The teacher's screen is likely to be on the projector."""

    @property
    def revealed(self) -> int:
        """How many steps of the lesson's records are shown."""

    def reveal(self, stage: int) -> None: ...

    def findings(self, tasks: Tasks, then: Callable[[Findings | str], None]) -> None: ...

    def work_of(
        self, key: int, tasks: Tasks, then: Callable[[list[Piece] | str], None]
    ) -> None: ...
