"""The pupil takes a side on a question, for a warm-up or a closing discussion."""

from collections.abc import Iterator

from dothall.core.grid import Grid
from dothall.core.words import phrase, say
from dothall.problems.problem import Working
from dothall.problems.talks import TALKS, Talking
from dothall.questions.steps_picture import Figure
from dothall.tasks.fields import ChoiceField, TaskField
from dothall.tasks.problems import ProblemsTask
from dothall.tasks.scenes import Poll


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

    @property
    def is_a_vote(self) -> bool:
        return True

    def poll(self, notation: str) -> Poll:
        talk, problem = TALKS[self.question], self.problem("", 0)

        def explain(choice: str, moved: float) -> tuple[str, Figure]:
            return say(talk.choices[choice][1]), Working(problem, (choice,)).figure

        labels = {answer: say(label) for answer, (label, _) in talk.choices.items()}
        return Poll(say(talk.asking), labels, *talk.picture(False), talk.best, explain)

    def problem(self, seed: str, number: int) -> Talking:
        # A talk is answered with buttons, so no pillar is in reach.
        return Talking(Grid(0, 0), self.question)
