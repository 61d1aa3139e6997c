"""A guess is one line, with room for the number and the reason."""

from dothall.core.words import say
from dothall.lessons.lesson import Lesson
from dothall.tasks.kinds.guess import GuessTask
from dothall_print.blocks import Abreast, Blank
from dothall_print.cards import TASK_PAPERS, OnPaper, reason


@TASK_PAPERS.register(GuessTask)
def guess_on_paper(task: GuessTask, lesson: Lesson, seed: str) -> OnPaper:
    return OnPaper(task.asking, [Abreast(Blank(say("My guess:"), 14), reason())])
