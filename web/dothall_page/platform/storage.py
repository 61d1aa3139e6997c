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
