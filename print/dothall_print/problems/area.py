"""A square to measure is large enough to cut up or box in, and has lines for the working."""

from dothall.core.pictures.shapes import Polygon, Shape
from dothall.core.sums import tiles
from dothall.core.words import labelled, say
from dothall.problems.area import ALONE, BOX, CUT, WAYS, Measuring, working_for
from dothall.problems.tilted import Tilted
from dothall_print.blocks import Abreast, Blank, Column
from dothall_print.cards import PROBLEM_PAPERS, OnPaper, over_lines
from dothall_print.dotted import DotPaper


def square_picture(square: Tilted) -> DotPaper:
    return DotPaper(square.corners, [Polygon(square.corners, "", "outline")], drawn_on=True)


def boxed_picture(square: Tilted) -> DotPaper:
    """Draw a square whose box and corners are there already, so that it need only be read."""
    corners: list[Shape] = [Polygon(one, "", "shaded") for one in square.triangles(inside=False)]
    return DotPaper(square.corners, corners)


def lines_for(way: str) -> list[str]:
    """Return the label of each line of working before the answer."""
    triangles = say("One triangle:"), say("Four triangles:")
    ways = {CUT: [*triangles, say("The middle:")], BOX: [say("The box:"), *triangles]}
    return ways.get(way, [say("My working:")])


@PROBLEM_PAPERS.register(Measuring)
def measuring_on_paper(problem: Measuring, label: str) -> OnPaper:
    square, way = problem.square, problem.way
    workings = (
        labelled(say(name), working_for(square, one)) + "."
        for one, name in WAYS.items()
        if all(square.legs) and (one == way or way not in WAYS)
    )
    answer = " ".join((f"{tiles(square.tiles)}.", *workings))
    asking = say("How many tiles does the square cover? A tile has a dot at each corner.")
    if way == ALONE:
        return OnPaper(
            asking, [over_lines(square_picture(square), [label + say("Tiles:")])], answer
        )
    askings = {
        CUT: say("Cut a triangle off each side, along the dots. Count the tiles in each piece."),
        BOX: say("Draw the smallest box round the square, along the dots. Take its corners away."),
    }
    first, *others = lines_for(way)
    lines = [Blank(label + first, more=not others, extra=0 if others else 2), *map(Blank, others)]
    card = Abreast(square_picture(square), Column(*lines, Blank(say("The square:"))))
    either = say("Find the tiles in each square. Cut it up, or box it in.")
    return OnPaper(askings.get(way, either), [card], answer)
