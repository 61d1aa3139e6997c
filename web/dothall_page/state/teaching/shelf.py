"""The teacher's own lessons that this browser has seen. Each really lives in its link."""

from contextlib import suppress

from dothall import BadCode
from dothall.lessons.lesson import Lesson
from dothall.lessons.reading import read_lesson
from dothall_page.state.safe_storage import PREFIX, SafeStorage

# The number is the format's version. It holds a code on each line.
_KEY = f"{PREFIX}lessons.1"
_KEPT = 100


class Shelf:
    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage

    def lessons(self) -> list[Lesson]:
        """The latest first."""
        lessons = []
        for code in reversed(self._codes()):
            with suppress(BadCode):
                lessons.append(read_lesson(code))
        return lessons

    def add(self, lesson: Lesson) -> None:
        if not lesson.name and lesson not in self.lessons():
            self._storage.write(_KEY, "\n".join([*self._codes(), lesson.code][-_KEPT:]))

    def remove(self, lesson: Lesson) -> None:
        def is_it(code: str) -> bool:
            with suppress(BadCode):
                return read_lesson(code) == lesson
            return False

        self._storage.write(_KEY, "\n".join(code for code in self._codes() if not is_it(code)))

    def _codes(self) -> list[str]:
        return (self._storage.read(_KEY) or "").split()
