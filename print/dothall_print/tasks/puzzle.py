"""Each puzzle has a lettered board, with coordinates for the key to name its answer by."""

from dothall.core.pausable import Pausable
from dothall.core.words import say
from dothall.games.ariadne.puzzle_words import to_move
from dothall.lessons.lesson import Lesson
from dothall.tasks.kinds.puzzle import PuzzleTask
from dothall_print.blocks import Abreast, Blank, Column, Prose
from dothall_print.cards import TASK_PAPERS, OnPaper, gathered, labels_for
from dothall_print.dotted import GameBoard


@TASK_PAPERS.register(PuzzleTask)
def puzzles_on_paper(task: PuzzleTask, lesson: Lesson, seed: str) -> Pausable[OnPaper]:
    about = say(
        "A ring is a spool, and a big dot is a head. The Minotaur’s thread is the solid one."
    )
    parts = []
    for number, label in enumerate(labels_for(task.goal)):
        _, _, hall, answer = yield from task.puzzle(seed, number)
        words = to_move(hall, lesson.notation)
        lines = Column(Prose(label + words), Blank(say("My step:")), Blank(more=True))
        card = Abreast(GameBoard(hall, coordinates=True), lines)
        parts.append(
            OnPaper(
                f"{say('Only one step leads to a win. Find it.')} {about}", [card], f"{answer}."
            )
        )
    return gathered(parts)
