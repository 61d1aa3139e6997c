"""The real room service, with a queue for sockets and a dict for a store."""

import asyncio
import itertools
import json
from functools import partial
from unittest import mock

from dothall.rooms import protocol
from dothall_host.rooms.room_cache import CachedRoom
from dothall_host.rooms.rooms import Rooms
from dothall_host.rooms.service import RoomService
from dothall_host.rooms.stores.documents import read_parts
from dothall_host.rooms.stores.store import RoomStore, Stored, StoreFailed, Use
from dothall_page.platform.connection import Connection
from tests.support.serverless_room import think, view_in

_PATIENCE_MILLISECONDS = 6000


def as_sent(message):
    return json.loads(json.dumps(message))


class FakeConnection(Connection):
    _lines = itertools.count()

    def __init__(self, server, clock):
        self.available, self._server, self._clock = server is not None, server, clock
        self.caller = self.line = None
        #: While False, the socket is down: nothing is sent or heard.
        self.working = True
        #: While this is a list, messages in both directions wait in it.
        self.held = None

    def open(self, caller):
        self.caller = caller
        self.reopen()

    def reopen(self):
        if self.caller and self.working:
            self._hang_up()
            self.line = str(next(self._lines))
            self._server.connect(self.line, self)
            self._server.post(self.caller.connected)

    def close(self):
        self.caller = None
        self._hang_up()

    def ask(self, command, then):
        server, line, answered = self._server, self.line, []

        def answer(reply):
            if not answered:
                answered.append(reply)
                then(reply)

        def arrive():
            if line == self.line and "asks" not in server.losing:
                reply = as_sent(server.answer(line, as_sent(command.written())))
                if "answers" not in server.losing:
                    self._carry(partial(answer, reply))

        if self.working:
            self._carry(arrive)
            self._clock.after(_PATIENCE_MILLISECONDS, partial(answer, None))
        else:
            server.post(partial(answer, None))

    def hear(self, push):
        line, push = self.line, as_sent(push)
        if self.working and "pushes" not in self._server.losing:
            self._carry(lambda: line == self.line and self.caller.heard(push))

    def release(self, backwards=False):
        held, self.held = self.held or [], None
        for delivery in reversed(held) if backwards else held:
            self._server.post(delivery)

    def _carry(self, delivery):
        if self.held is None:
            self._server.post(delivery)
        else:
            self.held.append(delivery)

    def _hang_up(self):
        line, self.line = self.line, None
        if line:
            self._server.hang_up(line)


class MemoryStore(RoomStore):
    def __init__(self):
        self.servers, self.age, self.rooms, self.uses = set(), 0.0, {}, {}
        #: By room and then by name, each part's revision and text.
        self.stored_parts = {}
        self.full = False

    def fill(self, code, text, history=(), revision=7):
        """As a store does with an earlier release's room."""
        self.rooms[code], self.uses[code] = Stored(text, revision, 1e12), Use.USED
        self.stored_parts[code] = {
            f"past.{n:06}": (revision, one) for n, one in enumerate(history, 1)
        }

    async def get(self, code):
        return self.rooms.get(code)

    async def is_current(self, code, revision):
        return code in self.rooms and self.rooms[code].revision == revision

    async def parts(self, code, prefixes, since=0):
        stored_parts = self.stored_parts.get(code, {}).items()
        return {
            n: text for n, (at, text) in stored_parts if n.startswith((*prefixes,)) and at > since
        }

    async def put(self, code, write):
        await self.check_writable()
        before = self.rooms.get(code, Stored("", 0, 0))
        if before.revision != write.revision - 1:
            return False
        self.rooms[code] = Stored(write.text or before.text, write.revision, write.expires)
        written = {name: (write.revision, text) for name, text in write.parts.items()}
        stored_parts = self.stored_parts.get(code, {}) | written
        self.stored_parts[code] = {
            name: paper for name, paper in stored_parts.items() if paper[1] is not None
        }
        self.uses[code], self.written = write.use, write
        return True

    async def delete(self, code):
        await self.check_writable()
        del self.rooms[code], self.stored_parts[code], self.uses[code]

    async def count(self):
        return len(self.rooms)

    async def evict_unused(self, spared):
        unused = [code for code, use in self.uses.items() if use < Use.USED and code not in spared]
        if unused:
            await self.delete(min(unused, key=lambda c: (self.uses[c], self.rooms[c].expires)))
        return bool(unused)

    async def check_writable(self):
        if self.full:
            raise StoreFailed("The disk is full.")

    async def beat(self, server, now):
        return []

    async def close(self):
        pass


def at_once(coroutine):
    """Nothing here waits, so no event loop is needed."""

    async def here(work, *arguments):
        return work(*arguments)

    try:
        with mock.patch.object(asyncio, "to_thread", here):
            coroutine.send(None)
    except StopIteration as done:
        return done.value
    raise AssertionError("it waited")


class RoomServer:
    def __init__(self):
        self.store, self.now = MemoryStore(), 1000.0
        #: Any of "asks", "answers" and "pushes".
        self.losing = set()
        self._lines, self._queue = {}, []
        self.restart()

    def restart(self):
        lines, self._lines = self._lines, {}
        self.service = RoomService(Rooms(self.store, self._push, self._time), self._time)
        # The tests' taps all come at one moment.
        self.service.limits.messages.most = 10**9
        for connection in lines.values():
            connection.caller.disconnected()
            connection.reopen()

    def connect(self, line, connection):
        self._lines[line] = connection
        self.service.connect(line, "school")

    def hang_up(self, line):
        self._lines.pop(line, None)
        at_once(self.service.hang_up(line))

    def answer(self, line, message):
        reply = at_once(self.service.answer(line, message))
        assert reply.get("error") != "failed", "the server raised an exception"
        return reply

    def post(self, delivery):
        self._queue.append(delivery)

    def settle(self):
        """Deliver everything. False if there was nothing."""
        for code in list(self.service.rooms.stale):
            at_once(self.service.refresh(code))
        busy = bool(self._queue)
        while self._queue:
            self._queue.pop(0)()
        return busy

    def run_for(self, seconds):
        """As the timekeeper would, but for a rival's pause."""

        def catch_up(room):
            room.catch_up(self.now)
            while pending_searches := room.pending_searches(self.now):
                for chore in pending_searches:
                    room.finish(chore.name, think(chore), self.now)
                if not pending_searches[0].long:
                    break

        self.now += seconds
        self.store.age += seconds
        for code in list(self.store.rooms):
            at_once(self.service.rooms.change(code, catch_up))

    def has(self, code):
        return code in self.store.rooms

    def room(self, code):
        """With all of its papers."""
        room = at_once(CachedRoom(self.store, code).read(with_work=True))
        room.stored_parts = read_parts(at_once(self.store.parts(code, [""])))
        return room

    def view_of(self, code, member):
        return as_sent(view_in(self.room(code), member))

    def is_here(self, code, member):
        return self.room(code).members[member].here

    def members(self, code):
        return len(self.room(code).members)

    def results(self, code):
        return self.room(code).findings(protocol.Results())["results"]

    def _time(self):
        return self.now

    def _push(self, line, push):
        self._lines[line].hear(push)
