"""Searches run off the event loop: short ones on a thread, and long ones in other processes."""

import asyncio
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import get_context, parent_process
from typing import Any

from dothall.rooms.room import PendingSearch


class SearchPool:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._processes: ProcessPoolExecutor | None = None

    async def run(self, search: PendingSearch) -> Any:
        if not search.long:
            return await asyncio.get_running_loop().run_in_executor(self._thread, search.think)
        try:
            return await self._ask_the_pool(search)
        except BrokenProcessPool:  # its process was killed
            return await self._ask_the_pool(search)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        if self._processes:
            self._processes.shutdown(cancel_futures=True)

    async def _ask_the_pool(self, search: PendingSearch) -> Any:
        if not (pool := self._processes):
            workers, spawn = min(4, max(1, (os.cpu_count() or 1) - 1)), get_context("spawn")
            pool = self._processes = ProcessPoolExecutor(workers, spawn, _set_up_worker)
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, search.think)
        except BrokenProcessPool:
            if pool is self._processes:
                self._processes = None
            raise


def _set_up_worker() -> None:
    """Lower this worker's priority, leave Ctrl+C to the server, and exit if that is killed."""

    def end_with_the_server() -> None:
        if server := parent_process():
            server.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=end_with_the_server, daemon=True).start()
