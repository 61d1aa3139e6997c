"""The store reads and changes records. No method raises: what cannot be stored stays in memory."""

import contextlib
import copy
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from dothall_page.platform.clock import Clock
from dothall_page.platform.storage import BrowserStorage, StorageError
from dothall_page.storage.kinds import (
    KINDS,
    Entries,
    Kind,
    Owner,
    Place,
    contents,
    shaped,
    short_name,
    stamped,
    text_of,
)
from dothall_page.storage.old_keys import OldArea
from dothall_page.storage.writer import Writer

#: These keep texts that could not be read in full. Each entry has whose it was, and the text.
SET_ASIDE = Kind("set-aside", Owner.DEVICE, 1, stamped(shaped(str, str)))

_LEARNER = f"{Owner.LEARNER}-"


class Unsaved(NamedTuple):
    """This is a record whose latest text the browser has not stored."""

    kind: Kind
    #: This is the id of its owner, if it is a learner's.
    learner: str
    text: str


class Store:
    def __init__(
        self,
        storage: BrowserStorage,
        clock: Clock,
        changed: Callable[[], None],
        damaged: Callable[[bool], None],
    ) -> None:
        """`changed` is called when another tab has changed a record, and when `failing` changes.

        `damaged` is called when a text is set aside, and is told if a newer release wrote it.
        """
        self._database, self._clock = storage.database, clock
        self._changed, self._damaged = changed, damaged
        self._areas = {
            Place.LOCAL: storage.local,
            Place.TAB: storage.tab,
            Place.WINDOW_NAME: storage.window_name,
        }
        #: Wherever a kind is a learner's, the records of the learner with this id are meant.
        self.learner = ""
        #: This caches, by key, each AT_START record that was read and any that this tab changed.
        self._read: dict[str, Entries] = {}
        #: These are the texts that Web Storage would not take, by key.
        self._refused: dict[str, str] = {}
        self._fetched: set[str] = set()
        self._writer = Writer(storage, clock, self._combine, self._heard)
        self._writer.adopt_journals()
        self.old_local, self.old_tab = OldArea(storage.local), OldArea(storage.tab)

    def of(self, learner: str) -> "Store":
        """Return the same store, as another learner sees it."""
        other = copy.copy(self)
        other.learner = learner
        return other

    # Reading

    def read(self, kind: Kind, name: str = "") -> Entries:
        """Return a record's entries, which must not be changed. Any damage is set aside."""
        key = self._key(kind, name)
        if (entries := self._read.get(key)) is not None:
            return entries
        entries, damaged = kind.entries_in(text := self.text(kind, name))
        if damaged and kind.place.in_database:
            self._write(kind, name, text_of(entries))
            self.set_aside(kind.owner, text or "")
        if kind.place is Place.AT_START:
            self._read[key] = entries
        return entries

    def contents(self, kind: Kind, name: str = "") -> Entries:
        """Return the contents of a record's stamped entries, less those that were removed."""
        return contents(self.read(kind, name))

    def text(self, kind: Kind, name: str = "") -> str | None:
        key = self._key(kind, name)
        if kind.place.in_database:
            return self._writer.read(key)
        with contextlib.suppress(StorageError):
            return self._refused.get(key) or self._areas[kind.place].read(key)
        return None

    def names(self, kind: Kind, beginning: str = "") -> list[str]:
        """Return the names of a kind's records, or of those whose names begin in some way."""
        prefix = self._key(kind, beginning)
        keys = [prefix] if kind.place is Place.WINDOW_NAME else self._keys_from(kind.place, prefix)
        return [key[len(prefix) - len(beginning) :] for key in keys]

    def learners(self, place: Place) -> set[str]:
        """Return the ids of all who have a record in a place, as far as this tab has fetched it."""
        prefix = place + _LEARNER
        return {key[len(prefix) :].partition("/")[0] for key in self._keys_from(place, prefix)}

    def _keys_from(self, place: Place, prefix: str) -> list[str]:
        if place.in_database:
            return self._writer.keys_from(prefix)
        keys = {key for key in self._refused if key.startswith(prefix)}
        with contextlib.suppress(StorageError):
            keys.update(self._areas[place].keys_from(prefix))
        return sorted(keys)

    def has_fetched(self, kinds: Iterable[Kind]) -> bool:
        return not self._unfetched(kinds)

    def fetch(self, kinds: Iterable[Kind], then: Callable[[bool], None]) -> None:
        """Bring kinds that are kept on demand into memory, and say whether that worked."""

        def fetched(whole: bool) -> None:
            self._fetched.update(prefixes if whole else ())
            then(whole)

        if prefixes := self._unfetched(kinds):
            self._database.fetch(prefixes, fetched)
        else:
            then(True)

    def _unfetched(self, kinds: Iterable[Kind]) -> list[str]:
        prefixes = {self._key(kind, "") for kind in kinds if kind.place is Place.ON_DEMAND}
        missing = sorted(prefixes - self._fetched)
        return missing if missing and self._database.available else []

    # Changing

    def add(self, kind: Kind, entries: Entries, name: str = "") -> None:
        """Merge entries into a record. This needs no `fetch`."""
        if entries:
            self._keep(kind, name, kind.merged(self.read(kind, name), entries))

    def put(self, kind: Kind, entry: str, content: Any, name: str = "") -> None:
        """Give an entry a content that is later than any before it. None records a removal."""
        entries = self.read(kind, name)
        self._keep(kind, name, entries | {entry: [self.stamp(entries.get(entry)), content]})

    def stamp(self, earlier: Sequence[Any] | None = None) -> int:
        """Return the time now, but later than a stamped value's even if the clock was put back."""
        return max([self._clock.timestamp(), *(time + 1 for time in (earlier or ())[:-1])])

    def forget(self, kind: Kind, name: str = "", entries: Iterable[str] | None = None) -> None:
        """Drop a record, or some of its entries, from this browser and leave no trace.

        Unlike a removal, this does not reach other browsers, and a file can bring it back. What
        another tab has added meanwhile is kept.
        """
        if entries is None:
            self._write(kind, name, None)
        else:
            unwanted, record = {*entries}, self.read(kind, name)
            self._keep(kind, name, {entry: record[entry] for entry in record.keys() - unwanted})

    def forget_all(self, kinds: Iterable[Kind]) -> None:
        """Forget every record of these kinds, which must have been fetched."""
        for kind in kinds:
            for name in self.names(kind):
                self.forget(kind, name)

    def change_text(self, kind: Kind, name: str, before: str | None, after: str | None) -> None:
        """Make the change that led from one text to another, whatever else has changed since."""
        now = self.text(kind, name)
        self._write(kind, name, self._combine(self._key(kind, name), before, after, now))

    def set_aside(self, owner: Owner, text: str, newer: bool = False) -> None:
        """Keep a text that cannot be read in full, and say so if it was not kept already."""
        if short_name(text) not in self.names(SET_ASIDE):
            self.put(SET_ASIDE, "text", [owner.value, text], short_name(text))
            self._damaged(newer)

    # Storing

    @property
    def failing(self) -> bool:
        """Whether the browser is refusing to store records in the database."""
        return self._writer.failing

    def refused(self, kind: Kind, name: str = "") -> bool:
        """Whether a record is only in memory, as far as is known yet."""
        return self.failing if kind.place.in_database else self._key(kind, name) in self._refused

    def unsaved(self) -> Iterator[Unsaved]:
        """Yield the records that hold something that the browser has refused to store."""
        for key, change in self._writer.unsaved.items() if self.failing else ():
            if change.text and change.text != change.base and (kind := _kind_in(key)):
                yield Unsaved(kind, key.split("/")[1].removeprefix(_LEARNER), change.text)

    def save(self, at_once: bool = False) -> None:
        """Make safe all that has changed. The page calls this at the end of every event."""
        self._writer.save(at_once)

    def when_saved(self, then: Callable[[bool], None]) -> None:
        """Say, after the next `save`, whether all that had been changed by then was stored."""
        self._writer.when_saved(then)

    def _key(self, kind: Kind, name: str) -> str:
        whose = _LEARNER + self.learner if kind.owner is Owner.LEARNER else kind.owner
        return f"{kind.place}{whose}/{kind.label}/{name}"

    def _keep(self, kind: Kind, name: str, entries: Entries) -> None:
        self._write(kind, name, text_of(entries))
        if kind.place.in_database:
            self._read[self._key(kind, name)] = entries

    def _write(self, kind: Kind, name: str, text: str | None) -> None:
        key = self._key(kind, name)
        self._read.pop(key, None)
        self._refused.pop(key, None)
        if kind.place.in_database:
            self._writer.write(key, text)
            return
        try:
            if text:
                self._areas[kind.place].write(key, text)
            else:
                self._areas[kind.place].remove(key)
        except StorageError:
            if text:
                self._refused[key] = text

    def _combine(
        self, key: str, base: str | None, ours: str | None, theirs: str | None
    ) -> str | None:
        if theirs in (base, ours):
            return ours
        if ours == base or not (kind := _kind_in(key)):
            return theirs
        (began, _), (mine, _), (other, damaged) = map(kind.entries_in, (base, ours, theirs))
        if damaged:
            self.set_aside(kind.owner, theirs or "")
        return text_of(kind.combined(began, mine, other))

    def _heard(self, keys: Sequence[str]) -> None:
        for key in keys:
            self._read.pop(key, None)
        self._changed()


def _kind_in(key: str) -> Kind | None:
    """Return a key's kind, or None for a record of a later release, which is left as it is."""
    return KINDS.get(f"{key}//".split("/")[2])
