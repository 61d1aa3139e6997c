"""A step lies on dots with room for its square, and for the rhombus that is mistaken for it."""

from dothall.core.pictures.shapes import Polygon
from dothall.core.words import say
from dothall.problems.building import Building
from dothall.problems.tilted import Tilted
from dothall_print.blocks import Column, Prose
from dothall_print.cards import PROBLEM_PAPERS, OnPaper
from dothall_print.dotted import DotPaper


@PROBLEM_PAPERS.register(Building)
def building_on_paper(problem: Building, label: str) -> OnPaper:
    square = problem.square
    if square.legs[1] > square.legs[0]:
        # Mirrored in the diagonal, a steep step and its rhombus take less of the page's height.
        square = Tilted(square.end[::-1], square.start[::-1])
    (x0, y0), (x1, y1) = square.step
    # The rhombus leans the other way from the square.
    rhombus = [(x + y1 - y0, y + x1 - x0) for x, y in square.step]
    picture = DotPaper([*square.corners, *rhombus], steps=[square.step], drawn_on=True)
    built = DotPaper(square.corners, [Polygon(square.corners, "", "suggestion")], [square.step])
    across, up = square.legs
    return OnPaper(
        say("Draw the square that has this step as one side."),
        [Column(picture, Prose(label), gap=0.4)],
        say("Every side goes {across} one way and {up} the other.", across=across, up=up),
        drawn_answers=[Column(built, Prose(label))],
    )
