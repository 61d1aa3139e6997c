"""The pupil guesses the best score on a board. The one round's one answer is that number."""

import re

from dothall.core.words import phrase, say
from dothall.tasks.boards import STRIPS, BoardTask
from dothall.tasks.task import RoundMarks
from dothall.work import Round


class GuessTask(BoardTask):
    kind, label = "guess", phrase("Make a guess")
    art = "face-curly"
    predicts = True
    board: str = "solitaire:2x12"

    def boards_on_offer(self) -> list[str]:
        return STRIPS

    @property
    def asking(self) -> str:
        return say("What is the most snakes that {size} can hold?", size=self.start.grid.label)

    @property
    def boards(self) -> list[str]:
        return [self.board]

    def mark(self, seed: str, number: int, one: Round) -> RoundMarks:
        if not re.fullmatch(r"[0-9]{0,2}", guess := ",".join(one.answers)):
            raise ValueError(f"{one} is no guess.")
        return RoundMarks(True, (), self.board, int(guess)) if guess else RoundMarks(False)
