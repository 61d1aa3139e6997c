"""The browser's own history."""

from pyodide.ffi import JsException
from pyscript import window

from dothall_page.platform.history import History


class BrowserHistory(History):
    def __init__(self) -> None:
        self._history, loader = window.history, window.dothall
        self.frame = str(loader.frameNumber) if loader.framed else None

    def address(self) -> str:
        return str(window.location.href)

    def state(self) -> str:
        state = self._history.state
        return state if isinstance(state, str) else ""

    def push(self, address: str, state: str) -> bool:
        return self._change("pushState", address, state)

    def replace(self, address: str, state: str) -> bool:
        return self._change("replaceState", address, state)

    def back(self) -> bool:
        self._history.back()
        return False

    def _change(self, method: str, address: str, state: str) -> bool:
        # Safari refuses with an error, and Chromium in silence.
        try:
            getattr(self._history, method)(state, "", address)
        except JsException:
            return False
        return self.state() == state
