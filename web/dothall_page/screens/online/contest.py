"""A Snakepit contest: the teacher's schedule, the way in, and the pit as the server runs it."""

from typing import TYPE_CHECKING, cast

from dothall import IllegalMove
from dothall.games.pit.computers import COMPUTERS
from dothall.games.pit.foresight import forecast
from dothall.games.pit.maps import MOST_SNAKES
from dothall.games.pit.picture import draw_pit
from dothall.games.pit.pit import Pit, read_queue
from dothall.games.pit.puzzles import PUZZLES
from dothall.markup import Content, Markup, tag
from dothall.rooms.contest import pit_of
from dothall.rooms.model import Contest
from dothall.rooms.names import spoken_name
from dothall.rooms.views import RoomView
from dothall.words import say
from dothall_page.screens.pit.play import PitScreen
from dothall_page.screens.screen import Screen
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import choice_field, stepper_field, text_field

if TYPE_CHECKING:
    from dothall_page.screens.online.session import Session
    from dothall_page.shell.app import App

_PACES = {"1": "1 s", "3": "3 s", "10": "10 s", "60": "1 min", "600": "10 min", "7200": "2 h"}


class ScheduleScreen(Screen):
    def __init__(self, app: "App", session: "Session") -> None:
        super().__init__(app)
        self.session, self.kind, self.pace, self.puzzle = session, "hermit", "3", 0
        self.snakes = min(max(len(session.view["pupils"]), 4), MOST_SNAKES)
        self.start = app.device.clock_face(session.now() + 240)

    def do_kind(self, kind: str) -> None:
        self.kind = kind

    def do_pace(self, pace: str) -> None:
        self.pace = pace

    def do_qualify(self, number: str) -> None:
        self.puzzle = int(number)

    def do_snakes(self, count: str) -> None:
        self.snakes = int(count)

    def do_when(self, text: str = "") -> None:
        self.start = text

    def do_submit(self) -> None:
        choices = {
            "pace": int(self.pace),
            "snakes": self.snakes,
            "puzzle": self.puzzle,
            "kind": self.kind,
        }
        start = self.app.device.read_clock_face(self.start)
        self.session.ask("contest", lambda _: self.do_resume(), start=start, **choices)

    def view(self) -> Markup:
        when = tag("input", type="datetime-local", value=self.start, data_typed="when")
        fields = (
            tag("label", tag("b", say("Starts")), when, cls="field"),
            choice_field(say("Pace"), "pace", self.pace, _PACES),
            stepper_field(say("Snakes"), "snakes", self.snakes, range(2, MOST_SNAKES + 1)),
            choice_field(
                say("In empty seats"),
                "kind",
                self.kind,
                {k: say(c.title) for k, c in COMPUTERS.items()},
            ),
            stepper_field(
                say("Puzzle to qualify"),
                "qualify",
                self.puzzle,
                range(len(PUZZLES) + 1),
                "" if self.puzzle else "–",
            ),
        )
        return page("schedule", say("New contest"), fields, button(say("OK"), "submit", cls="main"))


