"""Each puzzle has a lettered board, with coordinates for the key to name its answer by."""

from string import ascii_lowercase

from dothall.core.pausable import Pausable
from dothall.core.words import say
from dothall.games.ariadne.puzzle_words import to_move
from dothall.lessons.lesson import Lesson
from dothall.tasks.kinds.puzzle import PuzzleTask
from dothall_print.cards import TASK_PAPERS, OnPaper, board_card


@TASK_PAPERS.register(PuzzleTask)
def puzzles_on_paper(task: PuzzleTask, lesson: Lesson, seed: str) -> Pausable[OnPaper]:
    cards, answers = [], []
    for number, letter in enumerate(ascii_lowercase[: task.goal]):
        _, _, hall, answer = yield from task.puzzle(seed, number)
        words = to_move(hall, lesson.notation)
        cards.append(board_card(hall, 8.5, [f"{letter}) {words}"], with_coordinates=True))
        answers.append(f"{letter})\u00a0{answer}.")
    about = say(
        "A ring is a spool, and a big dot is a head. The Minotaur’s thread is the solid one."
    )
    return OnPaper(
        f"{say('Only one step leads to a win. Find it.')} {about}", cards, "   ".join(answers)
    )
