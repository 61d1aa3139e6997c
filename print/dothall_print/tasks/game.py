"""Paper has no rivals, so a game is a row of boards for two pupils to share."""

from dothall.core.position import Position
from dothall.core.words import say
from dothall.lessons.lesson import Lesson
from dothall.lessons.unit import UNIT
from dothall.tasks.kinds.game import GameTask
from dothall_print.blocks import Block
from dothall_print.cards import TASK_PAPERS, OnPaper
from dothall_print.dotted import BoardsToPlay


@TASK_PAPERS.register(GameTask)
def game_on_paper(task: GameTask, lesson: Lesson, seed: str) -> OnPaper:
    asking = say("Take turns to start.")
    # Only the unit's words were written to suit paper as well as a tablet.
    if task.words and not task.rival and UNIT.day_of(lesson):
        asking = f"{task.instruction} {asking}"
    if task.rival == "strider":
        asking = say("One of you is Strider, who always takes the longest step. Who wins, and why?")
    elif lesson.sums != "shown":
        asking += " " + say("Before each step, say how many tiles its square has.")
    return OnPaper(asking, row_of_games(task.start), title=say("Play a partner"))


def row_of_games(start: Position) -> list[Block]:
    """There are at least two boards, so that each pupil can start once."""
    return [BoardsToPlay(start, say("Winner:"), least=2)]
