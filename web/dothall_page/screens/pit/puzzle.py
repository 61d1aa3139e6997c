"""Jumping Snake: one snake, one map, and a number of ticks to stay alive for."""

from dothall import BadCode
from dothall.games.pit.pit import Pit
from dothall.games.pit.puzzles import PUZZLES
from dothall.markup import Markup
from dothall.words import quoted, say
from dothall_page import routes
from dothall_page.platform.clock import Clock
from dothall_page.platform.display import Display
from dothall_page.screens.pit.play import LocalPitScreen
from dothall_page.screens.screen import Completed, Visit
from dothall_page.state.progress import pit_puzzle_key
from dothall_page.state.saves import Saves
from dothall_page.widgets.controls import tool
from dothall_page.widgets.players import plain_badge


class JumpingSnakeScreen(LocalPitScreen):
    def __init__(
        self, visit: Visit, display: Display, clock: Clock, number: int, saves: Saves
    ) -> None:
        """Raises BadCode if there is no such puzzle."""
        if not 1 <= number <= len(PUZZLES):
            raise BadCode(say("There is no puzzle called {name}.", name=quoted(str(number))))
        self._number, self._puzzle, self._saves = number, PUZZLES[number - 1], saves
        super().__init__(visit, display, clock, self._puzzle.pit)

    @property
    def _solved(self) -> bool:
        return self._pit.snakes[0].moves >= self._puzzle.target

    def _ticked(self, pit: Pit) -> None:
        super()._ticked(pit)
        if self._solved:
            key = pit_puzzle_key(self._number)
            self._saves.earn({key: 1})
            self._visit.navigator.finish(Completed(key))

    def _top(self) -> Markup:
        done = pit_puzzle_key(self._number) in self._saves.progress
        title = say("Puzzle {number}", number=self._number)
        return plain_badge(title, "★" * self._puzzle.grade, "star" if done else None)

    def _own_tools(self) -> list[Markup]:
        share = tool(say("Share"), routes.SharePitPuzzle(self._number), "out")
        return [*super()._own_tools(), share]

    def _news(self) -> tuple[str, str]:
        if self._solved:
            return say("You did it! No queue lasts longer."), ""
        main, aside = super()._news()
        goal = say("Stay alive for {count} ticks.", count=self._puzzle.target)
        return goal, main if self._pit.over else aside
