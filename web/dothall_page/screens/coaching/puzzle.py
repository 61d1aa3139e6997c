"""One step wins: find it."""

from itertools import count
from typing import TYPE_CHECKING

from dothall.game import Puzzle
from dothall.games.ariadne.rules import Hall
from dothall.games.ariadne.search.puzzles import make_puzzle, refutation
from dothall.grid import Grid
from dothall.markup import Markup, tag
from dothall.position import Position
from dothall.words import say, say_count
from dothall_page.screens.board_screen import BoardScreen
from dothall_page.state.progress import puzzle_key
from dothall_page.state.saved_game import PERSON, SavedGame
from dothall_page.widgets.controls import button
from dothall_page.widgets.players import badge

if TYPE_CHECKING:
    from dothall_page.shell.app import App


class PuzzleScreen(BoardScreen):
    def __init__(self, app: "App", grade: int, seed: int) -> None:
        super().__init__(app)
        self.grade, self.seed = grade, seed
        self.puzzle: Puzzle[Hall] | None = None
        self.hall = Hall.start(Grid(5, 5))

    @property
    def position(self) -> Position:
        return self.hall

    @property
    def listening(self) -> bool:
        return self.puzzle is not None and self.hall == self.puzzle.position

    @property
    def _tried(self) -> tuple[str, ...]:
        return self.hall.moves[len(self.puzzle.position.moves) :] if self.puzzle else ()

    @property
    def _solved(self) -> bool:
        return self.puzzle is not None and self._tried == (self.puzzle.answer,)

    def enter(self) -> None:
        self.app.table.show_elsewhere("", {"puzzle": f"{self.grade}-{self.seed}"})
        if self.puzzle:
            self.do_retry()
        else:
            self.app.jobs.work("puzzle", make_puzzle(self.grade, self.seed), self._set)

    def _set(self, puzzle: Puzzle[Hall]) -> None:
        self.puzzle, self.hall = puzzle, puzzle.position

    def moved(self, after: Position) -> None:
        assert isinstance(after, Hall)
        self.hall = after
        if self._solved:
            self.app.store.earn({puzzle_key(self.grade, self.seed): 1})
        else:
            self.app.jobs.work("reply", refutation(after), self._reply)

    def _reply(self, move: str) -> None:
        self.app.jobs.later("reply", 700, lambda: setattr(self, "hall", self.hall.play(move)))

    def do_retry(self) -> None:
        self.app.jobs.cancel("reply")
        if self.puzzle:
            self.hall = self.puzzle.position

    def do_grade(self, grade: str) -> None:
        self.app.show(PuzzleScreen(self.app, int(grade), self.seed))

    def do_next(self) -> None:
        progress = self.app.store.save.progress
        # After the puzzle of the day, whose seed is a date, start from the first.
        seeds = count(self.seed + 1 if self.seed < 10**7 else 1)
        seed = next(seed for seed in seeds if puzzle_key(self.grade, seed) not in progress)
        self.app.show(PuzzleScreen(self.app, self.grade, seed))

    def do_play_out(self) -> None:
        seats = ("daedalus", PERSON) if self.hall.player == 0 else (PERSON, "daedalus")
        self.app.table.begin(SavedGame.at(self.hall, seats))
        self.app.show_game()

    def view(self) -> Markup:
        me = self.puzzle.position.player if self.puzzle else 0
        today = self.seed == self.app.device.today()
        title = say("Puzzle of the day") if today else say("Puzzle {number}", number=self.seed)
        done = puzzle_key(self.grade, self.seed) in self.app.store.save.progress
        about = tag("b", title), tag("span", say("solved") if done else "★" * self.grade)
        top = badge(self.hall, me, say("You")), tag("li", tag("div", about, cls="who"), cls="badge")
        offers = [
            button(
                "★" * grade,
                "grade",
                grade,
                pressed=grade == self.grade,
                aria_label=say("Grade {number}", number=grade),
            )
            for grade in (1, 2, 3)
        ]
        if self._solved and not self.hall.over:
            offers = [button(say("Play it out"), "play_out", picture="play")]
        elif self._tried and not self._solved:
            offers = [button(say("Try again"), "retry", picture="undo", cls="main")]
        tools = [
            button(say("Games"), "games", picture="map"),
            self.help_button(),
            button(say("Rules"), "rules", picture="rules"),
            button(say("Print"), "print", picture="print"),
            button(say("Next"), "next", picture="next", cls="main" if self._solved else None),
        ]
        return self.stage(
            "puzzle", title, top, self.line(*self._news()), self.picture(), offers, tools
        )

    def _news(self) -> tuple[str, str]:
        if not self.puzzle:
            return say("Working it out…"), ""
        if self._solved:
            return say("Yes! That is the only step that wins."), ""
        if len(self._tried) > 1:
            return say("Not that one."), say("The reply {move} beats it.", move=self._tried[1])
        if self._tried:
            return say("Hmm…"), ""
        return say("One step wins: find it."), say_count(
            "It leaves the other thread stuck at once.",
            "The win takes {count} of your steps.",
            self.grade,
        )
