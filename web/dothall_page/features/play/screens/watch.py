from dothall_page.features.play.remote_match import RemoteMatch
from dothall_page.features.play.routes import WatchRoute
from dothall_page.features.play.screens.play import PlayScreen
from dothall_page.routing import Screen, Visit, screen_for


@screen_for(WatchRoute)
def open_pupils_table(visit: Visit, route: WatchRoute) -> Screen | None:
    view = visit.session.view
    if view["kind"] == "teacher" and str(route.member) in view["roll"]["cards"]:
        return PlayScreen(visit, route, RemoteMatch(visit.session, route.member))
    return None
