"""The pupil finds the mistake in each of some pieces of working, and puts it right."""

from typing import ClassVar

from dothall.core.chance import Chance
from dothall.core.words import phrase, say_count
from dothall.problems.spotting import PLANTED, Spotting
from dothall.tasks.problems import CountedProblemsTask


class MistakeTask(CountedProblemsTask):
    kind, label = "mistake", phrase("Find the mistake")
    telling_answer = 0
    # Each step has an even leg, so that no working has halves, and a leg that doubling gets wrong.
    forms: ClassVar = {
        1: [(3, 2), (4, 1)],
        2: [(4, 3), (4, 1), (4, 2)],
        3: [(4, 3), (5, 2), (5, 4)],
    }

    @property
    def about(self) -> str:
        return say_count("{count} question", "{count} questions", self.goal)

    def problem(self, seed: str, number: int) -> Spotting:
        chance = Chance(seed)
        mistakes, forms = (
            chance.shuffled([*PLANTED][: self.goal]),
            chance.shuffled(self.forms[self.level]),
        )
        across, up = Chance(f"{seed}/{number}").shuffled(forms[number % len(forms)])
        return Spotting.of(across, up, mistakes[number])
