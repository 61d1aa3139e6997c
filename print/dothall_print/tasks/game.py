"""Paper has no rivals, so a game is a row of boards for two pupils to share."""

from dothall.core.position import Position
from dothall.core.words import say
from dothall.lessons.lesson import Lesson
from dothall.tasks.kinds.game import GameTask
from dothall_print.cards import TASK_PAPERS, OnPaper, board_card
from dothall_print.layout import Card


@TASK_PAPERS.register(GameTask)
def game_on_paper(task: GameTask, lesson: Lesson, seed: str) -> OnPaper:
    asking = say("Play a partner, and swap who starts.")
    if task.rival == "strider":
        asking = say("One of you is Strider, who always takes the longest step. Who wins, and why?")
    return OnPaper(asking, row_of_games(task.start), title=say("Play a partner"))


def row_of_games(start: Position) -> list[Card]:
    return [board_card(start, 8, [say("Winner:")])] * (184 // (start.grid.width * 8 + 4))
