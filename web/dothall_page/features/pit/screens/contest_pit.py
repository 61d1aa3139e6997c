from dothall.core.markup import Markup, tag
from dothall.core.words import say
from dothall.games.pit.contest_pits import INITIAL_TEST
from dothall.games.pit.forecast import Forecast, forecast
from dothall.games.pit.log import pit_after
from dothall.games.pit.pit import Pit
from dothall.rooms import protocol
from dothall.rooms.names import spoken_name
from dothall.rooms.protocol import SetQueue
from dothall_page.actions import Action, Submit, Typed
from dothall_page.features.pit.pit_screen import PitScreen, PitStatus, SkipToResult
from dothall_page.features.pit.routes import ContestPitRoute
from dothall_page.routing import Screen, Visit, screen_for
from dothall_page.widgets.controls import button, tool
from dothall_page.widgets.rooms import contest_state


class PauseContest(Action):
    once = True
    on: bool


@screen_for(ContestPitRoute)
def open_contest_pit(visit: Visit, route: ContestPitRoute) -> Screen | None:
    return ContestPitScreen(visit) if visit.session.contest else None


class ContestPitScreen(PitScreen):
    """This shows a pit that the server runs. `Membership` replaces it for a new pit or snake."""

    def __init__(self, visit: Visit) -> None:
        self._session = session = visit.session
        contest = session.contest
        assert contest
        self._contest, self._now = contest, session.now()
        self._paused = session.view["paused"]
        #: The replay's slider is at this tick.
        self._replayed: int | None = None
        super().__init__(visit, self._pit_now(), contest["kind"], contest["mine"], session.code)

    def _pit_now(self) -> Pit:
        contest = self._contest
        pit = pit_after(contest["rows"], contest["log"][: self._replayed])
        return pit.command(contest["mine"], contest["queue"]) if contest["mine"] else pit

    @property
    def _playing(self) -> bool:
        return not self._contest["standings"] and super()._playing

    def act(self, action: Action) -> None:
        match action:
            case Typed("replay", ticks):
                self._replayed = int(ticks)
                self._set_pit(self._pit_now())
            case SkipToResult():
                self._session.ask(protocol.SkipToEnd())
            case PauseContest(on):
                self._session.ask(protocol.Pause(on))
            case Submit():
                pass  # only the server's clock ticks
            case _:
                super().act(action)

    def _command(self, queue: str) -> None:
        if queue != self._queue:
            super()._command(queue)
            self._session.ask(SetQueue(queue))

    def update(self) -> None:
        latest, shown, before = self._session.contest, self._contest, self._queue
        assert latest
        self._now = self._session.count_down(self._visit.jobs)
        paused = self._session.view["paused"]
        if self._paused and not paused:
            self._follow()  # the window has been made afresh, and is scrolled to its corner
        self._paused = paused
        # A queue that is on its way to the server stays on the screen until it is answered.
        if isinstance(pending := self._session.pending, SetQueue) and latest["mine"]:
            latest = latest.copy()
            latest["queue"] = pending.queue
        if latest != shown or before != latest["queue"]:
            self._contest, self._kind = latest, latest["kind"]
            self._set_pit(self._pit_now())
        super().update()

    def _seconds_left(self) -> float | None:
        contest = self._contest
        if contest["standings"] or self._session.view["paused"]:
            return None
        left = contest["start"] + len(contest["log"]) * contest["pace"] - self._now
        # Ticks that are long overdue are being caught up with.
        return float(left) if left > -contest["pace"] and contest["pace"] > 1 else None

    @property
    def _commanders(self) -> list[int]:
        """Return the other live snakes that a person or a computer gives commands to."""
        people = len(self._contest["entrants"])
        others = (number for number in self._pit.living if number != self._mine)
        return [number for number in others if number <= people or self._kind != "drifter"]

    @property
    def _others_command(self) -> bool:
        return bool(self._commanders)

    def _forecast(self) -> Forecast:
        """Assume that the others pass the Initial Test, or all with a Jump are told of a win."""
        jumpers = self._commanders if self._pit.ticks < INITIAL_TEST else []
        return forecast(self._pit, self._mine, not self._far_sight, jumpers)

    def _outlook(self) -> str:
        if self._playing and self._pit.ticks < INITIAL_TEST and not self._queue.startswith("J"):
            return say("Your lane ends at a box. Queue a Jump first, or you will be stuck!")
        if not (self._mine or self._session.teaching):
            return say("You are watching.")
        return super()._outlook()

    def _entrant(self, number: int) -> str:
        names = self._contest["entrants"]
        return spoken_name(names[number - 1]) if number <= len(names) else ""

    def _name(self, number: int) -> str:
        return (number != self._mine and self._entrant(number)) or super()._name(number)

    def _full_name(self, number: int) -> str:
        if number == self._mine:
            return f"{self._entrant(number)} ({say('you')})"
        return self._entrant(number) or super()._full_name(number)

    def _status(self) -> PitStatus:
        status, view = super()._status(), self._session.view
        if not self._session.in_touch and not self._pit.over:
            return status._replace(main=say("Out of touch. Trying to get back…"))
        waiting = not self._contest["standings"] and (view["paused"] or not self._contest["log"])
        if waiting and (view["kind"] == "host" or view["kind"] == "entrant"):
            return status._replace(main=contest_state(view, self._now, self._clock))
        return status

    def _own_tools(self) -> list[Markup]:
        if not self._session.teaching:
            return []
        going, paused = not self._contest["standings"], self._paused
        return [tool(say("Pause"), PauseContest(not paused), "pause", going or paused, paused)]

    def _end_buttons(self) -> list[Markup]:
        contest = self._contest
        if contest["standings"]:
            span = {"min": 0, "max": len(contest["log"]), "value": self._pit.ticks}
            slider = tag("input", type="range", data_typed="replay", **span)
            return [tag("label", tag("b", say("Replay")), slider, cls="replay")]
        only_computers = contest["log"] and min(self._pit.living) > len(contest["entrants"])
        if only_computers and (self._mine or self._session.teaching):
            return [button(say("Skip to the end"), SkipToResult(), picture="skip", cls="main")]
        return []
