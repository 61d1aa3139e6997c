"""A guess is one line, with room for the number and the reason."""

from dothall.core.words import say
from dothall.lessons.lesson import Lesson
from dothall.tasks.kinds.guess import GuessTask
from dothall_print.cards import TASK_PAPERS, OnPaper
from dothall_print.ink import Ink, Place
from dothall_print.layout import Card
from dothall_print.lettering import blank_to_fill


@TASK_PAPERS.register(GuessTask)
def guess_on_paper(task: GuessTask, lesson: Lesson, seed: str) -> OnPaper:
    def draw(corner: Place) -> list[Ink]:
        x, y = corner
        guess = blank_to_fill((x, y + 5), say("My guess:"), 40)
        return [*guess, *blank_to_fill((x + 46, y + 5), say("My reason:"), 138)]

    return OnPaper(task.asking, [Card(184, 7, draw)])
