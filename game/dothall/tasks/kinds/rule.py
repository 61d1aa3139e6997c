"""The pupil chooses rules and tests them on new squares, until one passes. It is all one round."""

from dothall.core.chance import Chance
from dothall.core.words import phrase, say
from dothall.problems.rule import RuleTesting
from dothall.tasks.problems import ProblemsTask


class RuleTask(ProblemsTask):
    kind, label = "rule", phrase("Choose and test a rule")
    has_long_rounds = True

    @property
    def about(self) -> str:
        return say("Will it work for a new square?")

    def problem(self, seed: str, number: int) -> RuleTesting:
        return RuleTesting.deal(Chance(seed))
