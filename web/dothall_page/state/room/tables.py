"""Reading a table as the server shows it."""

from functools import lru_cache

import dothall
from dothall.registry import GAMES
from dothall.rooms.messages import RoomView
from dothall.rooms.names import spoken_name
from dothall.words import say

position_of = lru_cache(maxsize=128)(dothall.load)


def tables_in(view: RoomView) -> list[RoomView]:
    """Every table for a teacher, and for anyone else their own."""
    return list(filter(None, view.get("tables") or [view.get("table")]))


def names_at(table: RoomView) -> list[str]:
    return [spoken_name(seat["name"]) if seat else say("Empty seat") for seat in table["seats"]]


def seat_of(table: RoomView, member: int) -> int | None:
    members = [seat.get("member") if seat else None for seat in table["seats"]]
    return members.index(member) if member in members else None


def state_of(table: RoomView) -> str:
    position = position_of(table["code"])
    if table["resigned"] is not None:
        return say("{name} resigned.", name=names_at(table)[table["resigned"]])
    if len(table["winners"]) == position.players:
        return say("It is a draw!")
    return GAMES[position.game].guide.state_of_play(position, names_at(table))
