"""The numbers to look for are listed beside one field of dots, on which any step can be tried."""

from dothall.core.sums import sum_of, tiles
from dothall.core.words import labelled, say
from dothall.lessons.lesson import Lesson
from dothall.problems.gaps import GRID, SPOOL, neighbours_of, pillars_with
from dothall.tasks.kinds.gaps import GapsTask
from dothall_print.blocks import Abreast, Blank, Column
from dothall_print.cards import TASK_PAPERS, OnPaper, labels_for
from dothall_print.dotted import DotPaper


@TASK_PAPERS.register(GapsTask)
def gaps_on_paper(task: GapsTask, lesson: Lesson, seed: str) -> OnPaper:
    counts = [task.problem(seed, number).wanted for number in range(task.goal)]
    labels = dict(zip(counts, labels_for(task.goal), strict=True))
    asking = say(
        "Find a step whose square has each number of tiles, and write its across and up. "
        "If there is no such step, write “none”."
    )
    if any(pillars_with(count)[1:] for count in counts):
        asking += " " + say("One number has two different steps.")
    lines = [
        Blank(labelled(label + tiles(count), "").strip(), 35) for count, label in labels.items()
    ]
    sure = Blank(say("How can you be sure that there is no such step?"), 35, more=True)
    card = Abreast(DotPaper(GRID.points(), drawn_on=True), Column(*lines, sure), shared=True)
    answers = (label + _answer(count) for count, label in labels.items())
    return OnPaper(asking, [card], "\n".join(answers))


def _answer(count: int) -> str:
    if ends := pillars_with(count):
        return "; ".join(sum_of(SPOOL, end, "times") for end in ends) + "."
    below, above = neighbours_of(count)
    jump = say("The squares jump from {below} tiles to {above}.", below=below, above=above)
    return f"{say('There is no such step')}. {jump}"
