"""Web Storage, and the window's name."""

from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from dothall_page.platform.storage import Storage, StorageError


class WebStorage(Storage):
    def __init__(self, name: str) -> None:
        try:
            area = getattr(window, name)
            self._methods = {
                m: getattr(area, m) for m in ("getItem", "setItem", "removeItem", "key")
            }
        except (JsException, AttributeError):
            self._methods = {}  # a sandbox forbids even looking

    def read(self, key: str) -> str | None:
        text = self._call("getItem", key)
        return text if isinstance(text, str) else None

    def write(self, key: str, text: str) -> None:
        self._call("setItem", key, text)

    def remove(self, key: str) -> None:
        self._call("removeItem", key)

    def keys_from(self, prefix: str) -> list[str]:
        keys: list[str] = []
        while isinstance(key := self._call("key", len(keys)), str):
            keys.append(key)
        return [key for key in keys if key.startswith(prefix)]

    def _call(self, method: str, *arguments: object) -> Any:
        try:
            return self._methods[method](*arguments)
        except (JsException, KeyError) as error:
            raise StorageError from error


class WindowName(Storage):
    def read(self, key: str) -> str | None:
        return str(window.name)

    def write(self, key: str, text: str) -> None:
        window.name = text

    def remove(self, key: str) -> None:
        # A name that the host gave the frame is not ours to remove.
        if window.name.startswith("{"):
            window.name = ""
