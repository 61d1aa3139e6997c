"""This history is the browser's own."""

from collections.abc import Callable

from pyodide.ffi import JsException
from pyscript import window

from dothall_page.platform.history import History


class BrowserHistory(History):
    def __init__(self) -> None:
        self._history, loader = window.history, window.dothall
        self._replace = self._history.replaceState
        self.frame = str(loader.frameNumber) if loader.framed else None

    def address(self) -> str:
        return str(window.location.href)

    def state(self) -> str:
        state = self._history.state
        return state if isinstance(state, str) else ""

    def push(self, address: str, state: str) -> bool:
        # Safari refuses with an error, and Chromium in silence.
        return _allowed(self._history.pushState, address, state) and self.state() == state

    def replace(self, address: str, state: str) -> bool:
        return _allowed(self._replace, address, state)

    def back(self) -> bool:
        self._history.back()
        return False


def _allowed(change: Callable[[str, str, str], None], address: str, state: str) -> bool:
    try:
        change(state, "", address)
    except JsException:
        return False
    return True
