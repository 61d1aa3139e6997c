"""The child puts three or four steps in order of length."""

from collections.abc import Sequence
from itertools import combinations, pairwise

from dothall.core.grid import Stretch
from dothall.core.sums import tiles
from dothall.core.words import labelled, phrase, say
from dothall.questions.comparing import LETTERS, Measure, total
from dothall.questions.dealing import Deck, form_total, forms_up_to
from dothall.questions.kinds.longer import LongerMarker, LongerQuestion
from dothall.questions.question import Question


def _ranked(steps: Sequence[Stretch], measure: Measure = total) -> list[tuple[int, str]]:
    """Return each step's measure and letter, the shortest first."""
    return sorted(zip(map(measure, steps), LETTERS, strict=False))


class OrderMarker(LongerMarker):
    """The question is the steps, and the answer is their letters, the shortest first."""

    kind = "order"

    def judge(self, steps: Sequence[Stretch], measure: Measure = total) -> str:
        return "".join(letter for _, letter in _ranked(steps, measure))

    def heading(self, notation: str) -> str:
        return labelled(say("Put them in order"), f"{self.judge(self.steps)} ({self._sums()})")


class OrderQuestion(Question):
    topic, marker = "order", OrderMarker
    asking = asking_on_paper = phrase("Put the steps in order, shortest first.")
    replies = LongerQuestion.replies
    blanks = (phrase("Shortest first:"),)

    @staticmethod
    def deck(level: int) -> Deck:
        if level > 1:
            forms, size = forms_up_to(4)[2:-1], level + 1
            return 9, [tuple(forms[first : first + size]) for first in range(len(forms) - size + 1)]
        trios = combinations(forms_up_to(3)[:-1], 3)
        return 7, [t for t in trios if all(b - a > 2 for a, b in pairwise(map(form_total, t)))]

    def accepts(self, answer: str) -> bool:
        return sorted(answer) == [*LETTERS[: len(self.steps)]]

    def conclusion(self, answer: str, notation: str) -> str:
        each = ", ".join(f"{letter}\u00a0{count}" for count, letter in _ranked(self.steps))
        return labelled(say("Tiles in each square"), each)

    def answer_on_paper(self, notation: str) -> str:
        return (
            " < ".join(f"{letter} ({tiles(count)})" for count, letter in _ranked(self.steps)) + "."
        )
