"""Earlier releases wrote these keys to Web Storage, and `state/migration.py` takes them in."""

import contextlib
import re

from dothall_page.platform.storage import Storage, StorageError

_PREFIX = "dothall."
# The loader's own notes are not among them.
_OLD = re.compile(
    r"(of\.[0-9a-f]{8}\.)?(save|era|(games|aside|frame)\..*|(seats|classes|names|names-hidden|"
    r"borrowed|pupil|lessons|pit-games|pit-maps|attempts|print|still|learners|playing)\.1|"
    r"(work|hand-ins|unsent)\.1\..*)"
)


class OldArea:
    """This is one area of Web Storage. Keys are given without `dothall.`, and nothing raises."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def checksums(self) -> dict[str, int]:
        """Return each old key that is there, with a number that changes when its text does."""
        with contextlib.suppress(StorageError):
            keys = (key.removeprefix(_PREFIX) for key in sorted(self._storage.keys_from(_PREFIX)))
            return {key: self._storage.checksum(_PREFIX + key) for key in keys if is_old(key)}
        return {}

    def read(self, key: str) -> str | None:
        with contextlib.suppress(StorageError):
            return self._storage.read(_PREFIX + key)
        return None

    def remove(self, key: str) -> None:
        with contextlib.suppress(StorageError):
            self._storage.remove(_PREFIX + key)


def is_old(key: str) -> bool:
    return bool(_OLD.fullmatch(key.removeprefix(_PREFIX)))
