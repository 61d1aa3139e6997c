"""A Jumping Snake puzzle, to share. It is in an archive of its own, which needs the pit."""

from collections.abc import Mapping

from dothall import BadCode
from dothall.core.words import quoted, say
from dothall.games.pit.picture import Viewer
from dothall.games.pit.puzzles import PUZZLES
from dothall_page.board.pit_board import pit_picture
from dothall_page.features.pit.routes import PitPuzzleRoute
from dothall_page.features.sharing.routes import SharePitPuzzleRoute
from dothall_page.features.sharing.screens.share import ShareScreen
from dothall_page.features.sharing.subjects import Offer, Shareable
from dothall_page.routing.screen import Screen, Visit, screen_for


class SharedPitPuzzle(Shareable):
    settings = ("lang",)

    def __init__(self, number: int) -> None:
        """Raises BadCode if there is no such puzzle."""
        if not 1 <= number <= len(PUZZLES):
            raise BadCode(say("There is no puzzle called {name}.", name=quoted(str(number))))
        self._number = number

    def offer(self, chosen: Mapping[str, str]) -> Offer:
        puzzle = PUZZLES[self._number - 1]
        return Offer(
            PitPuzzleRoute(self._number),
            f"{say('Jumping Snake')} {self._number}",
            pit_picture(puzzle.pit, say("Preview"), Viewer(mine=1)),
            say("Stay alive for {count} ticks.", count=puzzle.target),
        )


@screen_for(SharePitPuzzleRoute)
def open_share_pit_puzzle(visit: Visit, route: SharePitPuzzleRoute) -> Screen:
    return ShareScreen(visit, route, SharedPitPuzzle(route.number))
