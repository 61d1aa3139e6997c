"""The child works out across² + up². At the top level, they count the legs first."""

from dothall.core.sums import tiles_of
from dothall.core.words import phrase, say
from dothall.questions.kinds.count import QuizMarker, QuizQuestion
from dothall.questions.quiz import Quiz


class SumMarker(QuizMarker):
    kind = "sum"
    skill = "sum"

    def heading(self, notation: str) -> str:
        return tiles_of(*self.steps[0], notation)

    def retold(self) -> str:
        return say("Someone said that this step’s square has {number} tiles.", number=self.answer)


class SumQuestion(QuizQuestion):
    topic, marker = "sum", SumMarker
    asking_on_paper = phrase("Work out the tiles in each step’s square: across × across + up × up.")
    blanks = (phrase("Tiles:"),)

    def quiz(self) -> Quiz:
        return Quiz.on(self.steps[0], counting=self.level == 3)

    def conclusion(self, answer: str, notation: str) -> str:
        return tiles_of(*self.steps[0], notation)

    def answer_on_paper(self, notation: str) -> str:
        return self.conclusion("", notation) + "."
