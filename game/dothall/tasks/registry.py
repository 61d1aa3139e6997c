"""This module lists the kinds of task, in the order in which the editor offers them."""

from typing import Any

from dothall.core.errors import BadCode
from dothall.core.kind_files import kind_named
from dothall.core.words import say
from dothall.tasks.task import CANNOT_RUN, LessonTask

_NAMES = (
    "tutorial",
    "lab",
    "practice",
    "puzzle",
    "game",
    "solitaire",
    "table",
    "guess",
    "ticket",
    "square",
    "area",
    "measure",
    "rule",
    "proof",
    "gaps",
    "mistake",
    "claim",
    "explain",
    "make",
    "talk",
    "check",
)

TASK_KINDS: dict[str, type[LessonTask]] = {
    name: kind_named("dothall.tasks.kinds", name, "Task") for name in _NAMES
}


def read_task(kind: str, **written: Any) -> LessonTask:
    if kind not in TASK_KINDS:
        raise BadCode(say(CANNOT_RUN))
    return TASK_KINDS[kind].read(written)
