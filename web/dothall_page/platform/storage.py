"""These are the places where a browser keeps text. Only `dothall_page.storage` may use them."""

import zlib
from collections.abc import Callable, Sequence
from typing import NamedTuple


class StorageError(Exception):
    """The browser has refused, because storage is blocked or full."""


class _Texts:
    """This holds texts by key. Unless a subclass stores them, they last as long as the page."""

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def read(self, key: str) -> str | None:
        return self._texts.get(key)

    def keys_from(self, prefix: str) -> list[str]:
        return [key for key in self._texts if key.startswith(prefix)]


class Storage(_Texts):
    """This small store answers at once, as Web Storage does. A method may raise StorageError."""

    def write(self, key: str, text: str) -> None:
        self._texts[key] = text

    def remove(self, key: str) -> None:
        self._texts.pop(key, None)

    def checksum(self, key: str) -> int:
        """Return a number that changes when a key's text does, without the cost of reading it."""
        return zlib.crc32((self.read(key) or "").encode(errors="replace"))


class Database(_Texts):
    """This large store is shared by every tab and answers later, as IndexedDB does.

    Reading is from a copy in memory. That has the keys that begin with `start/`, those that have
    been fetched and those that this tab has written, and it follows other tabs' writes to them.
    """

    @property
    def available(self) -> bool:
        """Whether the browser has let the page open the database."""
        return True

    def listen(self, changed: Callable[[Sequence[str]], None]) -> None:
        """Report the keys whose copies in memory change, other than through this tab's `update`."""

    def fetch(self, prefixes: Sequence[str], then: Callable[[bool], None]) -> None:
        """Bring the keys that begin with these into memory, and say whether that worked."""
        then(True)

    def put_now(self, key: str, text: str) -> None:
        """Write without waiting for any answer, so that it happens even if the page is closed."""

    def soon(self, then: Callable[[], None]) -> None:
        """Call back once a tap has had time to be drawn."""
        then()

    def update(
        self,
        keys: Sequence[str],
        change: Callable[[str, str | None], str | None],
        then: Callable[[bool], None],
    ) -> None:
        """Replace each key's text with what `change` makes of it, in one transaction.

        None stands for no text. `then` is told whether the transaction was stored.
        """
        for key in keys:
            if (text := change(key, self._texts.pop(key, None))) is not None:
                self._texts[key] = text
        then(True)


class BrowserStorage(NamedTuple):
    database: Database
    #: Every tab shares this one. Some hosts clear it.
    local: Storage
    tab: Storage
    #: This holds one text, under any key. It outlasts a frame's reload even with storage denied.
    window_name: Storage
