"""The teacher sets a contest, or changes the one that is waiting."""

from dothall.core.markup import tag
from dothall.core.words import say
from dothall.games.pit.computers import COMPUTERS
from dothall.games.pit.maps import MOST_SNAKES
from dothall.games.pit.puzzles import PUZZLES
from dothall.rooms.protocol import SetContest
from dothall.rooms.replies import RoomReply
from dothall_page.actions import Action, Choose, Submit, Typed
from dothall_page.features.pit.routes import ContestPitRoute, ScheduleRoute
from dothall_page.routing import Region, RoomScreen, Screen, Visit, screen_for
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import choice_field, problem_beside, stepper_field, text_field

_PACES = {"1": "1 s", "3": "3 s", "10": "10 s", "60": "1 min", "600": "10 min", "7200": "2 h"}


class SetSnakes(Action):
    count: int


class SetQualifier(Action):
    puzzle: int


@screen_for(ScheduleRoute)
def open_schedule(visit: Visit, route: ScheduleRoute) -> Screen | None:
    return ScheduleScreen(visit, route) if visit.session.view["kind"] == "host" else None


class ScheduleScreen(RoomScreen):
    def __init__(self, visit: Visit, route: ScheduleRoute) -> None:
        super().__init__(visit)
        view, last, now = self._session.view, self._session.contest, self._session.now()
        assert view["kind"] == "host"
        self._chosen = {"when": "told", "kind": "hermit", "pace": "3"}
        self._snakes, self._puzzle = min(max(len(view["pupils"]), 4), MOST_SNAKES), 0
        start, self._problem = now + 240, ""
        if last:
            self._chosen |= {"kind": last["kind"], "pace": str(last["pace"])}
        if last and not last["log"]:
            self._snakes, self._puzzle = last["snakes"], last["puzzle"]
            if last["start"] > now:
                self._chosen["when"], start = "timed", last["start"]
        self._start = self._clock.to_field(start)

    @property
    def _entered(self) -> int:
        contest = self._session.contest
        return len(contest["entrants"]) if contest and not contest["log"] else 0

    def update(self) -> None:
        self._snakes = max(self._snakes, self._entered)

    def act(self, action: Action) -> None:
        self._problem = ""
        match action:
            case Choose(name, value):
                self._chosen[name] = value
            case SetSnakes(count):
                self._snakes = count
            case SetQualifier(puzzle):
                self._puzzle = puzzle
            case Typed("start", text):
                self._start = text
            case Submit():
                timed = self._chosen["when"] == "timed"
                plan = SetContest(
                    pace=int(self._chosen["pace"]),
                    start=self._clock.from_field(self._start) if timed else None,
                    snakes=self._snakes,
                    puzzle=self._puzzle,
                    kind=self._chosen["kind"],
                )
                self._session.ask(plan, self._visit.jobs.expect("answer", self._answered))
            case _:
                super().act(action)

    def _answered(self, answer: RoomReply | str) -> None:
        if isinstance(answer, str):
            self._problem = answer
        else:
            self._visit.navigator.back()

    def view(self) -> Region:
        contest = self._session.contest
        changing = contest and not contest["standings"]
        title = say("Change the contest") if changing else say("New contest")
        if changing and contest and contest["log"]:
            started = tag("p", say("The contest has started."), role="status")
            way_on = button(say("Go to the pit"), ContestPitRoute(self._session.code), cls="main")
            return page("schedule", title, started, way_on)
        kinds = {name: say(computer.title) for name, computer in COMPUTERS.items()}
        whens = {"told": say("When I say so"), "timed": say("At a set time")}
        puzzles, none = range(len(PUZZLES) + 1), "" if self._puzzle else "–"
        snakes = range(max(2, self._entered), MOST_SNAKES + 1)
        time = problem_beside(self._problem)
        if self._chosen["when"] == "timed":
            time = text_field(
                say("Time"), "start", self._start, self._problem, type="datetime-local"
            )
        return page(
            "schedule",
            title,
            choice_field(say("Starts"), "when", self._chosen["when"], whens),
            time,
            choice_field(say("Pace"), "pace", self._chosen["pace"], _PACES),
            stepper_field(say("Snakes"), SetSnakes, self._snakes, snakes),
            choice_field(say("In empty seats"), "kind", self._chosen["kind"], kinds),
            stepper_field(say("Puzzle to qualify"), SetQualifier, self._puzzle, puzzles, none),
            tag("p", say("Everyone who has entered stays in."), hidden=not self._entered),
            button(say("OK"), Submit(), cls="main"),
        )
