"""Storage that never raises and never destroys. What goes wrong becomes a notice."""

import contextlib
from itertools import count

from dothall.words import say
from dothall_page.actions import OpenInNewTab
from dothall_page.platform.storage import Storage, StorageError
from dothall_page.state.notices import Notice, Notices

PREFIX = "dothall."
#: The classes that were opened here, each with whether its private link is somewhere safe.
CLASSES_KEY = f"{PREFIX}classes.1"
_ASIDE = f"{PREFIX}aside."


class SafeStorage:
    def __init__(self, storage: Storage, notices: Notices, confined: bool) -> None:
        self._storage, self._notices, self._confined = storage, notices, confined
        self._refused: set[str] = set()
        #: Unreadable texts, by key, that there has been no room to copy.
        self._in_the_way: dict[str, str] = {}
        #: What `hold` could not store.
        self._held: dict[str, str] = {}

    @property
    def working(self) -> bool:
        """False while the browser is refusing to store something."""
        return not self._refused

    def refused(self, key: str) -> bool:
        return key in self._refused

    def read(self, key: str) -> str | None:
        try:
            return self._held.get(key) or self._storage.read(key)
        except StorageError:
            self._note_refusal(key)
            return None

    def keys_from(self, prefix: str) -> list[str]:
        held = [key for key in self._held if key.startswith(prefix)]
        try:
            return list(dict.fromkeys([*self._storage.keys_from(prefix), *held]))
        except StorageError:
            return held

    def write(self, key: str, text: str) -> bool:
        try:
            self._clear_the_way(key)
            self._storage.write(key, text)
        except StorageError:
            self._note_refusal(key)
            return False
        self.settle(key)
        return True

    def hold(self, key: str, text: str) -> None:
        """As `write`, but what the browser refuses can still be read until the page is closed."""
        self._held.pop(key, None)
        if not self.write(key, text):
            self._held[key] = text

    def let_go(self) -> None:
        """Of all that is held, which was somebody else's."""
        self._held.clear()

    def remove(self, key: str) -> None:
        self._held.pop(key, None)
        with contextlib.suppress(StorageError):
            self._clear_the_way(key)
            self._storage.remove(key)
            self.settle(key)

    def settle(self, key: str) -> None:
        """Nothing is waiting to be stored under this key any more."""
        self._refused.discard(key)
        if self.working:
            self._notices.withdraw(self)

    def set_aside(self, key: str, text: str, newer: bool = False) -> None:
        """Copy a text that cannot be read in full to a key of its own, before it is replaced."""
        if self._in_the_way.get(key) == text:
            return
        self._in_the_way[key] = text
        with contextlib.suppress(StorageError):
            self._clear_the_way(key)
        sentence = (
            say("Your saved games are from a newer Dot Hall. They have been set aside, unharmed.")
            if newer
            else say("A saved game was damaged. It has been set aside, so you can play on.")
        )
        self._notices.tell(_ASIDE, Notice(sentence))

    def aside_keys(self) -> list[str]:
        return sorted(self.keys_from(_ASIDE), key=lambda key: (len(key), key))

    def remove_all_but(self, *kept: str) -> None:
        self._in_the_way.clear()
        for key in {*self.keys_from(PREFIX), *self._refused} - {*kept}:
            self.remove(key)

    def _clear_the_way(self, key: str) -> None:
        if (text := self._in_the_way.get(key)) is not None:
            asides = (f"{_ASIDE}{number}" for number in count(1))
            free = next(aside for aside in asides if self._storage.read(aside) in (None, text))
            self._storage.write(free, text)
            del self._in_the_way[key]

    def _note_refusal(self, key: str) -> None:
        if self.working:
            sentence = say("You can play, but this browser is not saving your games here.")
            self._notices.tell(self, Notice(sentence, OpenInNewTab() if self._confined else None))
        self._refused.add(key)
