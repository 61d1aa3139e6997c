"""A listed class's real names. Nothing here is ever sent to the server."""

import json
import re
from typing import NamedTuple

from dothall import BadCode
from dothall.packing import pack, unpack
from dothall.rooms.names import alias_of, read_code
from dothall.rooms.protocol import TOKEN_PATTERN
from dothall.words import say
from dothall_page.safe_json import read_json

_VERSION = 1


class ClassNames(NamedTuple):
    title: str = ""
    #: Of member 1, member 2 and so on. One that is not known here is empty.
    pupils: tuple[str, ...] = ()
    #: It goes up with every change, so that an old link or file cannot undo one.
    edits: int = 0

    @classmethod
    def of(cls, stored: object) -> "ClassNames":
        match stored:
            case {"title": str(title), "pupils": list(pupils), "edits": int(edits)}:
                names = tuple(name if isinstance(name, str) else "" for name in pupils)
                return cls(title, names, edits)
        return cls()

    @classmethod
    def read(cls, code: str) -> "ClassNames":
        """Raises BadCode."""
        found = re.match(rf"names:{_VERSION}:([a-z2-7]*)", code.lower())
        try:
            edits, title, *pupils = unpack(found[1] if found else "").split("\n")
            return cls(title, tuple(pupils), int(edits))
        except ValueError:
            raise BadCode(
                say("The names in that link are cut short. Copy all of it, and try again.")
            ) from None

    @property
    def code(self) -> str:
        lines = "\n".join((str(self.edits), self.title, *self.pupils))
        return f"names:{_VERSION}:{pack(lines).lower()}"

    @property
    def heading(self) -> str:
        return self.title or say("My class")

    @property
    def by_alias(self) -> dict[int, str]:
        return {alias_of(member): name for member, name in enumerate(self.pupils, 1)}

    def name_of(self, member: int) -> str:
        return self.pupils[member - 1] if 0 < member <= len(self.pupils) else ""

    def with_names(self, first_member: int, *names: str) -> "ClassNames":
        before = (*self.pupils, *[""] * first_member)[: first_member - 1]
        pupils = *before, *names, *self.pupils[len(before) + len(names) :]
        return ClassNames(self.title, pupils, self.edits + 1)


def write_class_file(room: str, token: str, names: ClassNames) -> bytes:
    whole = {"dothall-class": _VERSION, "room": room, "token": token, **names._asdict()}
    return json.dumps(whole, indent=1, ensure_ascii=False).encode(errors="replace")


def read_class_file(content: bytes) -> tuple[str, str, ClassNames]:
    """Its room, its token and its names. Raises BadCode."""
    try:
        whole = read_json(content)
    except ValueError:
        whole = None
    match whole:
        case {"dothall-class": int(version)} if version > _VERSION:
            raise BadCode(say("That file is from a newer Dot Hall. Nothing was changed."))
        case {"dothall-class": 1, "room": str(room), "token": str(token)} if read_code(
            room
        ) and re.fullmatch(TOKEN_PATTERN, token):
            return room, token, ClassNames.of(whole)
    raise BadCode(say("That is not a Dot Hall class’s file, or it is damaged."))
