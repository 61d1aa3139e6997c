"""The pupil finds the step that ends a game, and defends the claim that it does."""

from collections.abc import Iterator

from dothall.core.chance import Chance
from dothall.core.words import phrase, say, say_count
from dothall.problems.claims import GAMES_SO_FAR, Defending
from dothall.registry import FIRST_GAME
from dothall.tasks.fields import NumberField, TaskField
from dothall.tasks.problems import ProblemsTask


class ClaimTask(ProblemsTask):
    kind, label = "claim", phrase("Defend a claim")
    marks_every_answer = True
    telling_answer = 0
    game_played = FIRST_GAME
    amount: int = 2

    def own_fields(self) -> Iterator[TaskField]:
        yield NumberField("amount", say("How many"), range(1, 5))

    @property
    def goal(self) -> int:
        return self.amount

    @property
    def about(self) -> str:
        return say_count("{count} puzzle", "{count} puzzles", self.goal)

    def problem(self, seed: str, number: int) -> Defending:
        return Defending.of(Chance(seed).shuffled(GAMES_SO_FAR)[number])
