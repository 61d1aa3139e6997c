"""This is the page's connection to the room server."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from dothall_page.platform.downloads import FetchFailure

if TYPE_CHECKING:
    from dothall.rooms.protocol import Command
    from dothall.rooms.replies import Push, Reply


class ConnectionListener:
    def connected(self) -> None:
        """React to the connection opening, for the first time or again."""

    def disconnected(self) -> None:
        """React to the connection being lost."""

    def heard(self, push: "Push") -> None:
        """React to a message that is not a reply."""


class Connection:
    #: Whether there is a room server to call. A static site may have none.
    available = False
    #: Whether the server is on plain HTTP, which a page on HTTPS may not call.
    blocked = False
    #: This says why the last try to connect failed, until one works.
    failure: FetchFailure | None = None

    def open(self, listener: ConnectionListener) -> None:
        """Connect, and keep connecting again until it is closed."""

    def reopen(self) -> None:
        """Drop a connection that may be dead, and make another."""

    def close(self) -> None:
        return

    def ask(self, command: "Command", then: "Callable[[Reply | None], None]") -> None:
        """Pass on the server's reply, or None if there was none in time."""
