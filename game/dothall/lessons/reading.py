"""Read a lesson from its name, its code or a whole pasted link."""

import re

from dothall.core.cache import Cache
from dothall.core.errors import BadCode
from dothall.core.links import LONGEST_LINK, find_link, unbroken
from dothall.core.packing import unpack
from dothall.core.safe_json import read_json
from dothall.core.words import quoted, say
from dothall.lessons.built_in import LESSONS, LISTED_LESSONS
from dothall.lessons.lesson import MOST_TASKS, SETTINGS, VERSION, Lesson
from dothall.lessons.unit import UNIT
from dothall.tasks.registry import read_task

_lessons = Cache[str, Lesson](megabytes=8)


def read_lesson(text: str) -> Lesson:
    """Return the lesson that some text names or holds, or raise BadCode.

    The unit's name stands for its first day.
    """
    text = text[:LONGEST_LINK]
    if not (lesson := _lessons.get(text)):
        lesson = _read(text)
        # A letter can take four bytes.
        _lessons.keep(text, lesson, 1000 + 4 * (len(text) + len(lesson.text)))
    return lesson


def _read(text: str) -> Lesson:
    if own := re.search(r"lesson:([0-9]{1,4}):([a-z2-7]*)", unbroken(text).lower()):
        if int(own[1]) != VERSION:
            raise BadCode(say("That lesson is from a newer Dot Hall."))
        return _unpacked(own[2])
    link = find_link(text)
    name = (link.query.get("lesson", text) if link else text).strip().lower()
    if name == "own":
        raise BadCode(say("That lesson’s link is damaged or cut short."))
    if name == UNIT.name:
        return UNIT.days[0].lesson
    if name not in LESSONS:
        raise BadCode(
            say(
                "There is no lesson called {name}. The lessons are: {lessons}.",
                name=quoted(name),
                lessons=", ".join(one.name for one in LISTED_LESSONS),
            )
        )
    return LESSONS[name]


def _unpacked(letters: str) -> Lesson:
    try:
        whole = read_json(unpack(letters))
        if len(whole["tasks"]) > MOST_TASKS:
            raise ValueError("too many tasks")
        tasks = tuple(read_task(**task) for task in whole["tasks"])
        lesson = Lesson(whole["title"], tasks, *(whole[name] for name in SETTINGS))
        lesson.check()
    except BadCode:
        raise
    except (ValueError, TypeError, KeyError):
        raise BadCode(say("That lesson’s link is damaged or cut short.")) from None
    return lesson
