"""This module says what a record is, and how a kind of record is declared.

A record is a JSON object, and each of its members is an entry. Entries are read and merged one at
a time, so damage to one, or a change to one in another tab, never affects the others.
"""

import json
import zlib
from collections.abc import Callable, Hashable, Set
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from dothall.core.safe_json import read_json

Entries = dict[str, Any]

#: A reader may raise any of these when a value does not have the shape that it expects.
MALFORMED = (ValueError, LookupError, TypeError, AttributeError)

to_json = json.JSONEncoder(separators=(",", ":"), sort_keys=True, check_circular=False).encode


class Owner(StrEnum):
    LEARNER = "learner"
    TEACHER = "teacher"
    DEVICE = "device"
    TAB = "tab"


class Place(StrEnum):
    """A place is where records are kept. Its value is how their keys begin."""

    #: These are in the database, and in memory from the start.
    AT_START = "start/"
    #: These are in the database, and in memory only after `Store.fetch`, since they grow large.
    ON_DEMAND = "later/"
    #: These are in `localStorage` for the loader to read. They must be easy to make again.
    LOCAL = "dothall.local/"
    #: These are in `sessionStorage`.
    TAB = "dothall.tab/"
    #: This is the window's name, which has room for one record.
    WINDOW_NAME = "dothall.window/"

    @property
    def in_database(self) -> bool:
        return self in _IN_DATABASE


_IN_DATABASE = Place.AT_START, Place.ON_DEMAND


def later(one: list[Any], other: list[Any]) -> list[Any]:
    """Merge two stamped values. Each is a list of one or more times and then its content.

    A removal is a value whose content is None.
    """
    if one[:-1] != other[:-1]:
        return one if one[:-1] > other[:-1] else other
    return max(one, other, key=to_json)


def contents(entries: Entries) -> Entries:
    """Return the contents of a record's stamped entries, less those that have been removed."""
    return {name: value[-1] for name, value in entries.items() if value[-1] is not None}


def _each_content(entries: Entries) -> Set[Hashable]:
    return {(name, to_json(content)) for name, content in contents(entries).items()}


class Counted(NamedTuple):
    """This says how to count a kind of work, to tell what a file added or a reset will take."""

    #: This turns a number into a phrase, such as "3 games".
    words: Callable[[int], str]
    #: This lists what a record holds. A record that holds nothing is not counted.
    things: Callable[[Entries], Set[Hashable]] = _each_content
    #: Whether each thing counts as one. Otherwise each record does.
    each_thing: bool = False
    #: Whether a record is only a part of what another kind counts. It is then counted only where
    #: a file changes one that is here already.
    part: bool = False

    def more(self, these: Set[Hashable], than: Set[Hashable]) -> int:
        """Count what one form of a record holds and another does not, given the things of each."""
        return len(these - than) if self.each_thing else int(bool(these and not than))


@dataclass(frozen=True, eq=False)
class Kind:
    """Making a kind of record declares it, by adding it to KINDS."""

    name: str
    owner: Owner
    version: int
    #: Given an entry's name and value, this returns as much of the value as is valid, or raises one
    #: of MALFORMED.
    read: Callable[[str, Any], Any]
    #: This merges two values of one entry. Neither their order nor a repeat may matter.
    merge: Callable[[Any, Any], Any] = later
    place: Place = Place.AT_START
    #: Whether it is left out of its owner's file, because it makes sense only in this browser.
    not_exported: bool = False
    counted: Counted | None = None

    def __post_init__(self) -> None:
        if KINDS.setdefault(self.label, self) is not self:
            raise TypeError(f"There are two kinds of record called {self.label}.")

    @property
    def label(self) -> str:
        """This is its name in keys and files."""
        return f"{self.name}.{self.version}"

    def entries_in(self, text: str | None) -> tuple[Entries, bool]:
        """Return the valid entries in a record's text, and whether any were damaged."""
        try:
            found = dict.items(read_json("{}" if text is None else text))
        except MALFORMED:
            return {}, True
        entries, damaged = {}, False
        for name, value in found:
            try:
                entries[name] = self.read(name, value)
                damaged |= entries[name] != value
            except MALFORMED:
                damaged = True
        return entries, damaged

    def merged(self, one: Entries, other: Entries) -> Entries:
        both = {name: self.merge(one[name], other[name]) for name in one.keys() & other.keys()}
        return one | other | both

    def combined(self, base: Entries, ours: Entries, theirs: Entries) -> Entries:
        """Make both of two changes that began from `base`.

        An entry that only one side touched is as that side left it, even if it was forgotten.
        """
        entries = self.merged(ours, theirs)
        for name, value in base.items():
            if value == ours.get(name):
                entries[name] = theirs.get(name)
            elif value == theirs.get(name):
                entries[name] = ours.get(name)
        return {name: value for name, value in entries.items() if value is not None}


#: This holds every kind by its label. Files, resets and the contract test all work from it.
KINDS: dict[str, Kind] = {}


def kinds_of(owner: Owner) -> list[Kind]:
    return [kind for kind in KINDS.values() if kind.owner is owner]


def text_of(entries: Entries) -> str | None:
    """Return a record's text, which is the same for equal records, or None if it is empty."""
    return to_json(entries) if entries else None


def short_name(*parts: object) -> str:
    """Return eight characters that stand for some JSON values, to name an entry or a record."""
    return checksum(to_json(parts))


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def require(holds: object) -> None:
    if not holds:
        raise ValueError("misshapen")


def typed(value: Any, kind: type) -> Any:
    require(type(value) is kind)
    return value


def whole_number(value: Any) -> Any:
    require(0 <= typed(value, int) < 2**53)
    return value


def stamped(
    read: Callable[[Any], Any], times: int = 1, removable: bool = False
) -> Callable[[str, Any], Any]:
    """Make a reader of stamped values from a reader of their contents."""

    def read_entry(name: str, value: Any) -> list[Any]:
        *stamps, content = typed(value, list)
        require(len(stamps) == times)
        removed = removable and content is None
        return [*map(whole_number, stamps), None if removed else read(content)]

    return read_entry


def shaped(*kinds: type) -> Callable[[Any], Any]:
    """Make a reader of a value of one type or, given several, of a list of those types in order."""

    def read(value: Any) -> Any:
        require(([*map(type, typed(value, list))] if kinds[1:] else [type(value)]) == [*kinds])
        return value

    return read
