"""This screen shares one puzzle."""

from collections.abc import Mapping

from dothall.codes import load
from dothall.core.position import Position
from dothall.core.words import say
from dothall_page.features.sharing.routes import SharePuzzleRoute
from dothall_page.features.sharing.screens.share import ShareScreen
from dothall_page.features.sharing.subjects import Offer, Shareable
from dothall_page.routing.route import Route
from dothall_page.routing.screen import Screen, Visit, screen_for
from dothall_page.widgets.board import thumbnail


class SharedPuzzle(Shareable):
    def __init__(self, route: Route, position: Position) -> None:
        self._route, self._position = route, position

    def offer(self, chosen: Mapping[str, str]) -> Offer:
        about = say("One step wins: find it.")
        return Offer(self._route, say("Puzzle"), thumbnail(self._position), about)


@screen_for(SharePuzzleRoute)
def open_share_puzzle(visit: Visit, route: SharePuzzleRoute) -> Screen:
    return ShareScreen(visit, route, SharedPuzzle(route.parent, load(route.code)))
