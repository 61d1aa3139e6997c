"""These classes keep text in IndexedDB, in Web Storage and in the window's name."""

from collections.abc import Callable, Sequence
from typing import Any

from pyodide.ffi import JsException, create_once_callable, create_proxy, to_js
from pyscript import window

from dothall_page.platform.storage import BrowserStorage, Database, Storage, StorageError

# By then the board and the words over it have both been drawn, even on a slow tablet.
_SOON_MILLISECONDS = 200


def browser_storage() -> BrowserStorage:
    return BrowserStorage(
        IndexedDatabase(), WebStorage("localStorage"), WebStorage("sessionStorage"), WindowName()
    )


class IndexedDatabase(Database):
    """This wraps the database that the loader has opened already, in static/database.js."""

    def __init__(self) -> None:
        self._database = found = window.dothall.database
        # Looking a method up costs as much as calling it, and a tap needs these.
        self._read, self._keys_from, self._put_now = found.read, found.keysFrom, found.putNow
        self._set_timeout = window.setTimeout

    @property
    def available(self) -> bool:
        return bool(self._database.isOpen())

    def read(self, key: str) -> str | None:
        return _text(self._read(key))

    def keys_from(self, prefix: str) -> list[str]:
        return list(self._keys_from(prefix).to_py())

    def listen(self, changed: Callable[[Sequence[str]], None]) -> None:
        self._database.listen(create_proxy(lambda keys: changed(list(keys))))

    def fetch(self, prefixes: Sequence[str], then: Callable[[bool], None]) -> None:
        self._database.fetch(to_js(prefixes)).then(then)

    def put_now(self, key: str, text: str) -> None:
        self._put_now(key, text)

    def soon(self, then: Callable[[], None]) -> None:
        self._set_timeout(create_once_callable(then), _SOON_MILLISECONDS)

    def update(
        self,
        keys: Sequence[str],
        change: Callable[[str, str | None], str | None],
        then: Callable[[bool], None],
    ) -> None:
        changer = create_proxy(lambda key, stored: change(key, _text(stored)))

        def ended(stored: bool) -> None:
            changer.destroy()
            then(stored)

        self._database.update(to_js(keys), changer, create_once_callable(ended))


class WebStorage(Storage):
    def __init__(self, name: str) -> None:
        try:
            area = getattr(window, name)
            self._methods = {m: getattr(area, m) for m in ("getItem", "setItem", "removeItem")}
            self._methods["keys"] = window.Object.keys.bind(None, area)
            self._methods["checksum"] = window.dothall.checksum.bind(None, area)
        except (JsException, AttributeError):
            self._methods = {}  # a sandbox forbids even looking

    def read(self, key: str) -> str | None:
        return _text(self._call("getItem", key))

    def write(self, key: str, text: str) -> None:
        self._call("setItem", key, text)

    def remove(self, key: str) -> None:
        self._call("removeItem", key)

    def keys_from(self, prefix: str) -> list[str]:
        return [key for key in self._call("keys") if key.startswith(prefix)]

    def checksum(self, key: str) -> int:
        return int(self._call("checksum", key))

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


def _text(value: object) -> str | None:
    return value if isinstance(value, str) else None
