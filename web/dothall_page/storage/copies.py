"""A copy is a file of an owner's records. docs/developers/formats.md describes it."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from dothall.core.pausable import Pausable
from dothall_page.storage.kinds import KINDS, Entries, Kind, Owner, kinds_of, text_of
from dothall_page.storage.store import Store

#: This goes up whenever an exported kind is added or changed. Version 1 was a learner's save.
VERSION = 4
#: This is the earliest version that is a file of records.
FIRST_VERSION = 2


class Record(NamedTuple):
    kind: Kind
    name: str
    text: str

    @property
    def label(self) -> str:
        """This is its name in a file, and in the notes of what has been copied."""
        return f"{self.kind.label}/{self.name}"


class Copy(NamedTuple):
    owner: Owner
    records: list[Record]
    #: This is the picture of the learner whose work it is.
    picture: str = ""
    #: Whether some of the file could not be read, and was left out.
    damaged: bool = False


class Merged(NamedTuple):
    """This says what became of one record of a copy. A text of None stands for no record."""

    record: Record
    before: str | None
    after: str | None


class ImportResult(NamedTuple):
    """This says what adding a copy did. Each count is by kind."""

    changes: list[Merged]
    added: Counter[Kind]
    #: These were here already, and have gained something.
    updated: Counter[Kind]
    #: These were here, but the copy says that they have since been removed.
    removed: Counter[Kind]
    #: These are in the copy, but have since been removed here.
    left_out: Counter[Kind]
    #: These are the copy's records that have the names of those that were left out.
    to_bring_back: list[Record]


def exported_kinds(owner: Owner) -> list[Kind]:
    return [kind for kind in kinds_of(owner) if not kind.not_exported]


def records_of(store: Store, kinds: Iterable[Kind]) -> Iterator[Record]:
    """Yield every record of these kinds, which must have been fetched."""
    for kind in kinds:
        for name in store.names(kind):
            yield Record(kind, name, store.text(kind, name) or "{}")


def count(store: Store, records: Iterable[Record]) -> Counter[Kind]:
    """Count the work that these records of the store hold, by kind."""
    counts = Counter[Kind]()
    for kind, name, _ in records:
        if counted := kind.counted:
            counts[kind] += counted.more(counted.things(store.read(kind, name)), set())
    return +counts


def write_copy(copy: Copy) -> bytes:
    """Write the file. Each record stays a text, so nobody holds them all parsed at once."""
    records = {one.label: one.text for one in copy.records}
    whole = {"dothall": VERSION, "owner": copy.owner.value, "picture": copy.picture}
    return json.dumps(whole | {"records": records}, indent=1).encode()


def read_copy(whole: Any) -> Pausable[Copy | None]:
    """Check each record of a parsed file. Return None if the file is not a copy."""
    match whole:
        case {"owner": "learner" | "teacher" as whose, "picture": str(picture), "records": dict()}:
            owner, records, damaged = Owner(whose), [], False
        case _:
            return None
    for key, text in whole["records"].items():
        label, _, name = key.partition("/")
        if (kind := KINDS.get(label)) in exported_kinds(owner) and kind and isinstance(text, str):
            entries, invalid = kind.entries_in(text)
            records += [Record(kind, name, valid)] if (valid := text_of(entries)) else []
            damaged |= invalid
        else:
            damaged = True
        yield
    return Copy(owner, records, picture, damaged)


def add_copy(store: Store, records: list[Record]) -> ImportResult:
    """Merge records into the store, whose kinds must have been fetched."""
    changes, withheld = [], set[str]()
    added, updated, removed, left_out = (Counter[Kind]() for _ in range(4))
    for record in records:
        kind, name, text = record
        if (before := store.text(kind, name)) == text:
            continue
        store.change_text(kind, name, None, text)
        if (after := store.text(kind, name)) != before:
            changes.append(Merged(record, before, after))
        if not (counted := kind.counted) or (counted.part and not before):
            continue
        had, has, brought = (counted.things(kind.entries_in(t)[0]) for t in (before, after, text))
        added[kind] += counted.more(has, than=had)
        updated[kind] += bool(had and has - had) and not counted.each_thing
        removed[kind] += counted.more(had, than=has)
        if missed := counted.more(brought, than=has):
            left_out[kind] += missed
            withheld.add(name)
    to_bring_back = [record for record in records if record.name in withheld]
    return ImportResult(changes, +added, +updated, +removed, +left_out, to_bring_back)


def take_back(store: Store, changes: Iterable[Merged]) -> None:
    """Undo what a copy added. Whatever has been changed again since stays."""
    for (kind, name, _), before, after in changes:
        store.change_text(kind, name, after, before)


def bring_back(store: Store, records: Iterable[Record]) -> None:
    """Restore the stamped entries of these records that have been removed here."""
    for kind, name, text in records:
        here = store.read(kind, name)
        restored: Entries = {
            entry: [store.stamp(here[entry]), *value[1:]]
            for entry, value in kind.entries_in(text)[0].items()
            if value[-1] is not None and entry in here and here[entry][-1] is None
        }
        store.add(kind, restored, name)
