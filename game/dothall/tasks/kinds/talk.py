"""The pupil takes a side on a question, for a warm-up or a closing discussion."""

from collections.abc import Iterator

from dothall.core.grid import Grid
from dothall.core.words import phrase, say
from dothall.problems.talks import TALKS, Talking
from dothall.tasks.fields import ChoiceField, TaskField
from dothall.tasks.problems import ProblemsTask


class TalkTask(ProblemsTask):
    kind, label = "talk", phrase("Talk about it")
    question: str = "diamond"

    def own_fields(self) -> Iterator[TaskField]:
        titles = {name: say(talk.title) for name, talk in TALKS.items()}
        yield ChoiceField("question", say("Question"), titles)

    @property
    def about(self) -> str:
        return say(TALKS[self.question].title)

    @property
    def identifier(self) -> str:
        return f"{self.kind}-{self.question}"

    def thumbnail(self) -> str:
        return "face-friends"

    def problem(self, seed: str, number: int) -> Talking:
        # A talk is answered with buttons, so no pillar is in reach.
        return Talking(Grid(0, 0), self.question)