class EntryScreen(Screen):
    """Between contests: the points so far, and the way into the next."""

    def __init__(self, app: "App", session: "Session") -> None:
        super().__init__(app)
        self.session, self.typed = session, ""

    def do_typed(self, text: str = "") -> None:
        self.typed = "".join(letter for letter in text.upper() if letter in "JB")[:50]

    def do_submit(self) -> None:
        self.session.ask("enter", lambda _: self.do_watch(), queue=self.typed)

    def do_watch(self) -> None:
        self.app.show(ContestScreen(self.app, self.session))

    def view(self) -> Markup:
        view = self.session.view
        contest, back = view["contest"], "resume" if "pupils" in view else "leave"
        rows = (
            tag("li", f"{spoken_name(row['name'])}: {row['points']:g}") for row in view["leaders"]
        )
        leaders = tag("section", tag("h2", say("Points")), tag("ol", rows), cls="prose")
        news = self._contest(contest) if contest else tag("p", say("Waiting for the next game…"))
        return page(
            "entry", f"{say('Snakepit')}: {spoken_name(view['name'])}", news, leaders, back=back
        )

    def _contest(self, contest: RoomView) -> list[Content]:
        parts: list[Content] = [
            tag("p", f"{say('Starts')}: {self.app.device.local_time(contest['start'])}")
        ]
        if not (contest["mine"] or contest["log"]):
            if contest["puzzle"]:
                puzzle = PUZZLES[contest["puzzle"] - 1]
                pit = puzzle.pit.command(1, self.typed)
                ahead, goal = (
                    forecast(pit, 1),
                    say("Stay alive for {count} ticks.", count=puzzle.target),
                )
                parts += (
                    tag("p", f"{say('Puzzle to qualify')}. {goal} ({ahead.life})", role="status"),
                    tag("div", draw_pit(pit, goal, 1, ahead), cls="pit-preview"),
                    text_field(f"{say('Your pending moves')} (J, B)", "typed", self.typed),
                )
            parts.append(button(say("Enter the contest"), "submit", cls="main"))
        return [*parts, button(say("Go to the pit"), "watch")]


class ContestScreen(PitScreen):
    def __init__(self, app: "App", session: "Session") -> None:
        self.session, self.contest = session, session.view["contest"]
        #: The tick that the replay is at.
        self.replayed: int | None = None
        super().__init__(
            app,
            self._pit_now(),
            ("", ""),
            self.contest["kind"],
            self.contest["pace"],
            self.contest["mine"],
        )
        self.running, self.typed = True, self.queue

    def _pit_now(self) -> Pit:
        contest = self.contest
        pit = pit_of(cast(Contest, contest), self.replayed)
        return pit.command(contest["mine"], contest["queue"]) if contest["mine"] else pit

    def enter(self) -> None:
        self.follow()
        self._count_down()

    def _count_down(self) -> None:
        self.app.jobs.later("clock", 1000, self._count_down)

    def seconds_left(self) -> float:
        return float(
            self.contest["start"] + len(self.contest["log"]) * self.pace - self.session.now()
        )

    @property
    def playing(self) -> bool:
        return not self.contest["standings"] and super().playing

    def do_queue(self, text: str = "") -> None:
        super().do_queue(text)
        try:
            self.session.ask("queue", queue=read_queue(text))
        except IllegalMove:
            return  # it is on the screen already

    def do_tick(self) -> None:
        """Only the server's clock ticks."""

    def do_scrub(self, ticks: str) -> None:
        self.replayed = int(ticks)
        self.pit = self._pit_now()

    def name(self, number: int) -> str:
        names = self.contest["entrants"]
        if number != self.mine and number <= len(names):
            return f"{number} {spoken_name(names[number - 1])}"
        return super().name(number)

    def news(self) -> tuple[str, str]:
        main, aside = super().news()
        if not self.session.in_touch:
            return say("Out of touch. Trying to get back…"), aside
        if not self.contest["log"]:
            return f"{say('Starts')}: {self.app.device.local_time(self.contest['start'])}", aside
        return main, aside

    def view(self) -> Markup:
        latest = self.session.view["contest"]
        # A queue that is on its way to the server stays on the screen until it arrives.
        if (
            latest != self.contest
            and latest["start"] == self.contest["start"]
            and not self.session.pending
        ):
            if latest["log"] != self.contest["log"]:
                self.follow()
            self.contest, before = latest, self.queue
            self.pit = self._pit_now()
            self.typed = self.typed if self.queue == before else self.queue
        self.running = not self.contest["standings"]
        return super().view()

    def _pending(self) -> list[Content]:
        if not self.contest["standings"]:
            return super()._pending() if self.playing else []
        span = {"min": 0, "max": len(self.contest["log"]), "value": self.pit.ticks}
        return [tag("input", type="range", data_typed="scrub", aria_label=say("Replay"), **span)]

    def _tools(self) -> list[Markup]:
        return [button(say("Back"), "resume", picture="back"), *super()._tools()[-2:]]
