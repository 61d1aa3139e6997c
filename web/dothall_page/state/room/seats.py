"""The secret tokens that hold this browser's seats, and control its classes, by room code."""

import contextlib
import json
import os
import re
from collections.abc import Mapping
from typing import TypeGuard

from dothall.rooms.protocol import TOKEN_PATTERN
from dothall_page.platform.storage import Storage, StorageError
from dothall_page.safe_json import read_json_object
from dothall_page.state.room.class_names import ClassNames
from dothall_page.state.safe_storage import CLASSES_KEY

# Each number is a format's version.
_TOKENS = "dothall.seats.1"
#: In one tab's storage: a token that came in a private link.
_BORROWED = "dothall.borrowed.1"
#: Beside a class's token, wherever that is.
_NAMES = "dothall.names.1"
_SEATS_KEPT, _CLASSES_KEPT = 40, 100


def new_token() -> str:
    return os.urandom(16).hex()


class Seats:
    def __init__(self, storage: Storage, tab: Storage, fallback: Storage) -> None:
        """The fallback holds one text, whatever the key."""
        self._storage, self._tab, self._fallback = storage, tab, fallback

    @property
    def tokens(self) -> dict[str, str]:
        found = _read(self._storage, _TOKENS) | _read(self._fallback, _TOKENS)
        return {code: token for code, token in found.items() if _is_token(token) and len(code) < 20}

    def remember(self, code: str, token: str) -> None:
        """Seats that are played in never push out a class."""
        tokens = {other: known for other, known in self.tokens.items() if other != code}
        classes = _read(self._storage, CLASSES_KEY)
        old = [other for other in tokens if other not in classes][: 1 - _SEATS_KEPT]
        kept = {other: known for other, known in tokens.items() if other not in old}
        if not _write(self._storage, _TOKENS, kept | {code: token}):
            _write(self._fallback, _TOKENS, {code: token})

    def forget(self, code: str) -> None:
        for storage, key in (
            (self._storage, _TOKENS),
            (self._storage, CLASSES_KEY),
            (self._storage, _NAMES),
            (self._fallback, _TOKENS),
        ):
            _remove(storage, key, code)

    def note_class(self, code: str, link_kept: bool = False) -> None:
        classes = _read(self._storage, CLASSES_KEY)
        classes[code] = classes.pop(code, False) is True or link_kept
        _write(self._storage, CLASSES_KEY, dict([*classes.items()][-_CLASSES_KEPT:]))

    def note_link_stale(self, code: str) -> None:
        _write(self._storage, CLASSES_KEY, _read(self._storage, CLASSES_KEY) | {code: False})

    def link_kept(self, code: str) -> bool:
        return _read(self._storage, CLASSES_KEY).get(code) is True

    def names(self, code: str, borrowed: bool = False) -> ClassNames:
        return ClassNames.of(_read(self._tab if borrowed else self._storage, _NAMES).get(code))

    def keep_names(self, code: str, names: ClassNames, borrowed: bool) -> None:
        storage = self._tab if borrowed else self._storage
        _write(storage, _NAMES, _read(storage, _NAMES) | {code: names._asdict()})

    def borrowed(self, code: str) -> str:
        token = _read(self._tab, _BORROWED).get(code)
        return token if _is_token(token) else ""

    def borrow(self, code: str, token: str) -> None:
        if not _write(self._tab, _BORROWED, {code: token}):
            _write(self._fallback, _TOKENS, {code: token})

    def give_back(self, code: str, token: str) -> None:
        _remove(self._tab, _BORROWED, code)
        _remove(self._tab, _NAMES, code)
        if _read(self._fallback, _TOKENS).get(code) == token:
            _remove(self._fallback, _TOKENS, code)


def _is_token(token: object) -> TypeGuard[str]:
    return isinstance(token, str) and bool(re.fullmatch(TOKEN_PATTERN, token))


def _read(storage: Storage, key: str) -> dict[str, object]:
    with contextlib.suppress(StorageError):
        return read_json_object(storage.read(key))
    return {}


def _write(storage: Storage, key: str, value: Mapping[str, object]) -> bool:
    try:
        storage.write(key, json.dumps(value))
    except StorageError:
        return False
    return True


def _remove(storage: Storage, key: str, code: str) -> None:
    if code in (found := _read(storage, key)):
        del found[code]
        _write(storage, key, found)
