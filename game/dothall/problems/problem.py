"""A `Problem` lists its parts and draws itself, and a `Working` is one being answered."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import ClassVar, Literal, NamedTuple

from dothall.core.grid import Grid, Point, Stretch, move_points
from dothall.core.pictures.marks import coordinates
from dothall.core.pictures.shapes import Circle, Group, Shape, Token
from dothall.core.words import say
from dothall.questions.attempts import Attempt, read_steps
from dothall.questions.marking import Mark, Marker
from dothall.questions.mistakes import Mistake
from dothall.questions.quiz import is_an_answer, spaced
from dothall.questions.steps_picture import Figure

#: Each miss gets a picture and a question, and only after this many is the answer given.
MISSES_BEFORE_ANSWER = 3
#: A pupil may give this for a number in a check. It is never right.
NOT_SURE = "-"
#: A typed number may end with this, so that `4h` is 4½.
HALF = "h"

_PILLAR = "[a-l](?:1[0-2]|[1-9])"
_NUMBER = "[0-9]{1,3}"
_HALVES = f"{_NUMBER}h?|h"
_TWO_PILLARS = f"{_PILLAR}-{_PILLAR}"

#: An answer is a button, one or two taps, a drag, or a typed number, which may have a half or
#: may follow the two products that add up to it.
Takes = Literal["choice", "number", "halves", "products", "pillar", "pillars", "drag"]


class Part(NamedTuple):
    """A part is one thing that a problem asks, in the pupil's language."""

    marker: type[Marker]
    #: The marker reads this.
    question: str
    takes: Takes
    #: This is one of the right answers.
    solution: str
    asking: str
    aside: str = ""
    #: These answers have buttons, whatever else the part takes.
    choices: Mapping[str, str] = {}
    #: A miss gets the reply to its mistake, or else the one under None.
    replies: Mapping[Mistake | None, str] = {}
    #: Where trying things is the way to find out, misses are not kept, and more may be allowed.
    keeps_misses: bool = True
    patience: int = MISSES_BEFORE_ANSWER

    @property
    def is_typed(self) -> bool:
        return self.takes in ("number", "halves", "products")

    @property
    def is_on_the_dots(self) -> bool:
        return self.takes in ("pillar", "pillars", "drag")

    def mark(self, answer: str) -> Mark:
        return self.marker(self.question, answer).mark()

    def accepts(self, answer: str, grid: Grid) -> bool:
        """Whether a child could have given this answer, be it right or wrong."""
        match self.takes:
            case _ if answer in self.choices:
                return True
            case "number":
                return bool(re.fullmatch(_NUMBER, answer))
            case "halves":
                return bool(re.fullmatch(_HALVES, answer))
            case "products":
                return is_an_answer("sum", answer)
            case "pillar":
                return bool(re.fullmatch(_PILLAR, answer)) and grid.holds(*move_points(answer))
            case "pillars" | "drag" if re.fullmatch(_TWO_PILLARS, answer):
                return all(map(grid.holds, move_points(answer)))
        return False

    @property
    def given_away(self) -> str:
        if self.solution in self.choices:
            return say("Try this one: {answer}", answer=self.choices[self.solution])
        if self.is_typed:
            return say("It is {answer}. Type it in.", answer=as_written(self.solution))
        return say("Follow the stars: {pillars}.", pillars=self.solution.replace("-", ", "))


@dataclass(frozen=True)
class Problem(ABC):
    #: Taps and drags must lie in this hall.
    grid: Grid
    #: Whether finishing it is something to cheer, as taking a side in a discussion is not.
    has_right_answers: ClassVar[bool] = True

    @abstractmethod
    def parts(self, passed: Sequence[str]) -> Iterator[Part]:
        """Yield the parts in turn. A part may depend on the answers that passed those before it."""

    @abstractmethod
    def figure(self, working: "Working") -> Figure:
        """Draw the working so far, with a picture of any mistake that has just been made."""

    @abstractmethod
    def describe(self, working: "Working") -> str:
        """Describe the figure for someone who cannot see it."""

    def conclusion(self, passed: Sequence[str]) -> tuple[str, str]:
        """Return the two sentences that end the problem. A check shows neither."""
        return say("Yes!"), ""

    def landmarks(self, working: "Working") -> dict[Point, str]:
        """Name the pillars that matter, for someone who moves about by keyboard."""
        return {}

    def has_grip(self, working: "Working", point: Point) -> bool:
        """Whether a drag can start at this pillar."""
        return False

    def about_grip(self, working: "Working", point: Point) -> str:
        """Reply to a tap on a pillar that has a grip. Such a tap is never an answer."""
        return ""

    def in_hand(self, working: "Working", held: Sequence[Point]) -> list[Shape]:
        """Draw an answer that has been begun: the first of two taps, or a drag so far."""
        return []

    # The class looks at a pupil's work through the rest, and is given it `unjudged`.

    def as_drawn(self, working: "Working") -> Figure:
        """Draw the question as it was asked, and any pillars that were tapped to answer it."""
        floor, shapes = self.figure(working._replace(wrong=()))
        rings = [Group((Circle(at, 0.3, "chosen"),), "p0") for at in working.tapped]
        return Figure(floor, [*shapes, *rings])

    def caption(self, working: "Working") -> str:
        """Say what was asked, and what the pupil answered unless the picture shows that."""
        for part, answer in working.answers[-1:]:
            if answer in part.choices:
                return f"{part.asking} {part.choices[answer]}"
            return f"{part.asking} {as_written(answer)}" if part.is_typed else part.asking
        return ""

    def strokes(self, working: "Working") -> list[tuple[Point, ...]]:
        """Return the lines that the pupil has drawn and the pillars that they have marked."""
        drawn = (
            one for part, one in working.answers if part.is_on_the_dots and one not in part.choices
        )
        return [*map(move_points, drawn)]

    @property
    def anchor(self) -> tuple[Point, ...]:
        """Turned copies of the picture are lined up by this line, whichever way it is followed."""
        return ()

    def method(self, passed: Sequence[str]) -> tuple[str, str]:
        """Return the key and the words of the pupil's way of working, if there are several."""
        return "", ""


