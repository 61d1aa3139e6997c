"""This module decides where a change in a class takes each member, from whichever screen."""

from typing import NamedTuple

from dothall.core.words import say
from dothall.rooms.views import Support, View
from dothall_page.features.classes.routes import ClassHomeRoute
from dothall_page.features.lesson_player.routes import ClassLessonRoute
from dothall_page.features.play.routes import WatchRoute
from dothall_page.features.rooms.routes import RoomRoute
from dothall_page.routing import Route
from dothall_page.state.room.session import live_lesson_in
from dothall_page.state.room.tables import people_at, tables_in


class Destination(NamedTuple):
    route: Route | None
    sentence: str = ""
    #: Whether something has begun that the teacher is likely to put on the projector.
    projecting: bool = False


def support_in(view: View) -> Support | None:
    """Return the version, language and reading aloud that the teacher has set for this pupil."""
    return view["roll"]["supports"].get(str(view["you"])) if "roll" in view else None


def where_to_go(before: View | None, after: View, room: str, here: Route) -> Destination | None:
    new = after["roll"]
    if not before:
        homework = any(one["mode"] == "homework" for one in new["assignments"].values())
        left_on = new["playing"] and not new["attended"] and isinstance(here, RoomRoute)
        on = new["playing"] or bool(live_lesson_in(new))
        return Destination(ClassHomeRoute(room) if homework and left_on else None, projecting=on)
    old = before["roll"]
    was_live, live = live_lesson_in(old), live_lesson_in(new)
    if old["ended"] != new["ended"]:
        return Destination(RoomRoute(room))
    if isinstance(here, WatchRoute) and str(here.member) not in new["cards"]:
        return Destination(_watching_instead(before, here))
    at_the_pace = ClassLessonRoute(room, live["number"], live["pace"]) if live else None
    if (old["playing"], before["board"]) != (new["playing"], after["board"]):
        if live and support_in(after) and not new["playing"]:
            return Destination(at_the_pace)
        return Destination(RoomRoute(room), projecting=new["playing"])
    began = bool(live and not (was_live and was_live["number"] == live["number"]))
    if not support_in(after) or new["playing"]:
        return Destination(None, projecting=began)
    if began:
        return Destination(at_the_pace)
    if live and was_live and live["pace"] not in (0, was_live["pace"]):
        return None if at_the_pace == here else Destination(at_the_pace)
    for number, earlier in old["assignments"].items():
        later = new["assignments"].get(number)
        in_it = isinstance(here, ClassLessonRoute) and here.number == earlier["number"]
        if in_it and not (later and later["mode"] != "closed"):
            return Destination(RoomRoute(room), say("That lesson is closed. Your work is kept."))
        if in_it and later and later["seed"] != earlier["seed"]:
            back, fresh = say("Your earlier work is back."), say("You have a fresh start.")
            return Destination(
                ClassLessonRoute(room, later["number"]), back if later["work"] else fresh
            )
    return None


def _watching_instead(before: View, watch: WatchRoute) -> Route:
    """Keep the projector on a game whose pupil has gone, if another pupil is still in it."""
    for table in tables_in(before):
        members = {person["member"] for person in people_at(table).values()}
        if watch.member in members and (others := members - {watch.member}):
            return WatchRoute(watch.room, min(others))
    return RoomRoute(watch.room)
