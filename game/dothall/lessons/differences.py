"""Tell two versions of a lesson apart, in a few words."""

from collections import Counter

from dothall.core.words import labelled, say, say_count
from dothall.lessons.lesson import Lesson
from dothall.tasks.task import LessonTask

_MOST_LINES = 3


def differences(lesson: Lesson, other: Lesson) -> list[str]:
    """Say in a few short lines what sets a lesson apart from another version of it."""
    added = [*(Counter(lesson.tasks) - Counter(other.tasks)).elements()]
    dropped = [*(Counter(other.tasks) - Counter(lesson.tasks)).elements()]
    lines = []
    for task in added:
        if twin := next((one for one in dropped if one.title == task.title), None):
            lines.append(labelled(task.title, _change_in(task, twin)))
            dropped.remove(twin)
        else:
            lines.append(say("With “{task}”", task=task.title))
    lines += (say("Without “{task}”", task=task.title) for task in dropped)
    if lesson.tasks != other.tasks and not lines:
        pairs = enumerate(zip(lesson.tasks, other.tasks, strict=True), 1)
        number, task = next((n, ours) for n, (ours, theirs) in pairs if ours != theirs)
        lines.append(
            say("In another order: task {number} is “{task}”", number=number, task=task.title)
        )
    if lesson.settings != other.settings:
        lines.append(say("With other settings"))
    if len(lines) <= _MOST_LINES:
        return lines
    left = len(lines) - _MOST_LINES + 1
    return [
        *lines[: _MOST_LINES - 1],
        say_count("{count} more change", "{count} more changes", left),
    ]


def _change_in(task: LessonTask, other: LessonTask) -> str:
    ways = (
        *(detail for detail in task.details if detail not in other.details),
        say("{count} min", count=task.minutes) if task.minutes != other.minutes else "",
        f"“{task.instruction}”" if task.words != other.words and task.words else "",
    )
    return ", ".join(filter(None, ways)) or say("changed")
