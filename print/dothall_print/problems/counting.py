"""A step to count is printed with its question, and a line for the answer."""

from dothall.core.words import say
from dothall.problems.counting import Counting
from dothall_print.cards import PROBLEM_PAPERS, OnPaper, steps_card


@PROBLEM_PAPERS.register(Counting)
def counting_on_paper(problem: Counting, label: str) -> OnPaper:
    (part,) = problem.parts(())
    card = steps_card([problem.step], [label + part.asking, say("Answer:")])
    return OnPaper("", [card], f"{part.solution}.")
