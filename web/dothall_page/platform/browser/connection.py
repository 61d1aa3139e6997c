"""This connection uses Socket.IO's client, which is fetched when the first room is entered."""

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from pyodide.ffi import create_proxy, to_js
from pyscript import document, window

from dothall.core.links import read_link
from dothall_page.platform.browser.downloads import failure_in
from dothall_page.platform.clock import Clock
from dothall_page.platform.connection import Connection, ConnectionListener
from dothall_page.platform.downloads import FetchFailure

if TYPE_CHECKING:
    from dothall.rooms.protocol import Command
    from dothall.rooms.replies import Reply


class SocketConnection(Connection):
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._server = document.querySelector("meta[name=rooms]").content
        server = read_link(self._server)
        insecure = server.on_the_web and not (server.secure or server.local)
        self.blocked = insecure and window.location.protocol == "https:"
        self.available = bool(self._server) and not self.blocked
        self._listener: ConnectionListener | None = None
        self._socket: Any = None
        self._proxies: list[Any] = []

    def open(self, listener: ConnectionListener) -> None:
        self._listener = listener

        def not_fetched(error: Any) -> None:
            self._failed(listener, failure_in(error))
            self._clock.after(3000, try_again)

        def connect(library: Any) -> None:
            if self._listener is listener:
                self._connect(library, listener)

        def try_again() -> None:
            if self._listener is listener:
                self.open(listener)

        fetched = window.dothall.importFile("rooms.js")
        fetched.then(connect, not_fetched)

    def reopen(self) -> None:
        if self._socket and self._socket.connected:
            self._socket.disconnect().connect()

    def close(self) -> None:
        if self._socket:
            self._socket.off().disconnect()
        for proxy in self._proxies:
            proxy.destroy()
        self._listener, self._socket, self._proxies = None, None, []
        self.failure = None

    def ask(self, command: "Command", then: "Callable[[Reply | None], None]") -> None:
        if not (self._socket and self._socket.connected):
            self._clock.after(0, lambda: then(None))
            return
        message = window.JSON.parse(json.dumps(command.written()))
        sent = self._socket.timeout(6000).emitWithAck("ask", message)
        sent.then(lambda answer: then(_from_js(answer)), lambda _: then(None))

    def _failed(self, listener: ConnectionListener, failure: FetchFailure) -> None:
        if self._listener is listener:
            self.failure = failure
            listener.disconnected()

    def _connect(self, library: Any, listener: ConnectionListener) -> None:
        server = window.URL.new(self._server.rstrip("/") + "/socket.io", window.location.href)
        # It starts with long polling, and moves to a WebSocket only if one gets through.
        options = {"path": server.pathname, "forceNew": True, "reconnectionDelayMax": 3000}
        self._socket = library.io(server.origin, to_js(options))

        def connected() -> None:
            self.failure = None
            listener.connected()

        def refused(error: Any) -> None:
            status = getattr(error, "description", None)
            answer = f"HTTP {status}" if isinstance(status, int) and status else ""
            site = server.href.removesuffix("socket.io")
            failure = FetchFailure("no-rooms", site, server.href, answer)
            # These are Socket.IO's words for an answer that it cannot read.
            if not answer and error.message == "server error":
                failure = failure._replace(kind="replaced", answer="HTTP 200 ≠ Socket.IO")
            self._failed(listener, failure)

        handlers: dict[str, Callable[..., None]] = {
            "connect": connected,
            "connect_error": refused,
            "disconnect": lambda *_: listener.disconnected(),
            "room": lambda push, *_: listener.heard(_from_js(push)),
        }
        for event, handler in handlers.items():
            self._proxies.append(create_proxy(handler))
            self._socket.on(event, self._proxies[-1])


def _from_js(value: Any) -> Any:
    return json.loads(window.JSON.stringify(value))
