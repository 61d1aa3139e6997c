"""The child counts how far a step goes across, and then how far it goes up or down."""

from typing import ClassVar

from dothall.core.grid import legs
from dothall.core.pictures.shapes import DrawOptions, Group, Shape
from dothall.core.words import phrase, say
from dothall.questions.dealing import Deck, forms_up_to
from dothall.questions.marking import Mark, Marker, Skill
from dothall.questions.mistakes import Mistake
from dothall.questions.question import Exercise, Question
from dothall.questions.quiz import (
    Part,
    Quiz,
    answer_to,
    is_an_answer,
    mistake_in,
    read_answer,
    spaced,
    wrong_answers,
)
from dothall.questions.quiz_picture import draw_quiz
from dothall.questions.steps_picture import Figure


class QuizMarker(Marker):
    """The question is one step, and the answer is a number typed for one part of its quiz."""

    kind: ClassVar[Part]
    skill: ClassVar[Skill] = "counting"

    def mark(self) -> Mark:
        (step,), (number, products) = self.steps, read_answer(self.kind, self.answer)
        right = number == answer_to(self.kind, step)
        return Mark(self.skill, right, mistake_in(self.kind, step, number, products))

    def possible_mistakes(self) -> set[Mistake | None]:
        wrong = wrong_answers(self.kind, step := self.steps[0]).values()
        return {mistake_in(self.kind, step, number) for numbers in wrong for number in numbers}

    def answer_in_words(self) -> str:
        return spaced(self.answer)


class AcrossMarker(QuizMarker):
    kind: ClassVar[Part] = "across"

    def heading(self, notation: str) -> str:
        return say("How many across?")

    def correction(self) -> str:
        return say("The answer is {number}.", number=answer_to(self.kind, self.steps[0]))

    def working_to_discuss(self) -> Figure:
        return self.figure(self.mark())

    def retold(self) -> str:
        return say("Someone counted {number} across.", number=self.answer)


class UpMarker(AcrossMarker):
    kind = "up"

    def heading(self, notation: str) -> str:
        return say("How many up?")

    def retold(self) -> str:
        return say("Someone counted {number} up.", number=self.answer)


class QuizQuestion(Question):
    """A question of this sort shows one step, and is answered on the keypad."""

    @staticmethod
    def deck(level: int) -> Deck:
        shortest, longest = {1: (1, 3), 2: (3, 5), 3: (4, 6)}[level]
        forms = forms_up_to(longest)
        return 4 + level, [(form,) for form in forms if form[0] >= shortest and form[1]]

    def accepts(self, answer: str) -> bool:
        return is_an_answer("sum", answer)

    def shapes(self, exercise: Exercise, options: DrawOptions) -> list[Shape]:
        return [*super().shapes(exercise, options), self.spool()]

    def labels(self, exercise: Exercise, options: DrawOptions) -> list[Group]:
        if exercise.done or not exercise.quiz:
            return super().labels(exercise, options)
        if self.level == 1:
            options = options._replace(notation="squares")
        asked = draw_quiz(exercise.quiz, self.grid, (), options, with_legs=self.level < 3)
        return [asked._replace(style="p0")]


class CountQuestion(QuizQuestion):
    topic, marker = "count", AcrossMarker
    traps = ("other-leg",)
    shows_sums = False
    asking_on_paper = phrase("How far across does each step go, and how far up or down?")
    blanks = phrase("Across:"), phrase("Up or down:")

    def quiz(self) -> Quiz:
        return Quiz.on(self.steps[0], counting=True, summing=False)

    def conclusion(self, answer: str, notation: str) -> str:
        across, up = legs(*self.steps[0])
        return say("{across} by {up}.", across=across, up=up)
