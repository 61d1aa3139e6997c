"""The pupil draws the winning step, and writes why each of a doubter's replies fails."""

from dothall.core.grid import name_of, squared_length
from dothall.core.pictures.marks import suggestion
from dothall.core.sums import sum_of, tiles
from dothall.core.words import labelled, say
from dothall.problems.claims import Defending
from dothall.registry import FIRST_GAME
from dothall_print.blocks import Abreast, Blank, Column, Prose
from dothall_print.cards import PROBLEM_PAPERS, OnPaper
from dothall_print.dotted import GameBoard


@PROBLEM_PAPERS.register(Defending)
def claim_on_paper(problem: Defending, label: str) -> OnPaper:
    hall, won, guide = problem.hall, problem.won, FIRST_GAME.guide
    step, to_beat = won.moves[-1], won.to_beat(won.player)
    lines = Column(
        Prose(label + say("{name} to move.", name=guide.side(hall.player))),
        Blank(say("My step:")),
        *(Blank(say("Why not {point}?", point=name_of(end)), 80) for _, end in problem.doubts),
    )
    answers = [f"{say('My step:')} {step}."]
    for doubt in problem.doubts:
        why = say("It touches a thread") + "."
        if squared_length(*doubt) <= to_beat:
            needed = say("It would need more than {tiles}.", tiles=tiles(to_beat))
            why = f"{sum_of(*doubt, 'times')}. {needed}"
        answers.append(labelled(name_of(doubt[1]), why))
    asking = say(
        "Draw the step that leaves the other thread stuck. A doubter then tries to take that "
        "thread to three pillars. Say exactly why each fails."
    )
    about = say(
        "A ring is a spool, and a big dot is a head. The Minotaur’s thread is the solid one."
    )
    solved = GameBoard(hall, [suggestion(guide.course(hall, step))], False, coordinates=True)
    return OnPaper(
        f"{asking} {about}",
        [Abreast(GameBoard(hall, coordinates=True), lines)],
        "\n".join(answers),
        drawn_answers=[Column(solved, Prose(label))],
    )
