"""Searches, kept off the event loop. A contest's are long, so they get a process of their own."""

import asyncio
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import get_context, parent_process

import dothall
from dothall.rooms.contest import Contest, computer_jumps


class Thinkers:
    def __init__(self) -> None:
        self._for_rivals = ThreadPoolExecutor(1)
        self._for_contests: ProcessPoolExecutor | None = None

    async def rivals_move(self, rival: str, position: str) -> str:
        return await asyncio.get_running_loop().run_in_executor(
            self._for_rivals, lambda: dothall.rival(rival).choose(dothall.load(position))
        )

    async def computer_jumps(self, contest: Contest) -> list[int]:
        try:
            return await self._ask_the_pool(contest)
        except BrokenProcessPool:  # its process was killed
            return await self._ask_the_pool(contest)

    def close(self) -> None:
        self._for_rivals.shutdown(cancel_futures=True)
        if self._for_contests:
            self._for_contests.shutdown(cancel_futures=True)

    async def _ask_the_pool(self, contest: Contest) -> list[int]:
        if not (pool := self._for_contests):
            workers, spawn = min(4, max(1, (os.cpu_count() or 1) - 1)), get_context("spawn")
            pool = self._for_contests = ProcessPoolExecutor(workers, spawn, _settle_in)
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, computer_jumps, contest)
        except BrokenProcessPool:
            if pool is self._for_contests:
                self._for_contests = None
            raise


def _settle_in() -> None:
    """Give way to the server, leave Ctrl+C to it, and do not outlive it if it is killed."""

    def end_with_the_server() -> None:
        if server := parent_process():
            server.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=end_with_the_server, daemon=True).start()
