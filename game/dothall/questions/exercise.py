"""A practice question as it is being answered: what to say, and what to draw."""

from math import sqrt
from typing import NamedTuple

from dothall.core.grid import Stretch, legs
from dothall.core.pictures.shapes import Circle, DrawOptions, Group, Shape, Token
from dothall.core.sums import sum_of
from dothall.core.words import phrase, say
from dothall.games.ariadne.picture import pillars
from dothall.questions.attempts import Attempt, Kind, read_steps, write_steps
from dothall.questions.comparing import LETTERS, in_order, total, verdict
from dothall.questions.dealing import Question
from dothall.questions.marking import mark
from dothall.questions.mistakes import Mistake
from dothall.questions.quiz import MISSES_BEFORE_NUMBERS, Quiz
from dothall.questions.quiz_picture import draw_quiz
from dothall.questions.steps_picture import loose_step, step_labels

_KINDS: dict[str, Kind] = {"longer": "longer", "order": "order", "beat": "beat"}

_ASKING = {
    "longer": phrase("Which step is longer?"),
    "order": phrase("Put the steps in order, shortest first."),
    "beat": phrase("From the spool, find the shortest step that beats A."),
}
_REPLIES: dict[Mistake | None, str] = {
    "added": phrase("Adding the sides can fool you. Compare the sums."),
    "longest-leg": phrase("Both sides count, not just the long one."),
    "too-short": phrase("Too short. Look outside the red circle."),
    "same-length": phrase("That is just as long. It has to be longer."),
    "too-long": phrase("That beats it, but a shorter step does too."),
    None: phrase("Not quite. Work out each sum."),
}


class Exercise(NamedTuple):
    question: Question
    #: For the topics that are answered with numbers.
    quiz: Quiz | None
    last: Attempt | None = None
    misses: int = 0
    done: bool = False

    @classmethod
    def of(cls, question: Question) -> "Exercise":
        if question.topic in _KINDS:
            return cls(question, None)
        summing = question.topic == "sum"
        return cls(
            question, Quiz.on(question.steps[0], not summing or question.level == 3, summing)
        )

    def keyed(self, key: str) -> tuple["Exercise", Attempt | None]:
        assert self.quiz
        quiz, attempt = self.quiz.pressed(key)
        misses = self.misses + bool(attempt and quiz.wrong)
        return self._replace(quiz=quiz, misses=misses, done=not quiz.parts), attempt

    def answered(self, answer: str) -> tuple["Exercise", Attempt]:
        question = self.question
        attempt = Attempt(_KINDS[question.topic], write_steps(*question.steps), answer, self.misses)
        right = mark(attempt).right
        return self._replace(last=attempt, misses=self.misses + (not right), done=right), attempt

    @property
    def mistake(self) -> Mistake | None:
        return mark(self.last).mistake if self.last else None

    @property
    def asking(self) -> str:
        """For the topics that have no quiz."""
        return say(_ASKING[self.question.topic])

    @property
    def reply(self) -> str:
        return say(_REPLIES[self.mistake]) if self.last else ""

    def conclusion(self, notation: str) -> str:
        """The right answer, and why."""
        topic, _, _, steps = self.question
        if topic == "count":
            across, up = legs(*steps[0])
            return say("{across} by {up}.", across=across, up=up)
        if topic == "sum":
            return sum_of(*steps[0], notation)
        if topic == "order":
            ordered = ((letter, steps[LETTERS.index(letter)]) for letter in in_order(steps))
            return ", ".join(f"{letter}: {total(step)}" for letter, step in ordered)
        return verdict(self._steps)

    @property
    def _steps(self) -> tuple[Stretch, ...]:
        """With the child's own, if they have drawn one."""
        own = read_steps(self.last.answer) if self.last and self.last.kind == "beat" else ()
        return *self.question.steps, *own

    def shapes(self, options: DrawOptions) -> list[Shape]:
        (topic, level, grid, _), steps = self.question, self._steps
        shapes: list[Shape] = [pillars(grid), *map(loose_step, steps, range(len(steps)))]
        if self.mistake in ("too-short", "same-length"):
            shapes.append(Circle(steps[0][0], sqrt(total(steps[0])), "no-circle"))
        if self.quiz and not self.done:
            if level == 1:
                options = options._replace(notation="squares")
            asked = draw_quiz(self.quiz, grid, (), options, with_legs=level < 3)
            shapes.append(asked._replace(style="p0"))
        else:
            with_legs = level == 1 or self.done or self.misses > 0
            with_sums = topic != "count" and (self.done or self.misses >= MISSES_BEFORE_NUMBERS)
            shapes += step_labels(steps, grid, options, with_legs=with_legs, with_sums=with_sums)
        if topic in ("count", "sum", "beat"):
            shapes.append(Group((Token(steps[0][0], "hole"), Token(steps[0][0], "spool-0")), "p0"))
        return shapes
