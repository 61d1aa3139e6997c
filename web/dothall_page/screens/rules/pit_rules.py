"""The rules of the Snakepit."""

from dothall.games.pit.demos import DEMOS
from dothall.games.pit.picture import Viewer
from dothall.games.pit.pit import Pit
from dothall.words import say
from dothall_page.screens.rules.film import FilmScreen
from dothall_page.screens.screen import Visit
from dothall_page.widgets.pit_board import pit_picture
from dothall_page.widgets.regions import Region, region
from dothall_page.widgets.stage import status_line


class PitRulesScreen(FilmScreen[Pit]):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, [(demo.title, demo.rule) for demo in DEMOS])

    def film(self, chapter: int) -> list[Pit]:
        demo = DEMOS[chapter]
        pits = [Pit.start(tuple(demo.rows.split())).command(1, demo.queue)]
        while not pits[-1].over:
            pits.append(pits[-1].tick())
        return pits

    def milliseconds(self, frame: Pit) -> int:
        return 2500 if frame.over or not frame.ticks else 800

    def scene(self, frame: Pit, title: str) -> tuple[Region, Region]:
        queue = f"{say('Your pending moves')}: {frame.snakes[0].queue or '–'}"
        return status_line(queue), region(
            "pit", "div", pit_picture(frame, title, Viewer(1)), cls="window"
        )
