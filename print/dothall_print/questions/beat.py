"""This card has room to draw a step, and a ring to start it from."""

from collections.abc import Sequence

from dothall.questions.kinds.beat import BeatQuestion
from dothall_print.cards import QUESTION_CARDS, steps_card
from dothall_print.layout import Card


@QUESTION_CARDS.register(BeatQuestion)
def beat_card(question: BeatQuestion, lines: Sequence[str]) -> Card:
    return steps_card(question.grid, question.steps, lines, drawn_on=True)
