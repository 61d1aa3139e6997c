"""A lesson is a value, whose link and fingerprint are both made from its `text`."""

import json
import zlib
from typing import NamedTuple

from dothall.core.errors import BadCode
from dothall.core.packing import pack
from dothall.core.sums import NOTATIONS
from dothall.core.words import say
from dothall.tasks.one_try import OneTryTask
from dothall.tasks.task import LessonTask

VERSION = 1
MOST_TASKS = 16
LONGEST_TITLE = 60
#: A lesson sets these, and a pupil cannot change them.
SETTINGS = {
    "notation": tuple(NOTATIONS),
    "sums": ("shown", "asked", "counted"),
    "help": ("off", "on"),
}


class Lesson(NamedTuple):
    title: str
    tasks: tuple[LessonTask, ...]
    notation: str = "times"
    sums: str = "shown"
    help: str = "off"
    #: Only a built-in lesson has a name.
    name: str = ""

    @property
    def heading(self) -> str:
        return say(self.title) if self.title else say("My lesson")

    @property
    def settings(self) -> dict[str, str]:
        return {name: getattr(self, name) for name in SETTINGS}

    @property
    def minutes(self) -> int:
        return sum(task.minutes for task in self.tasks)

    @property
    def boards(self) -> list[str]:
        """Pupils pool their best scores on these boards."""
        return list(dict.fromkeys(board for task in self.tasks for board in task.boards))

    @property
    def pools_squares(self) -> bool:
        """Whether the class fills a table of squares in this lesson."""
        return any(task.pools_squares for task in self.tasks)

    @property
    def sheet_letters(self) -> str:
        """Each version of its sheet has a letter. It takes four to fill the table of squares."""
        return "ABCD" if self.pools_squares else "AB"

    def sheet_seed(self, number: int, letter: str) -> int:
        """Return the seed of the sheet whose heading has this set number and letter."""
        return len(self.sheet_letters) * number + self.sheet_letters.index(letter)

    @property
    def checkpoints(self) -> set[str]:
        return {task.checkpoint for task in self.tasks} - {""}

    @property
    def closing_check(self) -> OneTryTask | None:
        """This is its last check or exit ticket."""
        return next((task for task in self.tasks[::-1] if isinstance(task, OneTryTask)), None)

    @property
    def guessed_boards(self) -> set[str]:
        return {board for task in self.tasks if task.predicts for board in task.boards}

    @property
    def code(self) -> str:
        """The code is a name or the whole lesson, and `read_lesson` reads it."""
        return self.name or f"lesson:{VERSION}:{pack(self.text).lower()}"

    @property
    def fingerprint(self) -> str:
        """The fingerprint is made from the text, since versions of zlib may pack it differently."""
        return f"{zlib.crc32((self.name or self.text).encode(errors='replace')):08x}"

    @property
    def text(self) -> str:
        tasks = [task.written() for task in self.tasks]
        whole = {"title": self.title, **self.settings, "tasks": tasks}
        return json.dumps(whole, separators=(",", ":"), ensure_ascii=False)

    def check(self) -> None:
        """Raise BadCode unless the lesson can be run."""
        sound = (
            isinstance(self.title, str)
            and len(self.title) <= LONGEST_TITLE
            and 0 < len(self.tasks) <= MOST_TASKS
            and all(value in SETTINGS[name] for name, value in self.settings.items())
        )
        if not sound:
            raise BadCode(say("That lesson’s link is damaged or cut short."))
        for task in self.tasks:
            task.check()


def task_seed(lesson: Lesson, pupil: int, number: int) -> str:
    """Return the seed that gives a pupil questions of their own in one task."""
    return f"{lesson.fingerprint}/{pupil}/{number}"
