"""This screen lets a pupil enter the next contest, and shows the points so far."""

from functools import partial

from dothall.core.grid import Point
from dothall.core.markup import Content, tag
from dothall.core.words import labelled, say
from dothall.games.pit.forecast import forecast
from dothall.games.pit.picture import Viewer
from dothall.games.pit.puzzles import PUZZLES
from dothall.rooms.names import spoken_name
from dothall.rooms.protocol import Enter
from dothall.rooms.replies import RoomReply
from dothall.rooms.views import ContestView
from dothall_page.actions import Action, Submit
from dothall_page.board.pit_board import pit_picture
from dothall_page.board.tools import rules_tool
from dothall_page.features.pit.queue_input import QueueAction, QueueInput
from dothall_page.features.pit.routes import ContestEntryRoute, ContestPitRoute, PitRulesRoute
from dothall_page.features.pit.saves import PitGames, SavedPit
from dothall_page.features.play.routes import PlayRoute
from dothall_page.routing import Region, RoomScreen, Screen, Visit, screen_for
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import problem_beside
from dothall_page.widgets.rooms import contest_card


@screen_for(ContestEntryRoute)
def open_entry(visit: Visit, route: ContestEntryRoute) -> Screen | None:
    return ContestEntryScreen(visit, route) if visit.session.for_contests else None


class ContestEntryScreen(RoomScreen):
    def __init__(self, visit: Visit, route: ContestEntryRoute) -> None:
        super().__init__(visit)
        self._answer = self._problem = ""
        self._input, self._pits = QueueInput(visit), PitGames(self._store)
        self._waiting = False
        self._answer_is_for: tuple[int, int] | None = None

    def update(self) -> None:
        self._now, contest = self._session.count_down(self._visit.jobs), self._session.contest
        # An answer, and what was wrong with it, belong to one contest's puzzle.
        current = (contest["number"], contest["puzzle"]) if contest else None
        if current != self._answer_is_for:
            self._answer_is_for = current
            self._answer, self._problem = self._saved_answer(), ""
        if self._waiting and contest and contest["log"] and not contest["mine"]:
            # A teacher's Back should lead to her class, and a pupil's first screen is this one.
            navigator = self._visit.navigator
            go = navigator.replace if self._session.teaching else navigator.go
            self._visit.jobs.later("started", 0, partial(go, ContestPitRoute(self._session.code)))
        self._waiting = bool(contest and not contest["log"])

    def start(self) -> None:
        self._waiting = False

    @property
    def _saved_as(self) -> str:
        if not (contest := self._session.contest):
            return "entry"
        return f"entry/{self._session.code}/{contest['number']}/{contest['puzzle']}"

    def _saved_answer(self) -> str:
        contest = self._session.contest
        if not (contest and contest["puzzle"]):
            return ""
        saved = self._pits.find(self._saved_as, PUZZLES[contest["puzzle"] - 1].pit, 1)
        return saved.queue if saved else ""

    def action_for_key(self, key: str, point: Point | None) -> Action | None:
        contest = self._session.contest
        asked = contest and contest["puzzle"] and not (contest["mine"] or contest["log"])
        return self._input.action_for_key(key) if asked else None

    def act(self, action: Action) -> None:
        match action:
            case _ if isinstance(action, QueueAction):
                self._answer, self._problem = self._input.after(action, self._answer), ""
                self._pits.keep(self._saved_as, SavedPit(queue=self._answer))
            case Submit():
                answered = self._visit.jobs.expect("answer", self._answered)
                self._session.ask(Enter(self._answer), answered)
            case _:
                super().act(action)

    def _answered(self, answer: RoomReply | str) -> None:
        self._problem = answer if isinstance(answer, str) else ""
        if not isinstance(answer, str):
            self._visit.navigator.go(ContestPitRoute(self._session.code))

    def view(self) -> Region:
        session, view = self._session, self._session.view
        assert view["kind"] == "entrant" or view["kind"] == "host"
        rows = [
            tag("li", labelled(spoken_name(row["name"]), f"{row['points']:g}"))
            for row in view["leaders"]
        ]
        points = tag("section", tag("h2", say("Points")), tag("ol", rows), cls="prose")
        return page(
            "entry",
            labelled(say("Snakepit"), spoken_name(view["name"])),
            tag("div", self._buttons(view["contest"]), cls="prose") if view["contest"] else None,
            # It grows as others enter, so nothing to tap may come after it.
            contest_card(view, self._now, self._clock),
            points if rows else None,
            corner=rules_tool(PitRulesRoute(session.code)),
            # This is a pupil's first screen in the class, so Back leaves it.
            back=None if session.teaching else PlayRoute(),
        )

    def _buttons(self, contest: ContestView) -> list[Content]:
        to_the_pit = ContestPitRoute(self._session.code)
        if contest["standings"]:
            return [button(say("Results"), to_the_pit, picture="cup", cls="main")]
        if contest["mine"]:
            yours = tag("p", say("Snake {number} is yours.", number=contest["mine"]))
            return [yours, button(say("Go to the pit"), to_the_pit, cls="main")]
        watch = button(say("Just watch"), to_the_pit)
        if contest["log"] or len(contest["entrants"]) == contest["snakes"]:
            return [tag("p", say("This contest is full, or has started.")), watch]
        enter = button(say("Enter the contest"), Submit(), cls="main")
        ways: list[Content] = [enter, problem_beside(self._problem), watch]
        return self._qualifier(contest["puzzle"], ways) if contest["puzzle"] else ways

    def _qualifier(self, number: int, ways: list[Content]) -> list[Content]:
        """Show the qualifying puzzle with the snake's whole way, since it does not move here."""
        puzzle, answer = PUZZLES[number - 1], self._answer
        pit = puzzle.pit.command(1, answer)
        ahead = forecast(pit, 1).aiming_for(puzzle.target)
        goal = say("Stay alive for {count} ticks.", count=puzzle.target)
        outlook = say("On the dots, you make it!")
        if ahead.dies:
            outlook = say("On the dots, you get to tick {count}.", count=ahead.moves)
        outlook = tag("span", self._input.problem(answer) or outlook, cls="outlook")
        beside = (
            tag("h2", say("Puzzle to qualify")),
            tag("p", tag("b", goal), " ", outlook, role="status"),
            self._input.row(answer, ahead.commands),
            self._input.pad(True),
            ways,
        )
        picture = pit_picture(pit, goal, Viewer(1, ahead))
        return [tag("div", picture, tag("div", beside), cls="qualifier")]
