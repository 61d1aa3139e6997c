"""This store keeps rooms in a SQLite file, for one server process."""

import asyncio
import contextlib
import sqlite3
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from dothall_host.errors import CommandError
from dothall_host.rooms.stores.running_time import Stopwatch
from dothall_host.rooms.stores.sqlite_layout import FILE_NAME, claim, connect, pack, prepare, unpack
from dothall_host.rooms.stores.sqlite_writer import BatchWriter
from dothall_host.rooms.stores.store import RoomStore, Stored, StoreFailed, Use, Write

_SWEEP_SECONDS = 30
# Long jobs are cut into pieces of these sizes, so that other rooms have their turn.
_ROOMS_IN_A_SWEEP, _PARTS_IN_A_READ, _PARTS_IN_A_QUICK_WRITE = 20, 200, 50

_ADVICE = (
    "Several processes share rooms through --redis URL. For a server with rooms of its own, give "
    "another --data."
)
_CREATE = "INSERT OR IGNORE INTO rooms VALUES (?, ?, ?, ?, ?)"
_UPDATE = """UPDATE rooms SET revision = ?2, expires = ?3, use = ?4, due = ?5
    WHERE code = ?1 AND revision = ?2 - 1"""
_PUT_DOCUMENT = """INSERT INTO documents VALUES (?, ?)
    ON CONFLICT (code) DO UPDATE SET text = excluded.text"""
_PUT_PART = """INSERT INTO parts VALUES (?, ?, ?, ?)
    ON CONFLICT (code, name) DO UPDATE SET revision = excluded.revision, text = excluded.text"""
_GET = "SELECT text, revision, expires FROM rooms JOIN documents USING (code) WHERE code = ?"
_GET_PARTS = f"""SELECT name, CASE WHEN revision > ? THEN text END FROM parts
    WHERE code = ? AND name >= ? AND name < ? ORDER BY name LIMIT {_PARTS_IN_A_READ}"""


class SqliteStore(RoomStore):
    def __init__(self, folder: Path) -> None:
        try:
            with contextlib.ExitStack() as opened:
                opened.enter_context(claim(folder, _ADVICE))
                self.database = opened.enter_context(contextlib.closing(connect(folder, "rwc")))
                prepare(self.database, folder)
                # With a connection of its own, a read never waits for a write to reach the disk.
                self._reader = opened.enter_context(contextlib.closing(connect(folder, "ro")))
                (self.age,) = self._reader.execute("SELECT age FROM clock").fetchone()
                self._opened = opened.pop_all()
        except (OSError, sqlite3.Error) as error:
            raise CommandError(
                f"Cannot keep rooms in {folder / FILE_NAME}: {error}. Try another --data."
            ) from error
        self.servers = set()
        self._writer, self._stopwatch = BatchWriter(self.database), Stopwatch()
        self._next_sweep = self.age

    async def get(self, code: str) -> Stored | None:
        rows = self._read(_GET, code)
        return Stored(*rows[0]) if rows else None

    async def is_current(self, code: str, revision: int) -> bool:
        """Return True, since no other process writes rooms."""
        return True

    async def parts(self, code: str, prefixes: Sequence[str], since: int = 0) -> dict[str, str]:
        found: dict[str, str] = {}
        for prefix in prefixes:
            first, end = prefix, prefix + "\x80"
            while True:
                rows = self._read(_GET_PARTS, since, code, first, end)
                found |= {name: unpack(text) for name, text in rows if text is not None}
                if len(rows) < _PARTS_IN_A_READ:
                    break
                first = rows[-1][0]
                await asyncio.sleep(0)
        return found

    async def put(self, code: str, write: Write) -> bool:
        room = code, write.revision, write.expires, write.use, write.due
        parts = {name: text and pack(text) for name, text in write.parts.items()}
        execute = self.database.execute

        def work() -> bool:
            if not execute(_CREATE if write.revision == 1 else _UPDATE, room).rowcount:
                return False
            if write.text is not None:
                execute(_PUT_DOCUMENT, (code, write.text))
            for name, text in parts.items():
                if text is None:
                    self._erase("DELETE FROM parts WHERE code = ? AND name = ?", code, name)
                else:
                    execute(_PUT_PART, (code, name, write.revision, text))
            return True

        return await self._writer.write(work, quick=len(parts) <= _PARTS_IN_A_QUICK_WRITE)

    async def delete(self, code: str) -> None:
        await self._writer.write(lambda: self._erase("DELETE FROM rooms WHERE code = ?", code))

    async def count(self) -> int:
        return int(self._read("SELECT count(*) FROM rooms")[0][0])

    async def evict_unused(self, spared: Collection[str]) -> bool:
        kept = set(spared)

        def work() -> bool:
            candidates = self.database.execute(
                f"SELECT code FROM rooms WHERE use < {Use.USED} ORDER BY use, expires LIMIT ?",
                (len(kept) + 1,),
            ).fetchall()
            for (code,) in candidates:
                if code not in kept:
                    return self._erase("DELETE FROM rooms WHERE code = ?", code)
            return False

        return await self._writer.write(work, quick=True)

    async def check_writable(self) -> None:
        """Write about as much as the largest real write, since less could fit where that cannot."""
        fill = "REPLACE INTO health (rowid, filler) VALUES (1, randomblob(300000))"
        await self._writer.write(lambda: bool(self.database.execute(fill).rowcount))

    async def beat(self, server: str, now: float) -> list[str]:
        self.servers = {server}
        self.age += self._stopwatch.lap()
        if self.age >= self._next_sweep or self._writer.log_has_deleted_data:
            self._next_sweep = self.age + _SWEEP_SECONDS
            if await self._writer.write(self._sweep):
                self._next_sweep = self.age  # there may be more
        return [code for (code,) in self._read("SELECT code FROM rooms WHERE due <= ?", now)]

    async def close(self) -> None:
        with self._opened:
            with contextlib.suppress(StoreFailed):
                await self._writer.write(self._save_age)
            await self._writer.close()

    def _save_age(self) -> bool:
        return bool(self.database.execute("UPDATE clock SET age = ?", (self.age,)).rowcount)

    def _sweep(self) -> bool:
        """Save the age, delete some expired rooms, and return whether there were any."""
        self._save_age()
        expired = f"SELECT code FROM rooms WHERE expires <= ? LIMIT {_ROOMS_IN_A_SWEEP}"
        return self._erase(f"DELETE FROM rooms WHERE code IN ({expired})", self.age)

    def _erase(self, statement: str, *values: object) -> bool:
        """Delete rows, have the log cleared of them, and return whether there were any."""
        erased = self.database.execute(statement, values).rowcount > 0
        self._writer.log_has_deleted_data |= erased
        return erased

    def _read(self, statement: str, *values: object) -> list[Any]:
        try:
            return self._reader.execute(statement, values).fetchall()
        except sqlite3.Error as error:
            raise StoreFailed(str(error)) from error
