"""The pupil counts how far a step goes across, or how far it goes up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from dothall.core.chance import Chance
from dothall.core.grid import Grid, Stretch
from dothall.core.words import say
from dothall.problems.problem import Part, Problem, Working
from dothall.questions.attempts import write_steps
from dothall.questions.dealing import Form, laid_apart
from dothall.questions.kinds.count import QuizMarker
from dothall.questions.quiz import answer_to
from dothall.questions.steps_picture import Figure, describe, hall_with


@dataclass(frozen=True)
class Counting(Problem):
    step: Stretch
    marker: type[QuizMarker]

    @classmethod
    def deal(cls, form: Form, marker: type[QuizMarker], chance: Chance) -> Self:
        grid = Grid(max(form) + 2, max(form) + 2)
        return cls(grid, laid_apart([form], grid, chance, plain=True)[0], marker)

    def parts(self, passed: Sequence[str]) -> Iterator[Part]:
        question, count = write_steps(self.step), answer_to(self.marker.kind, self.step)
        asking, reply = self.marker(question).heading(""), say("Not quite. Count the hops.")
        yield Part(self.marker, question, "number", str(count), asking, replies={None: reply})

    def figure(self, working: Working) -> Figure:
        return Figure(self.grid, hall_with(self.grid, [self.step]))

    def describe(self, working: Working) -> str:
        return describe([self.step])
