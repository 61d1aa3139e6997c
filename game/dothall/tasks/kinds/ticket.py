"""An exit ticket asks six mixed questions, with one try at each and no feedback."""

from collections.abc import Sequence

from dothall.core.words import phrase
from dothall.questions.attempts import write_steps
from dothall.questions.marking import MARKERS
from dothall.tasks.kinds.practice import QuestionsTask
from dothall.tasks.one_try import NUMBERS, Blank, OneTryTask


class TicketTask(OneTryTask, QuestionsTask):
    kind, label = "ticket", phrase("Exit ticket")
    topics = "count", "sum", "sum", "longer", "longer", "beat"

    def blanks(self, seed: str, number: int) -> Sequence[Blank]:
        question = self.question(seed, number)
        written, accepts = question.written, question.accepts
        if quiz := question.quiz():
            # A tablet may ask for a step's legs before its tiles, but a sheet does not.
            printed = quiz.parts[-len(question.blanks) :]
            return [Blank(MARKERS[part], written, accepts, NUMBERS) for part in printed]
        if choices := question.choices():
            return [Blank(question.marker, written, accepts, choices, is_a_choice=True)]
        start = question.steps[0][0]
        steps = [write_steps((start, end)) for end in question.grid.points() if end != start]
        return [Blank(question.marker, written, accepts, steps, is_drawn=True)]
