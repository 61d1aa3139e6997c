"""The pupil hunts for steps with given numbers of tiles. One has two steps, and some have none."""

from dothall.core.chance import Chance
from dothall.core.words import phrase, say_count
from dothall.problems.gaps import Seeking
from dothall.tasks.problems import CountedProblemsTask

#: Each level has numbers that a step has, and numbers that none has.
_NUMBERS = {
    1: ((5, 8, 10), (3, 6, 7)),
    2: ((13, 17, 20), (7, 11, 12, 14, 15)),
    3: ((26, 29, 32), (19, 21, 24, 27, 30)),
}
_TRUE_TIE = 25


class GapsTask(CountedProblemsTask):
    kind, label = "gaps", phrase("Hunt for a step")
    marks_every_answer = False
    amount: int = 4

    @property
    def about(self) -> str:
        return say_count("{count} number", "{count} numbers", self.goal)

    def thumbnail(self) -> str:
        return "face-counter"

    def problem(self, seed: str, number: int) -> Seeking:
        chance = Chance(seed)
        had, missing = map(chance.shuffled, _NUMBERS[self.level])
        order = had[0], missing[0], _TRUE_TIE, *chance.shuffled((had[1], missing[1])), missing[2]
        return Seeking.of(order[number])
