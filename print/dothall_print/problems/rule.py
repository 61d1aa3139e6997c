"""The pupil writes their own rule, since a list to choose from would give the true one away."""

from dothall.core.words import labelled, say
from dothall.problems.area import BOX, working_for
from dothall.problems.rule import RULES, TRUE_RULE, RuleTesting
from dothall_print.blocks import Abreast, Blank, Column, Prose, TickBoxes
from dothall_print.cards import PROBLEM_PAPERS, OnPaper
from dothall_print.problems.area import boxed_picture, lines_for


@PROBLEM_PAPERS.register(RuleTesting)
def rule_on_paper(problem: RuleTesting, label: str) -> OnPaper:
    square = problem.tests[0].square
    across, up = square.legs
    says = Blank(say("For {across} across and {up} up, it says:", across=across, up=up))
    measuring = Column(*map(Blank, lines_for(BOX)), Blank(say("The square:"), 25))
    verdict = Column(
        Prose(say("Did your rule pass the test?")),
        TickBoxes([say("Yes"), say("No")]),
        Blank(say("If not, my next rule:"), 25, more=True),
    )
    asking = say(
        "Use the table to write a rule that gives the tiles from across and up. "
        "Then measure this new square to test it."
    )
    said = (
        labelled(rule.in_words, rule.says(across, up)) + "."
        for name, rule in RULES.items()
        if name != TRUE_RULE
    )
    true = RULES[TRUE_RULE]
    answers = (
        labelled(true.in_words, f"{true.worked(across, up)} = {square.tiles}."),
        labelled(say("Box it in"), working_for(square, BOX)) + ".",
        labelled(say("Rules that fail"), "  ".join(said)),
    )
    testing = Abreast(boxed_picture(square), measuring, verdict)
    card = Column(Abreast(Blank(say("My rule:"), 80), says), testing, gap=2.5)
    return OnPaper(asking, [card], "\n".join(answers), say("Write and test a rule"))
