"""The writer gets this tab's changes into the database, without losing them or another tab's.

A transaction takes a moment, and a page can be closed in that moment. So every change is first
written to a journal, which needs no answer from the browser, and the next visit finishes what a
journal still holds. The journal goes both to `localStorage`, which a page cannot outrun, and to the
database, which neither a host nor a killed browser empties.
"""

import contextlib
import os
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from dothall.core.safe_json import read_json_object
from dothall_page.platform.clock import Clock
from dothall_page.platform.storage import BrowserStorage, StorageError
from dothall_page.storage.kinds import Place, to_json

# The number is the format's version.
_LOCAL_JOURNAL, _DATABASE_JOURNAL = "dothall.journal.1/", f"{Place.AT_START}journal.1/"
# Only opening a whole file changes more than this, and the page waits until that is stored.
_LONGEST_JOURNAL = 500_000
_RETRY_MILLISECONDS = 5000

#: Given a key, the text that two changes began from and their results, this makes both changes.
Combine = Callable[[str, str | None, str | None, str | None], str | None]


class Change(NamedTuple):
    #: This text was stored when the change was made. None stands for no text.
    base: str | None
    text: str | None


class Writer:
    def __init__(
        self,
        storage: BrowserStorage,
        clock: Clock,
        combine: Combine,
        changed: Callable[[Sequence[str]], None],
    ) -> None:
        """`changed` hears of keys that others have changed, and when `failing` changes."""
        self._database, self._local, self._clock = storage.database, storage.local, clock
        self._combine, self._changed = combine, changed
        self._name = f"{clock.timestamp():014}-{os.urandom(4).hex()}"
        self.unsaved: dict[str, Change] = {}
        #: Whether the browser refused the last write, or has refused the database altogether.
        self.failing = not self._database.available
        #: These are other pages' journals, by key, whose changes this page has taken over.
        self._adopted: dict[str, str] = {}
        self._waiting: list[Callable[[bool], None]] = []
        self._unjournalled = self._due = self._writing = self._scheduled = self._retrying = False
        self._database.listen(self._heard)

    def read(self, key: str) -> str | None:
        return self.unsaved[key].text if key in self.unsaved else self._database.read(key)

    def keys_from(self, prefix: str) -> list[str]:
        stored = (key for key in self._database.keys_from(prefix) if key not in self.unsaved)
        ours = (k for k, one in self.unsaved.items() if k.startswith(prefix) and one.text)
        return sorted((*stored, *ours))

    def write(self, key: str, text: str | None) -> None:
        """Change a text in memory. Nothing is stored until `save`."""
        change = self.unsaved.get(key) or Change(base := self._database.read(key), base)
        if text != change.text:
            self.unsaved[key], self._unjournalled = Change(change.base, text), True

    def save(self, at_once: bool = False) -> None:
        """Journal what has changed, and store it soon or at once."""
        if self._unjournalled:
            self._unjournalled, self._due = False, True
            # This comes before the frame is drawn, so that a tab that is killed keeps the move.
            self._write_journal()
        if at_once:
            self._store()
        elif self._due and not self._scheduled:
            self._scheduled = True
            self._database.soon(self._store)

    def when_saved(self, then: Callable[[bool], None]) -> None:
        """Say, after the next `save`, whether all that had been changed by then was stored."""
        self._waiting.append(then)
        self._due = True

    def adopt_journals(self) -> None:
        """Take over the changes of pages that were closed before they had stored them."""
        found = {
            key: self._database.read(key) for key in self._database.keys_from(_DATABASE_JOURNAL)
        }
        with contextlib.suppress(StorageError):
            found |= {key: self._local.read(key) for key in self._local.keys_from(_LOCAL_JOURNAL)}
        for journal in sorted(found, key=lambda key: key.rpartition("/")[2]):
            self._adopted[journal], self._unjournalled = found[journal] or "", True
            for key, change in read_json_object(found[journal]).items():
                match change:
                    case [str() | None as base, str() | None as text] if key in self.unsaved:
                        self.write(key, self._combine(key, base, text, self.read(key)))
                    case [str() | None as base, str() | None as text]:
                        self.unsaved[key] = Change(base, text)
                        if stored := self._database.read(key):
                            self._rebase(key, base, stored)

    def _write_journal(self) -> None:
        length = sum(len(text or "") for change in self.unsaved.values() for text in change)
        if length > _LONGEST_JOURNAL:
            return
        journal = to_json(self.unsaved)
        self._database.put_now(_DATABASE_JOURNAL + self._name, journal)
        with contextlib.suppress(StorageError):
            self._local.write(_LOCAL_JOURNAL + self._name, journal)
            self._remove_adopted_local_journals()

    def _remove_adopted_local_journals(self) -> None:
        for key in [key for key in self._adopted if key.startswith(_LOCAL_JOURNAL)]:
            # Its page may still be open, and may have written more.
            if self._local.read(key) == self._adopted.pop(key):
                self._local.remove(key)

    def _store(self) -> None:
        self._scheduled = False
        if self._writing or not self._due:
            return
        self._writing, self._due = True, False
        sent, waiting, self._waiting = dict(self.unsaved), self._waiting, []
        written: dict[str, str | None] = {}

        def change(key: str, stored: str | None) -> str | None:
            if key not in sent:
                return None if self._adopted.get(key, stored) == stored else stored
            written[key] = self._combine(key, *sent[key], stored)
            return written[key]

        journals = (key for key in self._adopted if key.startswith(_DATABASE_JOURNAL))
        keys = [*sent, *journals, _DATABASE_JOURNAL + self._name]
        self._database.update(keys, change, partial(self._ended, sent, written, waiting))

    def _ended(
        self,
        sent: dict[str, Change],
        written: dict[str, str | None],
        waiting: list[Callable[[bool], None]],
        stored: bool,
    ) -> None:
        was_failing, self.failing, self._writing = self.failing, not stored, False
        merged = [key for key, text in written.items() if stored and text != sent[key].text]
        if stored:
            for key, text in written.items():
                self._rebase(key, sent[key].text, text)
            self.unsaved = {key: one for key, one in self.unsaved.items() if one.text != one.base}
            with contextlib.suppress(StorageError):
                self._remove_adopted_local_journals()
                if not self.unsaved:
                    self._local.remove(_LOCAL_JOURNAL + self._name)
            self._adopted.clear()
        elif not self._retrying:
            self._retrying = True
            self._clock.after(_RETRY_MILLISECONDS, self._retry)
        if merged or self.failing != was_failing:
            self._changed(merged)
        for then in waiting:
            then(stored)
        self.save()

    def _retry(self) -> None:
        self._retrying, self._due = False, self._due or self.failing
        self._store()

    def _heard(self, keys: Sequence[str]) -> None:
        for key in self.unsaved.keys() & keys:
            self._rebase(key, self.unsaved[key].base, self._database.read(key))
        self._changed(keys)

    def _rebase(self, key: str, base: str | None, stored: str | None) -> None:
        """Lay what this tab has done since `base` over what is stored now."""
        self.unsaved[key] = Change(stored, self._combine(key, base, self.unsaved[key].text, stored))
