"""The real device: the DOM, storage and timers."""

import contextlib
import gc
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from pyodide.ffi import JsException, create_once_callable, create_proxy, to_js
from pyscript import document, window

from dothall.markup import Markup
from dothall_page.archives import mount
from dothall_page.platform.device import Device, StorageError
from dothall_page.shell.app import App
from dothall_page.shell.listener import Listener


class Browser(Device):
    def __init__(self) -> None:
        super().__init__()
        self.loader = window.dothall
        self.locale = window.navigator.language or "en"
        self.confined = self.loader.framed or window.origin == "null"
        self._clock = window.performance
        self._painted = ""
        self.rooms = document.querySelector("meta[name=rooms]").content
        self._socket: Any = None
        self._proxies: list[Any] = []

    def address(self) -> str:
        return str(window.location.href)

    def set_address(self, url: str) -> None:
        # Safari refuses when this comes too often. The next move puts it right.
        with contextlib.suppress(JsException):
            window.history.replaceState(None, "", url)

    def read(self, key: str) -> str | None:
        try:
            text = window.localStorage.getItem(key)
        except (JsException, AttributeError) as error:
            raise StorageError from error
        return text if isinstance(text, str) else None

    def write(self, key: str, text: str) -> None:
        try:
            window.localStorage.setItem(key, text)
        except (JsException, AttributeError) as error:
            raise StorageError from error

    def now(self) -> float:
        return float(self._clock.now())

    def today(self) -> int:
        date = window.Date.new()
        return int(date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate())

    def after(self, milliseconds: float, then: Callable[[], None]) -> None:
        window.setTimeout(create_once_callable(then), milliseconds)

    def paint(self, view: Markup) -> None:
        if view != self._painted:
            self._painted = view
            app = document.getElementById("app")
            had_focus = app.contains(document.activeElement)
            self.loader.morph(app, str(view))
            if had_focus and not app.querySelector(":focus:not(:disabled)") and document.hasFocus():
                self.focus("h1")
            if "data-reveal" in view:
                self.reveal("[data-reveal]", ".strip")

    def reveal(self, selector: str, within: str) -> None:
        # Not scrollIntoView, which would also scroll a page that we are embedded in.
        item, frame = document.querySelector(selector), document.querySelector(within)
        if item and frame:
            inner, outer = item.getBoundingClientRect(), frame.getBoundingClientRect()
            frame.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2
            frame.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2

    def fetch_part(self, name: str, then: Callable[[bool], None]) -> None:
        path = Path(f"/lib/{name}.zip")
        if path.exists():
            then(True)
            return

        def arrived(content: Any) -> None:
            if not path.exists():
                path.write_bytes(content.to_bytes())
                mount(str(path))
            then(True)

        self.loader.fetchFile(path.name).then(arrived, lambda _: then(False))

    def download(self, name: str, content: bytes, kind: str) -> None:
        blob = window.Blob.new(to_js([content]), type=kind)
        link = document.createElement("a")
        link.href, link.download = window.URL.createObjectURL(blob), name
        link.click()
        self.after(60_000, partial(window.URL.revokeObjectURL, link.href))

    def open_tab(self, url: str) -> bool:
        # A tab opened by a sandboxed tab would be as confined as this one.
        try:
            return bool(self.loader.framed and window.open(url, "_blank"))
        except JsException:
            return False

    def copy(self, field: str) -> bool:
        box = document.getElementById(field)
        box.focus()
        box.setSelectionRange(0, box.textLength)
        # Unlike navigator.clipboard, this works over plain HTTP and in most frames.
        return bool(document.execCommand("copy"))

    def present(self, language: str, view: str) -> None:
        document.documentElement.setAttribute("data-view", view)
        document.documentElement.lang = language

    def focus(self, selector: str) -> None:
        if element := document.querySelector(selector):
            element.focus(to_js({"preventScroll": True}))

    def full_screen(self) -> bool:
        if not getattr(document, "fullscreenEnabled", False):
            return False
        if document.fullscreenElement:
            document.exitFullscreen()
        else:
            document.documentElement.requestFullscreen()
        return True

    def local_time(self, moment: float) -> str:
        style = to_js({"dateStyle": "medium", "timeStyle": "short"})
        return str(
            window.Date.new(float(moment) * 1000).toLocaleString(
                document.documentElement.lang, style
            )
        )

    def clock_face(self, moment: float) -> str:
        behind = window.Date.new(float(moment) * 1000).getTimezoneOffset() * 60
        return str(window.Date.new(float(moment - behind) * 1000).toISOString()[:16])

    def read_clock_face(self, text: str) -> int:
        milliseconds = window.Date.parse(text)
        return int(milliseconds // 1000) if milliseconds > 0 else 0

    def tab_note(self) -> str:
        return str(window.name)

    def set_tab_note(self, text: str) -> None:
        window.name = text

    def dial(self, heard: Callable[[str, Any], None]) -> None:
        calls = self._proxies = []

        def pass_on(event: str, *data: Any) -> None:
            heard(event, _from_js(data[0]) if event == "room" else None)

        def connect(library: Any) -> None:
            if self._proxies is not calls:
                return  # hung up meanwhile
            server = window.URL.new(self.rooms.rstrip("/") + "/socket.io", self.address())
            # It starts with long polling, and moves to a WebSocket only if one gets through.
            options = {"path": server.pathname, "forceNew": True, "reconnectionDelayMax": 3000}
            self._socket = library.io(server.origin, to_js(options))
            for event in ("connect", "disconnect", "room"):
                calls.append(create_proxy(partial(pass_on, event)))
                self._socket.on(event, calls[-1])

        def try_again(_: Any) -> None:
            self.after(3000, lambda: self.dial(heard) if self._proxies is calls else None)

        self.loader.importFile("rooms.js").then(connect, try_again)

    def redial(self) -> None:
        if self._socket and self._socket.connected:
            self._socket.disconnect().connect()

    def hang_up(self) -> None:
        if self._socket:
            self._socket.off().disconnect()
        for proxy in self._proxies:
            proxy.destroy()
        self._socket, self._proxies = None, []

    def ask(self, message: dict[str, Any], then: Callable[[Any], None]) -> None:
        if not (self._socket and self._socket.connected):
            self.after(0, lambda: then(None))
            return
        sent = self._socket.timeout(6000).emitWithAck("ask", window.JSON.parse(json.dumps(message)))
        sent.then(lambda answer: then(_from_js(answer)), lambda _: then(None))


def _from_js(value: Any) -> Any:
    return json.loads(window.JSON.stringify(value))


def main() -> None:
    device = Browser()
    app = App(device)
    app.act(app.start)
    Listener(app)
    if early := device.loader.takeEarlyTap():
        app.act(partial(app.play_early_tap, early.code, early.action, early.value))
    device.loader.ready()
    gc.freeze()
    gc.enable()
