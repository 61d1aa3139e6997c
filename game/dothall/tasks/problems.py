"""A task of this sort sets some problems. Each round holds the answers that were kept in one."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import ClassVar

from dothall.core.grid import Grid
from dothall.core.words import say
from dothall.problems.problem import Problem, Working, worked
from dothall.questions.dealing import Form
from dothall.questions.steps_picture import Figure
from dothall.tasks.fields import NumberField, TaskField
from dothall.tasks.scenes import Scene
from dothall.tasks.task import LessonTask, LevelledTask, Marked, RoundMarks
from dothall.work import Round


def scene_of(working: Working) -> Scene:
    problem, unjudged = working.problem, working.unjudged
    under, _ = figure = problem.as_drawn(unjudged)
    return Scene(
        figure,
        problem.caption(unjudged),
        problem.describe(unjudged),
        "" if isinstance(under, Grid) else under.code,
        problem.strokes(working),
        problem.anchor,
        problem.method(working.passed),
    )


class ProblemsTask(LessonTask):
    @abstractmethod
    def problem(self, seed: str, number: int) -> Problem:
        """Return one of a pupil's own problems. A seed gives the same ones in every release."""

    def thumbnail(self) -> str | Figure:
        return Working(self.problem("", 0)).figure

    def mark(self, seed: str, number: int, one: Round) -> RoundMarks:
        working, attempts = worked(self.problem(seed, number), one.answers, self.one_try)
        return RoundMarks(not working.part, Marked.each(attempts))

    def scene(self, seed: str, number: int, one: Round) -> Scene | None:
        working, _ = worked(self.problem(seed, number), one.answers, self.one_try)
        return scene_of(working)

    def _merge_round(self, seed: str, number: int, held: Round, sent: Round) -> Round:
        """Keep the held answers, and add the other copy's from the part that they have reached.

        If the two copies went different ways, such as by cutting and by boxing, one that is
        finished takes the place of one that is not.
        """
        if held.continues(sent):
            return held
        if sent.continues(held):
            return sent
        version = self.shifted(held.shift)
        problem, added = version.problem(seed, number), held
        working, _ = worked(problem, held.answers, self.one_try)
        if not working.part or version != self.shifted(sent.shift):
            return held
        theirs, attempts = worked(problem, sent.answers, self.one_try)
        for kind, question, answer, _ in attempts:
            if (part := working.part) and (part.marker.kind, part.question) == (kind, question):
                passes = self.one_try or part.mark(answer).right
                if part.accepts(answer, problem.grid) and (passes or added != held):
                    working, added = working.given(answer, self.one_try)[0], added.plus(answer)
        return sent if working.part and not theirs.part else added


class CountedProblemsTask(ProblemsTask, LevelledTask):
    """The teacher chooses a level, and how many problems there are."""

    level: int = 2
    amount: int = 3
    #: Each level has these steps, which are set in turn.
    forms: ClassVar[dict[int, Sequence[Form]]]

    def own_fields(self) -> Iterator[TaskField]:
        yield from super().own_fields()
        yield NumberField("amount", say("How many"), range(1, 7))

    @property
    def goal(self) -> int:
        return self.amount

    def form_of(self, number: int) -> Form:
        forms = self.forms[self.level]
        return forms[number % len(forms)]
