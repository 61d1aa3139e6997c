"""The secret tokens that hold this browser's seats, by room code."""

import contextlib
import json
import os

from dothall_page.platform.storage import Storage, StorageError
from dothall_page.safe_json import read_json_object

_KEY = "dothall.seats.1"  # the number is the format's version
_KEPT = 40


class Seats:
    def __init__(self, storage: Storage, fallback: Storage) -> None:
        self._storage, self._fallback = storage, fallback

    def token_for(self, code: str) -> str:
        return self._known().get(code) or os.urandom(16).hex()

    def remember(self, code: str, token: str) -> None:
        others = [entry for entry in self._known().items() if entry[0] != code]
        try:
            self._storage.write(_KEY, json.dumps(dict([*others, (code, token)][-_KEPT:])))
        except StorageError:
            self._fallback.write(_KEY, json.dumps({code: token}))

    def _known(self) -> dict[str, str]:
        known: dict[str, str] = {}
        for storage in (self._storage, self._fallback):
            with contextlib.suppress(StorageError):
                found = read_json_object(storage.read(_KEY))
                known |= {code: str(token) for code, token in found.items()}
        return known
