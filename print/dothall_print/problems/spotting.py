"""Someone's working has a box beside each line, and a blank for putting it right."""

from dothall.core.pictures.shapes import Line, Polygon
from dothall.core.sums import sum_of
from dothall.core.words import labelled, say
from dothall.problems.area import BOX, working_for
from dothall.problems.spotting import PLANTED, Spotting, lines_of, name_of_mistake
from dothall_print.blocks import Blank, Column, TickBoxes
from dothall_print.cards import PROBLEM_PAPERS, OnPaper
from dothall_print.dotted import DotPaper
from dothall_print.problems.area import boxed_picture


@PROBLEM_PAPERS.register(Spotting)
def spotting_on_paper(problem: Spotting, label: str) -> OnPaper:
    square, mistake = problem.square, problem.mistake
    legs = Line(square.triangles(inside=False)[0], "", "suggestion")
    picture = DotPaper(
        square.corners, [Polygon(square.corners, "", "outline"), legs], [square.step]
    )
    working = TickBoxes(lines_of(square, mistake), listed=True)
    card = Column(
        boxed_picture(square) if problem.boxed else picture,
        working,
        Blank(label + say("Put right:"), 25),
        Blank(),
    )
    right = working_for(square, BOX) if problem.boxed else sum_of(*square.step, "times")
    line = labelled(say("Line {number}", number=PLANTED[mistake]), name_of_mistake(mistake))
    asking = say(
        "Someone worked out each square’s tiles. Mark the first line that is wrong, "
        "and put the working right."
    )
    return OnPaper(asking, [card], f"{line}. {right}.")
