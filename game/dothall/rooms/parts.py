"""A class keeps past games, filed lessons and work as named parts, so its document stays small.

A part's name says what it is, and ends in a dot unless its length is fixed. A change is given only
the parts that it asks for, and only those that it changes are written.
"""

from dataclasses import dataclass, field
from typing import TypeVar

T = TypeVar("T")

#: `past.000012` is a game or a contest, `lesson.3.` is a lesson that has been filed, and
#: `work.3.17.0.4.` is the work on lesson 3 of member 17, at their first try, on task 4.
PAST, LESSON, WORK = "past.", "lesson.", "work."


def part_name(kind: str, *numbers: int) -> str:
    """Return a part's name or, from fewer numbers, a prefix of several parts' names."""
    if kind == PAST:
        return f"{PAST}{numbers[0]:06}"
    return kind + "".join(f"{number}." for number in numbers)


@dataclass
class Parts:
    #: These parts have been read for this change, or written by it.
    loaded: dict[str, object] = field(default_factory=dict)
    #: These parts are to be stored. A value of None deletes one.
    changed: dict[str, object | None] = field(default_factory=dict)
    #: This counts the parts that were asked for and could not be read.
    damaged: int = 0

    def get(self, name: str, kind: type[T]) -> T | None:
        part = self.loaded.get(name)
        return part if isinstance(part, kind) else None

    def every(self, kind: type[T]) -> list[tuple[tuple[int, ...], T]]:
        """Return each loaded part of a kind with the numbers in its name, sorted by those."""
        found = {
            tuple(map(int, name.rstrip(".").split(".")[1:])): part
            for name, part in self.loaded.items()
            if isinstance(part, kind)
        }
        return sorted(found.items())

    def put(self, name: str, part: object) -> None:
        self.loaded[name] = self.changed[name] = part

    def drop(self, *starts: str) -> None:
        """Delete the loaded parts whose names have any of these prefixes."""
        for name in [name for name in self.loaded if name.startswith(starts)]:
            del self.loaded[name]
            self.changed[name] = None
