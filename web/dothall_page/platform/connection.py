"""The line to the room server."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from dothall_page.platform.downloads import Trouble

if TYPE_CHECKING:
    from dothall.rooms.protocol import Command
    from dothall.rooms.replies import Push, Reply


class ConnectionListener(Protocol):
    def connected(self) -> None:
        """For the first time, or again."""

    def disconnected(self) -> None: ...

    def heard(self, push: "Push") -> None:
        """The room has changed."""


class Connection:
    #: False on a static site that has no room server.
    available = False
    #: It has one on plain HTTP, which a page on HTTPS may not call.
    blocked = False
    #: Why the last try to connect failed, until one works.
    trouble: Trouble | None = None

    def open(self, listener: ConnectionListener) -> None:
        """Connect, and keep connecting again until it is closed."""

    def reopen(self) -> None:
        """Drop a connection that may be dead, and make another."""

    def close(self) -> None:
        return

    def ask(self, command: "Command", then: "Callable[[Reply | None], None]") -> None:
        """Pass on the server's reply, or None if there was none in time."""
