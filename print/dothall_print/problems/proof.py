"""The triangles cannot be dragged on paper, so the pupil draws them again in an empty box."""

from dothall.core.grid import Grid
from dothall.core.pictures.shapes import Polygon
from dothall.core.sums import sum_of
from dothall.core.words import say
from dothall.problems.proof import Proving
from dothall.problems.tilted import outline_of
from dothall_print.blocks import Abreast, Blank, Column
from dothall_print.cards import PROBLEM_PAPERS, OnPaper
from dothall_print.dotted import DotPaper, parts_of
from dothall_print.problems.area import boxed_picture


@PROBLEM_PAPERS.register(Proving)
def proof_on_paper(problem: Proving, label: str) -> OnPaper:
    square = problem.square
    box, still = outline_of(*square.box.corners), square.triangles(inside=False)[-1]
    empty = DotPaper(
        box, [Polygon(box, "", "outline"), Polygon(still, "", "shaded")], drawn_on=True
    )
    questions = Column(
        Blank(say("Tiles in the two bare squares:"), 22),
        Blank(say("Why must the tilted square have just as many?"), 40, more=True, extra=1),
        Blank(say("Would this work for any step? Why?"), 20, more=True, extra=1),
    )
    asking = say(
        "Slide the four triangles into two rectangles, so that two upright squares are left bare. "
        "Draw them in the large box, where one is in place already."
    )
    floor, solved = problem.before_and_after()
    assert isinstance(floor, Grid)
    answers = (
        sum_of(*square.step, "times") + ".",
        say("The same triangles leave the same amount of the box bare."),
        say("Yes. Any step’s triangles slide in the same way."),
    )
    return OnPaper(
        asking,
        [Abreast(boxed_picture(square), empty, questions)],
        "\n".join(answers),
        say("Move the triangles"),
        [DotPaper(floor.points(), [one for one in parts_of(solved) if isinstance(one, Polygon)])],
    )
