"""A lesson as a value, and as the text that its link and its fingerprint are made of."""

import json
import zlib
from typing import NamedTuple

from dothall.core.errors import BadCode
from dothall.core.packing import pack
from dothall.core.sums import NOTATIONS
from dothall.core.words import say
from dothall.lessons.tasks import Task

VERSION = 1
MOST_TASKS = 16
LONGEST_TITLE = 60
#: What a lesson sets, and a pupil cannot change.
SETTINGS = {
    "notation": tuple(NOTATIONS),
    "sums": ("shown", "asked", "counted"),
    "help": ("off", "on"),
}


class Lesson(NamedTuple):
    title: str
    tasks: tuple[Task, ...]
    notation: str = "times"
    sums: str = "shown"
    help: str = "off"
    #: Only a built-in lesson has one.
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
        """Those on which pupils pool their best scores."""
        return list(dict.fromkeys(board for task in self.tasks for board in task.boards))

    @property
    def code(self) -> str:
        """What `read_lesson` reads: a name, or the whole lesson."""
        return self.name or f"lesson:{VERSION}:{pack(self.text).lower()}"

    @property
    def fingerprint(self) -> str:
        """Not of the code, since two versions of zlib may pack one text differently."""
        return f"{zlib.crc32((self.name or self.text).encode(errors='replace')):08x}"

    @property
    def text(self) -> str:
        usual = Task._field_defaults
        tasks = [
            {name: value for name, value in task._asdict().items() if value != usual.get(name)}
            for task in self.tasks
        ]
        whole = {"title": self.title, **self.settings, "tasks": tasks}
        return json.dumps(whole, separators=(",", ":"), ensure_ascii=False)

    def check(self) -> None:
        """Raises BadCode unless it can be run."""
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
