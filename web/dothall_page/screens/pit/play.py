"""A pit that this tablet runs."""

import random

from dothall.games.pit.computers import commanded
from dothall.games.pit.pit import Pit
from dothall.markup import Markup
from dothall.words import say
from dothall_page.actions import Action, Submit
from dothall_page.platform.clock import Clock
from dothall_page.platform.display import Display
from dothall_page.screens.pit.pit_screen import PitScreen
from dothall_page.screens.screen import Visit
from dothall_page.widgets.controls import button


class ToggleClock(Action):
    once = True


class Tick(Action):
    pass


class RestartPit(Action):
    pass


class LocalPitScreen(PitScreen):
    def __init__(
        self,
        visit: Visit,
        display: Display,
        clock: Clock,
        pit: Pit,
        kind: str = "drifter",
        pace: float = 0,
        mine: int = 1,
    ) -> None:
        """`pace` is seconds to a tick, or 0 for tick by tick."""
        super().__init__(visit, display, pit, kind, mine)
        self._clock, self._first, self._pace = clock, pit, pace
        self._seed = random.randrange(2**30)
        self._running, self._due = False, 0.0

    def start(self) -> None:
        """A child's own snake waits for Go, also after a look at the Rules."""
        super().start()
        self._running = not self._mine
        self._wind()

    def act(self, action: Action) -> None:
        match action:
            case ToggleClock():
                self._running = not self._running
                self._wind()
            case Tick() | Submit():
                self._tick()
            case RestartPit():
                self._visit.tasks.cancel("tick")
                self._seed += 1
                self._set_pit(self._first)
                self._command("")
                self.start()
            case _:
                super().act(action)

    def _wind(self) -> None:
        self._visit.tasks.cancel("clock")
        if self._running and not self._pit.over:
            self._due = self._clock.now() + 1000 * (self._pace or 0.25)
            self._count_down()

    def _count_down(self) -> None:
        left = self._due - self._clock.now()
        if left > 5:
            self._visit.tasks.later("clock", left % 1000 or 1000, self._count_down)
        else:
            self._tick()

    def _tick(self) -> None:
        if "tick" not in self._visit.tasks:
            kinds = {number: self._kind for number in self._pit.living if number != self._mine}
            self._visit.tasks.work("tick", commanded(self._pit, kinds, self._seed), self._ticked)

    def _ticked(self, pit: Pit) -> None:
        # The player may have typed while the others were thinking.
        self._set_pit((pit.command(self._mine, self._queue) if self._mine else pit).tick())
        if not self._problem:
            self._typed = self._queue
        self._wind()

    def _seconds_left(self) -> float | None:
        counting = self._running and self._pace >= 1
        return (self._due - self._clock.now()) / 1000 if counting else None

    def _after_play(self) -> list[Markup]:
        return [button(say("Try again"), RestartPit(), picture="swap", cls="main")]

    def _own_tools(self) -> list[Markup]:
        going = not self._pit.over
        label, picture = (say("Pause"), "pause") if self._running else (say("Go"), "play")
        return [
            button(label, ToggleClock(), picture=picture, enabled=going),
            button(say("Tick"), Tick(), picture="next", enabled=going),
            button(say("New"), RestartPit(), picture="new"),
        ]
