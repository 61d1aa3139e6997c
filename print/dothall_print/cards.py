"""Tasks and questions are printed as cards. Their own files build on this module."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from dothall.core.grid import Grid, Stretch
from dothall.core.kind_files import KindFiles
from dothall.core.pausable import Pausable
from dothall.core.pictures.shapes import DrawOptions
from dothall.core.position import Position
from dothall.questions.question import Question
from dothall.questions.steps_picture import loose_step, step_labels
from dothall_print.drawing import Placement
from dothall_print.ink import Area, Disc, Ink, Place, Text
from dothall_print.layout import Card
from dothall_print.lettering import blank_to_fill, paragraph, rounded

#: Dots are this far apart if they are only looked at, and if they are drawn on.
_TO_READ, TO_DRAW = 4.7, 7.05
_LINE, TYPE_SIZE = 6.5, 3.1


class OnPaper(NamedTuple):
    """This holds one task as it is printed, with its answers for the key."""

    asking: str
    cards: list[Card]
    #: With no answers, the key gives the records on the task's `boards`.
    answers: str = ""
    #: A task that changes on paper has a title of its own, and loses the teacher's words.
    title: str = ""


#: A task's function takes the task, its lesson and its seed. A slow one is a generator.
TASK_PAPERS = KindFiles[OnPaper | Pausable[OnPaper]]("dothall_print.tasks")
#: A question's function takes the question, and the lines that go under its picture.
QUESTION_CARDS = KindFiles[Card]("dothall_print.questions")


def framed_card(
    grid: Grid,
    spacing: float,
    picture: Callable[[Placement], Sequence[Ink]],
    lines: Sequence[str],
    least: float = 0,
) -> Card:
    """Frame a board over some lines. A line that ends in a colon is to be written on.

    A question's letter with nothing after it is set like those that have a blank.
    """
    wide, high = (dots * spacing for dots in grid)
    width = max(wide, least)

    def draw(corner: Place) -> list[Ink]:
        x, y = corner
        board = Placement(grid, (x + spacing / 2, y + high - spacing / 2), spacing)
        inks: list[Ink] = [rounded(Area(x, y, wide, high), 1.5), *picture(board)]
        for number, line in enumerate(lines):
            start = x, y + high + _LINE * (number + 1) - 1
            if line.endswith(":"):
                inks += blank_to_fill(start, line, width, TYPE_SIZE)
            elif line.endswith(") "):
                inks.append(Text(start, line.strip(), TYPE_SIZE))
            else:
                inks += paragraph(Area(x, y + high + _LINE * number + 1, width, 0), line, 2.7)[0]
        return inks

    return Card(width, high + _LINE * len(lines) + 1, draw)


def steps_card(
    grid: Grid, steps: Sequence[Stretch], lines: Sequence[str], drawn_on: bool = False
) -> Card:
    def picture(board: Placement) -> list[Ink]:
        inks = [*board.dots(0.55), *board.inked(map(loose_step, steps, range(len(steps))))]
        inks += (Disc(board.at(end), 0.95) for step in steps for end in step)
        if len(steps) > 1 or drawn_on:
            letters = step_labels(steps, grid, DrawOptions())
            inks += board.inked(letters, lettering=10 / board.spacing)
        if drawn_on:
            inks.append(Disc(board.at(steps[0][0]), 1.7, rim=0.5))
        return inks

    return framed_card(
        grid, TO_DRAW if drawn_on else max(_TO_READ, 33 / grid.width), picture, lines
    )


def board_card(
    position: Position,
    spacing: float,
    lines: Sequence[str],
    least: float = 0,
    with_coordinates: bool = False,
) -> Card:
    def picture(board: Placement) -> list[Ink]:
        return [*board.picture(position), *(board.coordinates() if with_coordinates else ())]

    if not with_coordinates:
        return framed_card(position.grid, spacing, picture, lines, least)
    card = framed_card(position.grid, spacing, picture, ["", *lines], least)
    return Card(card.width + 5, card.height, lambda corner: card.draw((corner[0] + 5, corner[1])))


@QUESTION_CARDS.register(Question)
def question_card(question: Question, lines: Sequence[str]) -> Card:
    return steps_card(question.grid, question.steps, lines)
