"""Each of the platform's interfaces, in a form that a test can watch and break."""

import copy
import heapq
import itertools
import json

import dothall
from dothall.chance import Chance
from dothall.rooms import contest, handler, messages, names
from dothall.rooms.model import Refused
from dothall.rooms.views import results, views
from dothall_page.platform.clock import Clock
from dothall_page.platform.connection import Connection
from dothall_page.platform.display import Display
from dothall_page.platform.downloads import Downloads
from dothall_page.platform.history import History
from dothall_page.platform.storage import Storage, StorageError
from tests.dom import Element


class FakeStorage(Storage):
    def __init__(self, stored):
        #: None where storage is denied.
        self.stored, self.full = stored, False

    def _allowed(self):
        if self.stored is None:
            raise StorageError
        return self.stored

    def read(self, key):
        return self._allowed().get(key)

    def write(self, key, text):
        if self.full:
            raise StorageError
        self._allowed()[key] = text

    def remove(self, key):
        self._allowed().pop(key, None)

    def keys_from(self, prefix):
        return [key for key in self._allowed() if key.startswith(prefix)]


class FakeClock(Clock):
    _stamps = itertools.count(10**12)

    def __init__(self):
        self.time, self.timers, self._order = 0, [], itertools.count()
        self._after_frame = []

    def now(self):
        self.time += 0.05
        return self.time

    def timestamp(self):
        return next(self._stamps)

    def after(self, milliseconds, then):
        heapq.heappush(self.timers, (self.time + milliseconds, next(self._order), then))

    def after_frame(self, then):
        self._after_frame.append(then)

    def draw_frame(self):
        while self._after_frame:
            self._after_frame.pop(0)()

    def from_field(self, text):
        return int(float(text or 0))

    def run_for(self, milliseconds):
        end = self.time + milliseconds
        while self.timers and self.timers[0][0] <= end:
            due, _, then = heapq.heappop(self.timers)
            self.time = max(self.time, due)
            then()
        self.time = max(self.time, end)


class FakeDisplay(Display):
    def __init__(self, confined):
        self.confined = confined
        self.root, self.patches, self.revealed = Element("div"), [], []

    def apply(self, patches):
        self.patches = patches
        for patch in patches:
            self.root.apply(*patch)

    def reveal(self, selector, centred=False):
        self.revealed.append(selector)

    def copy(self, element_id):
        return True


class FakeHistory(History):
    """As in a browser, going back takes effect a moment later."""

    def __init__(self, entries, at, frame):
        self.entries, self.at, self.frame = entries, at, frame
        self.asked_back = 0

    def address(self):
        return self.entries[self.at][0]

    def state(self):
        return self.entries[self.at][1]

    def push(self, address, state):
        self.entries[self.at + 1 :] = [(address, state)]
        self.at += 1
        return True

    def replace(self, address, state):
        self.entries[self.at] = address, state
        return True

    def back(self):
        self.asked_back += 1
        return False


class FakeDownloads(Downloads):
    def __init__(self, wifi):
        super().__init__()
        #: "good", "down", or "slow": then nothing arrives until `arrive` is called.
        self.wifi = wifi
        self.files, self.fetched, self._held = [], [], []

    def save_file(self, name, content, media_type):
        self.files.append((name, content))

    def _download(self, archive, then):
        self.fetched.append(archive)
        self._held.append((archive, then))
        if self.wifi != "slow":
            self.arrive(self.wifi == "good")

    def arrive(self, whole=True):
        held, self._held = self._held, []
        for archive, then in held:
            then(archive, whole)


class FakeConnection(Connection):
    def __init__(self, server):
        self.available, self.server = server is not None, server
        self.caller = self.seat = None
        #: While False, messages are lost and nothing is heard.
        self.working = True

    def open(self, caller):
        self.caller = caller
        self.server.post(caller.connected)

    def close(self):
        self.caller = None
        self.server.leave(self)

    def ask(self, message, then):
        answer = self.server.answer(self, message) if self.working else None
        self.server.post(lambda: then(answer))

    def hear(self, view):
        if self.caller and self.working:
            self.caller.heard(view)


class RoomServer:
    """The real room logic, with a queue in place of sockets and a dict in place of a store."""

    def __init__(self):
        self.rooms, self.revision, self.now = {}, 0, 0
        self._seated, self._queue = [], []

    def post(self, delivery):
        self._queue.append(delivery)

    def settle(self):
        """Deliver everything. False if there was nothing."""
        busy = bool(self._queue)
        while self._queue:
            self._queue.pop(0)()
        return busy

    def answer(self, connection, message):
        try:
            message = messages.checked(json.loads(json.dumps(message)))
            if message["do"] == "create":
                message["room"] = names.new_code(Chance(len(self.rooms)))
                self.rooms[message["room"]] = handler.create(message)
            if "token" in message:
                code = message["room"]
                member = self.change(code, handler.join, message["token"], self._at(connection))
                connection.seat = code, member
                self._seated.append(connection)
            elif not connection.seat:
                raise Refused("not-joined")
            else:
                code, member = connection.seat
                self.change(code, handler.handle, member, message, {"server"}, self.now)
        except Refused as refusal:
            return {"error": str(refusal)}
        answer = {"room": code, "now": self.now, "view": self._view(code, member)}
        return answer | {"results": results(self.rooms[code])}

    def leave(self, connection):
        if connection.seat:
            (code, member), connection.seat = connection.seat, None
            self.change(code, handler.leave, member, self._at(connection))

    def move_rivals(self, code):
        for turn, rival, position in handler.rivals_to_move(self.rooms[code]):
            move = dothall.rival(rival).choose(dothall.load(position), 1)
            self.change(code, handler.rival_moved, turn, move)

    def run_contest(self, code):
        while due := contest.next_tick_at(room := self.rooms[code]):
            self.change(code, contest.run_tick, due, contest.computer_jumps(room["contest"]))

    def change(self, code, how, *arguments):
        if code not in self.rooms:
            raise Refused("no-room")
        room = copy.deepcopy(self.rooms[code])
        result = how(room, *arguments)
        self.rooms[code], self.revision = room, self.revision + 1
        for other in self._seated:
            if other.seat and other.seat[0] == code:
                view = self._view(*other.seat)
                self.post(lambda other=other, view=view: other.hear(view))
        return result

    def _view(self, code, member):
        view = views(self.rooms[code], [member], {"server"})[member] | {"revision": self.revision}
        return json.loads(json.dumps(view))

    def _at(self, connection):
        return ["server", str(id(connection))]
