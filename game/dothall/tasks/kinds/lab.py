"""The pupil guesses which of the Length Lab's steps is longer, or slides its triangles to the end.

A guess is invited before any working, so it is kept and never marked.
"""

from collections.abc import Iterator

from dothall.core.words import phrase, say
from dothall.lab.lab import GRID, Lab
from dothall.questions.comparing import SAME
from dothall.questions.steps_picture import Figure, hall_with
from dothall.tasks.fields import ChoiceField, LinkField, TaskField
from dothall.tasks.task import LessonTask, RoundMarks, mark_as_done
from dothall.work import Round


class LabTask(LessonTask):
    kind, label = "lab", phrase("Length Lab")
    picture: str = Lab().code

    @property
    def lab(self) -> Lab:
        return Lab.read(self.picture)

    @property
    def asks_why(self) -> bool:
        return self.lab.show == "why"

    def own_fields(self) -> Iterator[TaskField]:
        lab = self.lab
        which = Lab(lab.steps).code if self.asks_why else self.picture
        why = self.picture if self.asks_why else Lab(lab.steps, "why", lab.chosen).code
        questions = {which: say("Which step is longer?"), why: say("Why does the rule work?")}
        yield ChoiceField("picture", say("Question"), questions)
        hint = say("Paste a link from the Length Lab")
        yield LinkField("picture", say("Picture"), hint, lambda code: Lab.read(code).code)

    @property
    def about(self) -> str:
        return say("See why the rule works.") if self.asks_why else say("Which step is longer?")

    def thumbnail(self) -> str | Figure:
        return "face-lab" if self.asks_why else Figure(GRID, hall_with(GRID, self.lab.steps))

    def mark(self, seed: str, number: int, one: Round) -> RoundMarks:
        guessed = one.answers in (("A",), ("B",), (SAME,))
        return RoundMarks(True) if guessed else mark_as_done(one)
