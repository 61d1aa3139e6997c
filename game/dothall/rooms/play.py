"""What can happen at one table. The engine decides what is legal."""

from dothall.codes import load, replay
from dothall.errors import IllegalMove
from dothall.rooms.messages import Message
from dothall.rooms.model import Refused, Result, Room, Table, Wish, new_table, table_of

VERBS = ("move", "back", "rematch", "decline", "resign")


def at_table(room: Room, member: int, message: Message) -> None:
    table = table_of(room, member)
    if not table:
        raise Refused("no-seat")
    if room["paused"]:
        raise Refused("paused")
    if message["turn"] != table["turn"]:
        raise Refused("stale")
    seat, verb = table["seats"].index(member), message["do"]
    if verb == "move":
        move(room, table, seat, message["move"])
    elif verb == "resign":
        _resign(room, table, seat)
    elif verb == "decline":
        table["wish"] = None
    else:
        _wish(room, table, seat, Wish(what=verb, seats=[]))


def move(room: Room, table: Table, seat: int, text: str) -> None:
    if table["player"] is None:
        raise Refused("game-over")
    if table["player"] != seat:
        raise Refused("out-of-turn")
    try:
        after = load(table["code"]).play(text)
    except IllegalMove as error:
        raise Refused(error.reason) from error
    table.update(new_table(room, table["seats"], after))
    if room["teacher"] and after.over and after.score is not None:
        _enter_record(room, table)


def _enter_record(room: Room, table: Table) -> None:
    """In a game for one, a class keeps each pupil's best finished game."""
    others = [result for result in room["results"] if result["table"]["seats"] != table["seats"]]
    own = [result for result in room["results"] if result not in others]
    entry = Result(round=room["round"], table=table.copy())
    if not own or (table["score"] or 0) > (own[0]["table"]["score"] or 0):
        room["results"] = [*others, entry]


def _resign(room: Room, table: Table, seat: int) -> None:
    if table["player"] is None or len(table["seats"]) == 1:
        raise Refused("game-over")
    table.update(new_table(room, table["seats"], load(table["code"])))
    table["player"], table["resigned"] = None, seat
    table["winners"] = [other for other in range(len(table["seats"])) if other != seat]


def _wish(room: Room, table: Table, seat: int, wish: Wish) -> None:
    """It comes true when every person at the table has asked for it. Rivals always agree."""
    if table["wish"] and table["wish"]["what"] == wish["what"]:
        wish = table["wish"]
    seats, positions = table["seats"], replay(table["code"])
    if wish["what"] == "rematch":
        if len(seats) > 1 and (room["teacher"] or table["player"] is not None):
            raise Refused("not-now")
        outcome = seats[1:] + seats[:1], positions[0]
    else:
        asker = (*wish["seats"], seat)[0]
        theirs = [position for position in positions[:-1] if position.player == asker]
        if not theirs or table["resigned"] is not None:
            raise Refused("not-now")
        outcome = seats, theirs[-1]
    if seat not in wish["seats"]:
        wish["seats"].append(seat)
    table["wish"] = wish
    if all(n in wish["seats"] for n, holder in enumerate(seats) if isinstance(holder, int)):
        table.update(new_table(room, *outcome))
