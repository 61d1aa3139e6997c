"""This browser keeps work on lessons in one record for each lesson and seed."""

import os
from typing import TYPE_CHECKING

from dothall.work import LessonWork, TaskWork
from dothall_page.state.records.learner import CHOSEN_SEEDS, SEEDS
from dothall_page.storage.kinds import Entries, Kind
from dothall_page.storage.store import Store

if TYPE_CHECKING:
    from dothall.rooms.views import AssignmentView, RollView


class WorkStore:
    def __init__(self, store: Store, kind: Kind) -> None:
        self._store, self._kind = store, kind

    def own_seed(self) -> int:
        """Return the seed for lessons outside a class, which also tells hand-ins apart."""
        if not self._store.read(SEEDS):
            self._store.add(SEEDS, {str(int.from_bytes(os.urandom(4)) + 1): self._store.stamp()})
        return int(
            min((first_used, seed) for seed, first_used in self._store.read(SEEDS).items())[1]
        )

    def seeds_of(self, lesson: str) -> list[int]:
        """Return the seeds under which there is work on a lesson, given by its fingerprint.

        There are several if it was begun on two tablets. The first is the one to carry on with:
        the one that the child chose, or else the one with the most work.
        """
        chosen = self._store.contents(CHOSEN_SEEDS).get(lesson)
        endings = (name.partition(".")[2] for name in self._store.names(self._kind, f"{lesson}."))

        def claim(seed: int) -> tuple[bool, int]:
            return seed == chosen, sum(task.edits for task in self.read(f"{lesson}.{seed}"))

        return sorted((int(end) for end in endings if end.isdecimal()), key=claim, reverse=True)

    def choose_seed(self, lesson: str, seed: int) -> None:
        self._store.put(CHOSEN_SEEDS, lesson, seed)

    def read(self, name: str, tasks: int = 0) -> LessonWork:
        """Return the work on so many tasks or, by default, up to the last task that was begun."""
        entries = self._store.read(self._kind, name)
        count = tasks or max(map(int, entries), default=-1) + 1
        return tuple(TaskWork.read(entries.get(str(task), "0")) for task in range(count))

    def tasks(self, name: str) -> dict[int, TaskWork]:
        """Return the work on each task that has any."""
        entries = self._store.read(self._kind, name)
        return {int(task): TaskWork.read(text) for task, text in entries.items()}

    def keep(self, name: str, work: LessonWork) -> None:
        self._store.add(self._kind, work_entries(work), name)

    def keep_task(self, name: str, task: int, work: TaskWork) -> None:
        self._store.add(self._kind, {str(task): str(work)}, name)

    def waiting_for(self, room: str) -> bool:
        """Whether some pupil's work here has not reached that class's server."""
        return bool(self._store.names(self._kind, f"{room}."))

    def forget_task(self, name: str, task: int, work: TaskWork) -> None:
        """Forget the work on a task, unless it has changed since it was this."""
        if self.tasks(name).get(task) == work:
            self._store.forget(self._kind, name, [str(task)])

    def set_aside(self, name: str) -> None:
        """Keep a copy of work that could not be followed, before it is written over."""
        if text := self._store.text(self._kind, name):
            self._store.set_aside(self._kind.owner, text)


def work_entries(work: LessonWork) -> Entries:
    return {str(number): str(task) for number, task in enumerate(work) if task != TaskWork()}


def class_work_name(room: str, number: int, seed: int) -> str:
    return f"{room}.{number}.{seed}"


def is_open(assignment: "AssignmentView", roll: "RollView") -> bool:
    """Whether pupils can work on it. A game takes the place of a live lesson, but not homework."""
    return assignment["mode"] == "homework" or (
        assignment["mode"] == "live" and not roll["playing"]
    )
