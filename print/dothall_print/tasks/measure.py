"""The pupil's own squares come above the class's empty table, and spare dots for further ones."""

from dothall.core.words import labelled, say
from dothall.lessons.lesson import Lesson
from dothall.problems.area import BOX, working_for
from dothall.problems.table import ACROSS, UP
from dothall.problems.tilted import Tilted
from dothall.tasks.kinds.measure import MeasureTask
from dothall_print.blocks import Abreast, Blank, Cells, Column, Prose, Rows
from dothall_print.cards import TASK_PAPERS, OnPaper, over_lines
from dothall_print.dotted import DotPaper
from dothall_print.problems.area import square_picture


@TASK_PAPERS.register(MeasureTask)
def table_of_squares(task: MeasureTask, lesson: Lesson, seed: str) -> OnPaper:
    cards, answers = [], []
    for square in (task.problem(seed, number).square for number in range(task.goal)):
        across, up = square.legs
        name = say("{across} across, {up} up", across=across, up=up)
        cards.append(Column(Prose(name), over_lines(square_picture(square), [say("Tiles:")])))
        answers.append(labelled(name, working_for(square, BOX) if up else square.tiles) + ".")
    rows = [say("{count} up", count=up) for up in UP]
    for up, row in zip(UP, rows, strict=True):
        counts = (str(Tilted.on(across, up).tiles) for across in ACROSS)
        answers.append(labelled(row, ", ".join(counts)) + ".")
    largest = Tilted.on(ACROSS[-1], UP[-1])
    table = Column(
        Cells([*map(str, ACROSS)], rows, f"{say('across')} →"), Blank(say("I notice:"), more=True)
    )
    asking = say(
        "Find the tiles in your squares, and write them in the table. Fill in the rest from "
        "your class, or draw more squares on the spare dots."
    )
    below = Abreast(table, DotPaper(largest.corners, drawn_on=True))
    return OnPaper(asking, [Rows(*cards), below], "\n".join(answers))
