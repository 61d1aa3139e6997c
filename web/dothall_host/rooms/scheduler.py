"""The scheduler runs what happens by itself: rivals' moves, contests' ticks and new pairings."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from dothall.rooms.room import PendingSearch, Room
from dothall_host.rooms.search_pool import SearchPool
from dothall_host.rooms.service import RoomService

_RIVAL_PAUSE_SECONDS = 0.7
_BEAT_SECONDS = 0.25
# A room whose job fails for a reason of its own is left alone for this long.
_REST_SECONDS = 60


class Scheduler:
    def __init__(self, service: RoomService) -> None:
        self._service, self._rooms = service, service.rooms
        self._rooms.on_change = self._start_searches
        self._search_pool = SearchPool()
        self._tasks: dict[tuple[str, object], asyncio.Task[None]] = {}

    async def join_other_processes(self) -> None:
        """Learn which other processes are alive, and give them time to hear of this one.

        It comes before any room is read, since anyone on an unknown process counts as away.
        """
        await self.beat()
        if len(self._rooms.store.servers) > 1:
            await asyncio.sleep(3 * _BEAT_SECONDS)

    async def run(self) -> None:
        """Do the store's regular work and follow other processes' changes, until cancelled."""
        listening = asyncio.create_task(self._rooms.store.listen(self._changed_elsewhere))
        try:
            while True:
                await self.beat()
                await asyncio.sleep(_BEAT_SECONDS)
        finally:
            for task in (listening, *self._tasks.values()):
                task.cancel()
            self._search_pool.close()

    async def beat(self) -> None:
        rooms, servers = self._rooms, self._rooms.store.servers
        try:
            due = await rooms.store.beat(rooms.server, time.time())
        except Exception as error:
            self._service.error_log.note(error, "")
            return
        if servers - rooms.store.servers:
            rooms.mark_stale(None)  # whoever was connected to a process that has died is away
        for code in due:
            self._start(code, "due", partial(self._catch_up, code))
        self._refresh(rooms.stale)

    def _changed_elsewhere(self, changed: str | None) -> None:
        self._refresh(self._rooms.mark_stale(changed))

    def _refresh(self, codes: set[str]) -> None:
        for code in codes:
            self._start(code, "refresh", partial(self._service.refresh, code))

    def _start_searches(self, code: str, room: Room) -> None:
        for search in room.pending_searches(time.time()):
            self._start(code, search.name, partial(self._do, code, search))

    async def _do(self, code: str, search: PendingSearch) -> None:
        """Run a search. Other processes may run it too, and only the first result is used."""
        pause = asyncio.sleep(0 if search.long else _RIVAL_PAUSE_SECONDS)
        result, _ = await asyncio.gather(self._search_pool.run(search), pause)
        await self._rooms.change(code, lambda room: room.finish(search.name, result, time.time()))

    async def _catch_up(self, code: str) -> None:
        await self._rooms.change(code, lambda room: room.catch_up(time.time()))

    def _start(self, code: str, name: object, job: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Start a job unless it is running. If it fails, a later beat or message restarts it."""

        async def attempt() -> None:
            try:
                await job()
            except Exception as error:
                if self._service.error_log.note(error, code) != "storage":
                    await asyncio.sleep(_REST_SECONDS)
            finally:
                del self._tasks[code, name]

        if (code, name) not in self._tasks:
            self._tasks[code, name] = asyncio.create_task(attempt())
