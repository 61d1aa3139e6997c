"""The one door into a room. A function that raises Refused may have left its room half changed,
so callers work on a copy and keep it only on success."""

from dothall.chance import Chance
from dothall.codes import load
from dothall.errors import BadCode
from dothall.rooms import contest, pairing, play
from dothall.rooms.messages import Message
from dothall.rooms.model import Member, Refused, Result, Room, new_room, new_table, pupils, table_of
from dothall.rooms.names import NAMES

MOST_MEMBERS = 80
MOST_ROUNDS = 50


def create(message: Message) -> Room:
    if message["board"] == contest.BOARD:
        return new_room(contest.BOARD, message["settings"], teacher=True)
    try:
        position = load(message["board"])
    except BadCode as error:
        raise Refused("bad-code") from error
    room = new_room(position.board, message["settings"], message["teacher"])
    if not room["teacher"]:
        room["tables"].append(new_table(room, [None] * position.players, position))
    return room


def member_with(room: Room, key: str) -> int | None:
    return next((n for n, member in enumerate(room["members"]) if member["key"] == key), None)


def join(room: Room, key: str, at: list[str]) -> int:
    """Joining again with the same key leads back to the same seat."""
    members, number = room["members"], member_with(room, key)
    if number is None:
        if room["locked"]:
            raise Refused("locked")
        if len(members) >= MOST_MEMBERS:
            raise Refused("full")
        unused = sorted(set(range(NAMES)) - {member["name"] for member in members})
        number = len(members)
        members.append(Member(key=key, name=Chance(key).pick(unused), at=[], removed=False))
    if members[number]["removed"]:
        raise Refused("removed")
    members[number]["at"] = at
    if not table_of(room, number):
        if not room["teacher"] and None in (seats := room["tables"][0]["seats"]):
            seats[seats.index(None)] = number
        elif room["teacher"] and number and room["board"] != contest.BOARD:
            pairing.seat_arrival(room, number)
    return number


def leave(room: Room, member: int, at: list[str]) -> None:
    """Unless the member has connected again since."""
    if room["members"][member]["at"] == at:
        room["members"][member]["at"] = []


def handle(room: Room, member: int, message: Message, servers: set[str], now: float) -> None:
    verb = message["do"]
    if room["members"][member]["removed"]:
        raise Refused("removed")
    if verb in play.VERBS:
        play.at_table(room, member, message)
    elif verb in ("enter", "queue"):
        contest.take_part(room, member, message, now)
    elif verb != "look":
        if member or not room["teacher"]:
            raise Refused("not-teacher")
        _teach(room, message, servers, now)


def _teach(room: Room, message: Message, servers: set[str], now: float) -> None:
    match message["do"]:
        case "contest":
            contest.schedule(room, message, now)
        case "pause":
            room["paused"] = message["on"]
        case "lock":
            room["locked"] = message["on"]
        case "end":
            room["ended"] = True
        case "remove":
            _remove(room, message["member"])
        case "next-round":
            if message["round"] != room["round"]:
                raise Refused("stale")
            no_pairs = room["board"] == contest.BOARD or load(room["board"]).players == 1
            if no_pairs or room["round"] >= MOST_ROUNDS:
                raise Refused("not-now")
            finished = [Result(round=room["round"], table=table) for table in room["tables"]]
            pairing.seat_round(room, pairing.present(room, servers))
            room["results"] += finished
            room["round"] += 1


def _remove(room: Room, member: int) -> None:
    if member not in pupils(room):
        raise Refused("no-such-member")
    room["members"][member]["removed"] = True
    table = table_of(room, member)
    if table and sum(isinstance(seat, int) for seat in table["seats"]) == 1:
        room["tables"].remove(table)
    elif table and table["player"] is not None:
        table["seats"][table["seats"].index(member)] = pairing.stand_in(room)
        table["wish"] = None


def rivals_to_move(room: Room) -> list[tuple[int, str, str]]:
    """The turn, the rival and the code, at each table where a rival is to move."""
    movers = ((t, t["seats"][t["player"]]) for t in room["tables"] if t["player"] is not None)
    due = [(table["turn"], seat, table["code"]) for table, seat in movers if isinstance(seat, str)]
    return [] if room["paused"] else due


def rival_moved(room: Room, turn: int, move: str) -> None:
    for table in room["tables"]:
        player = table["player"]
        if table["turn"] == turn and player is not None and not room["paused"]:
            play.move(room, table, player, move)
