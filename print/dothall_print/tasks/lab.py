"""The Length Lab's picture is printed beside lines for the pupil's reasons."""

from itertools import chain

from dothall.core.pictures.shapes import DrawOptions, Polygon
from dothall.core.sums import sum_of
from dothall.core.words import say
from dothall.lab.lab import GRID, SLIDES, Lab
from dothall.lab.picture import draw_lab
from dothall.lessons.lesson import Lesson
from dothall.questions.comparing import verdict
from dothall.questions.steps_picture import step_labels
from dothall.tasks.kinds.lab import LabTask
from dothall_print.blocks import Abreast, Blank, Block, Column
from dothall_print.cards import TASK_PAPERS, OnPaper, over_lines, reason
from dothall_print.dotted import DotPaper, parts_of


@TASK_PAPERS.register(LabTask)
def lab_on_paper(task: LabTask, lesson: Lesson, seed: str) -> OnPaper:
    lab = task.lab
    if not task.asks_why:
        # The steps are as large as those that are drawn, so that a ruler can be tried on them.
        letters = step_labels(lab.steps, GRID, DrawOptions())
        picture = DotPaper([*chain(*lab.steps)], letters, lab.steps, drawn_on=True)
        lines = Column(Blank(say("My guess:")), Blank(say("Longer:")), reason())
        asking = say("Which step is longer? Guess, and then find a way to be sure.")
        return OnPaper(asking, [Abreast(picture, lines)], verdict(lab.steps))
    asking = say(
        "The same four triangles lie in the same frame. How many tiles are left bare in each?"
    )
    frames = (_frame(lab._replace(slid=slid)) for slid in ((0, SLIDES) if lab.slanted else (0,)))
    answer = sum_of(*lab.steps[lab.chosen], "times") + "."
    return OnPaper(asking, [*frames, reason()], answer)


def _frame(lab: Lab) -> Block:
    polygons = [one for one in parts_of(draw_lab(lab, DrawOptions())) if isinstance(one, Polygon)]
    corners = [(round(x), round(y)) for one in polygons for x, y in one.spots]
    return over_lines(DotPaper(corners, polygons), [say("Bare tiles:")])
