"""The pupil finds the tiles in some tilted squares, by cutting them up or boxing them in."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from dothall.core.chance import Chance
from dothall.core.words import phrase, say, say_count
from dothall.problems.area import BOX, EITHER, WAYS, Measuring
from dothall.problems.problem import Working
from dothall.questions.steps_picture import Figure
from dothall.tasks.fields import ChoiceField, TaskField
from dothall.tasks.problems import CountedProblemsTask

#: These two steps are too close in length for a ruler.
NEAR_TIE = (4, 1), (3, 3)


class AreaTask(CountedProblemsTask):
    kind, label = "area", phrase("Find a square’s tiles")
    way: str = EITHER
    #: Whether the squares are those on the two steps of the near tie, whatever the level.
    near_tie: bool = False
    forms: ClassVar = {
        1: [(2, 1), (2, 2), (3, 2), (4, 1)],
        2: [(2, 1), (3, 2), (3, 1), (4, 2)],
        3: [(4, 2), (3, 1), (5, 2), (4, 3)],
    }

    def own_fields(self) -> Iterator[TaskField]:
        ways = {way: say(label) for way, label in WAYS.items()}
        yield ChoiceField("way", say("Method"), {**ways, EITHER: say("Pupils choose")})
        which = {False: say("The usual ones"), True: say("The near tie first")}
        yield ChoiceField("near_tie", say("Squares"), which)
        yield from super().own_fields()

    @property
    def title(self) -> str:
        return say("The two close steps") if self.near_tie else say(WAYS.get(self.way, self.label))

    @property
    def about(self) -> str:
        return say_count("{count} square", "{count} squares", self.goal)

    def problem(self, seed: str, number: int) -> Measuring:
        if self.near_tie and number < len(NEAR_TIE):
            return Measuring.of(*NEAR_TIE[number], self.way)
        # Boxing starts further down the list, so that a lesson with both ways repeats no square.
        form = self.form_of(number + 2 * (self.way == BOX))
        across, up = Chance(f"{seed}/{number}").shuffled(form)
        return Measuring.of(across, up, self.way)

    def thumbnail(self) -> Figure:
        return Working(replace(self.problem("", self.goal - 1), ready_cut=True)).figure
