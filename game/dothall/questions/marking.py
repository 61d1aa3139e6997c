"""Each kind of attempt has a marker, which marks it and explains it in the report."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Literal, NamedTuple

from dothall.core.grid import Grid, Stretch
from dothall.core.pictures.shapes import DrawOptions
from dothall.core.words import phrase, say
from dothall.questions.attempts import Attempt, read_steps
from dothall.questions.mistakes import Mistake
from dothall.questions.steps_picture import Figure, hall_with, step_labels

#: An answer with no skill is in no report.
Skill = Literal["counting", "building", "area", "sum", "comparing", "planning", "rules", ""]

#: A marker is added here as its class is defined, under the kind of attempt that it marks.
MARKERS: dict[str, type["Marker"]] = {}
#: The report looks for these mistakes. Several kinds share them, and a marker can add its own.
HABITS = {
    "added": phrase("Adds the sides"),
    "doubled": phrase("Doubles instead of squaring"),
    "squared-total": phrase("Adds first, then squares"),
    "counted-pillars": phrase("Counts pillars, not gaps"),
    "other-leg": phrase("Mixes up across and up"),
    "longest-leg": phrase("Looks only at the long side"),
}


class Mark(NamedTuple):
    skill: Skill
    right: bool
    mistake: Mistake | None = None


class Marker(ABC):
    """A marker reads one attempt. Its question is some steps, unless a subclass says otherwise."""

    kind: ClassVar[str]
    #: Whether a first try counts towards its skill.
    counts: ClassVar[bool] = True
    #: Whether it is a line of working, which the report shows with the answer that follows it.
    is_working: ClassVar[bool] = False
    #: The report names these mistakes, and looks for pupils who keep making the `habits`.
    habits: ClassVar[Mapping[Mistake, str]] = {}
    other_mistakes: ClassVar[Mapping[Mistake, str]] = {}

    def __init_subclass__(cls) -> None:
        if "kind" in vars(cls) and MARKERS.setdefault(cls.kind, cls) is not cls:
            raise TypeError(f"There are two markers for {cls.kind}.")
        HABITS.update(cls.habits)

    def __init__(self, question: str, answer: str = "") -> None:
        self.question, self.answer = question, answer

    @property
    def steps(self) -> tuple[Stretch, ...]:
        return read_steps(self.question)

    @abstractmethod
    def mark(self) -> Mark:
        """Mark the answer, or raise ValueError if the attempt cannot be read."""

    def possible_mistakes(self) -> set[Mistake | None]:
        """Return the mistakes that would show on this question, each by an answer of its own."""
        return set()

    @abstractmethod
    def heading(self, notation: str) -> str:
        """Tell the teacher what was asked, with the right answer if that is short."""

    def correction(self) -> str:
        """Tell the teacher an answer that the pupil never reached, if the heading does not."""
        return ""

    def answer_in_words(self) -> str:
        return self.answer

    def verdict(self, mark: Mark) -> str:
        named = {**HABITS, **self.other_mistakes}.get(mark.mistake or "", phrase("wrong"))
        return say("correct") if mark.right else say(named)

    def figure(self, mark: Mark) -> Figure:
        """Draw the question, in a hall that is no larger than it needs."""
        left, bottom = (min(end[axis] for step in self.steps for end in step) for axis in (0, 1))
        steps = [((a - left, b - bottom), (x - left, y - bottom)) for (a, b), (x, y) in self.steps]
        side = max(4, *(max(end) + 1 for step in steps for end in step))
        shapes = hall_with(grid := Grid(side, side), steps)
        if steps[1:]:
            shapes += step_labels(steps, grid, DrawOptions())
        return Figure(grid, shapes)

    def working_to_discuss(self) -> Figure | None:
        """Draw this mistake for the class, if it is one that the Length Lab cannot show."""
        return None

    def retold(self) -> str:
        """Tell the class what someone answered. It must not read the steps."""
        return ""


def marker_for(attempt: Attempt) -> Marker:
    kind, question, answer, _ = attempt
    return MARKERS[kind](question, answer)


def mark(attempt: Attempt) -> Mark:
    return marker_for(attempt).mark()
