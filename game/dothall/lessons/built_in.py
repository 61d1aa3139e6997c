"""These lessons come with Dot Hall.

Stored work and hand-in codes name one of these and hold no questions. So their words may be
improved, but a change to their tasks needs a new name.
"""

from itertools import chain

from dothall.core.words import phrase
from dothall.lessons.follow_ups import FOLLOW_UPS
from dothall.lessons.lesson import Lesson
from dothall.lessons.unit import UNIT
from dothall.tasks.kinds.game import GameTask
from dothall.tasks.kinds.guess import GuessTask
from dothall.tasks.kinds.lab import LabTask
from dothall.tasks.kinds.practice import PracticeTask
from dothall.tasks.kinds.puzzle import PuzzleTask
from dothall.tasks.kinds.solitaire import SolitaireTask
from dothall.tasks.kinds.table import TableTask
from dothall.tasks.kinds.ticket import TicketTask
from dothall.tasks.kinds.tutorial import TutorialTask

_FIRST_GAME = Lesson(
    phrase("Your first game"),
    (
        TutorialTask(minutes=5),
        PracticeTask(minutes=5, topic="count", level=1, amount=4),
        PracticeTask(minutes=6, topic="sum", level=1, amount=4),
        GameTask(
            minutes=6,
            words=phrase("Strider always takes his longest step. Watch what happens to him."),
            board="ariadne:5x5",
            rival="strider",
        ),
        PracticeTask(minutes=5, topic="beat", level=1, amount=4),
        PuzzleTask(minutes=4, amount=2),
        GameTask(
            minutes=9,
            words=phrase("Share this tablet with a partner. Try to keep your steps short."),
            board="ariadne:5x5",
            rival="",
        ),
        TicketTask(minutes=5, level=1),
    ),
    name="first-game",
)

_LONGER = Lesson(
    phrase("Longer, without a ruler"),
    (
        LabTask(
            minutes=5,
            words=phrase("Could a ruler tell these apart? Make your guess first."),
            picture="lab:1:b2-f3,c4-f7",
        ),
        PracticeTask(minutes=4, topic="count", level=2, amount=3),
        PracticeTask(minutes=7, topic="sum", level=2, amount=6),
        LabTask(
            minutes=6,
            words=phrase("Slide the triangles. Does the bare floor change?"),
            picture="lab:1:c3-f5,b7-d8:why-a-0",
        ),
        PracticeTask(minutes=9, topic="longer", level=2, amount=10),
        GameTask(minutes=9, board="ariadne:5x5", rival="saver"),
        TicketTask(minutes=5, level=2),
    ),
    sums="asked",
    name="longer",
)

_SNAKE_NUMBERS = Lesson(
    phrase("Snake numbers"),
    (
        SolitaireTask(
            minutes=5,
            words=phrase("Make as many snakes as you can. Finish each one before the next."),
            board="solitaire:3x3",
        ),
        TableTask(
            minutes=8,
            words=phrase("Pick a board. Can you fill a gap, or beat a score?"),
            board="solitaire:2x9",
            amount=3,
        ),
        GuessTask(
            minutes=3,
            words=phrase("Look for a pattern in the table. Then guess."),
            board="solitaire:2x12",
        ),
        SolitaireTask(minutes=4, words=phrase("Now test your guess."), board="solitaire:2x12"),
        TableTask(
            minutes=13,
            words=phrase("Pick a board. Can you fill a gap, or beat a score?"),
            board="solitaire:3x10",
            amount=3,
        ),
        GuessTask(
            minutes=4,
            words=phrase("Look for a pattern in the table. Then guess."),
            board="solitaire:3x11",
        ),
        SolitaireTask(minutes=8, words=phrase("Now test your guess."), board="solitaire:3x11"),
    ),
    name="snake-numbers",
)

#: Each of these stands alone, outside the unit.
SINGLE_LESSONS = _FIRST_GAME, _LONGER, _SNAKE_NUMBERS
#: A teacher chooses among these. A follow-up is offered only by a report.
LISTED_LESSONS = *SINGLE_LESSONS, *chain.from_iterable(UNIT.days)
LESSONS = {one.name: one for one in (*LISTED_LESSONS, *(one.lesson for one in FOLLOW_UPS.values()))}
