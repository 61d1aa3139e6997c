"""Jumping Snake: one snake, one map, and a number of ticks to stay alive for."""

from typing import TYPE_CHECKING

from dothall.games.pit.pit import Pit
from dothall.games.pit.puzzles import PUZZLES
from dothall.markup import Markup, tag
from dothall.words import say
from dothall_page.screens.pit.play import PitScreen
from dothall_page.widgets.controls import art

if TYPE_CHECKING:
    from dothall_page.shell.app import App


def progress_key(number: int) -> str:
    return f"jumping-snake/{number}"


class JumpingSnakeScreen(PitScreen):
    def __init__(self, app: "App", number: int) -> None:
        self.number, self.puzzle = number, PUZZLES[number - 1]
        super().__init__(app, self.puzzle.pit, (f"puzzle-{number}", ""))

    @property
    def solved(self) -> bool:
        return self.pit.snakes[0].moves >= self.puzzle.target

    def _ticked(self, pit: Pit) -> None:
        super()._ticked(pit)
        if self.solved:
            self.app.store.earn({progress_key(self.number): 1})

    def top(self) -> Markup:
        title = (
            tag("b", say("Puzzle {number}", number=self.number)),
            tag("span", "★" * self.puzzle.grade),
        )
        done = progress_key(self.number) in self.app.store.save.progress
        return tag("li", art("star") if done else None, tag("div", title, cls="who"), cls="badge")

    def news(self) -> tuple[str, str]:
        goal = say("Stay alive for {count} ticks.", count=self.puzzle.target)
        if self.solved:
            return say("You did it! No queue lasts longer."), ""
        main, aside = super().news()
        return goal, main if self.pit.over else aside
