"""This card has room to draw a step, and a ring to start it from."""

from collections.abc import Sequence

from dothall.core.pictures.shapes import DrawOptions, Shape, Token
from dothall.questions.kinds.beat import BeatQuestion
from dothall.questions.steps_picture import step_labels
from dothall_print.blocks import Block
from dothall_print.cards import QUESTION_CARDS, over_lines
from dothall_print.dotted import DotPaper


@QUESTION_CARDS.register(BeatQuestion)
def beat_card(question: BeatQuestion, lines: Sequence[str]) -> Block:
    grid, steps = question.grid, question.steps
    marks: list[Shape] = [*step_labels(steps, grid, DrawOptions())]
    marks.append(Token(steps[0][0], "", role="spool"))
    return over_lines(DotPaper(grid.points(), marks, steps, drawn_on=True), lines)
