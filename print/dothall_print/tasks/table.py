"""Each board is printed once, above a table for the class to pool its scores in."""

from collections.abc import Sequence

from dothall.codes import load
from dothall.core.words import say
from dothall.lessons.lesson import Lesson
from dothall.tasks.kinds.table import TableTask
from dothall_print.cards import TASK_PAPERS, TYPE_SIZE, OnPaper
from dothall_print.ink import Area, Ink, Place
from dothall_print.layout import Card
from dothall_print.lettering import centred, outline, size_to_fit
from dothall_print.tasks.solitaire import card_to_score


@TASK_PAPERS.register(TableTask)
def table_on_paper(task: TableTask, lesson: Lesson, seed: str) -> OnPaper:
    starts = [*map(load, task.boards)]
    cards = [*map(card_to_score, starts), _table([start.grid.label for start in starts])]
    return OnPaper(say(task.game.blurb), cards)


def _table(sizes: Sequence[str]) -> Card:
    rows = ["", *sizes], [say("Your best")], [say("Our best")]
    first, high = 32.0, 8.0
    wide = min((184 - first) / len(sizes), 18)

    def draw(corner: Place) -> list[Ink]:
        inks: list[Ink] = []
        for row, words in enumerate(rows):
            top = corner[1] + row * high
            cells = Area(corner[0] + first, top, wide * len(sizes), high).cut(len(sizes), 1, 0)
            cells.insert(0, Area(corner[0], top, first, high))
            inks += map(outline, cells)
            inks += (
                centred(cell.centre, text, size_to_fit(text, TYPE_SIZE, cell.width - 2, True), True)
                for cell, text in zip(cells, words, strict=False)
                if text
            )
        return inks

    return Card(184, high * len(rows), draw)
