"""Marks as percentages, for a gradebook that wants one number."""

from collections.abc import Sequence

from dothall.lessons.marking import TaskMarks

_ASKED = ("practice", "puzzle", "ticket")


def earned(marks: TaskMarks) -> int:
    """Out of the task's goal: questions right first time or, where none are set, rounds played."""
    if marks.task.kind in _ASKED:
        return sum(one.finished and not one.misses for one in marks.rounds)
    return min(marks.finished, marks.task.goal)


def percent(tasks: Sequence[TaskMarks]) -> int:
    """Each task has the same weight."""
    return round(100 * sum(earned(one) / one.task.goal for one in tasks) / len(tasks))
