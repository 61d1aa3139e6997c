"""Whether a teacher has typed a pupil's name into a lesson, whose words a class's server keeps."""

import re
from collections.abc import Iterable

from dothall.lessons.built_in import LESSONS
from dothall.lessons.lesson import Lesson

# Parts of last names that are words in any sentence.
_PARTICLES = {"de", "del", "des", "du", "el", "la", "las", "le", "los", "van", "von", "da", "do"}


def name_in(lesson: Lesson, names: Iterable[str]) -> str:
    """The first such word; empty if there is none."""
    ours = [
        (one.title, one.heading, *(task.words for task in one.tasks)) for one in LESSONS.values()
    ]
    typed = "\n".join((lesson.title, *(task.words for task in lesson.tasks)))
    for text in filter(None, (text for texts in ours for text in texts)):
        typed = typed.replace(text, "")
    parts = {part.casefold() for name in names for part in re.findall(r"\w{2,}", name)} - _PARTICLES
    words = re.findall(r"\w{2,}", typed)
    return next((word for word in words if word.casefold() in parts), "")
