"""Changes rooms safely: read, change, store, and only then tell anyone."""

import asyncio
import contextlib
import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from dothall.chance import Chance
from dothall.rooms.classroom import TaughtRoom
from dothall.rooms.history import Past
from dothall.rooms.names import new_code
from dothall.rooms.patches import difference
from dothall.rooms.protocol import Refused
from dothall.rooms.replies import Change, Push
from dothall.rooms.room import Room
from dothall.rooms.views import Gone, Shown
from dothall_host.rooms.documents import past_text, read_history, read_room, room_text
from dothall_host.rooms.limits import (
    CLASS_IDLE_SECONDS,
    LISTED_CLASS_IDLE_SECONDS,
    MOST_ROOMS,
    ROOM_IDLE_SECONDS,
)
from dothall_host.rooms.store import PATIENCE_SECONDS, RoomStore, Stored, StoreFailed


@dataclass(eq=False)
class Place:
    """One connection's place in a room."""

    connection: str
    code: str
    #: Of the protocol.
    version: int
    #: The hash of its token.
    key: str
    member: int = -1
    #: The last view that it was sent.
    shown: Shown | None = None
    #: False once the connection has closed, or gone to another room.
    open: bool = True

    def belongs_in(self, room: Room) -> bool:
        """False once a listed pupil's card has been freed, or this browser has taken another."""
        member = room.members[self.member] if self.member < len(room.members) else None
        return bool(member and (self.key == member.key or self.key in member.devices))


#: It changes the room that it is given, or else returns another to take its place.
RoomChange = Callable[[Room, Sequence[Past]], Room | None]


@dataclass
class _Audience:
    """A room's connections to this process. It lasts while there are any, or a change is on."""

    places: list[Place] = field(default_factory=list)
    #: The revision that they have all been told of.
    told: int = 0
    #: It orders this process's changes. The revision catches another process's.
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    changes: int = 0


class Changed(NamedTuple):
    room: Room
    history: Sequence[Past]


class Rooms:
    def __init__(
        self, store: RoomStore, push: Callable[[str, Push], None], clock: Callable[[], float]
    ) -> None:
        self.store, self._push, self._clock = store, push, clock
        self.server = secrets.token_hex(6)
        #: Those whose register or audience is behind. Any change to one brings it up to date.
        self.stale: set[str] = set()
        #: Hears of each room that has been changed or looked at.
        self.watcher: Callable[[str, Room], None] = lambda code, room: None
        self._audiences: dict[str, _Audience] = {}

    async def open(self, room: Room) -> str:
        if await self.store.count() >= MOST_ROOMS:
            raise Refused("server-full")
        while True:
            code = new_code(Chance(secrets.token_hex()))
            if await self._put(code, room, room_text(room), 1, []):
                return code

    def leave(self, place: Place) -> None:
        place.open = False
        audience = self._audiences.get(place.code)
        if audience and place in audience.places:
            audience.places.remove(place)
            self._drop_if_idle(place.code, audience)
        self.stale.add(place.code)

    def mark_stale(self, code: str | None) -> set[str]:
        """That room, or with None all, of those that have an audience here."""
        codes = set(self._audiences) if code is None else {code} & self._audiences.keys()
        self.stale |= codes
        return codes

    async def change(
        self,
        code: str,
        change: RoomChange,
        asker: Place | None = None,
        with_history: bool = False,
    ) -> Changed:
        """Once the room is safely stored, its audience is told, but for the asker: its view is left
        in `shown`. An asker that is joining becomes one of the audience."""
        async with self._turn_at(code) as audience:
            was_stale = code in self.stale
            self.stale.discard(code)
            try:
                changed, revision = await self._store(code, audience, change, asker, with_history)
            except BaseException:
                if was_stale:
                    self.stale.add(code)
                raise
            if asker and not asker.open:
                self.stale.add(code)
            elif asker and asker not in audience.places:
                audience.places.append(asker)
            self._tell(audience, changed.room, revision, asker)
        self.watcher(code, changed.room)
        return changed

    async def _store(
        self,
        code: str,
        audience: _Audience,
        change: RoomChange,
        asker: Place | None,
        with_history: bool,
    ) -> tuple[Changed, int]:
        while True:
            if not (stored := await self.store.get(code, self._clock())):
                for place in audience.places:
                    self._send(place, Gone(gone="ended"))
                raise Refused("no-room")
            room, history = read_room(stored.text), []
            if with_history and isinstance(room, TaughtRoom):
                texts = await self.store.history(code)
                history = read_history(texts[: room.filed - len(room.to_file)]) + room.to_file
            # Before the change, which may ask who is here, and after it, which may change that.
            self._take_register(room, audience.places)
            room = change(room, history) or room
            if asker and (asker not in audience.places or _has_a_roll(room)):
                self._take_register(room, [*audience.places, asker])
            past: list[Past] = []
            if isinstance(room, TaughtRoom):
                past, room.to_file = room.to_file, []
            if room.ended:
                await self.store.delete(code)
            elif (text := room_text(room)) == stored.text:
                return Changed(room, history), stored.revision
            elif not await self._put(code, room, text, stored.revision + 1, past):
                continue
            return Changed(room, history), stored.revision + 1

    def _take_register(self, room: Room, places: list[Place]) -> None:
        connected = {place.member for place in places if place.belongs_in(room)}
        room.take_register(self.server, connected, self.store.servers)

    async def _put(self, code: str, room: Room, text: str, revision: int, past: list[Past]) -> bool:
        idle = ROOM_IDLE_SECONDS
        if isinstance(room, TaughtRoom):
            idle = LISTED_CLASS_IDLE_SECONDS if room.roll else CLASS_IDLE_SECONDS
        stored = Stored(text, revision, self._clock() + idle)
        return await self.store.put(code, stored, room.due, [past_text(one) for one in past])

    def _tell(self, audience: _Audience, room: Room, revision: int, asker: Place | None) -> None:
        members_view = room.viewer(revision)

        def view_of(place: Place) -> Shown:
            return members_view(place.member) if place.belongs_in(room) else Gone(gone="which-card")

        if revision != audience.told:
            audience.told = revision
            for place in audience.places:
                if place is not asker or (place.version == 1 and place.shown):
                    self._send(place, view_of(place))
        if asker:
            asker.shown = view_of(asker)

    def _send(self, place: Place, view: Shown) -> None:
        """If it differs in more than its revision."""
        shown = place.shown
        if "gone" in view or shown is None or "gone" in shown:
            if view == shown:
                return
            self._push(place.connection, view)
        elif view == {**shown, "revision": view["revision"]}:
            return
        elif place.version > 1:
            base, patch = shown["revision"], difference(shown, view)
            self._push(place.connection, Change(base=base, revision=view["revision"], patch=patch))
        else:
            self._push(place.connection, view)
        place.shown = view

    @contextlib.asynccontextmanager
    async def _turn_at(self, code: str) -> AsyncIterator[_Audience]:
        """While the store is stuck, a class's requests fail soon and do not queue behind it."""
        audience = self._audiences.get(code) or self._audiences.setdefault(code, _Audience())
        audience.changes += 1
        try:
            if audience.changes == 1:
                await audience.lock.acquire()
            else:
                try:
                    await asyncio.wait_for(audience.lock.acquire(), 2 * PATIENCE_SECONDS)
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
        if not (audience.places or audience.changes):
            del self._audiences[code]


def _has_a_roll(room: Room) -> bool:
    return isinstance(room, TaughtRoom) and room.roll is not None
