"""This module copies all the rooms out of a SQLite file, or into an empty one."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path

from dothall_host.errors import CommandError
from dothall_host.rooms.stores import sqlite_layout as layout
from dothall_host.rooms.stores.backup_file import Entry, PartEntry, RoomEntry

_ROOMS = """SELECT code, revision, expires - (SELECT age FROM clock), use, due, text
    FROM rooms JOIN documents USING (code) ORDER BY code"""
_PARTS = "SELECT name, revision, text FROM parts WHERE code = ? ORDER BY name"


def entries_in(folder: Path) -> Iterator[Entry]:
    """Read every room as it was at one moment. A server can go on writing meanwhile."""
    path = folder / layout.FILE_NAME
    try:
        if not path.exists():
            raise CommandError(f"No server keeps its rooms in {folder}. Give its --data.")
        with closing(layout.connect(folder, "ro")) as database:
            database.execute("BEGIN")
            if layout.version_of(database, folder) < layout.VERSION:
                raise CommandError(
                    f"{path} is from an earlier Dot Hall. Stop its server and copy the whole "
                    "folder, or run this release's `dothall serve` on it first."
                )
            for row in database.execute(_ROOMS):
                yield (room := RoomEntry(*row))
                for name, revision, text in database.execute(_PARTS, (room.code,)):
                    yield PartEntry(room.code, name, revision, layout.unpack(text))
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"Cannot read {path}: {error}.") from error


def fill(folder: Path, entries: Iterable[Entry]) -> None:
    """Put rooms into a store that has none, in one transaction."""
    try:
        with (
            layout.claim(folder, "Stop it first."),
            closing(layout.connect(folder, "rwc")) as database,
        ):
            has_tables = layout.version_of(database, folder) > 0
            if has_tables and database.execute("SELECT 1 FROM rooms").fetchone():
                raise CommandError(f"{folder} has rooms already. Restore to an empty --data.")
            layout.prepare(database, folder)
            with database:
                database.execute("BEGIN IMMEDIATE")
                (age,) = database.execute("SELECT age FROM clock").fetchone()
                for entry in entries:
                    _insert(database, entry, age)
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"Cannot restore to {folder / layout.FILE_NAME}: {error}.") from error


def _insert(database: sqlite3.Connection, entry: Entry, age: float) -> None:
    if isinstance(entry, RoomEntry):
        room = entry.code, entry.revision, age + entry.seconds_left, entry.use, entry.due
        database.execute("INSERT INTO rooms VALUES (?, ?, ?, ?, ?)", room)
        database.execute("INSERT INTO documents VALUES (?, ?)", (entry.code, entry.text))
    else:
        part = entry.code, entry.name, entry.revision, layout.pack(entry.text)
        database.execute("INSERT INTO parts VALUES (?, ?, ?, ?)", part)
