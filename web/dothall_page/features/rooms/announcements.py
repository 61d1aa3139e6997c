"""These functions say what a member must hear about their room, whichever screen is up."""

from typing import NamedTuple

from dothall.core.words import say
from dothall.rooms.views import ContestView, TableView, View
from dothall_page.state.room.session import contest_in
from dothall_page.state.room.tables import away_from, names_at, seat_of, state_of, wish_words


class Announcement(NamedTuple):
    sentence: str = ""
    #: Whether there is a new game to play, which takes the place of whatever is on show.
    new_game: bool = False
    #: Whether the pit that was on show is no longer the contest's.
    new_pit: bool = False
    #: Whether any earlier notice is now out of date.
    moved_on: bool = False


def what_changed(before: View, after: View) -> Announcement:
    if before["kind"] == "player" and after["kind"] == "player":
        announcement = _table_change(before["table"], after["table"], after["you"])
    else:
        announcement = _contest_change(
            contest_in(before), contest_in(after), after["kind"] == "host"
        )
    # Only a pupil at a table can have had something refused by the pause.
    unpaused = after["kind"] == "player" and before["paused"] and not after["paused"]
    return announcement._replace(moved_on=True) if unpaused else announcement


def reminder(view: View) -> str:
    """Return a sentence for a member who is away from a game or a pit that needs them, or ""."""
    if view["kind"] == "player" and (table := view["table"]):
        seat = seat_of(table, view["you"])
        if wished := wish_words(table, seat):
            return wished
        if table["player"] is not None:
            return say("Your turn.") if table["player"] == seat else state_of(table)
    contest = contest_in(view)
    if contest and contest["mine"] and contest["log"] and not contest["standings"]:
        return say("The contest has started.")
    return ""


def _table_change(before: TableView | None, after: TableView | None, member: int) -> Announcement:
    if not after or seat_of(after, member) is None:
        return Announcement()
    names = " – ".join(names_at(after))
    if not before or before["game"] != after["game"] or seat_of(before, member) is None:
        if before and before["player"] is not None and len(before["seats"]) > 1:
            return Announcement(say("That game was stopped. New game: {names}.", names=names), True)
        if before and (away := away_from(before)):
            return Announcement(
                say("{name} is away. New game: {names}.", name=away, names=names), True
            )
        return Announcement(new_game=True)
    for old, new, seat in zip(names_at(before), names_at(after), before["seats"], strict=True):
        if seat and old != new and "member" in seat:
            return Announcement(say("{old} has left the game. Now: {names}.", old=old, names=names))
        if seat and old != new:
            return Announcement(say("{name} has joined the game.", name=new))
    return Announcement(moved_on=after["player"] is None and before["player"] is not None)


def _contest_change(
    before: ContestView | None, after: ContestView | None, hosting: bool
) -> Announcement:
    if not (before or after):
        return Announcement()
    if not after:
        return Announcement("" if hosting else say("The contest is called off."), new_pit=True)
    if not before or before["number"] != after["number"]:
        return Announcement("" if hosting else say("There is a new contest."), new_pit=True)
    if before["mine"] and before["mine"] != after["mine"]:
        return Announcement(say("You are now snake {number}.", number=after["mine"]), new_pit=True)
    if before["rows"] != after["rows"]:
        told = after["mine"] and not hosting
        sentence = say("The pit has changed. You are still in the contest.") if told else ""
        return Announcement(sentence, new_pit=True)
    started = bool(after["log"] and not before["log"])
    return Announcement(new_pit=before["mine"] != after["mine"], moved_on=started)
