"""Socket.IO's client, which is fetched when the first room is entered."""

import json
from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_proxy, to_js
from pyscript import document, window

from dothall_page.platform.clock import Clock
from dothall_page.platform.connection import Caller, Connection, Json


class SocketConnection(Connection):
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._server = document.querySelector("meta[name=rooms]").content
        self.available = bool(self._server)
        self._caller: Caller | None = None
        self._socket: Any = None
        self._proxies: list[Any] = []

    def open(self, caller: Caller) -> None:
        self._caller = caller

        def connect(library: Any) -> None:
            if self._caller is caller:
                self._connect(library, caller)

        def try_again() -> None:
            if self._caller is caller:
                self.open(caller)

        fetched = window.dothall.importFile("rooms.js")
        fetched.then(connect, lambda _: self._clock.after(3000, try_again))

    def reopen(self) -> None:
        if self._socket and self._socket.connected:
            self._socket.disconnect().connect()

    def close(self) -> None:
        if self._socket:
            self._socket.off().disconnect()
        for proxy in self._proxies:
            proxy.destroy()
        self._caller, self._socket, self._proxies = None, None, []

    def ask(self, message: Json, then: Callable[[Json | None], None]) -> None:
        if not (self._socket and self._socket.connected):
            self._clock.after(0, lambda: then(None))
            return
        sent = self._socket.timeout(6000).emitWithAck("ask", window.JSON.parse(json.dumps(message)))
        sent.then(lambda answer: then(_from_js(answer)), lambda _: then(None))

    def _connect(self, library: Any, caller: Caller) -> None:
        server = window.URL.new(self._server.rstrip("/") + "/socket.io", window.location.href)
        # It starts with long polling, and moves to a WebSocket only if one gets through.
        options = {"path": server.pathname, "forceNew": True, "reconnectionDelayMax": 3000}
        self._socket = library.io(server.origin, to_js(options))
        handlers: dict[str, Callable[..., None]] = {
            "connect": caller.connected,
            "disconnect": lambda *_: caller.disconnected(),
            "room": lambda view, *_: caller.heard(_from_js(view)),
        }
        for event, handler in handlers.items():
            self._proxies.append(create_proxy(handler))
            self._socket.on(event, self._proxies[-1])


def _from_js(value: Any) -> Any:
    return json.loads(window.JSON.stringify(value))
