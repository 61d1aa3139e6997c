"""These problems have one answer each, which is written under a picture or beside a story."""

from dothall.core.sums import sum_of
from dothall.core.words import say
from dothall.problems.problem import Working
from dothall.problems.using import Comparing, Garden, Totalling
from dothall.questions.comparing import verdict
from dothall.questions.kinds.longer import LongerQuestion
from dothall_print.blocks import Column, Prose
from dothall_print.cards import PROBLEM_PAPERS, OnPaper, over_lines, steps_card
from dothall_print.dotted import DotPaper


@PROBLEM_PAPERS.register(Totalling)
def totalling_on_paper(problem: Totalling, label: str) -> OnPaper:
    card = steps_card([problem.step], [label + say("Tiles:")])
    asking = say("How many tiles are in this step’s square?")
    return OnPaper(asking, [card], sum_of(*problem.step, "times") + ".")


@PROBLEM_PAPERS.register(Comparing)
def comparing_on_paper(problem: Comparing, label: str) -> OnPaper:
    card = steps_card(problem.steps, [label + say("Longer:")])
    return OnPaper(say(LongerQuestion.asking_on_paper), [card], verdict(problem.steps))


@PROBLEM_PAPERS.register(Garden)
def garden_on_paper(problem: Garden, label: str) -> OnPaper:
    working = Working(problem)
    sketch = DotPaper([(1, 0), (6, 5)], working.figure.shapes, drawn_on=True, dotted=False)
    story = Prose(f"{label}{problem.describe(working)} {say('What is the garden’s area, in m²?')}")
    card = Column(story, over_lines(sketch, [say("Area:")]), gap=1)
    return OnPaper("", [card], sum_of((0, 0), (problem.east, problem.north), "times") + "\u00a0m².")
