"""In a Jumping Snake puzzle, one snake must stay alive for a given number of ticks."""

from dothall import BadCode
from dothall.core.markup import Markup
from dothall.core.pictures.marks import celebration
from dothall.core.pictures.shapes import Shape
from dothall.core.words import quoted, say
from dothall.games.pit.forecast import Forecast
from dothall.games.pit.picture import Viewer, grid_of
from dothall.games.pit.pit import LONGEST_QUEUE, Pit
from dothall.games.pit.puzzles import PUZZLES
from dothall_page.actions import Action
from dothall_page.board.players import plain_badge
from dothall_page.features.pit.pit_screen import PitStatus
from dothall_page.features.pit.routes import PitMenuRoute, PitPuzzleRoute
from dothall_page.features.pit.screens.pit_game import LocalPit, LocalPitScreen
from dothall_page.features.sharing.routes import SharePitPuzzleRoute
from dothall_page.routing import Visit, screen_for
from dothall_page.state.progress import pit_puzzle_key
from dothall_page.state.saves import Saves
from dothall_page.widgets.controls import button, tool


class NextPitPuzzle(Action):
    once = True


def first_unsolved(saves: Saves) -> int:
    """Return the number of the first unsolved puzzle, or 0 if all are solved."""
    numbers = range(1, len(PUZZLES) + 1)
    return next((number for number in numbers if pit_puzzle_key(number) not in saves.progress), 0)


@screen_for(PitPuzzleRoute)
class PitPuzzleScreen(LocalPitScreen):
    def __init__(self, visit: Visit, route: PitPuzzleRoute) -> None:
        if not 1 <= route.number <= len(PUZZLES):
            raise BadCode(say("There is no puzzle called {name}.", name=quoted(str(route.number))))
        self._number, self._puzzle = route.number, PUZZLES[route.number - 1]
        super().__init__(visit, LocalPit(self._puzzle.pit, name=route.saved_as))

    @property
    def _lasted(self) -> int:
        return self._pit.snakes[0].moves

    @property
    def _solved(self) -> bool:
        return self._lasted >= self._puzzle.target

    @property
    def _finished(self) -> bool:
        return self._solved or self._pit.over

    @property
    def _next(self) -> int:
        """Return the next puzzle's number or, after the last, that of any unsolved one, or 0."""
        return self._number + 1 if self._number < len(PUZZLES) else first_unsolved(self._saves)

    def act(self, action: Action) -> None:
        if isinstance(action, NextPitPuzzle):
            onward = PitPuzzleRoute(self._next) if self._next else PitMenuRoute()
            self._visit.navigator.replace(onward)
        else:
            super().act(action)

    def _queue_to_try_again(self) -> str:
        return (self._game.spent + self._queue).rstrip(".").replace(".", "B")[:LONGEST_QUEUE]

    def _ticked(self, pit: Pit) -> None:
        if pit.is_blocked(1):
            self._game = self._game._replace(spent=self._game.spent + (self._queue[:1] or "."))
        super()._ticked(pit)
        if self._solved:
            self._saves.earn({pit_puzzle_key(self._number): 1})

    def _forecast(self) -> Forecast:
        return super()._forecast().aiming_for(self._puzzle.target - self._lasted)

    def _shapes(self, viewer: Viewer) -> list[Shape]:
        confetti = [celebration(grid_of(self._pit.rows))] if self._solved else []
        return [*super()._shapes(viewer), *confetti]

    def _top(self) -> Markup:
        done = pit_puzzle_key(self._number) in self._saves.progress
        title = f"{say('Puzzle {number}', number=self._number)} {'★' * self._puzzle.grade}"
        goal = say("Stay alive for {count} ticks.", count=self._puzzle.target)
        return plain_badge(title, goal, "star" if done else None)

    def _tools(self) -> list[Markup]:
        share = tool(say("Share"), SharePitPuzzleRoute(self._number), "out")
        return [*super()._tools(), share]

    def _end_buttons(self) -> list[Markup]:
        if not self._solved:
            return super()._end_buttons()
        label = say("Next puzzle") if self._next else say("All done!")
        return [button(label, NextPitPuzzle(), picture="next", cls="main")]

    def _status(self) -> PitStatus:
        target, ahead = self._puzzle.target, self._prediction
        count = say("Ticks: {count} of {target}.", count=self._lasted, target=target)
        if self._solved:
            return PitStatus(say("You did it! No queue lasts longer."), count, "ended won")
        if not ahead:
            return PitStatus(count, say("Stuck! Try a jump at another obstacle."), "missed")
        if ahead.dies:
            reach = say("On the dots, you get to tick {count}.", count=self._lasted + ahead.moves)
            advice = f"{reach} {say('Only you can change it.')}"
        elif ahead.place:
            advice = say("On the dots, you make it!")
        elif self._pit.ticks:
            advice = say("The dots show your way.")
        else:
            advice = say("Give a command for each obstacle, then tap Go.")
        return PitStatus(count, self._input_problem() or advice)
