"""Each board is printed once, above a table for the class to pool its scores in."""

from dothall.codes import load
from dothall.core.words import say
from dothall.lessons.lesson import Lesson
from dothall.tasks.kinds.table import TableTask
from dothall_print.blocks import Cells, Column, Prose, Rows
from dothall_print.cards import TASK_PAPERS, OnPaper
from dothall_print.dotted import GameBoard
from dothall_print.tasks.solitaire import laid_flat


@TASK_PAPERS.register(TableTask)
def table_on_paper(task: TableTask, lesson: Lesson, seed: str) -> OnPaper:
    starts = {start.grid.label: start for start in map(load, task.boards)}
    boards = (Column(Prose(size), GameBoard(laid_flat(one))) for size, one in starts.items())
    table = Cells([*starts], [say("Your best"), say("Our best")])
    return OnPaper(say(task.game.blurb), [Column(Rows(*boards), table, gap=3)])
