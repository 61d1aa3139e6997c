"""The pupil builds the square on each of some steps."""

from typing import ClassVar

from dothall.core.chance import Chance
from dothall.core.words import phrase, say_count
from dothall.problems.building import Building
from dothall.tasks.problems import CountedProblemsTask


class SquareTask(CountedProblemsTask):
    kind, label = "square", phrase("Build a square")
    forms: ClassVar = {
        1: [(1, 1), (2, 1), (2, 2), (3, 1)],
        2: [(2, 1), (3, 1), (3, 2), (4, 1)],
        3: [(4, 1), (3, 2), (4, 2), (4, 3)],
    }

    @property
    def about(self) -> str:
        return say_count("{count} square", "{count} squares", self.goal)

    def problem(self, seed: str, number: int) -> Building:
        return Building.deal(self.form_of(number), Chance(f"{seed}/{number}"))
