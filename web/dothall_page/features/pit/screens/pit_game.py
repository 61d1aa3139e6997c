import random
from typing import NamedTuple

from dothall import BadCode
from dothall.core.markup import Markup
from dothall.core.pausable import Pausable
from dothall.core.words import quoted, say
from dothall.games.pit.arenas import ARENAS
from dothall.games.pit.computers import commanded
from dothall.games.pit.log import jumps_between
from dothall.games.pit.maps import read_link
from dothall.games.pit.pit import Pit
from dothall_page.actions import Action, Submit
from dothall_page.features.pit.choices import chosen, new_game
from dothall_page.features.pit.pit_screen import PitScreen, SkipToResult
from dothall_page.features.pit.routes import PitGameRoute
from dothall_page.features.pit.saves import PitGames, SavedPit
from dothall_page.routing import Screen, Visit, screen_for
from dothall_page.widgets.controls import tool

# With no pace, Go runs as fast as a head can slide.
_QUICKEST_SECONDS = 0.33
# Hunters can take a while to finish, so a skip shows how far it has got.
_SKIP_MILLISECONDS = 700
# Try again takes the place of Skip, which an impatient finger may still be tapping.
_SETTLE_MILLISECONDS = 1500


class ToggleClock(Action):
    once = True


class Tick(Action):
    pass


class RestartPit(Action):
    once = True
    #: Whether this is "Try again" after a game, which offers no Undo.
    after_the_end: bool = False


class UndoRestart(Action):
    once = True


class NewPit(Action):
    once = True


class LocalPit(NamedTuple):
    start: Pit
    mine: int = 1
    kind: str = "drifter"
    #: This is the number of seconds to a tick, or 0 if the child asks for each one.
    pace: float = 0
    #: It is saved under this name, or not at all if the name is empty.
    name: str = ""


@screen_for(PitGameRoute)
def open_pit(visit: Visit, route: PitGameRoute) -> Screen:
    start, saves = read_link(route.map), visit.shared.saves
    if not 1 <= route.snake <= len(start.snakes):
        raise BadCode(say("There is no snake {number}.", number=quoted(str(route.snake))))
    kind, pace = chosen(saves, "kind", route.against), float(chosen(saves, "pace"))
    return LocalPitScreen(visit, LocalPit(start, route.snake, kind, pace, route.saved_as))


