"""This screen shares a map of the Snakepit that someone has drawn."""

from dothall.core.words import say
from dothall.games.pit.maps import read_link
from dothall.games.pit.picture import Viewer
from dothall_page.board.pit_board import pit_picture
from dothall_page.features.sharing.routes import SharePitMapRoute
from dothall_page.features.sharing.sharing_screen import Offer, SharingScreen
from dothall_page.routing import Visit, screen_for


@screen_for(SharePitMapRoute)
class SharePitMapScreen(SharingScreen):
    _settings_offered = ("lang",)

    def __init__(self, visit: Visit, route: SharePitMapRoute) -> None:
        super().__init__(visit)
        self._menu, self._pit = route.parent, read_link(route.code)

    def _offer(self) -> Offer:
        picture = pit_picture(self._pit, say("Preview"), Viewer(mine=1))
        about = say("Queue jumps and bumps. The last snake alive wins.")
        return Offer(self._menu, say("Snakepit"), picture, about)
