import random

from dothall.games.pit.arenas import arena
from dothall_page.features.pit.routes import WatchPitRoute
from dothall_page.features.pit.screens.pit_game import LocalPit, LocalPitScreen
from dothall_page.routing import Screen, Visit, screen_for


@screen_for(WatchPitRoute)
def open_demo(visit: Visit, route: WatchPitRoute) -> Screen:
    return LocalPitScreen(visit, LocalPit(arena("crowd", random.randrange(1000)), mine=0))
