"""Look for a pupil's name in the words of a lesson, since a class's server keeps those words."""

import re
from collections.abc import Iterable

from dothall.lessons.built_in import LESSONS
from dothall.lessons.lesson import Lesson
from dothall.tasks.fields import WordsField

# These parts of last names are also words in any sentence.
_PARTICLES = {"de", "del", "des", "du", "el", "la", "las", "le", "los", "van", "von", "da", "do"}


def name_in(lesson: Lesson, names: Iterable[str]) -> str:
    """Return the first word that the teacher typed and that is part of a name, if any is."""
    ours = [(*_typed_in(one), one.heading) for one in LESSONS.values()]
    typed = "\n".join(_typed_in(lesson))
    for text in filter(None, (text for texts in ours for text in texts)):
        typed = typed.replace(text, "")
    parts = {part.casefold() for name in names for part in re.findall(r"\w{2,}", name)} - _PARTICLES
    words = re.findall(r"\w{2,}", typed)
    return next((word for word in words if word.casefold() in parts), "")


def _typed_in(lesson: Lesson) -> list[str]:
    fields = ((task, field) for task in lesson.tasks for field in task.form())
    words = (getattr(task, field.name) for task, field in fields if isinstance(field, WordsField))
    return [lesson.title, *words]
