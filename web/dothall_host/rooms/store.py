"""What the server needs of a place to keep rooms.

A room is a small document and any number of named parts, so that a change writes only what is new.
Both are text that a store never looks into.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

#: For one request to a store. A page waits six seconds for a reply.
TIMEOUT_SECONDS = 1.5


class StoreFailed(Exception):
    """The store could not do it. Whatever was asked must not be acknowledged."""


class Use(IntEnum):
    """How far a room has been used. On a full server the least used gives way."""

    #: Somebody opened it, and nothing else has happened.
    EMPTY = 0
    #: A teacher has given it a list or a lesson, but no pupil has come.
    PREPARED = 1
    #: It never gives way.
    USED = 2


class Stored(NamedTuple):
    text: str
    #: It goes up by one with each write.
    revision: int
    #: The store's `age` at which the room is deleted.
    expires: float


class Write(NamedTuple):
    """One change to a room, which is stored whole or not at all."""

    revision: int
    #: The room's document, or None if that has not changed.
    text: str | None
    #: By name, each part that has changed. None deletes one, and leaves no trace of it.
    parts: Mapping[str, str | None]
    #: The store's `age` at which the room is deleted.
    expires: float
    use: Use
    #: When something is next to happen in the room, in seconds since 1970.
    due: float | None


class RoomStore(ABC):
    #: The server processes that are alive, as of the last `beat`.
    servers: set[str]
    #: For how many seconds a server has been running on this store, as of the last `beat`.
    #: Everything that is deleted for its age goes by this, because the time of day can jump.
    age: float

    @abstractmethod
    async def get(self, code: str) -> Stored | None:
        """Read a room's document. Returns None if there is no such room."""

    @abstractmethod
    async def is_current(self, code: str, revision: int) -> bool:
        """Whether a room is still at a revision that this process has read or written."""

    @abstractmethod
    async def parts(self, code: str, prefixes: Sequence[str], since: int = 0) -> dict[str, str]:
        """Read the parts whose names start with any of the prefixes.

        Only those that were written after the revision `since` are given.
        """

    @abstractmethod
    async def put(self, code: str, write: Write) -> bool:
        """Write durably, if what is there has the revision before this one (none, for 1)."""

    @abstractmethod
    async def delete(self, code: str) -> None:
        """Delete a room with its parts, and leave no trace of them."""

    @abstractmethod
    async def count(self) -> int: ...

    @abstractmethod
    async def give_way(self, spared: Collection[str]) -> bool:
        """Delete the least used room that is not spared, and of those the soonest to expire.

        Returns False if every other room has been used.
        """

    @abstractmethod
    async def try_a_write(self) -> None:
        """Raises StoreFailed if a room could not be written now."""

    @abstractmethod
    async def beat(self, server: str, now: float) -> list[str]:
        """Say that this process is alive, grow older, drop expired rooms, and list those due."""

    async def listen(self, changed: Callable[[str | None], None]) -> None:
        """Pass on the code of each room that another process changes; None if any may have."""
        return

    @abstractmethod
    async def close(self) -> None: ...
