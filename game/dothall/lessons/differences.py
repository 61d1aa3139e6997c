"""Telling two versions of a lesson apart, in a few words."""

from collections import Counter

from dothall.lessons.lesson import Lesson
from dothall.lessons.tasks import Task
from dothall.words import labelled, say

_MOST_NAMED = 3


def differences(lesson: Lesson, other: Lesson) -> str:
    """What sets a lesson apart from another version of it, as whole sentences."""
    added = [*(Counter(lesson.tasks) - Counter(other.tasks)).elements()]
    dropped = [*(Counter(other.tasks) - Counter(lesson.tasks)).elements()]
    changed = []
    for task in [*added]:
        if twin := next((one for one in dropped if one.title == task.title), None):
            changed.append(labelled(task.title, _change_in(task, twin)))
            added.remove(task)
            dropped.remove(twin)
    sentences = [
        say("With {tasks}.", tasks=_listed([task.title for task in added])) if added else "",
        say("Without {tasks}.", tasks=_listed([task.title for task in dropped])) if dropped else "",
        f"{_listed(changed)}." if changed else "",
    ]
    if lesson.tasks != other.tasks and not any(sentences):
        sentences.append(say("In another order, from {task}.", task=lesson.tasks[0].title))
    if lesson.settings != other.settings:
        sentences.append(say("With other settings."))
    return " ".join(filter(None, sentences))


def _change_in(task: Task, other: Task) -> str:
    ways = (
        task.about if task.about != other.about else "",
        "★" * task.level if task.level != other.level else "",
        say("{count} min", count=task.minutes) if task.minutes != other.minutes else "",
        f"“{task.instruction}”" if task.words != other.words and task.words else "",
    )
    return ", ".join(filter(None, ways)) or say("changed")


def _listed(items: list[str]) -> str:
    return "; ".join(items[:_MOST_NAMED]) + ("; …" if items[_MOST_NAMED:] else "")
