"""Tasks, questions and problems are printed as cards. Their own files build on this module."""

from collections.abc import Sequence
from itertools import chain
from string import ascii_lowercase
from typing import NamedTuple

from dothall.core.grid import Stretch, legs
from dothall.core.kind_files import KindFiles
from dothall.core.pausable import Pausable
from dothall.core.pictures.shapes import Label
from dothall.core.words import say
from dothall.questions.comparing import LETTERS
from dothall.questions.question import Question
from dothall_print.blocks import Blank, Block, Column, Prose, WorkingLine
from dothall_print.dotted import DotPaper


class OnPaper(NamedTuple):
    """This holds a task, or one lettered part of it, as it is printed, with its answers."""

    asking: str
    cards: Sequence[Block]
    #: Each answer is a line. With none, the key gives the records on the task's `boards`.
    answers: str = ""
    #: A task that changes on paper has a title of its own, and loses the teacher's words.
    title: str = ""
    #: The key has these pictures of answers that are drawn.
    drawn_answers: Sequence[Block] = ()


#: A task's function takes the task, its lesson and its seed. A slow one is a generator.
TASK_PAPERS = KindFiles[OnPaper | Pausable[OnPaper]]("dothall_print.tasks")
#: A question's function takes the question, and the lines that go under its picture.
QUESTION_CARDS = KindFiles[Block]("dothall_print.questions")
#: A problem's function takes the problem and its label, such as "a) ", which may be empty.
PROBLEM_PAPERS = KindFiles[OnPaper]("dothall_print.problems")


def labels_for(count: int) -> list[str]:
    """Return the label of each part of a task. A lone part needs none."""
    return [f"{letter})\u00a0" for letter in ascii_lowercase[:count]] if count > 1 else [""]


def gathered(parts: Sequence[OnPaper]) -> OnPaper:
    """Join a task's parts. If they ask different things, say which letters each request is for."""
    letters: dict[str, list[str]] = {}
    for letter, part in zip(ascii_lowercase, parts, strict=False):
        letters.setdefault(part.asking, []).append(letter)
    mixed = (f"{', '.join(own)})\u00a0{asking}" for asking, own in letters.items() if asking)
    answers = zip(labels_for(len(parts)), parts, strict=True)
    return OnPaper(
        "\n".join(mixed if len(letters) > 1 else letters),
        [card for part in parts for card in part.cards],
        "\n".join(label + part.answers for label, part in answers),
        parts[0].title,
        [card for part in parts for card in part.drawn_answers],
    )


def over_lines(picture: Block, lines: Sequence[str]) -> Block:
    """Put lines under a picture. One that ends in a colon is to be written on."""
    written = [Blank(line) if line.endswith(":") else Prose(line) for line in lines if line]
    working = [WorkingLine()] if len(lines) == 1 and lines[0].endswith(":") else []
    return Column(picture, *working, *written, gap=0.4)


def reason() -> Blank:
    return Blank(say("My reason:"), 25, more=True)


def steps_card(steps: Sequence[Stretch], lines: Sequence[str]) -> Block:
    """Draw steps on no more dots than they need. Two or more have letters under them."""
    if not steps[1:]:
        return over_lines(DotPaper(steps[0], steps=steps), lines)
    row = _closed_up(steps)
    letters = [
        Label(((start[0] + end[0]) / 2, -1), letter, 1, "", "writing")
        for letter, (start, end) in zip(LETTERS, row, strict=False)
    ]
    return over_lines(DotPaper([(0, -1), *chain(*row)], letters, row), lines)


def _closed_up(steps: Sequence[Stretch]) -> list[Stretch]:
    """Stand steps that are to be compared in a row, the narrower way round, to save paper."""
    across, up = map(sum, zip(*(legs(*step) for step in steps), strict=True))
    if across > up:
        steps = [(start[::-1], end[::-1]) for start, end in steps]
    row, left = [], 0
    for (x0, y0), (x1, y1) in steps:
        x, y = left - min(x0, x1), -min(y0, y1)
        row.append(((x0 + x, y0 + y), (x1 + x, y1 + y)))
        left += max(abs(x1 - x0), 1) + 1
    return row


@QUESTION_CARDS.register(Question)
def question_card(question: Question, lines: Sequence[str]) -> Block:
    return steps_card(question.steps, lines)
