"""The real room service, with a queue for sockets and a dict for a store."""

import itertools
import json
from functools import partial

import dothall
from dothall.rooms.contest import ContestClass, computer_jumps
from dothall_host.rooms.documents import read_history, read_room
from dothall_host.rooms.rooms import Rooms
from dothall_host.rooms.service import RoomService
from dothall_host.rooms.store import RoomStore, StoreFailed
from dothall_page.platform.connection import Connection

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
        self.servers, self.rooms, self.histories = set(), {}, {}
        self.full = False

    async def get(self, code, now):
        return self.rooms.get(code)

    async def history(self, code):
        return self.histories.get(code, [])

    async def put(self, code, room, due, past):
        await self.try_a_write()
        self.rooms[code] = room
        self.histories.setdefault(code, []).extend(past)
        return True

    async def delete(self, code):
        await self.try_a_write()
        del self.rooms[code], self.histories[code]

    async def count(self):
        return len(self.rooms)

    async def try_a_write(self):
        if self.full:
            raise StoreFailed("The disk is full.")

    async def beat(self, server, now):
        return []

    async def close(self):
        pass


def at_once(coroutine):
    """Nothing here waits, so no event loop is needed."""
    try:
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

        def catch_up(room, _):
            for table in room.rivals_to_move():
                rival = dothall.rival(table.seats[table.player])
                room.rival_moved(table.turn, rival.choose(dothall.load(table.code), 1), self.now)
            while room.due is not None and room.due <= self.now:
                if isinstance(room, ContestClass):
                    room.run_tick(room.due, computer_jumps(room.contest))
                else:
                    room.pair_finishers(self.now)

        self.now += seconds
        for code in list(self.store.rooms):
            at_once(self.service.rooms.change(code, catch_up))

    def has(self, code):
        return code in self.store.rooms

    def room(self, code):
        return read_room(self.store.rooms[code].text)

    def view_of(self, code, member):
        return as_sent(self.room(code).viewer(0)(member))

    def is_here(self, code, member):
        return self.room(code).members[member].here

    def members(self, code):
        return len(self.room(code).members)

    def results(self, code):
        return self.room(code).results(read_history(self.store.histories[code]))

    def _time(self):
        return self.now

    def _push(self, line, push):
        self._lines[line].hear(push)
