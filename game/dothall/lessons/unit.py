"""In this unit of five lessons, a class finds the rule for a tilted square's tiles.

Its lessons are built in, so their tasks never change once they have been released.
"""

from typing import NamedTuple

from dothall.core.words import phrase
from dothall.lessons.lesson import Lesson
from dothall.problems.area import BOX, CUT
from dothall.tasks.kinds.area import AreaTask
from dothall.tasks.kinds.check import CheckTask
from dothall.tasks.kinds.claim import ClaimTask
from dothall.tasks.kinds.explain import ExplainTask
from dothall.tasks.kinds.game import GameTask
from dothall.tasks.kinds.gaps import GapsTask
from dothall.tasks.kinds.lab import LabTask
from dothall.tasks.kinds.make import MakeTask
from dothall.tasks.kinds.measure import MeasureTask
from dothall.tasks.kinds.mistake import MistakeTask
from dothall.tasks.kinds.practice import PracticeTask
from dothall.tasks.kinds.proof import ProofTask
from dothall.tasks.kinds.puzzle import PuzzleTask
from dothall.tasks.kinds.rule import RuleTask
from dothall.tasks.kinds.square import SquareTask
from dothall.tasks.kinds.talk import TalkTask
from dothall.tasks.kinds.tutorial import TutorialTask


class Day(NamedTuple):
    lesson: Lesson
    homework: Lesson


class Unit(NamedTuple):
    name: str
    title: str
    days: tuple[Day, ...]

    def day_of(self, lesson: Lesson) -> int:
        """Return the day, counted from 1, of which this is the lesson or the homework, or 0."""
        return next((number for number, day in enumerate(self.days, 1) if lesson in day), 0)


_GUESS_FIRST = phrase("Guess by eye. Then watch one step swing onto the other.")
_AT_HOME = phrase("Play someone at home, and teach them the rules.")

_DAY_1 = Day(
    Lesson(
        phrase("Day 1: Which step is longer?"),
        (
            LabTask(minutes=4, words=_GUESS_FIRST, picture="lab:1:c2-f2,c4-f7"),
            TutorialTask(minutes=6),
            GameTask(
                minutes=6,
                words=phrase("Each step must end outside your circle."),
                rival="strider",
            ),
            LabTask(minutes=3, words=_GUESS_FIRST, picture="lab:1:b2-f2,c5-f7"),
            LabTask(minutes=3, words=_GUESS_FIRST, picture="lab:1:b2-b6,d3-g6"),
            LabTask(
                minutes=6,
                words=phrase("Could a ruler tell these apart? Make your guess first."),
                picture="lab:1:b2-f3,c4-f7",
            ),
            MakeTask(minutes=7, puzzle="pair"),
            TalkTask(minutes=5, question="ruler"),
            CheckTask(minutes=5, which="first"),
        ),
        notation="plain",
        help="on",
        name="slant-1",
    ),
    Lesson(
        phrase("Homework for day 1"),
        (
            LabTask(minutes=2, words=_GUESS_FIRST, picture="lab:1:b2-g2,c4-f7"),
            LabTask(minutes=2, words=_GUESS_FIRST, picture="lab:1:b2-f4,c5-f8"),
            GameTask(minutes=6, words=_AT_HOME, rival=""),
        ),
        notation="plain",
        help="on",
        name="slant-1-home",
    ),
)

_DAY_2 = Day(
    Lesson(
        phrase("Day 2: How big is a tilted square?"),
        (
            TalkTask(minutes=3, question="diamond"),
            SquareTask(minutes=5),
            AreaTask(minutes=7, way=CUT, amount=2),
            AreaTask(minutes=6, way=BOX, amount=2),
            AreaTask(minutes=6, near_tie=True, amount=2),
            ExplainTask(minutes=3, question="tiles"),
            GameTask(minutes=6, rival="saver"),
            TalkTask(minutes=4, question="bigger"),
            CheckTask(minutes=5, which="squares"),
        ),
        notation="plain",
        help="on",
        name="slant-2",
    ),
    Lesson(
        phrase("Homework for day 2"),
        (
            SquareTask(minutes=2, amount=1),
            AreaTask(minutes=4, amount=2),
            MakeTask(minutes=4, puzzle="square"),
        ),
        notation="plain",
        help="on",
        name="slant-2-home",
    ),
)

_DAY_3 = Day(
    Lesson(
        phrase("Day 3: Is there a rule?"),
        (
            TalkTask(minutes=3, question="growing"),
            MeasureTask(minutes=12),
            RuleTask(minutes=8),
            ProofTask(minutes=8),
            GameTask(
                minutes=5,
                words=phrase("The game now uses your rule. Check it on each step."),
                rival="saver",
            ),
            TalkTask(minutes=5, question="sure"),
            CheckTask(minutes=4, which="rule"),
        ),
        name="slant-3",
    ),
    Lesson(
        phrase("Homework for day 3"),
        (
            AreaTask(minutes=4, level=3, amount=1),
            PracticeTask(minutes=6, topic="sum", level=2, amount=5),
        ),
        name="slant-3-home",
    ),
)

_DAY_4 = Day(
    Lesson(
        phrase("Day 4: Use it"),
        (
            LabTask(
                minutes=4,
                words=phrase("Guess by eye. Then use the rule before you look."),
                picture="lab:1:b2-g2,c4-g7",
            ),
            PracticeTask(minutes=8, topic="longer", level=2, amount=7),
            ExplainTask(minutes=3, question="longer"),
            GapsTask(minutes=8),
            MistakeTask(minutes=6),
            GameTask(
                minutes=6,
                words=phrase("To make a step, work out the tiles in its square."),
                rival="saver",
            ),
            TalkTask(minutes=5, question="adding"),
            CheckTask(minutes=5, which="using"),
        ),
        sums="asked",
        name="slant-4",
    ),
    Lesson(
        phrase("Homework for day 4"),
        (
            PracticeTask(minutes=5, topic="longer", level=3, amount=4),
            MistakeTask(minutes=5, level=3, amount=2),
        ),
        name="slant-4-home",
    ),
)

_DAY_5 = Day(
    Lesson(
        phrase("Day 5: Win with it"),
        (
            TalkTask(minutes=4, question="longest"),
            ClaimTask(minutes=8),
            ExplainTask(minutes=3, question="short"),
            PuzzleTask(minutes=4, level=2, amount=1),
            MakeTask(minutes=8, puzzle="win"),
            GameTask(
                minutes=6,
                words=phrase(
                    "If you think that a step wins, convince your partner before you take it."
                ),
                rival="",
            ),
            TalkTask(minutes=5, question="convince"),
            CheckTask(minutes=7, which="last"),
        ),
        name="slant-5",
    ),
    Lesson(
        phrase("Homework for day 5"),
        (
            ClaimTask(minutes=3, amount=1),
            ExplainTask(minutes=2, question="rule"),
            GameTask(
                minutes=5,
                words=phrase("Play someone at home. Show them how to settle a near tie."),
                rival="",
            ),
        ),
        name="slant-5-home",
    ),
)

UNIT = Unit("slant", phrase("Tilted squares"), (_DAY_1, _DAY_2, _DAY_3, _DAY_4, _DAY_5))
