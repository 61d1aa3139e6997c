"""This module holds a class's real names, which are never sent to the server."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from dothall import BadCode
from dothall.core.links import LONGEST_LINK
from dothall.core.packing import pack, unpack
from dothall.core.words import say
from dothall_page.state.records.teacher import CLASSES, class_entries
from dothall_page.storage.kinds import Entries, contents, require, to_json

_VERSION = 2


class ClassNames(NamedTuple):
    title: str
    #: These are the names of member 1, member 2 and so on. One that is not known here is empty.
    pupils: tuple[str, ...]
    #: These are the same names as the class's record has them, each with the time it was given.
    entries: Entries

    @classmethod
    def of(cls, record: Entries) -> "ClassNames":
        entries = {entry: value for entry, value in record.items() if entry != "token"}
        names, last = contents(entries), max(map(int, entries.keys() - {"title"}), default=0)
        pupils = tuple(names.get(str(member), "") for member in range(1, last + 1))
        return cls(names.get("title", ""), pupils, entries)

    @classmethod
    def new(cls, title: str, pupils: Sequence[str]) -> "ClassNames":
        return cls.of(class_entries(title, [*pupils], 0))

    @classmethod
    def read(cls, code: str) -> "ClassNames":
        """Read the names at the end of a private link of either version, or raise BadCode."""
        found = re.match(r"names:([12]):([a-z2-7]*)", code[:LONGEST_LINK].lower())
        try:
            text = unpack(found[2] if found else "")
            if found and found[1] == "1":
                edits, title, *pupils = text.split("\n")
                text = to_json(class_entries(title, pupils, int(edits)))
            entries, damaged = CLASSES.entries_in(text)
            require(not damaged)
        except ValueError:
            raise BadCode(
                say("The names in that link are cut short. Copy all of it, and try again.")
            ) from None
        return cls.of(entries)

    @property
    def code(self) -> str:
        return f"names:{_VERSION}:{pack(to_json(self.entries)).lower()}"

    @property
    def heading(self) -> str:
        return self.title or say("My class")

    def name_of(self, member: int) -> str:
        return self.pupils[member - 1] if 0 < member <= len(self.pupils) else ""
