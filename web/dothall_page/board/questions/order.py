"""The child picks the steps one at a time, and can take a pick back until the last."""

from dothall.core.markup import Markup
from dothall.core.words import say
from dothall.questions.comparing import LETTERS
from dothall.questions.kinds.order import OrderQuestion
from dothall_page.actions import Action
from dothall_page.board.answering import QUESTION_INPUTS, PickAnswer
from dothall_page.board.cursor import KeyIn
from dothall_page.board.questions.longer import PickingAStep
from dothall_page.routing import Region
from dothall_page.widgets.controls import tool
from dothall_page.widgets.stage import status_line


@QUESTION_INPUTS.register(OrderQuestion)
class OrderingSteps(PickingAStep):
    _picked = ""

    def _take(self, action: Action) -> None:
        match action:
            case KeyIn("Backspace"):
                self._picked = self._picked[:-1]
            case PickAnswer(letter) if letter in self._picked:
                self._picked = self._picked.replace(letter, "")
            case PickAnswer(letter):
                self._picked += letter
            case _:
                super()._take(action)
        if len(self._picked) == len(self._question.steps):
            answer, self._picked = self._picked, ""
            self._answer(answer)

    def _offers(self) -> list[Markup]:
        letters = LETTERS[: len(self._question.steps)]
        return [self._letter(letter, letter in self._picked) for letter in letters]

    def _tools(self) -> list[Markup]:
        return [tool(say("Rub out"), KeyIn("Backspace"), "undo", bool(self._picked))]

    def _line(self, notation: str, advice: str) -> Region:
        if not self._picked:
            return super()._line(notation, advice)
        so_far = " < ".join(self._picked.ljust(len(self._question.steps), "?"))
        return status_line(so_far, say(self._question.asking), "sum")
