"""A kind of question declares itself as a `Question`, and an `Exercise` is one being answered."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import ClassVar, NamedTuple, Self

from dothall.core.chance import Chance
from dothall.core.grid import Grid, Stretch, legs
from dothall.core.pictures.shapes import DrawOptions, Group, Shape, Token
from dothall.core.words import phrase, say
from dothall.questions.attempts import Attempt, write_steps
from dothall.questions.dealing import Deck, Form, laid_apart
from dothall.questions.marking import Marker, mark
from dothall.questions.mistakes import Mistake
from dothall.questions.quiz import MISSES_BEFORE_NUMBERS, Quiz
from dothall.questions.steps_picture import hall_with, step_labels


@dataclass(frozen=True)
class Question(ABC):
    level: int
    grid: Grid
    steps: tuple[Stretch, ...]

    #: This is the kind's name in `TOPICS`. Seeds, addresses and lessons hold it.
    topic: ClassVar[str]
    marker: ClassVar[type[Marker]]
    asking: ClassVar[str]
    #: A wrong answer gets the reply to its mistake, if there is one here.
    replies: ClassVar[Mapping[Mistake | None, str]] = {}
    #: Above level 1, a lesson's questions are chosen so that each in turn can show one of these.
    traps: ClassVar[tuple[Mistake | None, ...]] = (None,)
    #: Whether the sums are drawn once the question is answered, or has been missed twice.
    shows_sums: ClassVar[bool] = True
    asking_on_paper: ClassVar[str]
    #: On paper, each of these labels a line to write on.
    blanks: ClassVar[tuple[str, ...]] = ("",)

    @staticmethod
    @abstractmethod
    def deck(level: int) -> Deck:
        """Return every case of a level. A released deck never changes, since seeds deal from it."""

    @classmethod
    def deal(cls, level: int, seed: int) -> Self:
        """Deal from a shuffled deck, so that seeds in a row meet each case before any repeats."""
        side, deck = _deck_of(cls, level)
        grid, (shuffle, card) = Grid(side, side), divmod(seed, len(deck))
        forms = Chance(f"deck/{cls.topic}/{level}/{shuffle}").shuffled(deck)[card]
        chance = Chance(f"practice/{cls.topic}/{level}/{seed}")
        return cls(level, grid, tuple(cls.lay_out(forms, level, grid, chance)))

    @staticmethod
    def lay_out(forms: Sequence[Form], level: int, grid: Grid, chance: Chance) -> list[Stretch]:
        while not (steps := laid_apart(forms, grid, chance, plain=len(forms) == level == 1)):
            continue
        return chance.shuffled(steps)

    @property
    def case(self) -> str:
        """Two questions have the same case if they differ only in where their steps lie."""
        return str(sorted(sorted(legs(*step)) for step in self.steps))

    @property
    def written(self) -> str:
        """An attempt holds the question in this form, for the marker to read."""
        return write_steps(*self.steps)

    def quiz(self) -> Quiz | None:
        """Return the quiz that asks this question, if it is answered with a step's numbers."""
        return None

    def choices(self) -> dict[str, str]:
        """Return the label of each answer that has a button."""
        return {}

    def accepts(self, answer: str) -> bool:
        """Whether a child could have given this answer, be it right or wrong."""
        return answer in self.choices()

    @abstractmethod
    def conclusion(self, answer: str, notation: str) -> str:
        """Say why the answer that has just been given is right."""

    def answer_on_paper(self, notation: str) -> str:
        return self.conclusion("", notation)

    def shapes(self, exercise: "Exercise", options: DrawOptions) -> list[Shape]:
        return [*hall_with(self.grid, self.steps), *self.labels(exercise, options)]

    def labels(self, exercise: "Exercise", options: DrawOptions) -> list[Group]:
        """Label the steps, giving more away after each miss."""
        done, misses = exercise.done, exercise.misses
        legs = self.level == 1 or done or misses > 0
        sums = self.shows_sums and (done or misses >= MISSES_BEFORE_NUMBERS)
        return step_labels(self.steps, self.grid, options, with_legs=legs, with_sums=sums)

    def spool(self) -> Group:
        """Draw a spool where the first step starts."""
        return Group((Token(self.steps[0][0], "hole"), Token(self.steps[0][0], "spool-0")), "p0")


@cache
def _deck_of(kind: type[Question], level: int) -> Deck:
    return kind.deck(level)


class Exercise(NamedTuple):
    question: Question
    quiz: Quiz | None
    #: A question with no quiz keeps its last answer, and the mistake that it showed.
    answer: str = ""
    mistake: Mistake | None = None
    misses: int = 0
    done: bool = False

    @classmethod
    def of(cls, question: Question) -> "Exercise":
        return cls(question, question.quiz())

    def keyed(self, key: str) -> tuple["Exercise", Attempt | None]:
        assert self.quiz
        quiz, attempt = self.quiz.pressed(key)
        misses = self.misses + bool(attempt and quiz.wrong)
        return self._replace(quiz=quiz, misses=misses, done=not quiz.parts), attempt

    def answered(self, answer: str) -> tuple["Exercise", Attempt]:
        attempt = Attempt(self.question.marker.kind, self.question.written, answer, self.misses)
        _, right, mistake = mark(attempt)
        misses = self.misses + (not right)
        return self._replace(answer=answer, mistake=mistake, misses=misses, done=right), attempt

    @property
    def reply(self) -> str:
        usual = phrase("Not quite. Work out the tiles in each step’s square.")
        return say(self.question.replies.get(self.mistake, usual)) if self.answer else ""

    def shapes(self, options: DrawOptions) -> list[Shape]:
        return self.question.shapes(self, options)


def answered(
    question: Question, answers: Sequence[str], one_try: bool
) -> tuple[Exercise, list[Attempt]]:
    """Give these answers to a question, or raise ValueError if no child could have given them."""
    exercise, attempts = Exercise.of(question), []
    for answer in answers:
        if exercise.done or not question.accepts(answer):
            raise ValueError(f"{answer!r} is no answer to that.")
        if quiz := exercise.quiz:
            exercise, attempt = exercise._replace(quiz=quiz._replace(typed=answer)).keyed("Enter")
            if one_try:
                rest = Quiz(quiz.step, quiz.parts[1:])
                exercise = Exercise(question, rest, done=not rest.parts)
        else:
            exercise, attempt = exercise.answered(answer)
            exercise = exercise._replace(done=exercise.done or one_try)
        if not attempt:
            raise ValueError(f"{answer!r} is no answer to that part.")
        attempts.append(attempt)
    return exercise, attempts
