"""These are the teacher's own lessons. One that she removes is kept, and can be put back."""

from contextlib import suppress
from typing import NamedTuple

from dothall import BadCode
from dothall.lessons.lesson import Lesson
from dothall.lessons.reading import read_lesson
from dothall_page.state.records.device import DRAFT
from dothall_page.state.records.teacher import LESSONS
from dothall_page.storage.store import Store


class OwnLesson(NamedTuple):
    lesson: Lesson
    #: It was made at this time, in milliseconds since 1970.
    made: int
    #: Whether that time is exact. If not, the lesson is only known to have been made by then.
    exact: bool
    removed: bool


class OwnLessons:
    def __init__(self, store: Store) -> None:
        self._store = store

    def every(self) -> list[OwnLesson]:
        """Return all her lessons, the latest first, with those that she has removed."""
        found = []
        for name in self._store.names(LESSONS):
            record = self._store.contents(LESSONS, name)
            with suppress(BadCode, KeyError):
                code, made, exact = record["lesson"]
                found.append(OwnLesson(read_lesson(code), made, exact, "kept" not in record))
        return sorted(found, key=lambda one: -one.made)

    def lessons(self) -> list[Lesson]:
        """Return the lessons on her list, the latest first."""
        return [one.lesson for one in self.every() if not one.removed]

    def has(self, lesson: Lesson) -> bool:
        """Whether a lesson is on her list."""
        return "kept" in self._store.contents(LESSONS, lesson.fingerprint)

    def notice(self, lesson: Lesson, made_by: int = 0) -> None:
        """Add a lesson that has come by a link or from a class, unless she has removed it."""
        if not (lesson.name or self._store.read(LESSONS, lesson.fingerprint)):
            made = [lesson.code, made_by or self._store.stamp(), False]
            self._store.add(LESSONS, {"lesson": [0, made], "kept": [0, True]}, lesson.fingerprint)

    def add(self, lesson: Lesson) -> None:
        """Add a lesson that she has just made, or put one back that she removed."""
        if "lesson" not in self._store.read(LESSONS, lesson.fingerprint):
            made = [lesson.code, self._store.stamp(), True]
            self._store.add(LESSONS, {"lesson": [1, made]}, lesson.fingerprint)
        self._store.put(LESSONS, "kept", True, lesson.fingerprint)

    def remove(self, lesson: Lesson) -> None:
        self._store.put(LESSONS, "kept", None, lesson.fingerprint)

    def is_draft(self, lesson: Lesson) -> bool:
        """Whether this tab's editor was in the middle of it when the page was last closed."""
        return self._store.contents(DRAFT).get("fingerprint") == lesson.fingerprint

    def keep_draft(self, lesson: Lesson | None, in_place_of: Lesson | None) -> Lesson | None:
        """Keep what is in the editor, and return it if it may be replaced by the next change."""
        if in_place_of:
            self._store.forget(LESSONS, in_place_of.fingerprint)
        self.end_draft()
        if not lesson or self.has(lesson):
            return None
        new = not self._store.read(LESSONS, lesson.fingerprint)
        self.add(lesson)
        if new:
            self._store.put(DRAFT, "fingerprint", lesson.fingerprint)
        return lesson if new else None

    def end_draft(self) -> None:
        self._store.forget(DRAFT)
