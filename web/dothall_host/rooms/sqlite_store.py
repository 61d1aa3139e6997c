"""Rooms in a SQLite file, for one server process."""

import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from dothall_host.errors import CommandError
from dothall_host.rooms.store import RoomStore, Stored, StoreFailed

SCHEMA_VERSION = 1

_SCHEMA = f"""
-- FULL, so that an acknowledged move outlives a power cut as well as a crash.
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA secure_delete = ON;
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    room TEXT NOT NULL,
    expires REAL NOT NULL,
    due REAL
);
CREATE INDEX IF NOT EXISTS rooms_expiring ON rooms (expires);
CREATE INDEX IF NOT EXISTS rooms_due ON rooms (due) WHERE due IS NOT NULL;
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""


class SqliteStore(RoomStore):
    def __init__(self, folder: Path) -> None:
        self.servers = set()
        path = folder / "rooms.sqlite3"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self.database = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
            if self.database.execute("PRAGMA user_version").fetchone()[0] > SCHEMA_VERSION:
                raise CommandError(f"{path} is from a newer Dot Hall. It has not been changed.")
            self.database.executescript(_SCHEMA)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(
                f"Cannot keep rooms in {path}: {error}. Try another --data."
            ) from error
        # Waiting for the disk must not hold up the event loop.
        self._thread = ThreadPoolExecutor(1)

    async def get(self, code: str, now: float) -> Stored | None:
        rows = await self._run(
            "SELECT room, revision FROM rooms WHERE code = ? AND expires > ?", code, now
        )
        return Stored(*rows[0]) if rows else None

    async def put(self, code: str, room: Stored, expires: float, due: float | None) -> bool:
        if room.revision == 1:
            statement = "INSERT OR IGNORE INTO rooms VALUES (?4, ?2, ?1, ?3, ?5) RETURNING 1"
        else:
            statement = (
                "UPDATE rooms SET room = ?1, revision = ?2, expires = ?3, due = ?5 "
                "WHERE code = ?4 AND revision = ?2 - 1 RETURNING 1"
            )
        return bool(await self._run(statement, *room, expires, code, due))

    async def delete(self, code: str) -> None:
        await self._run("DELETE FROM rooms WHERE code = ?", code)
        await self._run("PRAGMA wal_checkpoint(TRUNCATE)")

    async def count(self) -> int:
        return int((await self._run("SELECT count(*) FROM rooms"))[0][0])

    async def beat(self, server: str, now: float) -> list[str]:
        self.servers = {server}
        await self._run("DELETE FROM rooms WHERE expires <= ?", now)
        return [code for (code,) in await self._run("SELECT code FROM rooms WHERE due <= ?", now)]

    async def close(self) -> None:
        self._thread.shutdown()
        self.database.close()

    async def _run(self, statement: str, *values: object) -> list[Any]:
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._thread, lambda: self.database.execute(statement, values).fetchall()
            )
        except sqlite3.Error as error:
            raise StoreFailed(str(error)) from error
