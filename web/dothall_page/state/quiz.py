"""You do the sum: a move waits until its number has been keyed in."""

from dothall.guide import Question
from dothall.markup import Markup
from dothall.pictures.shapes import Shape
from dothall.words import say
from dothall_page.widgets.controls import button


class Quiz:
    def __init__(self, move: str, question: Question) -> None:
        self.move, self._question = move, question
        self._typed = ""
        self._missed = False

    def press(self, key: str) -> bool:
        """True once the right answer has been entered."""
        if key == "Backspace":
            self._typed = self._typed[:-1]
        elif key != "Enter":
            self._typed = (self._typed + key)[:3]
        elif self._typed:
            if int(self._typed) == self._question.answer:
                return True
            self._typed, self._missed = "", True
        return False

    @property
    def words(self) -> tuple[str, str]:
        advice = self._question.ask_again if self._missed else say("You do the sum")
        return self._question.ask + (self._typed or "?"), advice

    @property
    def marks(self) -> list[Shape]:
        return list(self._question.marks_again if self._missed else self._question.marks)

    def keypad(self) -> list[Markup]:
        return [
            *(button(digit, "key", digit, cls="key") for digit in "1234567890"),
            button(say("Rub out"), "key", "Backspace", picture="back"),
            button(say("Close"), "key", "Escape", picture="close"),
            button(say("OK"), "key", "Enter", cls="key main"),
        ]
