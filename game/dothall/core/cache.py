"""This cache is bounded by its bytes, for values whose size is up to whoever sent them."""

from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class Cache(Generic[K, V]):
    def __init__(self, megabytes: int) -> None:
        self._entries = OrderedDict[K, tuple[V, int]]()
        self._bytes_free = megabytes * 1_000_000

    def get(self, key: K) -> V | None:
        if key not in self._entries:
            return None
        self._entries.move_to_end(key)
        return self._entries[key][0]

    def keep(self, key: K, value: V, size: int) -> None:
        """Keep a value, and drop the least recently used ones until it fits.

        `size` is the caller's estimate of the bytes that the key and the value hold.
        """
        if key in self._entries:
            self._bytes_free += self._entries.pop(key)[1]
        self._entries[key] = value, size
        self._bytes_free -= size
        while self._bytes_free < 0:
            _, (_, freed) = self._entries.popitem(last=False)
            self._bytes_free += freed
