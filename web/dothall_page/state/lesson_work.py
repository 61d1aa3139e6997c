"""A learner's work on lessons, as this browser keeps it: a key for each lesson and seed."""

import os

from dothall.lessons.work import LessonWork, TaskWork, latest, read_work, write_work
from dothall_page.state.safe_storage import PREFIX, SafeStorage

# Each number is a format's version.
_WORK = f"{PREFIX}work.1."
_SEED = f"{PREFIX}pupil.1"


class WorkStore:
    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage

    def own_seed(self) -> int:
        """For lessons outside a class. It also tells one pupil's hand-ins from another's."""
        stored = self._storage.read(_SEED) or ""
        if not (stored.isascii() and stored.isdecimal() and len(stored) < 12):
            self._storage.hold(_SEED, stored := str(int.from_bytes(os.urandom(4)) + 1))
        return int(stored)

    def read(self, name: str, tasks: int = 0) -> LessonWork:
        """With no number of tasks, it is empty if nothing is kept. Damage is set aside."""
        key = _WORK + name
        text = self._storage.read(key) or ""
        try:
            return read_work(text, tasks or (text.count("|") + 1 if text else 0))
        except ValueError:
            self.set_aside(name)
            return read_work("", tasks)

    def keep(self, name: str, work: LessonWork) -> None:
        """Another tab's later work on another task is not written over."""
        key, text = _WORK + name, write_work(latest(work, self.read(name, len(work))))
        self._storage.hold(key, text)

    def waiting_for(self, room: str) -> bool:
        """Some pupil's work here has not reached that class's server."""
        return bool(self._storage.keys_from(f"{_WORK}{room}."))

    def remove(self, name: str) -> None:
        self._storage.remove(_WORK + name)

    def set_aside(self, name: str, task: int | None = None) -> None:
        """A copy is kept of all of it. With a task, the others stay in use."""
        key = _WORK + name
        text = self._storage.read(key) or ""
        self._storage.set_aside(key, text)
        self.remove(name)
        if task is not None and text:
            work = list(read_work(text, text.count("|") + 1))
            work[task] = TaskWork(work[task].edits + 1)
            self.keep(name, tuple(work))


def class_work_name(room: str, number: int, seed: int) -> str:
    return f"{room}.{number}.{seed}"
