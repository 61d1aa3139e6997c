"""You do the sum: a move waits until its number has been keyed in."""

from dothall.guide import Question
from dothall.pictures.shapes import Shape
from dothall.words import say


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
