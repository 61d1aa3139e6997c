"""The pupil guesses which of the Length Lab's steps is longer, or slides its triangles to the end.

A guess is invited before any working, so it is kept and never marked.
"""

from collections.abc import Iterator

from dothall.core.pictures.shapes import DrawOptions
from dothall.core.sums import with_numbers
from dothall.core.words import phrase, say
from dothall.lab.lab import GRID, Lab
from dothall.lab.picture import draw_lab
from dothall.questions.comparing import SAME, longer_of
from dothall.questions.steps_picture import Figure, describe, hall_with
from dothall.tasks.fields import ChoiceField, LinkField, TaskField
from dothall.tasks.scenes import Poll
from dothall.tasks.task import LessonTask, RoundMarks, mark_as_done
from dothall.work import Round


def which_is_longer(lab: Lab, notation: str) -> Poll:
    asked, shown = Lab(lab.steps), Lab(lab.steps, "longer")
    plain = shown.is_plain(notation)
    options = DrawOptions(notation=notation if plain else with_numbers(notation))
    return Poll(
        say("Which step is longer?"),
        {"A": "A", "B": "B", SAME: say("The same")},
        Figure(GRID, draw_lab(asked, options)),
        describe(lab.steps),
        "" if plain and lab.too_close else longer_of(lab.steps),
        lambda _, moved: (
            shown.caption(options.notation)[0],
            Figure(GRID, draw_lab(shown, options, moved)),
        ),
        swings=True,
    )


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

    @property
    def is_a_vote(self) -> bool:
        return not self.asks_why

    def poll(self, notation: str) -> Poll | None:
        return which_is_longer(self.lab, notation) if self.is_a_vote else None

    def mark(self, seed: str, number: int, one: Round) -> RoundMarks:
        guessed = one.answers in (("A",), ("B",), (SAME,))
        return RoundMarks(True) if guessed else mark_as_done(one)