class Working(NamedTuple):
    problem: Problem
    #: Each part so far was passed with one of these answers.
    passed: tuple[str, ...] = ()
    #: These wrong answers have been given to the part that is being asked.
    wrong: tuple[str, ...] = ()

    @property
    def part(self) -> Part | None:
        """This part is being asked. There is none once the problem is done."""
        return next(islice(self.problem.parts(self.passed), len(self.passed), None), None)

    @property
    def answers(self) -> list[tuple[Part, str]]:
        """Each part so far has the answer that passed it, or else its latest wrong one."""
        given = *self.passed, *self.wrong[-1:]
        return [
            (part, one) for one, part in zip(given, self.problem.parts(self.passed), strict=False)
        ]

    @property
    def unjudged(self) -> "Working":
        """Here the last answer stands where a miss would, so nothing shows whether it passed.

        A part that keeps no misses has only right answers to show, and is left as it is.
        """
        if self.wrong or not (self.passed and self.answers[-1][0].keeps_misses):
            return self
        return Working(self.problem, self.passed[:-1], self.passed[-1:])

    @property
    def tapped(self) -> tuple[Point, ...]:
        """These pillars were the last answer to the part that is being asked."""
        part = self.part
        if not (part and part.is_on_the_dots and self.wrong) or self.wrong[-1] in part.choices:
            return ()
        return move_points(self.wrong[-1])

    @property
    def mistake(self) -> Mistake | None:
        return part.mark(self.wrong[-1]).mistake if self.wrong and (part := self.part) else None

    @property
    def reply(self) -> str:
        """The reply speaks of the last wrong answer, and is empty if there has been none."""
        if not (self.wrong and (part := self.part)):
            return ""
        if len(self.wrong) >= part.patience:
            return part.given_away
        return part.replies.get(self.mistake) or part.replies[None]

    @property
    def figure(self) -> Figure:
        floor, shapes = self.problem.figure(self)
        part = self.part
        given_away = part and part.is_on_the_dots and len(self.wrong) >= part.patience
        if part and given_away and part.solution not in part.choices:
            stars = (Token(at, "small-star") for at in move_points(part.solution))
            shapes = [*shapes, coordinates(self.problem.grid), *stars]
        return Figure(floor, shapes)

    def given(self, answer: str, one_try: bool = False) -> tuple["Working", Attempt]:
        """Give an answer, or raise ValueError if no child could have given it."""
        if not ((part := self.part) and part.accepts(answer, self.problem.grid)):
            raise ValueError(f"{answer!r} is no answer to that.")
        attempt = Attempt(part.marker.kind, part.question, answer, len(self.wrong))
        if one_try or part.mark(answer).right:
            return Working(self.problem, (*self.passed, answer)), attempt
        return self._replace(wrong=(*self.wrong, answer)), attempt


def worked(
    problem: Problem, answers: Sequence[str], one_try: bool = False
) -> tuple[Working, list[Attempt]]:
    """Give the answers that were kept, or raise ValueError if they cannot be a pupil's."""
    working, attempts = Working(problem), []
    for answer in answers:
        working, attempt = working.given(answer, one_try)
        if len(working.wrong) > MISSES_BEFORE_ANSWER:
            raise ValueError("too many misses")
        attempts.append(attempt)
    return working, attempts


def not_sure() -> dict[str, str]:
    return {NOT_SURE: say("Not sure")}


def as_written(number: str) -> str:
    return spaced(number.replace(HALF, "½"))


class PartMarker(Marker):
    """The question is some steps, and then any details, with a space before each."""

    @property
    def steps(self) -> tuple[Stretch, ...]:
        return read_steps(self.question.partition(" ")[0])

    @property
    def details(self) -> list[str]:
        return self.question.split(" ")[1:]

    def answer_in_words(self) -> str:
        return say("Not sure") if self.answer == NOT_SURE else self.answer


class UnreportedMarker(PartMarker):
    """An answer of this kind helps a pupil along, and is in no report."""

    counts = False

    def heading(self, notation: str) -> str:
        return ""


class PredictionMarker(UnreportedMarker):
    """A guess that we invite, or a choice of method, is never wrong."""

    kind = "prediction"

    def mark(self) -> Mark:
        return Mark("", True)


class KeyedMarker(UnreportedMarker):
    """The question is the right answer itself."""

    kind = "keyed"

    def mark(self) -> Mark:
        return Mark("", self.answer == self.question)


def prediction(asking: str, choices: Mapping[str, str], aside: str = "") -> Part:
    return Part(PredictionMarker, "", "choice", next(iter(choices)), asking, aside, choices)


def keyed(
    solution: object, asking: str, reply: str, aside: str = "", choices: Mapping[str, str] = {}
) -> Part:
    """Make a part that has one right number or choice, and that counts towards no skill."""
    takes: Takes = "choice" if choices else "number"
    key = str(solution)
    return Part(KeyedMarker, key, takes, key, asking, aside, choices, {None: reply})
