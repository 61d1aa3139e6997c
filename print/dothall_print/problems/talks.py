"""A talk is a question, boxes to choose from and a line for the reason, beside any picture.

A sheet shows all its tasks at once. So a talk leaves out whatever would answer an earlier one.
"""

from collections.abc import Mapping
from math import ceil
from typing import NamedTuple

from dothall.core.grid import Grid
from dothall.core.pictures.shapes import Label
from dothall.core.words import phrase, say
from dothall.problems.talks import Talking
from dothall_print.blocks import Abreast, Block, Column, TickBoxes
from dothall_print.cards import PROBLEM_PAPERS, OnPaper, reason
from dothall_print.dotted import DotPaper, GameBoard, parts_of


class Rewording(NamedTuple):
    """This says how a talk differs on paper."""

    asking: str = ""
    labels: Mapping[str, str] = {}
    pictured: bool = True
    numbered: bool = True


_ON_PAPER = {
    "bigger": Rewording(
        labels={
            "more": phrase("The step whose square has more tiles"),
            "fewer": phrase("The step whose square has fewer tiles"),
        },
        numbered=False,
    ),
    "sure": Rewording(pictured=False),
    "longest": Rewording(
        phrase(
            "“Taking your longest step loses the game.” How often is that true? "
            "Here, the longest step goes to the star."
        )
    ),
    "convince": Rewording(
        phrase("Three people say that a game is over. Whose reason is best?"), pictured=False
    ),
}


@PROBLEM_PAPERS.register(Talking)
def talk_on_paper(problem: Talking, label: str) -> OnPaper:
    talk, changes = problem.talk, _ON_PAPER.get(problem.name, Rewording())
    labels = {name: say(changes.labels.get(name, own)) for name, (own, _) in talk.choices.items()}
    card: Block = Column(TickBoxes([*labels.values()]), reason())
    if changes.pictured:
        card = Abreast(_picture(problem, changes.numbered), card)
    answer = f"“{labels[talk.best]}”  {say(talk.choices[talk.best][1])}"
    return OnPaper(say(changes.asking or talk.asking), [card], answer)


def _picture(problem: Talking, numbered: bool) -> Block:
    (floor, shapes), _ = problem.talk.picture(True)
    if not isinstance(floor, Grid):
        return GameBoard(floor, shapes[-1:], drawn_on=False)
    kept = [one for one in parts_of(shapes) if numbered or not isinstance(one, Label)]
    kept = [_shortened(one) if isinstance(one, Label) else one for one in kept]
    # A number may lie just outside the floor.
    written = ((ceil(one.centre[0]), ceil(one.centre[1])) for one in kept if isinstance(one, Label))
    return DotPaper([*floor.points(), *written], kept)


def _shortened(label: Label) -> Label:
    """Keep only the number of "2 tiles", since so small a square has no room for a word."""
    return label._replace(text="".join(filter(str.isdigit, label.text)) or label.text)
