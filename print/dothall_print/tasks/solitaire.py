"""A board for one is printed as many times as fit in a row."""

from dothall.core.grid import Grid
from dothall.core.position import Position
from dothall.core.words import say
from dothall.lessons.lesson import Lesson
from dothall.tasks.kinds.solitaire import SolitaireTask
from dothall_print.cards import TASK_PAPERS, OnPaper
from dothall_print.dotted import BoardsToPlay


@TASK_PAPERS.register(SolitaireTask)
def solitaire_on_paper(task: SolitaireTask, lesson: Lesson, seed: str) -> OnPaper:
    boards = BoardsToPlay(laid_flat(task.start), f"{task.start.grid.label}:")
    return OnPaper(say(task.game.blurb), [boards])


def laid_flat(start: Position) -> Position:
    """Turn a long board on its side, where it takes less of the page."""
    return start.start(Grid(max(start.grid), min(start.grid)))
