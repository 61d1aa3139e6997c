"""The browser keeps a copy of a pupil's work until a learning platform has given it back.

SCORM does not say which attempt a launch belongs to. So each attempt has a seed of its own, which
the platform is given at once, and a copy belongs to the attempt that has its seed.
"""

import contextlib
from typing import NamedTuple

from dothall import BadCode
from dothall.lessons.hand_in import HandIn
from dothall.lessons.lesson import Lesson
from dothall.work import LessonWork, read_work, write_work
from dothall_page.features.lesson_player.records import UNSENT
from dothall_page.storage.kinds import checksum, short_name
from dothall_page.storage.store import Store


class WorkCopy(NamedTuple):
    seed: int
    work: LessonWork
    #: Whether it is known to be in none of the platform's attempts.
    only_here: bool = False
    #: This names its entry in the browser's record, if it has one.
    entry: str = ""

    @property
    def edits(self) -> int:
        return sum(task.edits for task in self.work)

    def is_within(self, other: "WorkCopy") -> bool:
        """Whether another copy is of the same attempt, and at least as far on in every task."""
        tasks = zip(self.work, other.work, strict=True)
        return self.seed == other.seed and all(ours.edits <= its.edits for ours, its in tasks)


def copy_in(code: str, lesson: Lesson) -> WorkCopy | None:
    """Return the work in a hand-in code, if it holds any for this lesson."""
    with contextlib.suppress(BadCode, ValueError):
        found = HandIn.read(code.strip())
        if found.lesson == lesson.fingerprint:
            return WorkCopy(found.pupil, read_work(found.work, len(lesson.tasks)))
    return None


class BrowserCopies:
    """These are one pupil's copies for one of the platform's activities, known by its address."""

    def __init__(self, store: Store, lesson: Lesson, pupil: str, address: str) -> None:
        self._store, self._lesson, self._activity = store, lesson, checksum(address)
        # With no id to tell pupils apart, one could be handed another's work, so none is kept.
        self._record = f"{lesson.fingerprint}.{checksum(pupil)}" if pupil else ""

    def read(self, seed: int | None) -> list[WorkCopy]:
        """Return this activity's copies, and any with its seed, since its address may change."""
        copies = []
        for entry, code in self._store.contents(UNSENT, self._record).items():
            # An entry whose name has one part is for any activity, and was never sent.
            activity, state, *_ = entry.split(".") if "." in entry else (self._activity, "here")
            copy = copy_in(code, self._lesson)
            if copy and (activity == self._activity or copy.seed == seed):
                copies.append(copy._replace(only_here=state == "here", entry=entry))
        return copies

    def keep(self, copy: WorkCopy) -> None:
        """Keep a copy, in place of those that it carries on. Another tab's own work stays."""
        if self._record and copy.edits:
            self.forget_within(copy)
            code = HandIn(self._lesson.fingerprint, copy.seed, False, write_work(copy.work)).code
            entry = f"{self._activity}.{'here' if copy.only_here else 'sent'}.{short_name(code)}"
            self._store.put(UNSENT, entry, code, self._record)

    def forget_within(self, fuller: WorkCopy, least_age: float = 0) -> None:
        """Forget the copies that add nothing to another, if they are this many milliseconds old."""
        stored, now = self._store.read(UNSENT, self._record), self._store.stamp()
        entries = (copy.entry for copy in self.read(fuller.seed) if copy.is_within(fuller))
        old = [entry for entry in entries if abs(now - stored[entry][0]) >= least_age]
        self._store.forget(UNSENT, self._record, old)
