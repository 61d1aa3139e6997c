"""On paper, the tutorial is the rules and a game with a partner."""

from dothall.core.words import say
from dothall.lessons.lesson import Lesson
from dothall.tasks.kinds.tutorial import TutorialTask
from dothall_print.cards import TASK_PAPERS, OnPaper
from dothall_print.tasks.game import row_of_games


@TASK_PAPERS.register(TutorialTask)
def tutorial_on_paper(task: TutorialTask, lesson: Lesson, seed: str) -> OnPaper:
    asking = say("Play a partner, and swap who starts.")
    return OnPaper(asking, row_of_games(task.game_played.standard))