class LocalPitScreen(PitScreen):
    def __init__(self, visit: Visit, local: LocalPit) -> None:
        self._pits, self._local = PitGames(visit.shared.store), local
        self._game = self._saved_game() or SavedPit(local.kind, random.randrange(2**30))
        #: These games were restarted. They stay in the menu's list until one is played out.
        self._abandoned: list[SavedPit] = []
        self._due = 0.0
        self._running = self._skipping = False
        pit = self._game.replayed(local.start, local.mine)
        super().__init__(visit, pit, self._game.kind, local.mine)

    def _saved_game(self) -> SavedPit | None:
        start, mine, _, _, name = self._local
        return self._pits.find(name, start, mine) if name else None

    def start(self) -> None:
        """Run the clock for a spectator only. A player must tap Go, even after the Rules."""
        self._catch_up()
        super().start()
        self._running, self._skipping = not self._mine, False
        self._reset_clock()

    def _catch_up(self) -> None:
        """Take up any moves that were saved from another tab or another entry in the history."""
        if (saved := self._saved_game()) and saved != self._game:
            self._resume(saved)
            self._running = self._skipping = False
            self._reset_clock()

    def act(self, action: Action) -> None:
        self._catch_up()
        match action:
            case ToggleClock():
                self._running = not self._running
                self._reset_clock()
            case Tick() | Submit():
                self._tick()
            case SkipToResult():
                self._skip()
            case RestartPit(after_the_end):
                self._abandoned += [self._game] if self._game.begun else []
                if self._abandoned and not after_the_end:
                    self._visit.tell(say("Back to the start."), UndoRestart(), say("Undo"))
                queue = self._queue_to_try_again() if after_the_end else ""
                self._begin(SavedPit(self._local.kind, random.randrange(2**30), queue=queue))
            case UndoRestart() if self._abandoned:
                self._begin(self._abandoned.pop())
            case NewPit() if self._arena:
                self._visit.navigator.replace(new_game(self._arena))
            case _:
                super().act(action)

    def _queue_to_try_again(self) -> str:
        return ""

    def _begin(self, game: SavedPit) -> None:
        self._resume(game)
        self._save()
        self.start()

    def _resume(self, game: SavedPit) -> None:
        self._visit.jobs.cancel("tick")
        self._game, self._kind, self._podium_wanted = game, game.kind, True
        self._set_pit(game.replayed(self._local.start, self._mine))

    def _command(self, queue: str) -> None:
        super()._command(queue)
        self._save()

    def _save(self) -> None:
        self._game = self._game._replace(queue=self._queue, finished=not self._playing)
        if self._local.name:
            self._pits.keep(self._local.name, self._game)

    def _reset_clock(self) -> None:
        self._visit.jobs.cancel("clock")
        self._running &= not self._finished
        if self._running:
            self._due = self._clock.now() + 1000 * (self._local.pace or _QUICKEST_SECONDS)
            self._count_down()

    def _count_down(self) -> None:
        left = self._due - self._clock.now()
        if left > 5:
            self._visit.jobs.later("clock", left % 1000 or 1000, self._count_down)
        else:
            self._tick()

    def _commanded(self, pit: Pit) -> Pausable[Pit]:
        kinds = {number: self._kind for number in pit.living if number != self._mine}
        return commanded(pit, kinds, self._game.seed)

    def _tick(self) -> None:
        if "tick" not in self._visit.jobs and not self._finished:
            self._visit.jobs.work("tick", self._commanded(self._pit), self._ticked)

    def _ticked(self, pit: Pit) -> None:
        # The player may have typed while the others were thinking.
        before = pit.command(self._mine, self._queue) if self._mine else pit
        after = before.tick()
        self._advance_to(after, [jumps_between(before, after)])
        self._reset_clock()

    def _advance_to(self, pit: Pit, log: list[list[int]]) -> None:
        if self._mine in self._pit.dead and pit.over:
            self._visit.jobs.later("settle", _SETTLE_MILLISECONDS, lambda: None)
        self._game = self._game._replace(log=(*self._game.log, *log))
        self._set_pit(pit)
        self._save()
        # They leave only the store, since the offer to undo a restart may still be showing.
        for game in self._abandoned if self._game.finished else ():
            self._pits.forget(self._local.name, game.seed)

    def _skip(self) -> None:
        def some_ticks(pit: Pit) -> Pausable[tuple[Pit, list[list[int]]]]:
            log, until = [], self._clock.now() + _SKIP_MILLISECONDS
            while not pit.over and self._clock.now() < until:
                before = yield from self._commanded(pit)
                pit = before.tick()
                log.append(jumps_between(before, pit))
                yield
            return pit, log

        def reached(found: tuple[Pit, list[list[int]]]) -> None:
            self._advance_to(*found)
            if not self._pit.over:
                self._skip()

        self._running, self._skipping = False, True
        self._reset_clock()
        self._visit.jobs.work("tick", some_ticks(self._pit), reached)

    def _seconds_left(self) -> float | None:
        counting = self._running and self._local.pace > 1
        return (self._due - self._clock.now()) / 1000 if counting else None

    @property
    def _others_command(self) -> bool:
        return self._kind != "drifter" and len(self._pit.living) > 1

    @property
    def _arena(self) -> str:
        """Return the name of the arena of this pit's size, if the child can start a new one."""
        size = len(self._pit.rows), len(self._pit.snakes)
        return next((name for name, usual in ARENAS.items() if usual == size and self._mine), "")

    def _clock_words(self) -> str:
        if self._pit.ticks or self._running or not self._mine:
            return super()._clock_words()
        return say("You are snake {number}. Tap Go!", number=self._mine)

    def _outlook(self) -> str:
        return say("Skipping to the end…") if self._skipping else super()._outlook()

    def _end_buttons(self) -> list[Markup]:
        if not self._finished:
            skip = say("Skip to the end")
            return [tool(skip, SkipToResult(), "skip", enabled=not self._skipping, cls="main")]
        settled, style = "settle" not in self._visit.jobs, None if self._arena else "main"
        again = tool(say("Try again"), RestartPit(True), "swap", enabled=settled, cls=style)
        other = tool(say("New pit"), NewPit(), "new", enabled=settled, cls="main")
        return [again, other] if self._arena else [again]

    def _clock_button(self, cls: str | None = None) -> Markup:
        label, picture = (say("Pause"), "pause") if self._running else (say("Go"), "play")
        return tool(label, ToggleClock(), picture, not (self._finished or self._skipping), cls=cls)

    def _beside_the_commands(self) -> list[Markup]:
        return [self._clock_button("main" if self._playing else None)]

    def _own_tools(self) -> list[Markup]:
        return [
            *([] if self._mine else [self._clock_button()]),
            tool(say("One tick"), Tick(), "next", not self._finished),
            tool(say("Restart"), RestartPit(), "undo"),
        ]
