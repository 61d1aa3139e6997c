"""Text that outlasts a reload."""


class StorageError(Exception):
    """The browser will not do this: storage is blocked, or full."""


class Storage:
    """Any method may raise StorageError."""

    def read(self, key: str) -> str | None:
        return None

    def write(self, key: str, text: str) -> None:
        return

    def remove(self, key: str) -> None:
        return

    def keys_from(self, prefix: str) -> list[str]:
        return []


class MemoryStorage(Storage):
    """It lasts only as long as the page."""

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def read(self, key: str) -> str | None:
        return self._texts.get(key)

    def write(self, key: str, text: str) -> None:
        self._texts[key] = text

    def remove(self, key: str) -> None:
        self._texts.pop(key, None)

    def keys_from(self, prefix: str) -> list[str]:
        return [key for key in self._texts if key.startswith(prefix)]
