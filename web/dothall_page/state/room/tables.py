"""These functions read a game's table, as the server shows it."""

from functools import lru_cache

import dothall
from dothall.core.words import say
from dothall.registry import GAMES
from dothall.rooms.names import spoken_name
from dothall.rooms.views import Person, TableView, View

position_of = lru_cache(maxsize=128)(dothall.load)


def tables_in(view: View) -> list[TableView]:
    """Return every table to a teacher, and to anyone else their own."""
    if view["kind"] == "teacher":
        return view["tables"]
    return [view["table"]] if view["kind"] == "player" and view["table"] else []


def names_at(table: TableView) -> list[str]:
    return [spoken_name(seat["name"]) if seat else say("Empty seat") for seat in table["seats"]]


def people_at(table: TableView) -> dict[int, Person]:
    """Return, by seat, the members who have not left the table."""
    seats = ((n, seat) for n, seat in enumerate(table["seats"]) if n not in table["vacated"])
    return {number: seat for number, seat in seats if seat and "member" in seat}


def away_from(table: TableView) -> str:
    """Return the names of the table's members who are away, or "" if nobody is."""
    people = people_at(table).values()
    return " & ".join(spoken_name(person["name"]) for person in people if not person["here"])


def seat_of(table: TableView, member: int) -> int | None:
    return next((n for n, seat in people_at(table).items() if seat["member"] == member), None)


def state_of(table: TableView) -> str:
    position, names = position_of(table["code"]), names_at(table)
    if table["resigned"] is not None:
        winners = " & ".join(names[seat] for seat in table["winners"])
        resigned = say("{name} resigned.", name=names[table["resigned"]])
        return f"{resigned} {say('Winner: {name}.', name=winners)}"
    if len(table["winners"]) == position.players:
        return say("It is a draw!")
    return GAMES[position.game].guide.state_of_play(position, names)


def wish_words(table: TableView, seat: int | None) -> str:
    """Tell a seat of any take-back or rematch that was asked for or refused, or return ""."""
    wish, declined, names = table["wish"], table["declined"], names_at(table)
    if declined and declined["asker"] == seat:
        return say("{name} said no.", name=names[declined["by"]])
    if not wish:
        return ""
    asker = wish["seats"][0]
    if wish["what"] == "back":
        if asker == seat:
            return say("You asked to take a move back.")
        return say("{name} asks to take a move back.", name=names[asker])
    if asker == seat:
        return say("You asked for a rematch.")
    return say("{name} asks for a rematch.", name=names[asker])
