"""A task that sets problems prints each in its own way, under a letter."""

from dothall.lessons.lesson import Lesson
from dothall.tasks.problems import ProblemsTask
from dothall_print.cards import PROBLEM_PAPERS, TASK_PAPERS, OnPaper, gathered, labels_for


@TASK_PAPERS.register(ProblemsTask)
def problems_on_paper(task: ProblemsTask, lesson: Lesson, seed: str) -> OnPaper:
    problems = [task.problem(seed, number) for number in range(task.goal)]
    labelled = zip(problems, labels_for(task.goal), strict=True)
    return gathered([PROBLEM_PAPERS.maker_for(one)(one, label) for one, label in labelled])
