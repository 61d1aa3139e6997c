"""One room with no server: each change goes through its stored text, as it does on one."""

import dothall
from dothall.chance import Chance
from dothall.rooms import protocol
from dothall.rooms.opening import open_room
from dothall.rooms.protocol import Refused
from dothall_host.rooms.documents import read_room, room_text


class Club:
    def __init__(self, board, members, teacher=False, lobby=False):
        self.room = open_room(protocol.Create(board, {}, teacher, lobby, token=""))
        self.now, self.history, self.connected = 1000.0, [], set()
        for _ in range(members + teacher):
            self.arrive()

    def change(self, how):
        """The error's name, or None. A refusal leaves the room as it was."""
        room = read_room(room_text(self.room))
        try:
            how(room)
        except Refused as refusal:
            return refusal.error
        room.take_register("server", self.connected, set())
        if filed := getattr(room, "to_file", None):
            self.history, room.to_file = self.history + filed, []
        self.room = room
        return None

    def arrive(self, member=None):
        key = f"secret{len(self.room.members) if member is None else member}"
        return self.change(lambda room: self.connected.add(room.admit(key)))

    def go_away(self, member):
        self.change(lambda room: self.connected.remove(member))

    def send(self, member, command):
        return self.change(lambda room: room.obey(member, command, self.now, self.history))

    def at_table(self, member, command, *fields):
        table = self.view(member).get("table") or {"turn": 0}
        return self.send(member, command(table["turn"], *fields))

    def move(self, member, move):
        return self.at_table(member, protocol.Move, move)

    def view(self, member):
        return self.room.viewer(0)(member)

    @property
    def seats(self):
        return [table.seats for table in self.room.tables]

    @property
    def results(self):
        return self.room.results(self.history)

    def play_out(self, seed, tables=None):
        chance = Chance(seed)
        for number in range(len(self.room.tables)) if tables is None else tables:
            while not (table := self.room.tables[number]).over:
                move = chance.pick(dothall.load(table.code).legal_moves())
                if isinstance(mover := table.seats[table.player], str):
                    self.rival_moves(table, move)
                else:
                    assert self.move(mover, move) is None

    def rival_moves(self, table, move):
        self.change(lambda room: room.rival_moved(table.turn, move, self.now))
