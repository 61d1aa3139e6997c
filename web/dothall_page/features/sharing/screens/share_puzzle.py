"""This screen shares one puzzle."""

from dothall.codes import load
from dothall.core.words import say
from dothall_page.features.sharing.routes import SharePuzzleRoute
from dothall_page.features.sharing.sharing_screen import Offer, SharingScreen
from dothall_page.routing import Visit, screen_for
from dothall_page.widgets.board import thumbnail


@screen_for(SharePuzzleRoute)
class SharePuzzleScreen(SharingScreen):
    def __init__(self, visit: Visit, route: SharePuzzleRoute) -> None:
        super().__init__(visit)
        self._puzzle, self._position = route.parent, load(route.code)

    def _offer(self) -> Offer:
        about = say("Only one step leads to a win. Find it.")
        return Offer(self._puzzle, say("Puzzle"), thumbnail(self._position), about)
