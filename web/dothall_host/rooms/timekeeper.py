"""What happens with nobody asking: rivals move, pits tick, and finishers are paired again."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Sequence
from functools import partial
from typing import Any

from dothall.rooms.class_games import GameClass
from dothall.rooms.contest import ContestClass
from dothall.rooms.history import Past
from dothall.rooms.room import Room
from dothall_host.rooms.service import RoomService
from dothall_host.rooms.thinkers import Thinkers

_RIVAL_PAUSE_SECONDS = 0.7
_BEAT_SECONDS = 0.25
# A room whose job fails for a reason of its own is left alone for this long.
_REST_SECONDS = 60


class Timekeeper:
    def __init__(self, service: RoomService) -> None:
        self._service, self._rooms = service, service.rooms
        self._rooms.watcher = self._set_rivals_thinking
        self._thinkers = Thinkers()
        self._tasks: dict[tuple[str, object], asyncio.Task[None]] = {}

    async def run(self) -> None:
        """Until it is cancelled."""
        listening = asyncio.create_task(self._rooms.store.listen(self._changed_elsewhere))
        try:
            while True:
                await self.beat()
                await asyncio.sleep(_BEAT_SECONDS)
        finally:
            for task in (listening, *self._tasks.values()):
                task.cancel()
            self._thinkers.close()

    async def beat(self) -> None:
        rooms, servers = self._rooms, self._rooms.store.servers
        try:
            due = await rooms.store.beat(rooms.server, time.time())
        except Exception as error:
            self._service.complaints.note(error, "")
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

    def _set_rivals_thinking(self, code: str, room: Room) -> None:
        for table in room.rivals_to_move():
            rival = str(table.seats[table.player or 0])
            job = partial(self._move_rival, code, table.turn, rival, table.code)
            self._start(code, table.turn, job)

    async def _move_rival(self, code: str, turn: int, rival: str, position: str) -> None:
        move, _ = await asyncio.gather(
            self._thinkers.rivals_move(rival, position), asyncio.sleep(_RIVAL_PAUSE_SECONDS)
        )

        def play(room: Room, _: Sequence[Past]) -> None:
            if isinstance(room, GameClass):
                room.rival_moved(turn, move, time.time())

        await self._rooms.change(code, play)

    async def _catch_up(self, code: str) -> None:
        """Other processes may try too. Each tick is stored once."""

        def pair(room: Room, _: Sequence[Past]) -> None:
            if isinstance(room, GameClass):
                room.pair_finishers(time.time())

        def tick(due: float, jumps: list[int], room: Room, _: Sequence[Past]) -> None:
            if isinstance(room, ContestClass):
                room.run_tick(due, jumps)

        room, _ = await self._rooms.change(code, pair)
        while isinstance(room, ContestClass) and room.contest:
            if room.due is None or room.due > time.time():
                break
            jumps = await self._thinkers.computer_jumps(room.contest)
            room, _ = await self._rooms.change(code, partial(tick, room.due, jumps))

    def _start(self, code: str, name: object, job: Callable[[], Coroutine[Any, Any, None]]) -> None:
        """Unless it is running. One that fails is started again by a later beat or message."""

        async def attempt() -> None:
            try:
                await job()
            except Exception as error:
                if self._service.complaints.note(error, code) != "storage":
                    await asyncio.sleep(_REST_SECONDS)
            finally:
                del self._tasks[code, name]

        if (code, name) not in self._tasks:
            self._tasks[code, name] = asyncio.create_task(attempt())
