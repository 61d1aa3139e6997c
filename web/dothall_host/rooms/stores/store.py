"""A store keeps rooms, and this is the interface that the server needs of one.

A room is a small document and any number of named parts, so that a change writes only what is new.
Both are text that a store never looks into.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

#: One request to a store may take this long. A page waits six seconds for a reply.
TIMEOUT_SECONDS = 1.5


class StoreFailed(Exception):
    """The store could not carry out a request, so the command must not be acknowledged."""


class Use(IntEnum):
    """This says how far a room has been used. A full server deletes the least used first."""

    #: Somebody opened it, and nothing else has happened.
    EMPTY = 0
    #: A teacher has given it a list or a lesson, but no pupil has come.
    PREPARED = 1
    #: A used room is never deleted to make space.
    USED = 2


class Stored(NamedTuple):
    text: str
    #: The revision goes up by one with each write.
    revision: int
    #: The room is deleted when the store's `age` reaches this.
    expires: float


class Write(NamedTuple):
    """A write is one change to a room, which is stored whole or not at all."""

    revision: int
    #: This is the room's document, or None if that has not changed.
    text: str | None
    #: These are the changed parts, by name. None deletes one, and leaves no trace of it.
    parts: Mapping[str, str | None]
    #: The room is deleted when the store's `age` reaches this.
    expires: float
    use: Use
    #: Something is next to happen in the room at this time, in seconds since 1970.
    due: float | None


class RoomStore(ABC):
    #: These server processes were alive at the last `beat`.
    servers: set[str]
    #: A server had been running on this store for this many seconds at the last `beat`. Everything
    #: that is deleted for its age goes by this, because the time of day can jump.
    age: float

    @abstractmethod
    async def get(self, code: str) -> Stored | None:
        """Return a room's document, or None if there is no such room."""

    @abstractmethod
    async def is_current(self, code: str, revision: int) -> bool:
        """Whether a room is still at a revision that this process has read or written."""

    @abstractmethod
    async def parts(self, code: str, prefixes: Sequence[str], since: int = 0) -> dict[str, str]:
        """Return the parts with any of these prefixes that were written after revision `since`."""

    @abstractmethod
    async def put(self, code: str, write: Write) -> bool:
        """Write durably, or return False if the room is not at the revision before (0 if new)."""

    @abstractmethod
    async def delete(self, code: str) -> None:
        """Delete a room with its parts, and leave no trace of them."""

    @abstractmethod
    async def count(self) -> int: ...

    @abstractmethod
    async def evict_unused(self, spared: Collection[str]) -> bool:
        """Delete the least used room that is not spared, and of those the soonest to expire.

        Returns False if every other room has been used.
        """

    @abstractmethod
    async def check_writable(self) -> None:
        """Raise StoreFailed if a room could not be written now."""

    @abstractmethod
    async def beat(self, server: str, now: float) -> list[str]:
        """Mark this process alive, add to the age, drop expired rooms, and return those due."""

    async def listen(self, changed: Callable[[str | None], None]) -> None:
        """Call `changed` with each room that another process changes, or None if any may have."""
        return

    @abstractmethod
    async def close(self) -> None: ...
