"""What the server needs of a place to keep rooms."""

from abc import ABC, abstractmethod
from typing import NamedTuple


class StoreFailed(Exception):
    """The store could not do it. Whatever was asked must not be acknowledged."""


class Stored(NamedTuple):
    text: str
    #: Goes up by one with each write.
    revision: int


class RoomStore(ABC):
    #: The server processes that are alive, as of the last `beat`.
    servers: set[str]

    @abstractmethod
    async def get(self, code: str, now: float) -> Stored | None:
        """None if there is no such room, or it has expired."""

    @abstractmethod
    async def put(self, code: str, room: Stored, expires: float, due: float | None) -> bool:
        """Write durably, if what is there has the revision before this one (none, for 1).

        `due` is when the room's next tick is, if it has one.
        """

    @abstractmethod
    async def delete(self, code: str) -> None: ...

    @abstractmethod
    async def count(self) -> int: ...

    @abstractmethod
    async def beat(self, server: str, now: float) -> list[str]:
        """Say that this process is alive, drop expired rooms, and list those that are due."""

    @abstractmethod
    async def close(self) -> None: ...
