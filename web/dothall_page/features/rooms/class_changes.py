"""This module decides where a change in a class takes each member, from whichever screen."""

from dataclasses import replace
from typing import NamedTuple

from dothall.core.words import say
from dothall.rooms.views import AssignmentView, Support, View
from dothall_page.features.classes.routes import ClassHomeRoute, PartnerRoute, ProjectorRoute
from dothall_page.features.lesson_player.routes import ClassLessonRoute
from dothall_page.features.play.routes import WatchRoute
from dothall_page.features.rooms.routes import RoomRoute
from dothall_page.routing import Route
from dothall_page.state.room.partners import must_ask_who_is_here, pupils_at
from dothall_page.state.room.session import Session, live_lesson_in
from dothall_page.state.room.tables import people_at, tables_in


class Destination(NamedTuple):
    route: Route | None
    sentence: str = ""
    #: Whether something has begun that the teacher is likely to put on the projector.
    projecting: bool = False


def support_in(view: View) -> Support | None:
    """Return the version, language and reading aloud that the teacher has set for this pupil."""
    return view["roll"]["supports"].get(str(view["you"])) if "roll" in view else None


def where_to_go(before: View | None, session: Session, here: Route) -> Destination | None:
    after, room = session.view, session.code
    new = after["roll"]
    if not before:
        homework = any(one["mode"] == "homework" for one in new["assignments"].values())
        left_on = new["playing"] and not new["attended"] and isinstance(here, RoomRoute)
        on = new["playing"] or bool(live_lesson_in(new))
        return Destination(ClassHomeRoute(room) if homework and left_on else None, projecting=on)
    old = before["roll"]
    was_live, live = live_lesson_in(old), live_lesson_in(new)
    if isinstance(here, ProjectorRoute):
        # It opens again, since an ended class and a game with no question have their own screens.
        shown = (
            (one["ended"], one["playing"], view["board"], one["playing"] and bool(one["question"]))
            for one, view in ((old, before), (new, after))
        )
        return Destination(here) if len({*shown}) > 1 else None
    if old["ended"] != new["ended"]:
        return Destination(RoomRoute(room))
    if isinstance(here, ClassHomeRoute | ClassLessonRoute):
        if must_ask_who_is_here(after, session.now()):
            return Destination(PartnerRoute(room))
        if [one.member for one in pupils_at(before)] != [one.member for one in pupils_at(after)]:
            return Destination(ClassHomeRoute(room))
    if isinstance(here, WatchRoute) and str(here.member) not in new["cards"]:
        return Destination(_watching_instead(before, here))
    at_the_pace = ClassLessonRoute(room, live["number"], live["pace"]) if live else None
    if (old["playing"], before["board"]) != (new["playing"], after["board"]):
        if live and support_in(after) and not new["playing"]:
            return Destination(at_the_pace)
        return Destination(RoomRoute(room), projecting=new["playing"])
    began = bool(live and not (was_live and was_live["number"] == live["number"]))
    if not support_in(after) or new["playing"] or isinstance(here, PartnerRoute):
        return Destination(None, projecting=began)
    if began:
        return Destination(at_the_pace)
    if live and was_live and live["pace"] and _call_to(live) != _call_to(was_live):
        there = isinstance(here, ClassLessonRoute) and replace(here, member=0) == at_the_pace
        return None if there else Destination(at_the_pace)
    return _out_of_the_lesson(before, after, here) if isinstance(here, ClassLessonRoute) else None


def _call_to(live: AssignmentView) -> object:
    """Return something that changes whenever the teacher wants everyone at the task of her pace."""
    vote = live["votes"].get(str(live["pace"] - 1))
    return live["pace"], vote["rounds"] if vote else 1


def _out_of_the_lesson(before: View, after: View, here: ClassLessonRoute) -> Destination | None:
    """Leave a lesson that has been closed, or that someone at this tablet is to start again."""
    for was, now in zip(pupils_at(before), pupils_at(after), strict=True):
        earlier, later = (pupil.assignments.get(str(here.number)) for pupil in (was, now))
        if earlier and not (later and later["mode"] != "closed"):
            return Destination(
                RoomRoute(here.room), say("That lesson is closed. Your work is kept.")
            )
        if earlier and later and later["seed"] != earlier["seed"]:
            back, fresh = say("Your earlier work is back."), say("You have a fresh start.")
            return Destination(
                ClassLessonRoute(here.room, here.number), back if later["work"] else fresh
            )
    return None


def _watching_instead(before: View, watch: WatchRoute) -> Route:
    """Keep the projector on a game whose pupil has gone, if another pupil is still in it."""
    for table in tables_in(before):
        members = {person["member"] for person in people_at(table).values()}
        if watch.member in members and (others := members - {watch.member}):
            return WatchRoute(watch.room, min(others))
    return RoomRoute(watch.room)
