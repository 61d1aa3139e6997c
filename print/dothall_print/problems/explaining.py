"""A picture to mark stands beside the sentence, whose parts are listed for the pupil to ring."""

from dothall.core.grid import Grid, Point
from dothall.core.pictures.marks import suggestion
from dothall.core.pictures.shapes import Line, Polygon, Spot
from dothall.core.words import say
from dothall.problems.explaining import BLANK, Explaining
from dothall.problems.problem import Working
from dothall_print.blocks import Abreast, Block, Column, Prose
from dothall_print.cards import PROBLEM_PAPERS, OnPaper
from dothall_print.dotted import DotPaper, GameBoard, parts_of


@PROBLEM_PAPERS.register(Explaining)
def explaining_on_paper(problem: Explaining, label: str) -> OnPaper:
    clauses, sentence = problem.clauses(), []
    for clause in clauses:
        parts = "\u00a0/ ".join(one.words for one in problem.offered(clause))
        sentence.append(Prose(clause.frame.replace(BLANK, f"[\u00a0{parts}\u00a0]")))
    asking = say(problem.why), say(problem.to_mark_on_paper), say("Ring the parts that fit.")
    answer = " ".join(one.filled(one.options[0].answer) for one in clauses)
    return OnPaper(" ".join(asking), [Abreast(_picture(problem), Column(*sentence, gap=1))], answer)


def _picture(problem: Explaining) -> Block:
    floor, shapes = problem.figure(Working(problem))
    if not isinstance(floor, Grid):
        dashed = (one for one in parts_of(shapes[-1:]) if isinstance(one, Line))
        return GameBoard(floor, [suggestion(line.spots) for line in dashed])
    parts = [*parts_of(shapes)]
    lines = [one for one in parts if isinstance(one, Line | Polygon) and one.role]
    points = [_pillar_at(spot) for one in lines for spot in one.spots]
    threads = (one.spots for one in lines if one.role == "thread")
    steps = [(_pillar_at(start), _pillar_at(end)) for start, end in threads]
    # Steps are drawn first, so that their letters lie over them.
    return DotPaper(points, [one for one in parts if getattr(one, "role", "") != "thread"], steps)


def _pillar_at(spot: Spot) -> Point:
    return round(spot[0]), round(spot[1])
