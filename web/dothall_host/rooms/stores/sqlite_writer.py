"""This module writes to SQLite without making the event loop wait for the disk."""

import asyncio
import contextlib
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from dothall_host.rooms.stores.store import StoreFailed


class _Job(NamedTuple):
    work: Callable[[], bool]
    quick: bool
    done: asyncio.Future[bool]


class BatchWriter:
    """All the writes that are waiting share one transaction, and so one wait for the disk.

    A thread has to win back the GIL from a busy event loop after every call into SQLite. So quick
    work, which only changes pages in memory, is done on the loop, and the thread just commits it.
    """

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        # The loop must never wait for a lock that another program holds.
        database.execute("PRAGMA busy_timeout = 0")
        #: Whether the log may hold something deleted. It is emptied after the next transaction.
        self.log_has_deleted_data = True
        self._waiting: list[_Job] = []
        self._task: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(1)

    async def write(self, work: Callable[[], bool], quick: bool = False) -> bool:
        """Do some work in a transaction, and return its result once that is on the disk."""
        job = _Job(work, quick, asyncio.get_running_loop().create_future())
        self._waiting.append(job)
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._write_all())
        return await job.done

    async def close(self) -> None:
        if self._task and not self._task.done():
            await self._task
        self._thread.shutdown()

    async def _write_all(self) -> None:
        while self._waiting:
            jobs, self._waiting = self._waiting, []
            try:
                results = await self._transact(jobs)
            except Exception as error:
                with contextlib.suppress(sqlite3.Error):
                    self._database.rollback()
                for job in jobs:
                    if not job.done.cancelled():
                        job.done.set_exception(StoreFailed(str(error)))
            else:
                for job, result in zip(jobs, results, strict=True):
                    if not job.done.cancelled():
                        job.done.set_result(result)

    async def _transact(self, jobs: list[_Job]) -> list[bool]:
        def work() -> list[bool]:
            self._database.execute("BEGIN IMMEDIATE")
            return [job.work() for job in jobs]

        loop, quick = asyncio.get_running_loop(), all(job.quick for job in jobs)
        results = work() if quick else await loop.run_in_executor(self._thread, work)
        await loop.run_in_executor(self._thread, self._commit)
        return results

    def _commit(self) -> None:
        self._database.commit()
        if self.log_has_deleted_data:
            # The writes stand even if the log cannot be emptied yet, as while a backup reads it.
            with contextlib.suppress(sqlite3.Error):
                busy, _, _ = self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
                self.log_has_deleted_data = bool(busy)
