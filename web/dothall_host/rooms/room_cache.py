"""A process keeps each room that is in use in memory, so that a change reads and writes little."""

import asyncio

from dothall.rooms.classroom import ClassRoom
from dothall.rooms.parts import WORK, part_name
from dothall.rooms.protocol import Refused
from dothall.rooms.pupil_work import WorkByTry
from dothall.rooms.room import DAY, Room
from dothall_host.rooms.stores import documents
from dothall_host.rooms.stores.store import RoomStore, Write


class CachedRoom:
    def __init__(self, store: RoomStore, code: str) -> None:
        self._store, self._code = store, code
        self._text, self.revision, self.expires = "", 0, 0.0
        #: This is the last revision that changed the document, or may have.
        self.document_changed_at = 0
        #: This is False until the room is read, and after a write that may not have happened.
        self._trusted = False
        #: This is a class's work on lessons, as it was at `_work_revision`.
        self._work: WorkByTry = {}
        self._work_revision = 0

    async def read(self, with_work: bool) -> Room:
        """Return a copy of the room that the caller may change, or raise Refused if it is gone."""
        while not (self._trusted and await self._store.is_current(self._code, self.revision)):
            await self._fetch()
        room = documents.read_room(self._text)
        room.age = self._store.age
        if with_work and isinstance(room, ClassRoom):
            work = room.coursework
            work.by_try = dict(self._work)
            if self._work_revision != self.revision:
                starts = [part_name(WORK, one.number) for one in work.in_hand]
                parts = await self._store.parts(self._code, starts, self._work_revision)
                work.load_work(documents.read_parts(parts))
                self._work, self._work_revision = dict(work.by_try), self.revision
        return room

    async def write(self, room: Room) -> bool:
        """Store what has changed, or return False if another process has written first."""
        if room.erased:
            self._trusted = False
            await self._store.delete(self._code)
            self.revision = self.document_changed_at = self.revision + 1
            return True
        return await self._put(room, room.age + room.days * DAY)

    async def _put(self, room: Room, expires: float) -> bool:
        text, parts = documents.room_text(room), documents.changed_parts(room)
        if text == self._text and not parts:
            return True
        document, revision = None if text == self._text else text, self.revision + 1
        write = Write(revision, document, parts, expires, documents.use_of(room), room.due)
        self._trusted = False
        if not await self._store.put(self._code, write):
            return False
        if isinstance(room, ClassRoom) and self._work_revision == self.revision:
            self._work, self._work_revision = room.coursework.by_try, revision
        if document:
            self._text, self.document_changed_at = document, revision
        self.revision, self.expires, self._trusted = revision, expires, True
        return True

    async def _fetch(self) -> None:
        self._trusted = False
        if not (stored := await self._store.get(self._code)):
            raise Refused("no-room")
        if stored.revision < self._work_revision:  # the store has been put back from a backup
            self._work, self._work_revision = {}, 0
        self._text, self.revision, self.expires = stored
        self.document_changed_at = self.revision
        if not documents.is_outdated(self._text):
            self._trusted = True
            return
        # Marking a class's work again can take seconds, which other rooms must not wait for.
        parts = await self._store.parts(self._code, [""])
        room = await asyncio.to_thread(documents.upgraded, self._text, parts)
        await self._put(room, self.expires)
