"""The pupil draws a puzzle on empty dots and solves it in secret, and then a partner tries it."""

from dothall.core.grid import Grid
from dothall.core.words import say
from dothall.lessons.lesson import Lesson
from dothall.tasks.kinds.make import MakeTask
from dothall_print.blocks import Abreast, Blank, Block, Column
from dothall_print.cards import TASK_PAPERS, OnPaper
from dothall_print.dotted import DotPaper, GameBoard


@TASK_PAPERS.register(MakeTask)
def make_on_paper(task: MakeTask, lesson: Lesson, seed: str) -> OnPaper:
    form = task.puzzle_form
    floor, _ = form.figure(())
    dots: Block = DotPaper([(0, 0), (5, 5)], drawn_on=True)
    if not isinstance(floor, Grid):
        dots = GameBoard(floor, coordinates=True)
    lines = Column(Blank(say("My answer:")), Blank(say("Theirs:")))
    swap = say("Solve it yourself, cover your answer, and swap with a partner.")
    return OnPaper(f"{say(form.brief)} {swap}", [Abreast(dots, lines)], say(form.to_check_on_paper))
