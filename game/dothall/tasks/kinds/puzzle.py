"""The pupil solves some puzzles of their own. A round lists the moves that were tried in one."""

from collections.abc import Iterator
from typing import Any

from dothall.core.chance import Chance
from dothall.core.game import Puzzle
from dothall.core.pausable import Pausable
from dothall.core.words import phrase, say, say_count
from dothall.questions.attempts import Attempt
from dothall.questions.marking import Mark
from dothall.registry import FIRST_GAME
from dothall.tasks.boards import MoveMarker, scene_of_game
from dothall.tasks.fields import NumberField, TaskField
from dothall.tasks.scenes import Scene
from dothall.tasks.task import LevelledTask, Marked, RoundMarks
from dothall.work import Round

# A puzzle is slow to make, and marking makes it again. So a class shares these.
_SEEDS = range(5001, 5041)
_made: dict[tuple[int, int], Puzzle[Any]] = {}


class PuzzleMarker(MoveMarker):
    kind = "puzzle"

    def heading(self, notation: str) -> str:
        return say("Only one step leads to a win. Find it.")


class PuzzleTask(LevelledTask):
    kind, label = "puzzle", phrase("Puzzles")
    art = "hinted"
    game = FIRST_GAME
    amount: int = 2

    def own_fields(self) -> Iterator[TaskField]:
        yield from super().own_fields()
        yield NumberField("amount", say("How many"), range(1, 6))

    @property
    def goal(self) -> int:
        return self.amount

    @property
    def about(self) -> str:
        return say_count("{count} puzzle", "{count} puzzles", self.goal)

    def puzzle(self, seed: str, number: int) -> Pausable[Puzzle[Any]]:
        key = self.level, Chance(seed).shuffled(_SEEDS)[number]
        if key not in _made:
            assert self.game.puzzles
            _made[key] = yield from self.game.puzzles.make(*key)
        return _made[key]

    def scene(self, seed: str, number: int, one: Round) -> Pausable[Scene]:
        position = (yield from self.puzzle(seed, number)).position
        return scene_of_game([position, *map(position.play, one.answers[-1:])])._replace(strokes=())

    def mark(self, seed: str, number: int, one: Round) -> Pausable[RoundMarks]:
        _, _, position, answer = yield from self.puzzle(seed, number)
        if not {*one.answers} <= {*position.legal_moves()} or answer in one.answers[:-1]:
            raise ValueError(f"{one} cannot be tried in that puzzle.")
        marked = (
            Marked(Attempt("puzzle", position.code, move, misses), Mark("planning", move == answer))
            for misses, move in enumerate(one.answers)
        )
        return RoundMarks(answer in one.answers, tuple(marked))
