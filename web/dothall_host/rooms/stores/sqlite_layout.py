"""This module defines the tables in `rooms.sqlite3`, and migrates earlier ones.

Nothing here or in the store needs a SQLite newer than Debian 11's 3.34.
"""

import contextlib
import sqlite3
import zlib
from collections.abc import Iterator
from pathlib import Path

from dothall_host.errors import CommandError
from dothall_host.rooms.stores.documents import lifetime_of
from dothall_host.rooms.stores.store import Use

VERSION = 3
FILE_NAME = "rooms.sqlite3"

# A changed page is written twice, to the log and then to the file. Small pages, a narrow row for
# each room, no index on `expires` for a used room, and packed parts keep an answer to a few KB.
_PAGE_BYTES = 1024
_TABLES = (
    """CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        revision INTEGER NOT NULL,
        expires REAL NOT NULL,
        use INTEGER NOT NULL,
        due REAL
    ) WITHOUT ROWID""",
    "CREATE INDEX rooms_by_due ON rooms (due) WHERE due IS NOT NULL",
    f"CREATE INDEX rooms_by_use ON rooms (use, expires) WHERE use < {Use.USED}",
    "CREATE TABLE documents (code TEXT PRIMARY KEY, text TEXT NOT NULL)",
    """CREATE TABLE parts (
        code TEXT NOT NULL,
        name TEXT NOT NULL,
        revision INTEGER NOT NULL,
        text BLOB NOT NULL,
        PRIMARY KEY (code, name)
    )""",
    """CREATE TRIGGER whole_room_goes AFTER DELETE ON rooms BEGIN
        DELETE FROM documents WHERE code = old.code;
        DELETE FROM parts WHERE code = old.code;
    END""",
    "CREATE TABLE clock (age REAL NOT NULL)",
    "INSERT INTO clock VALUES (0)",
    "CREATE TABLE IF NOT EXISTS health (filler BLOB)",
)
_SETTINGS = """
PRAGMA journal_mode = WAL;
-- FULL, so that an acknowledged move outlives a power cut as well as a crash.
PRAGMA synchronous = FULL;
PRAGMA wal_autocheckpoint = 4000;
"""


def pack(text: str) -> str | bytes:
    """Compress a part that is longer than a page."""
    return zlib.compress(text.encode(), 1) if len(text) > _PAGE_BYTES else text


def unpack(stored: str | bytes) -> str:
    """Undo `pack`. A damaged part comes back as nonsense, for its reader to refuse."""
    if isinstance(stored, str):
        return stored
    with contextlib.suppress(zlib.error):
        stored = zlib.decompress(stored)
    return _decode(stored)


def connect(folder: Path, mode: str) -> sqlite3.Connection:
    """Open the database in one of SQLite's modes: `ro` to read, or `rwc` to write or create."""
    address = f"{(folder / FILE_NAME).absolute().as_uri()}?mode={mode}"
    database = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
    database.text_factory = _decode
    return database


def version_of(database: sqlite3.Connection, folder: Path) -> int:
    """Read the layout's version, which is 0 in a new file. A newer one is refused."""
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise CommandError(
            f"{folder / FILE_NAME} is from a newer Dot Hall. It has not been changed."
        )
    return version


@contextlib.contextmanager
def claim(folder: Path, advice: str) -> Iterator[None]:
    """Keep other writers out of a folder, by a lock that ends with the process on any system.

    The lock is on a file of its own, so that the rooms can still be backed up.
    """
    folder.mkdir(parents=True, exist_ok=True)
    lock = sqlite3.connect(
        folder / "rooms.lock", timeout=1, isolation_level=None, check_same_thread=False
    )
    with contextlib.closing(lock):
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise CommandError(f"A Dot Hall server is using {folder}. {advice}") from error
        yield


def prepare(database: sqlite3.Connection, folder: Path) -> None:
    """Make a connection fit to write, and bring a new or earlier file to the present layout."""
    version = version_of(database, folder)
    database.execute("PRAGMA secure_delete = ON")
    if version < VERSION:
        # The size of a page can change only while there is no write-ahead log.
        database.executescript(
            f"PRAGMA journal_mode = DELETE; PRAGMA page_size = {_PAGE_BYTES}; VACUUM"
        )
        with database:
            database.execute("BEGIN IMMEDIATE")
            _migrate(database, version)
    database.executescript(_SETTINGS)


def _migrate(database: sqlite3.Connection, version: int) -> None:
    if version >= 1:
        database.execute("ALTER TABLE rooms RENAME TO earlier")
    for statement in _TABLES:
        database.execute(statement)
    if version >= 1:
        earlier = database.execute("SELECT code, revision, CAST(room AS TEXT), due FROM earlier")
        for code, revision, text, due in earlier:
            row = code, revision, *lifetime_of(text), due
            database.execute("INSERT INTO rooms VALUES (?, ?, ?, ?, ?)", row)
        database.execute("INSERT INTO documents SELECT code, CAST(room AS TEXT) FROM earlier")
        database.execute("DROP TABLE earlier")
    if version >= 2:
        database.execute(
            """INSERT INTO parts
            SELECT code, printf('past.%06d', row_number() OVER (PARTITION BY code ORDER BY number)),
                revision, past
            FROM history JOIN rooms USING (code)"""
        )
        database.execute("DROP TABLE history")
    database.execute(f"PRAGMA user_version = {VERSION}")


def _decode(stored: bytes) -> str:
    return stored.decode(errors="replace")
