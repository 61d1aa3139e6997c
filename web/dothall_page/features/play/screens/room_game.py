from dothall_page.features.play.remote_match import RemoteMatch
from dothall_page.features.play.routes import RoomGameRoute
from dothall_page.features.play.screens.play import PlayScreen
from dothall_page.routing import Screen, Visit, screen_for


@screen_for(RoomGameRoute)
def open_own_table(visit: Visit, route: RoomGameRoute) -> Screen:
    return PlayScreen(visit, route, RemoteMatch(visit.session))
