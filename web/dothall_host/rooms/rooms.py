"""A room is changed safely here: it is read, changed and stored, and only then is anyone told."""

import asyncio
import contextlib
import itertools
import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass, field

from dothall.core.chance import Chance
from dothall.rooms.names import new_code
from dothall.rooms.patches import difference
from dothall.rooms.protocol import Refused
from dothall.rooms.replies import Push, ViewPatch
from dothall.rooms.room import Presence, Room
from dothall.rooms.views import Gone, Shown
from dothall_host.rooms.limits import MOST_ROOMS
from dothall_host.rooms.room_cache import CachedRoom
from dothall_host.rooms.stores.documents import Damaged, read_parts
from dothall_host.rooms.stores.store import TIMEOUT_SECONDS, RoomStore, StoreFailed


@dataclass(eq=False, slots=True)
class RoomClient:
    """A client is one connection to one room."""

    connection: str
    code: str
    #: The key is the hash of the connection's token.
    key: str
    #: The member is None while the connection waits to be let in.
    member: int | None = None
    #: This is the last view that the connection was sent.
    shown: Shown | None = None
    #: This is False once the connection has closed, or gone to another room.
    open: bool = True


@dataclass
class _Audience:
    """An audience is a room's clients in this process. It lasts while it has any, or a change."""

    copy: CachedRoom
    clients: list[RoomClient] = field(default_factory=list)
    #: Every client has been told of this revision.
    told: int = 0
    #: The lock orders this process's changes. The revision catches another process's.
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    changes: int = 0


class Rooms:
    def __init__(
        self, store: RoomStore, push: Callable[[str, Push], None], clock: Callable[[], float]
    ) -> None:
        self.store, self._push, self._clock = store, push, clock
        self.server = secrets.token_hex(6)
        #: These rooms' presence or views are out of date. Any change to one brings it up to date.
        self.stale: set[str] = set()
        #: This is called with each room that has been changed or looked at.
        self.on_change: Callable[[str, Room], None] = lambda code, room: None
        self._audiences: dict[str, _Audience] = {}

    async def open(self, room: Room, request: str) -> str:
        """Store a new room. The same request leads to the same one, so it can be repeated."""
        full = await self.store.count() >= MOST_ROOMS
        if full and not await self.store.evict_unused(self._audiences.keys()):
            raise Refused("server-full")
        room.age = self.store.age
        for attempt in itertools.count():
            code = new_code(Chance(f"{request}/{attempt}"))
            if await CachedRoom(self.store, code).write(room):
                break
            with contextlib.suppress(Refused, Damaged):
                if (await self.peek(code))[0].members[0].devices == room.members[0].devices:
                    break
        return code

    async def peek(self, code: str) -> tuple[Room, float]:
        """Return a room, and the time of day before which it is not deleted."""
        async with self._locked(code) as audience:
            room = await audience.copy.read(with_work=False)
            return room, self._clock() + audience.copy.expires - self.store.age

    def leave(self, client: RoomClient) -> None:
        client.open = False
        audience = self._audiences.get(client.code)
        if audience and client in audience.clients:
            audience.clients.remove(client)
            self._drop_if_idle(client.code, audience)
        self.stale.add(client.code)

    def mark_stale(self, code: str | None) -> set[str]:
        """Mark and return the stale rooms that have clients here: this one or, with None, all."""
        codes = set(self._audiences) if code is None else {code} & self._audiences.keys()
        self.stale |= codes
        return codes

    async def change(
        self,
        code: str,
        change: Callable[[Room], None],
        asker: RoomClient | None = None,
        reads: Callable[[Room], Sequence[str]] = lambda room: (),
    ) -> Room:
        """Change a room, after loading the parts whose prefixes `reads` returns.

        Once it is safely stored its clients are told, except the asker, whose view is left in
        `shown`. An asker that is joining becomes one of the clients.
        """
        async with self._locked(code) as audience:
            was_stale = code in self.stale
            self.stale.discard(code)
            try:
                room = await self._store(code, audience, change, asker, reads)
            except BaseException:
                if was_stale:
                    self.stale.add(code)
                raise
            if asker and not asker.open:
                self.stale.add(code)
            elif asker and asker not in audience.clients:
                audience.clients.append(asker)
            self._tell(audience, room, asker)
        self.on_change(code, room)
        return room

    async def _store(
        self,
        code: str,
        audience: _Audience,
        change: Callable[[Room], None],
        asker: RoomClient | None,
        reads: Callable[[Room], Sequence[str]],
    ) -> Room:
        while True:
            try:
                room = await audience.copy.read(with_work=bool(asker or audience.clients))
            except Refused as refusal:
                for client in audience.clients if refusal.error == "no-room" else ():
                    self._send(client, Gone(gone="ended"))
                raise
            if starts := reads(room):
                room.stored_parts = read_parts(await self.store.parts(code, starts))
            # Presence is updated first, as the change may read it, and again, as it may alter it.
            keys = {client.key for client in audience.clients}
            room.update_presence(Presence(self.server, keys, self.store.servers))
            change(room)
            if asker and room.affected is None:
                room.update_presence(Presence(self.server, keys | {asker.key}, self.store.servers))
            if await audience.copy.write(room):
                return room

    def _tell(self, audience: _Audience, room: Room, asker: RoomClient | None) -> None:
        revision, told = audience.copy.revision, audience.told
        if not (asker or audience.clients):
            return
        view_of, audience.told = room.viewer(revision), revision
        # The rest can be skipped only if all are up to date, and nobody has just come or gone.
        up_to_date = audience.copy.document_changed_at <= told == revision - 1
        affected = room.affected if up_to_date else None
        for client in audience.clients if revision != told else ():
            if client is not asker and (affected is None or client.member in affected):
                self._send(client, view_of(client.key, client.member))
        if asker:
            asker.shown = view_of(asker.key, asker.member)

    def _send(self, client: RoomClient, view: Shown) -> None:
        """Push a view, if it differs in more than its revision."""
        shown = client.shown
        if shown and "revision" in shown and "revision" in view:
            if view == {**shown, "revision": view["revision"]}:
                return
            base, revision, patch = shown["revision"], view["revision"], difference(shown, view)
            self._push(client.connection, ViewPatch(base=base, revision=revision, patch=patch))
        elif view != shown:
            self._push(client.connection, view)
        client.shown = view

    @contextlib.asynccontextmanager
    async def _locked(self, code: str) -> AsyncIterator[_Audience]:
        """Hold a room's lock. If the store is stuck, requests fail soon and do not queue up."""
        if not (audience := self._audiences.get(code)):
            audience = self._audiences[code] = _Audience(CachedRoom(self.store, code))
        audience.changes += 1
        try:
            if audience.changes == 1:
                await audience.lock.acquire()
            else:
                try:
                    await asyncio.wait_for(audience.lock.acquire(), 2 * TIMEOUT_SECONDS)
                except TimeoutError:
                    raise StoreFailed("Earlier changes to a room are still waiting.") from None
            try:
                yield audience
            finally:
                audience.lock.release()
        finally:
            audience.changes -= 1
            self._drop_if_idle(code, audience)

    def _drop_if_idle(self, code: str, audience: _Audience) -> None:
        if not (audience.clients or audience.changes):
            del self._audiences[code]
