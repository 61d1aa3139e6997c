"""The pupil drags the triangles, and answers why the rule must hold. It is all one round."""

from dothall.core.chance import Chance
from dothall.core.words import phrase, say
from dothall.problems.proof import Proving
from dothall.tasks.problems import ProblemsTask


class ProofTask(ProblemsTask):
    kind, label = "proof", phrase("Drag the triangles")
    has_long_rounds = True

    @property
    def about(self) -> str:
        return say("Why must the rule hold?")

    def problem(self, seed: str, number: int) -> Proving:
        return Proving.deal(Chance(seed))
