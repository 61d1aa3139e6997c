"""Rooms in a SQLite file, for one server process. It needs nothing newer than Debian 11's 3.34."""

import asyncio
import contextlib
import sqlite3
import threading
from collections import OrderedDict
from collections.abc import Callable, Sequence
from pathlib import Path
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeVar

from dothall_host.errors import CommandError
from dothall_host.rooms.store import RoomStore, Stored, StoreFailed

T = TypeVar("T")

SCHEMA_VERSION = 2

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
CREATE TABLE IF NOT EXISTS history (
    number INTEGER PRIMARY KEY,
    code TEXT NOT NULL,
    past TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS history_of ON history (code);
CREATE TRIGGER IF NOT EXISTS history_goes_too AFTER DELETE ON rooms
    BEGIN DELETE FROM history WHERE code = old.code; END;
CREATE TABLE IF NOT EXISTS health (filler BLOB);
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
PRAGMA busy_timeout = 500;
"""
_ROOMS_IN_MEMORY = 5000
_SWEEP_SECONDS = 60


class _Job(NamedTuple):
    work: Callable[[], Any]
    writes: bool
    done: "asyncio.Future[Any]"


class SqliteStore(RoomStore):
    def __init__(self, folder: Path) -> None:
        self.servers = set()
        path = folder / "rooms.sqlite3"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._claim = _claim(folder)
            self.database = _open(path, self._claim)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(
                f"Cannot keep rooms in {path}: {error}. Try another --data."
            ) from error
        # No other process writes rooms, so what was last written need not be read again.
        self._recent = OrderedDict[str, Stored]()
        self._swept = 0.0
        # Waiting for the disk must not hold up the event loop.
        self._jobs = SimpleQueue[_Job | None]()
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    async def get(self, code: str, now: float) -> Stored | None:
        if not (room := self._recent.get(code)):
            rows = await self._read(
                "SELECT CAST(room AS BLOB), revision, expires FROM rooms WHERE code = ?", code
            )
            if not rows:
                return None
            text, revision, expires = rows[0]
            room = Stored(text.decode(errors="replace"), revision, expires)
            room = self._recent.get(code, room)
            self._remember(code, room)
        return room if room.expires > now else None

    async def history(self, code: str) -> list[str]:
        rows = await self._read("SELECT past FROM history WHERE code = ? ORDER BY number", code)
        return [past for (past,) in rows]

    async def put(self, code: str, room: Stored, due: float | None, past: Sequence[str]) -> bool:
        if room.revision == 1:
            statement = "INSERT OR IGNORE INTO rooms VALUES (?4, ?2, ?1, ?3, ?5)"
        else:
            statement = (
                "UPDATE rooms SET room = ?1, revision = ?2, expires = ?3, due = ?5 "
                "WHERE code = ?4 AND revision = ?2 - 1"
            )

        def write() -> bool:
            written = self.database.execute(statement, (*room, code, due)).rowcount == 1
            if written and past:
                self.database.executemany(
                    "INSERT INTO history (code, past) VALUES (?, ?)", [(code, one) for one in past]
                )
            return written

        written = False
        try:
            written = await self._run(write, writes=True)
        finally:
            if written:
                self._remember(code, room)
            else:
                self._recent.pop(code, None)
        return written

    async def delete(self, code: str) -> None:
        await self._write("DELETE FROM rooms WHERE code = ?", code)
        self._recent.pop(code, None)
        # The room is gone whether or not its last traces can be cleared from the log now.
        with contextlib.suppress(StoreFailed):
            await self._read("PRAGMA wal_checkpoint(TRUNCATE)")

    async def count(self) -> int:
        return int((await self._read("SELECT count(*) FROM rooms"))[0][0])

    async def try_a_write(self) -> None:
        """About as large as the largest room, or it could fit where a room does not."""
        await self._write("REPLACE INTO health (rowid, filler) VALUES (1, randomblob(300000))")

    async def beat(self, server: str, now: float) -> list[str]:
        self.servers = {server}
        if abs(now - self._swept) > _SWEEP_SECONDS:
            self._swept = now
            await self._write("DELETE FROM rooms WHERE expires <= ?", now)
        return [code for (code,) in await self._read("SELECT code FROM rooms WHERE due <= ?", now)]

    async def close(self) -> None:
        self._jobs.put(None)
        self._thread.join()
        self.database.close()
        self._claim.close()

    def _remember(self, code: str, room: Stored) -> None:
        self._recent[code] = room
        self._recent.move_to_end(code)
        if len(self._recent) > _ROOMS_IN_MEMORY:
            self._recent.popitem(last=False)

    async def _read(self, statement: str, *values: object) -> list[Any]:
        return await self._run(lambda: self.database.execute(statement, values).fetchall())

    async def _write(self, statement: str, *values: object) -> None:
        await self._run(lambda: self.database.execute(statement, values).close(), writes=True)

    async def _run(self, work: Callable[[], T], writes: bool = False) -> T:
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs.put(_Job(work, writes, done))
        return await done

    def _work(self) -> None:
        """All the writes that are waiting share a transaction: one wait for the disk, or a lock."""
        while True:
            waiting = [self._jobs.get()]
            while not self._jobs.empty():
                waiting.append(self._jobs.get())
            jobs = [job for job in waiting if job]
            for job in jobs:
                if not job.writes:
                    self._carry_out([job])
            if writes := [job for job in jobs if job.writes]:
                self._carry_out(writes)
            if len(jobs) < len(waiting):
                return

    def _carry_out(self, jobs: list[_Job]) -> None:
        outcomes: list[Any]
        try:
            with self.database:
                if jobs[0].writes:
                    self.database.execute("BEGIN IMMEDIATE")
                outcomes = [job.work() for job in jobs]
        except Exception as error:
            outcomes = [StoreFailed(str(error)) for _ in jobs]
        with contextlib.suppress(RuntimeError):  # the loop has closed
            jobs[0].done.get_loop().call_soon_threadsafe(_report, jobs, outcomes)


def _report(jobs: list[_Job], outcomes: list[Any]) -> None:
    for job, outcome in zip(jobs, outcomes, strict=True):
        if job.done.cancelled():
            continue
        if isinstance(outcome, StoreFailed):
            job.done.set_exception(outcome)
        else:
            job.done.set_result(outcome)


def _claim(folder: Path) -> sqlite3.Connection:
    """A lock that ends with the process, on any system. It is on a file of its own, so that the
    rooms can still be backed up."""
    claim = sqlite3.connect(
        folder / "rooms.lock", timeout=1, isolation_level=None, check_same_thread=False
    )
    try:
        claim.execute("PRAGMA journal_mode = OFF")
        claim.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        claim.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise CommandError(
            f"Another Dot Hall server is using {folder}. Several processes share rooms through "
            "--redis URL. For a server with rooms of its own, give another --data."
        ) from error
    return claim


def _open(path: Path, claim: sqlite3.Connection) -> sqlite3.Connection:
    with contextlib.ExitStack() as on_failure:
        on_failure.callback(claim.close)
        database = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        on_failure.callback(database.close)
        if database.execute("PRAGMA user_version").fetchone()[0] > SCHEMA_VERSION:
            raise CommandError(f"{path} is from a newer Dot Hall. It has not been changed.")
        database.executescript(_SCHEMA)
        on_failure.pop_all()
    return database
