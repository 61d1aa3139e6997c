"""The pit's rules, played by the real engine."""

from typing import TYPE_CHECKING

from dothall.games.pit.arenas import DEMOS
from dothall.games.pit.maps import read_map
from dothall.games.pit.picture import draw_pit
from dothall.games.pit.pit import Pit
from dothall.markup import Markup
from dothall.words import say
from dothall_page.screens.rules.game_rules import FilmScreen
from dothall_page.screens.screen import Screen
from dothall_page.widgets.stage import status_line

if TYPE_CHECKING:
    from dothall_page.shell.app import App


class PitRulesScreen(FilmScreen[Pit]):
    def __init__(self, app: "App", back: Screen) -> None:
        super().__init__(app, [(demo.title, demo.rule) for demo in DEMOS], back)

    def film(self) -> list[Pit]:
        demo = DEMOS[self.chapter]
        pits = [read_map(demo.rows.replace(" ", "\n")).command(1, demo.queue)]
        while not pits[-1].over:
            pits.append(pits[-1].tick())
        return pits

    def milliseconds(self, frame: Pit) -> int:
        return 2500 if frame.over or not frame.ticks else 800

    def scene(self, frame: Pit, title: str) -> tuple[Markup, Markup]:
        queue = f"{say('Your pending moves')}: {frame.snakes[0].queue or '–'}"
        return status_line(queue), draw_pit(frame, title, mine=1)
