"""A teacher reads these notes on the built-in lessons."""

from collections.abc import Sequence
from dataclasses import replace

from dothall.core.words import phrase
from dothall.lessons.built_in import LESSONS
from dothall.lessons.follow_ups import FOLLOW_UPS
from dothall.lessons.guidance import Notes, TaskNote
from dothall.lessons.lesson import Lesson
from dothall.lessons.unit_notes import UNIT_NOTES
from dothall.tasks.task import LessonTask

_TICKET_NOTE = phrase("Alone and in silence. Each question has one try, and gives no feedback.")


def _steps(*notes: str) -> tuple[TaskNote, ...]:
    return tuple(map(TaskNote, notes))


def _on_a_follow_up(lesson: Lesson) -> Notes:
    goal = phrase("A small group meets one idea again, and a check shows whether it has stuck.")
    together = phrase("Read the words aloud, and have one pupil show them on the picture.")
    return Notes(goal, _steps(*(_TICKET_NOTE if one.one_try else together for one in lesson.tasks)))


NOTES = {
    **UNIT_NOTES,
    **{lesson.name: _on_a_follow_up(lesson) for lesson, _ in FOLLOW_UPS.values()},
    "first-game": Notes(
        phrase("Pupils learn the rules, and find out why the longest step often loses."),
        _steps(
            phrase("Project it once. Before each red mark, ask: is this step allowed?"),
            phrase("Count the gaps aloud together. Counting pillars gives one too many."),
            phrase("Point at the two squares: the rule counts their tiles."),
            phrase("Afterwards ask: who ran out of steps first, and why?"),
            phrase("Ask: why would you want to beat your last step by as little as you can?"),
            phrase("Ask: where could the other thread go, and how do you shut that way?"),
            phrase("Pairs play a game on each tablet. Ask: does the shortest step always win?"),
            _TICKET_NOTE,
        ),
        phrase(
            "Common Core: times tables, evaluating expressions (5.OA.A.1) and defending a plan "
            "(MP3)."
        ),
        phrase(
            "Every step must beat the last, so a long one uses up all the lengths below it. But "
            "short is not always best: a step that blocks can win at once, even if it is the "
            "longest."
        ),
    ),
    "longer": Notes(
        phrase("Pupils compare slanted lengths without a ruler, and see why the rule works."),
        _steps(
            phrase("Take a vote, and let someone try a ruler. Then ask how to be sure."),
            phrase("Count the gaps aloud together. Counting pillars gives one too many."),
            phrase("Have them say each square: four fours, not two fours."),
            phrase("Ask: the triangles cover the same floor wherever they lie, so what is left?"),
            phrase("Some pairs fool anyone who adds the sides, or looks only at the long one."),
            phrase("Pupils work out the tiles to make each step. Meanwhile, read the report."),
            _TICKET_NOTE,
        ),
        phrase(
            "Common Core: expressions (5.OA.A.1), exponents if you choose 3² (6.EE.A.1), area "
            "(6.G.A.1) and argument (MP3). Square roots are not needed."
        ),
        phrase(
            "The rule, across × across + up × up, counts the tiles in the square that stands on "
            "the step. A longer step has a bigger square, so comparing tiles compares lengths."
        ),
    ),
    "snake-numbers": Notes(
        phrase("Pupils pool their best scores, guess a pattern and test it."),
        _steps(
            phrase("Project the Rules first. A snake must grow until both its ends are stuck."),
            phrase("Share the boards out, and project the class’s table as it fills."),
            phrase("Have each pupil say their rule in words before they type a number."),
            phrase("Ask: does one board that agrees prove the rule?"),
            phrase("Scores will fall short on long boards. Reveal the records when time is up."),
            phrase("Collect the guesses, and the reasons. Ask: how sure are you?"),
            phrase("Let them try, and reveal the last records. Ask: so what will 3×12 hold?"),
        ),
        phrase("Common Core: patterns (4.OA.C.5, 5.OA.B.3) and looking for regularity (MP8)."),
        phrase(
            "2×n holds half of n, rounded up. 3×n goes 2, 2, 3, 4, 5, 5, 6, 7, 8, so for 3×11 "
            "expect guesses of both 8 and 9. It holds 9, which suggests 10 next. The surprise "
            "is that 3×12 holds 9 again: a pattern is not a proof."
        ),
    ),
}


def notes_on_tasks(lesson: Lesson) -> Sequence[TaskNote]:
    """Return the note on each task. A copied task keeps its note until it is changed."""
    return NOTES[lesson.name].steps if lesson.name else [*map(_note_on, lesson.tasks)]


def _note_on(task: LessonTask) -> TaskNote:
    for name, lesson in LESSONS.items():
        for original, note in zip(lesson.tasks, NOTES[name].steps, strict=True):
            if replace(original, minutes=task.minutes) == task:
                return note
    return TaskNote("")
