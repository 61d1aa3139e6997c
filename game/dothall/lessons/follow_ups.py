"""A follow-up teaches one idea again in five minutes, and ends in a check that is all traps.

There is one for each mistake that a report names, and one for each skill that is taught. They are
built in, so their tasks never change once they have been released.
"""

from dataclasses import replace
from typing import NamedTuple

from dothall.core.words import phrase
from dothall.lessons.lesson import Lesson
from dothall.problems.area import BOX
from dothall.tasks.kinds.area import AreaTask
from dothall.tasks.kinds.check import AGAIN, CheckTask
from dothall.tasks.kinds.lab import LabTask
from dothall.tasks.kinds.practice import PracticeTask
from dothall.tasks.kinds.square import SquareTask
from dothall.tasks.task import LessonTask


class FollowUp(NamedTuple):
    lesson: Lesson
    #: A pupil who needs it goes wrong in these skills. It teaches the first.
    skills: tuple[str, ...]


_COUNT = PracticeTask(minutes=3, topic="count", level=1, amount=3)
_SUM = PracticeTask(minutes=2, topic="sum", level=1, amount=2)
_LONGER = PracticeTask(minutes=2, topic="longer", level=2, amount=2)
_SQUARE = SquareTask(minutes=2, level=2, amount=1)
_BOX = AreaTask(minutes=2, level=1, amount=1, way=BOX)
_IN_THE_RULE = "sum", "comparing"
_TURN = phrase("Turn at the corner: 2 across and 1 up becomes 2 up and 1 back.")
_BOTH_SIDES = LabTask(
    minutes=1,
    words=phrase("Both steps go 3 across. Are they the same length?"),
    picture="lab:1:b2-e3,c4-f7",
)
_SAME_TOTAL = LabTask(
    minutes=1,
    words=phrase("4 + 0 and 2 + 2 both make 4. Are the steps the same length?"),
    picture="lab:1:b2-f2,c4-e6",
)
_COMPARE = phrase("Work out across × across + up × up for each. More is longer.")

#: Each idea has a title, its skills, the words that teach it, and the tasks that practise it.
_IDEAS: dict[str, tuple[str, tuple[str, ...], str, tuple[LessonTask, ...]]] = {
    "added": (
        phrase("Again: square each side, then add"),
        _IN_THE_RULE,
        phrase("Each side has its own square: 4×4 + 1×1 = 17, not 4 + 1."),
        (_SUM, _SAME_TOTAL),
    ),
    "doubled": (
        phrase("Again: squaring is not doubling"),
        _IN_THE_RULE,
        phrase("3×3 is 3 rows of 3 tiles. That makes 9, not 6."),
        (replace(_SUM, minutes=3, amount=3),),
    ),
    "squared-total": (
        phrase("Again: two squares, not one"),
        _IN_THE_RULE,
        phrase("Square first, and add last: 4×4 + 1×1 = 17, not 5×5."),
        (replace(_SUM, minutes=3, amount=3),),
    ),
    "counted-pillars": (
        phrase("Again: count the gaps"),
        ("counting", *_IN_THE_RULE),
        phrase("Say 0 at the start, and count each hop. 3 pillars have 2 gaps."),
        (_COUNT,),
    ),
    "other-leg": (
        phrase("Again: which way is across?"),
        ("counting",),
        phrase("Across is like walking. Up is like climbing a ladder."),
        (_COUNT,),
    ),
    "longest-leg": (
        phrase("Again: both sides count"),
        ("comparing",),
        _COMPARE,
        (_BOTH_SIDES, _LONGER),
    ),
    "rhombus": (phrase("Again: square corners"), ("building",), _TURN, (_SQUARE,)),
    "box-given": (
        phrase("Again: take the corners away"),
        ("area",),
        phrase("The box is bigger than the square. Take its four corners away."),
        (_BOX,),
    ),
    "triangle-whole": (
        phrase("Again: a triangle is half"),
        ("area",),
        phrase("A triangle is half of its rectangle: half of 8 tiles is 4."),
        (_BOX,),
    ),
    "counting": (
        phrase("Again: across and up"),
        ("counting",),
        phrase("Hop sideways with a finger, and count. Then hop up, and count."),
        (_COUNT,),
    ),
    "building": (phrase("Again: building squares"), ("building",), _TURN, (_SQUARE,)),
    "area": (
        phrase("Again: a tilted square’s tiles"),
        ("area",),
        phrase("Count the tiles in the box. Then take away the four triangles."),
        (_BOX,),
    ),
    "sum": (
        phrase("Again: the rule"),
        _IN_THE_RULE,
        phrase("Count the tiles in both squares, and add: 4×4 + 1×1 = 17."),
        (replace(_SUM, minutes=3, amount=3),),
    ),
    "comparing": (phrase("Again: which is longer?"), ("comparing",), _COMPARE, (_LONGER,)),
}
_MINUTES = 5


def _follow_up(idea: str) -> FollowUp:
    title, skills, words, tasks = _IDEAS[idea]
    taught = (replace(task, words=task.words or words) for task in tasks)
    check = CheckTask(minutes=_MINUTES - sum(task.minutes for task in tasks), which=AGAIN + idea)
    return FollowUp(Lesson(title, (*taught, check), name=AGAIN + idea), skills)


#: The key is the name of a mistake or of a skill.
FOLLOW_UPS = {idea: _follow_up(idea) for idea in _IDEAS}


def idea_of(lesson: Lesson) -> str:
    """Return the mistake or skill that a lesson follows up, or "" if it is no follow-up."""
    return lesson.name.removeprefix(AGAIN) if lesson.name.startswith(AGAIN) else ""
