"""Changes rooms safely: read, change, store, and only then tell anyone."""

import asyncio
import json
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import dothall
from dothall.chance import Chance
from dothall.rooms import contest, handler
from dothall.rooms.messages import RoomView
from dothall.rooms.model import VERSION, Refused, Room
from dothall.rooms.names import new_code
from dothall.rooms.views import views
from dothall_host.rooms.limits import IDLE_SECONDS, MOST_ROOMS
from dothall_host.rooms.store import RoomStore, Stored, StoreFailed

T = TypeVar("T")

log = logging.getLogger("dothall")

_RIVAL_PAUSE_SECONDS = 0.7
_BEAT_SECONDS = 0.25


class RoomService:
    def __init__(
        self, store: RoomStore, tell: Callable[[str, int, RoomView], Awaitable[None]]
    ) -> None:
        self.store, self._tell = store, tell
        self.server = secrets.token_hex(6)
        self._locks = WeakValueDictionary[str, asyncio.Lock]()
        self._tasks: dict[object, asyncio.Task[None]] = {}
        self._thinker = ThreadPoolExecutor(1)

    @property
    def servers(self) -> set[str]:
        """Someone connected to a process that has died is away, whatever the room says."""
        return self.store.servers | {self.server}

    async def open(self, room: Room) -> str:
        if await self.store.count() >= MOST_ROOMS:
            raise Refused("server-full")
        while not await self._put(
            code := new_code(Chance(secrets.token_hex())), room, _text(room), 1
        ):
            pass
        return code

    async def change(self, code: str, change: Callable[[Room], T]) -> tuple[T, Room, int]:
        """What `change` returned, with the room and its revision once they are safely stored."""
        # The lock orders this process's changes. The revision catches another process's.
        async with self._locks.setdefault(code, asyncio.Lock()):
            while True:
                stored = await self.store.get(code, time.time())
                if not stored:
                    raise Refused("no-room")
                room: Room = json.loads(stored.text)
                if room["version"] > VERSION:
                    raise Refused("newer-room")
                result, revision = change(room), stored.revision
                if (text := _text(room)) == stored.text:
                    break
                revision += 1
                if room["ended"]:
                    await self.store.delete(code)
                elif not await self._put(code, room, text, revision):
                    continue
                await self._announce(code, json.loads(stored.text), room, revision)
                break
        for turn, rival, position in handler.rivals_to_move(room):
            self._in_background((code, turn), self._move_rival(code, turn, rival, position))
        return result, room, revision

    async def keep_time(self) -> None:
        failing = False
        while True:
            try:
                for code in await self.store.beat(self.server, time.time()):
                    self._in_background(code, self._catch_up(code))
                failing = False
            except StoreFailed as error:
                if not failing:
                    log.error("The room store is failing: %s", error)
                failing = True
            await asyncio.sleep(_BEAT_SECONDS)

    async def close(self) -> None:
        for task in list(self._tasks.values()):
            task.cancel()
        self._thinker.shutdown(cancel_futures=True)
        await self.store.close()

    async def _put(self, code: str, room: Room, text: str, revision: int) -> bool:
        expires = time.time() + IDLE_SECONDS["class" if room["teacher"] else "room"]
        return await self.store.put(
            code, Stored(text, revision), expires, contest.next_tick_at(room)
        )

    async def _announce(self, code: str, before: Room, room: Room, revision: int) -> None:
        """Tell those whose view has changed."""
        here = [number for number, member in enumerate(before["members"]) if member["at"]]
        old, new = (views(state, here, self.servers) for state in (before, room))
        for member in here:
            if new[member] != old[member]:
                await self._tell(code, member, new[member] | {"revision": revision})

    async def _move_rival(self, code: str, turn: int, rival: str, position: str) -> None:
        move = await asyncio.get_running_loop().run_in_executor(
            self._thinker, lambda: dothall.rival(rival).choose(dothall.load(position))
        )
        await asyncio.sleep(_RIVAL_PAUSE_SECONDS)
        await self.change(code, lambda room: handler.rival_moved(room, turn, move))

    async def _catch_up(self, code: str) -> None:
        """Run each tick that is due. Other processes may try too; each tick is stored once."""
        _, room, _ = await self.change(code, lambda _: None)
        while room["contest"] and (due := contest.next_tick_at(room)) and due <= time.time():
            jumps = await asyncio.get_running_loop().run_in_executor(
                self._thinker, contest.computer_jumps, room["contest"]
            )
            _, room, _ = await self.change(code, partial(contest.run_tick, due=due, jumps=jumps))

    def _in_background(self, name: object, job: Coroutine[Any, Any, None]) -> None:
        """Once at a time for each name. One that fails is started again by the next message."""

        def done(task: asyncio.Task[None]) -> None:
            del self._tasks[name]
            error = None if task.cancelled() else task.exception()
            if error and not isinstance(error, Refused | StoreFailed):
                log.error("A room's background job failed", exc_info=error)

        if name in self._tasks:
            job.close()
        else:
            self._tasks[name] = asyncio.create_task(job)
            self._tasks[name].add_done_callback(done)


def _text(room: Room) -> str:
    return json.dumps(room, separators=(",", ":"))
