"""Tasks and questions are printed as cards. Their own files build on this module."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from dothall.best_scores import record_for
from dothall.codes import load
from dothall.core.grid import Grid, Stretch
from dothall.core.kind_files import KindFiles
from dothall.core.pausable import Pausable
from dothall.core.pictures.shapes import DrawOptions
from dothall.core.position import Position
from dothall.core.words import say
from dothall.lessons.lesson import Lesson
from dothall.questions.question import Question
from dothall.questions.steps_picture import loose_step, step_labels
from dothall.tasks.task import LessonTask
from dothall_print.drawing import Placement
from dothall_print.ink import Area, Disc, Ink, Place, Text
from dothall_print.layout import Card
from dothall_print.lettering import (
    blank_to_fill,
    paragraph,
    rounded,
)

#: Dots are this far apart if they are only looked at, and if they are drawn on.
_TO_READ, TO_DRAW = 4.7, 7.05
_LINE, TYPE_SIZE = 6.5, 3.1


class OnPaper(NamedTuple):
    """This holds one task as it is printed, with its answers for the key."""

    asking: str
    cards: list[Card]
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
        dots = [Disc(board.at(point), 0.55) for point in grid.points()]
        shapes = [*map(loose_step, steps, range(len(steps)))]
        lettered = len(steps) > 1 or drawn_on
        labels = (
            step_labels(steps, grid, DrawOptions(), with_legs=False, with_sums=False)
            if lettered
            else []
        )
        ends = [Disc(board.at(end), 0.95) for step in steps for end in step]
        ring = [Disc(board.at(steps[0][0]), 1.7, rim=0.5)] if drawn_on else []
        return [
            *dots,
            *board.inked(shapes),
            *ends,
            *board.inked(labels, lettering=10 / board.spacing),
            *ring,
        ]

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


def with_rules(lesson: Lesson, task: LessonTask, asking: str) -> str:
    """Put a game's rules before the words of the lesson's first task that plays it."""
    game = task.game_played
    if not game or task is not next(one for one in lesson.tasks if one.game_played is game):
        return asking
    return " ".join((f"{say(game.title)}.", *(say(demo.rule) for demo in game.demos), asking))


def records_on(boards: Sequence[str]) -> str:
    """Write the boards' records, for the key."""
    records = ((start.grid.label, record_for(start)) for start in map(load, boards))
    return "   ".join(f"{size}:\u00a0{record.score}." for size, record in records if record)
