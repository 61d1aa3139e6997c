"""The pupil says why, by marking a picture and finishing a sentence. It counts towards no skill."""

from collections.abc import Iterator

from dothall.core.chance import Chance
from dothall.core.words import phrase, say
from dothall.problems.explaining import Explaining
from dothall.problems.explanations import EXPLANATIONS
from dothall.tasks.fields import ChoiceField, TaskField
from dothall.tasks.problems import ProblemsTask


class ExplainTask(ProblemsTask):
    kind, label = "explain", phrase("Explain")
    question: str = "longer"

    def own_fields(self) -> Iterator[TaskField]:
        titles = {name: say(one.title) for name, one in EXPLANATIONS.items()}
        yield ChoiceField("question", say("Question"), titles)

    @property
    def about(self) -> str:
        return say(EXPLANATIONS[self.question].title)

    @property
    def identifier(self) -> str:
        return f"{self.kind}-{self.question}"

    def problem(self, seed: str, number: int) -> Explaining:
        return EXPLANATIONS[self.question].deal(Chance(seed))
