from dothall.core.words import labelled, say
from dothall.games.pit.demos import DEMOS
from dothall.games.pit.forecast import forecast
from dothall.games.pit.picture import Viewer, pit_shapes
from dothall.games.pit.pit import Pit
from dothall_page.board.animated_rules import AnimatedRulesScreen
from dothall_page.board.pit_board import pit_board
from dothall_page.features.pit.queue_input import COMMANDS
from dothall_page.features.pit.routes import PitRulesRoute
from dothall_page.routing import Region, Visit, region, screen_for
from dothall_page.widgets.stage import status_line


@screen_for(PitRulesRoute)
class PitRulesScreen(AnimatedRulesScreen[Pit]):
    def __init__(self, visit: Visit, route: PitRulesRoute) -> None:
        super().__init__(visit, [(demo.title, demo.rule) for demo in DEMOS])

    @property
    def look(self) -> str:
        return "pit"

    def frames_of(self, chapter: int) -> list[Pit]:
        demo = DEMOS[chapter]
        pits = [Pit.start(tuple(demo.rows.split())).command(1, demo.queue)]
        while not pits[-1].over:
            pits.append(pits[-1].tick())
        return pits

    def milliseconds(self, frame: Pit) -> int:
        return 2500 if frame.over or not frame.ticks else 800

    def scene(self, frame: Pit, title: str) -> tuple[Region, Region]:
        ahead = forecast(frame, 1) if frame.snakes[0].queue and not frame.over else None
        board = pit_board(frame.rows, pit_shapes(frame, Viewer(1, ahead)), title)
        commands = ", ".join(say(COMMANDS[letter][1]) for letter in frame.snakes[0].queue)
        line = status_line(labelled(say("Your commands"), commands or "–"))
        return line, region("pit", "div", (board,), cls="window")
