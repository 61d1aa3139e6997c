from dothall import BadCode
from dothall.core.markup import Markup
from dothall.core.pictures.shapes import Shape, Token
from dothall.core.words import quoted, say
from dothall.games.pit.forecast import Forecast
from dothall.games.pit.picture import Viewer, spot_of
from dothall.games.pit.pit import Pit
from dothall.games.pit.tutorial import STEPS
from dothall_page.actions import Action
from dothall_page.board.players import plain_badge
from dothall_page.board.tools import back_tool
from dothall_page.features.pit.pit_screen import PitStatus
from dothall_page.features.pit.routes import PitPuzzleRoute, PitTutorialRoute
from dothall_page.features.pit.screens.pit_game import LocalPit, LocalPitScreen, RestartPit
from dothall_page.features.pit.screens.pit_puzzle import first_unsolved
from dothall_page.routing import Visit, screen_for
from dothall_page.state.progress import PIT_TUTORIAL
from dothall_page.widgets.controls import button, tool

_PACE = 0.6


class NextPitStep(Action):
    once = True
    skips_the_rest: bool = False


@screen_for(PitTutorialRoute)
class PitTutorialScreen(LocalPitScreen):
    """In a step with one command to learn, the snake sets off alone and waits at the obstacle."""

    def __init__(self, visit: Visit, route: PitTutorialRoute) -> None:
        if not 1 <= route.step <= len(STEPS):
            raise BadCode(say("There is no screen called {name}.", name=quoted(str(route.step))))
        self._number, self._step = route.step, STEPS[route.step - 1]
        self._one_command, self._commanded_yet = len(self._step.answer) == 1, False
        super().__init__(visit, LocalPit(self._step.pit, pace=_PACE))

    @property
    def _at_the_star(self) -> bool:
        return self._pit.heads[0] == self._step.star

    @property
    def _finished(self) -> bool:
        return self._at_the_star or self._pit.over

    @property
    def _waiting(self) -> bool:
        return self._one_command and self._pit.is_blocked(1) and not self._commanded_yet

    def start(self) -> None:
        super().start()
        self._run_if_ready()

    def act(self, action: Action) -> None:
        match action:
            case NextPitStep(skips_the_rest=False) if self._number < len(STEPS):
                self._visit.navigator.replace(PitTutorialRoute(self._number + 1))
            case NextPitStep():
                self._visit.navigator.replace(PitPuzzleRoute(first_unsolved(self._saves) or 1))
            case _:
                self._commanded_yet &= not isinstance(action, RestartPit)
                super().act(action)

    def _command(self, queue: str) -> None:
        super()._command(queue)
        if not self._running:
            self._run_if_ready()

    def _run_if_ready(self) -> None:
        if self._one_command:
            self._running = bool(self._queue) or not self._waiting
            self._reset_clock()

    def _tick(self) -> None:
        if self._queue or not self._waiting:
            super()._tick()

    def _ticked(self, pit: Pit) -> None:
        queue = self._queue
        super()._ticked(pit)
        self._commanded_yet |= self._queue != queue
        self._run_if_ready()
        if self._at_the_star and self._number == len(STEPS):
            self._saves.earn({PIT_TUTORIAL: 1})

    def _shapes(self, viewer: Viewer) -> list[Shape]:
        floor, *others = super()._shapes(viewer)
        star = Token(spot_of(self._pit.rows, self._step.star), "star", "goal")
        return [floor, star, *others]

    def _forecast(self) -> Forecast:
        """Look ahead as far as the star or, until a command is given, the first obstacle."""
        whole = super()._forecast()
        if not (self._queue or self._commanded_yet):
            first = whole.obstacles[0]
            return whole.up_to(first.moves)._replace(obstacles=(first,))
        star = self._step.star
        return whole.up_to(whole.squares.index(star)) if star in whole.squares else whole

    def _top(self) -> Markup:
        count = say("Step {number} of {count}", number=self._number, count=len(STEPS))
        return plain_badge(say(self._step.title), count, "face-curly")

    def _status(self) -> PitStatus:
        if self._at_the_star:
            return PitStatus(say("You reached the star!"), say(self._step.lesson), "ended right")
        if self._pit.over:
            return PitStatus(say("Stuck! That was the wrong way."), say(self._step.task), "missed")
        if self._one_command and not self._waiting:
            return PitStatus(say("Your snake crawls by itself."), say("Get it to the star."))
        marks = say("Each command has a numbered mark where it is spent.")
        aside = "" if self._one_command else marks
        return PitStatus(say(self._step.task), self._input_problem() or aside)

    def _end_buttons(self) -> list[Markup]:
        if not self._at_the_star:
            return super()._end_buttons()
        label = say("Next") if self._number < len(STEPS) else say("Jumping Snake")
        return [button(label, NextPitStep(), picture="next", cls="main")]

    def _beside_the_commands(self) -> list[Markup]:
        return [] if self._one_command else super()._beside_the_commands()

    def _tools(self) -> list[Markup]:
        return [back_tool(), tool(say("Skip"), NextPitStep(True), "skip")]
