"""This screen shares a Jumping Snake puzzle. It needs the pit, so it has its own archive."""

from dothall import BadCode
from dothall.core.words import quoted, say
from dothall.games.pit.picture import Viewer
from dothall.games.pit.puzzles import PUZZLES
from dothall_page.board.pit_board import pit_picture
from dothall_page.features.pit.routes import PitPuzzleRoute
from dothall_page.features.sharing.routes import SharePitPuzzleRoute
from dothall_page.features.sharing.sharing_screen import Offer, SharingScreen
from dothall_page.routing import Visit, screen_for


@screen_for(SharePitPuzzleRoute)
class SharePitPuzzleScreen(SharingScreen):
    _settings_offered = ("lang",)

    def __init__(self, visit: Visit, route: SharePitPuzzleRoute) -> None:
        super().__init__(visit)
        if not 1 <= route.number <= len(PUZZLES):
            raise BadCode(say("There is no puzzle called {name}.", name=quoted(str(route.number))))
        self._number = route.number

    def _offer(self) -> Offer:
        puzzle = PUZZLES[self._number - 1]
        return Offer(
            PitPuzzleRoute(self._number),
            f"{say('Jumping Snake')} {self._number}",
            pit_picture(puzzle.pit, say("Preview"), Viewer(mine=1)),
            say("Stay alive for {count} ticks.", count=puzzle.target),
        )
