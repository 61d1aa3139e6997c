"""This module tracks which of the teacher's records are in a file, just as they stand now."""

from collections import Counter
from collections.abc import Iterable

from dothall_page.state.records.device import COPIED
from dothall_page.storage.copies import Record, count, exported_kinds, records_of
from dothall_page.storage.kinds import Entries, Kind, Owner, checksum
from dothall_page.storage.store import Store


def note_copied(store: Store, records: Iterable[Record]) -> None:
    """Note that these texts are in a file. One that differs from what is here is passed over."""
    stamp, notes = store.stamp(), store.read(COPIED)
    tracked = (one for one in records if _is_tracked(one.kind) and not _is_noted(notes, one))
    current = (one for one in tracked if store.text(one.kind, one.name) == one.text)
    store.add(COPIED, {one.label: [stamp, checksum(one.text)] for one in current})


def is_copied(store: Store, kind: Kind, name: str) -> bool:
    return _is_noted(store.read(COPIED), Record(kind, name, store.text(kind, name) or ""))


def teachers_work(store: Store) -> Counter[Kind]:
    """Count the teacher's classes, lessons and reports."""
    return count(store, _counted_records(store))


def uncopied_work(store: Store) -> Counter[Kind]:
    """Count the classes, lessons and reports that have changed since they were last in a file."""
    notes = store.read(COPIED)
    return count(store, (one for one in _counted_records(store) if not _is_noted(notes, one)))


def _is_noted(notes: Entries, record: Record) -> bool:
    note = notes.get(record.label)
    return note is not None and note[-1] == checksum(record.text)


def _counted_records(store: Store) -> Iterable[Record]:
    return records_of(store, (kind for kind in exported_kinds(Owner.TEACHER) if _is_tracked(kind)))


def _is_tracked(kind: Kind) -> bool:
    return bool(kind.counted and not kind.counted.part)
