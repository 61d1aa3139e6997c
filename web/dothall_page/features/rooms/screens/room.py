"""A room's own address shows whichever screen suits this member and what the room is doing."""

from dothall_page.features.classes.routes import ClassGameRoute, ClassHomeRoute, EndedClassRoute
from dothall_page.features.pit.routes import ContestEntryRoute
from dothall_page.features.play.routes import RoomGameRoute
from dothall_page.features.rooms.routes import RoomRoute
from dothall_page.routing import Route, Screen, Visit, open_screen, screen_for


@screen_for(RoomRoute)
def open_room(visit: Visit, route: RoomRoute) -> Screen | Route:
    session = visit.session
    if session.roll and session.roll["ended"]:
        return open_screen(visit, EndedClassRoute(session.code))
    if session.roll and not session.roll["playing"]:
        return ClassHomeRoute(session.code)
    if session.teaching:
        return open_screen(visit, ClassGameRoute(session.code))
    if session.for_contests:
        return ContestEntryRoute(session.code)
    return open_screen(visit, RoomGameRoute(session.code))
