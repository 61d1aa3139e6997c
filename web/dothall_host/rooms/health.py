"""The health check asks whether a move could be stored now, and there is space for a new room."""

import asyncio

from dothall_host.rooms.limits import MOST_ROOMS
from dothall_host.rooms.stores.store import TIMEOUT_SECONDS, RoomStore, StoreFailed


class Health:
    def __init__(self, store: RoomStore) -> None:
        self._store = store
        self._trial: asyncio.Task[int | None] | None = None

    async def rooms(self) -> int | None:
        """Count the rooms, or return None if the store is full, refuses a write or is slow.

        Those who ask at the same time share one trial, so asking cannot flood the store.
        """
        if not self._trial or self._trial.done():
            self._trial = asyncio.create_task(self._try())
        done, _ = await asyncio.wait([self._trial], timeout=TIMEOUT_SECONDS)
        return done.pop().result() if done else None

    async def _try(self) -> int | None:
        try:
            await self._store.check_writable()
            count = await self._store.count()
        except StoreFailed:
            return None
        return count if count < MOST_ROOMS else None
