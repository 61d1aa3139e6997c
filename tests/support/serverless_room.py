"""One room with no server: each change goes through its stored text, as it does on one."""

import dothall
from dothall.core.chance import Chance
from dothall.rooms import protocol
from dothall.rooms.classroom import ClassRoom
from dothall.rooms.friendly import FriendlyRoom
from dothall.rooms.history import PastGame
from dothall.rooms.protocol import Refused
from dothall.rooms.room import Presence
from dothall_host.rooms.stores.documents import changed_parts, read_parts, read_room, room_text


def view_in(room, member):
    return room.viewer(0)(next(iter(room.members[member].devices), ""), member)


def think(chore):
    """A rival's move is seeded, so that a test repeats."""
    if chore.long:
        return chore.think()
    rival, code = chore.think.args
    return dothall.rival(rival).choose(dothall.load(code), 1)


class Club:
    def __init__(self, board, members, teacher=False, lobby=False):
        self.now, self.age, self.parts, self.connected = 1000.0, 0.0, {}, set()
        order = protocol.Create(board, {}, teacher, token="")
        if teacher:
            self.room = ClassRoom.opened("secret0", order, self.now)
        else:
            self.room = FriendlyRoom.opened("secret0", order)
        self.arrive(0)
        if teacher and board != protocol.PIT and not lobby:
            self.send(0, protocol.Start())
        for _ in range(members + teacher - 1):
            self.arrive()

    def change(self, how):
        """The error's name, or None. A refusal leaves the room as it was."""
        room = read_room(room_text(self.room))
        room.age, room.stored_parts = self.age, read_parts(self.parts)
        try:
            how(room)
        except Refused as refusal:
            return refusal.error
        room.update_presence(Presence("server", self.connected, set()))
        parts = self.parts | changed_parts(room)
        self.room, self.parts = room, {name: text for name, text in parts.items() if text}
        return None

    def arrive(self, member=None):
        key = f"secret{len(self.room.members) if member is None else member}"

        def admit(room):
            room.admit(key, protocol.Join("", again=member is not None, token=""))
            self.connected.add(key)

        return self.change(admit)

    def go_away(self, member):
        self.change(lambda room: self.connected.remove(f"secret{member}"))

    def send(self, member, command):
        def obey(room):
            starts = (*room.reads(member, command),)
            room.stored_parts = read_parts(
                {n: t for n, t in self.parts.items() if n.startswith(starts)}
            )
            room.obey(f"secret{member}", member, command, self.now)

        return self.change(obey)

    def at_table(self, member, command, *fields):
        table = self.view(member).get("table") or {"turn": 0}
        return self.send(member, command(table["turn"], *fields))

    def move(self, member, move):
        return self.at_table(member, protocol.Move, move)

    def view(self, member):
        return view_in(self.room, member)

    @property
    def activity(self):
        return self.room.activity

    @property
    def seats(self):
        return [table.seats for table in self.activity.tables]

    @property
    def history(self):
        return [past for _, past in read_parts(self.parts).every(PastGame)]

    @property
    def results(self):
        self.room.stored_parts = read_parts(self.parts)
        return self.room.findings(protocol.Results())["results"]

    def play_out(self, seed, tables=None):
        chance = Chance(seed)
        for number in range(len(self.seats)) if tables is None else tables:
            while not (table := self.activity.tables[number]).over:
                move = chance.pick(dothall.load(table.code).legal_moves())
                if isinstance(mover := table.seats[table.player], str):
                    self.rival_moves(table, move)
                else:
                    assert self.move(mover, move) is None

    def rival_moves(self, table, move):
        self.change(lambda room: room.finish(table.turn, move, self.now))
