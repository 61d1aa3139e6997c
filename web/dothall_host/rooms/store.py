"""What the server needs of a place to keep rooms."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

#: For one request to a store. A page waits six seconds for a reply.
PATIENCE_SECONDS = 1.5


class StoreFailed(Exception):
    """The store could not do it. Whatever was asked must not be acknowledged."""


class Stored(NamedTuple):
    text: str
    #: Goes up by one with each write.
    revision: int
    expires: float


class RoomStore(ABC):
    #: The server processes that are alive, as of the last `beat`.
    servers: set[str]

    @abstractmethod
    async def get(self, code: str, now: float) -> Stored | None:
        """None if there is no such room, or it has expired."""

    @abstractmethod
    async def history(self, code: str) -> list[str]:
        """Oldest first."""

    @abstractmethod
    async def put(self, code: str, room: Stored, due: float | None, past: Sequence[str]) -> bool:
        """Write durably, if what is there has the revision before this one (none, for 1).

        `due` is when something is next to happen in the room. `past` joins its history, in the
        same transaction.
        """

    @abstractmethod
    async def delete(self, code: str) -> None:
        """With its history."""

    @abstractmethod
    async def count(self) -> int: ...

    @abstractmethod
    async def try_a_write(self) -> None:
        """Raises StoreFailed if a room could not be written now."""

    @abstractmethod
    async def beat(self, server: str, now: float) -> list[str]:
        """Say that this process is alive, drop expired rooms, and list those that are due."""

    async def listen(self, changed: Callable[[str | None], None]) -> None:
        """Pass on the code of each room that another process changes; None if any may have."""
        return

    @abstractmethod
    async def close(self) -> None: ...
