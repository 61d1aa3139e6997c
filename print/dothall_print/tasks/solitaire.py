"""A board for one is printed as many times as fit in a row."""

from dothall.core.grid import Grid
from dothall.core.position import Position
from dothall.core.words import say
from dothall.lessons.lesson import Lesson
from dothall.tasks.kinds.solitaire import SolitaireTask
from dothall_print.cards import TASK_PAPERS, TO_DRAW, OnPaper, board_card
from dothall_print.layout import Card


@TASK_PAPERS.register(SolitaireTask)
def solitaire_on_paper(task: SolitaireTask, lesson: Lesson, seed: str) -> OnPaper:
    card = card_to_score(task.start)
    return OnPaper(say(task.game.blurb), [card] * max(int(188 // (card.width + 4)), 1))


def card_to_score(start: Position) -> Card:
    # On its side, a long board takes less of the page.
    flat = start.start(Grid(max(start.grid), min(start.grid)))
    return board_card(flat, TO_DRAW, [f"{start.grid.label}:"], 22)
