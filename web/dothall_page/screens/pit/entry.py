"""Between contests: the way into the next, and the points so far."""

from dothall.games.pit.foresight import forecast
from dothall.games.pit.picture import Viewer
from dothall.games.pit.puzzles import PUZZLES
from dothall.markup import Content, tag
from dothall.rooms.names import spoken_name
from dothall.rooms.protocol import Enter
from dothall.rooms.replies import Answer
from dothall.rooms.views import ContestView
from dothall.words import say
from dothall_page import routes
from dothall_page.actions import Action, Submit, Typed
from dothall_page.platform.clock import Clock
from dothall_page.screens.screen import Screen, Visit
from dothall_page.state.room.session import Session
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import problem_beside, text_field
from dothall_page.widgets.pit_board import pit_picture
from dothall_page.widgets.regions import Region
from dothall_page.widgets.rooms import contest_card


class TypedAnswer(Typed):
    pass


class EntryScreen(Screen):
    def __init__(self, visit: Visit, session: Session, clock: Clock) -> None:
        self._visit, self._session, self._clock = visit, session, clock
        self._typed = self._problem = ""
        self._now = session.now()
        self._asked_of: tuple[int, int] | None = None

    def update(self) -> None:
        self._now, contest = self._session.count_down(self._visit.tasks), self._session.contest
        # An answer, and what was wrong with it, belong to one contest's puzzle.
        asked_of = (contest["number"], contest["puzzle"]) if contest else None
        if asked_of != self._asked_of:
            self._asked_of, self._typed, self._problem = asked_of, "", ""

    def act(self, action: Action) -> None:
        match action:
            case TypedAnswer(text):
                self._typed = "".join(letter for letter in text.upper() if letter in "JB")[:50]
                self._problem = ""
            case Submit():
                answered = self._visit.tasks.expect("answer", self._answered)
                self._session.ask(Enter(self._typed), answered)
            case _:
                super().act(action)

    def _answered(self, answer: Answer | str) -> None:
        if isinstance(answer, str):
            self._problem = answer
        else:
            self._problem = ""
            self._visit.navigator.go(routes.ContestPit(self._session.code))

    def view(self) -> Region:
        session, view = self._session, self._session.view
        assert view["kind"] == "entrant" or view["kind"] == "host"
        rows = [
            tag("li", f"{spoken_name(row['name'])}: {row['points']:g}") for row in view["leaders"]
        ]
        points = tag("section", tag("h2", say("Points")), tag("ol", rows), cls="prose")
        return page(
            "entry",
            f"{say('Snakepit')}: {spoken_name(view['name'])}",
            contest_card(view, self._now, self._clock),
            tag("div", self._ways_in(view["contest"]) if view["contest"] else None, cls="prose"),
            button(say("Rules"), routes.PitRules(session.code), picture="rules"),
            points if rows else None,
            # This is a pupil's first screen in the class, so Back leaves it.
            back=None if session.teaching else routes.Play(),
        )

    def _ways_in(self, contest: ContestView) -> list[Content]:
        to_the_pit = routes.ContestPit(self._session.code)
        if contest["mine"]:
            yours = tag("p", say("Snake {number} is yours.", number=contest["mine"]))
            return [yours, button(say("Go to the pit"), to_the_pit, cls="main")]
        watch = button(say("Just watch"), to_the_pit)
        if contest["log"] or len(contest["entrants"]) == contest["snakes"]:
            return [tag("p", say("This contest is full, or has started.")), watch]
        enter = button(say("Enter the contest"), Submit(), cls="main")
        return [self._qualifier(contest["puzzle"]) or problem_beside(self._problem), enter, watch]

    def _qualifier(self, number: int) -> list[Content]:
        if not number:
            return []
        puzzle = PUZZLES[number - 1]
        pit = puzzle.pit.command(1, self._typed)
        ahead, goal = forecast(pit, 1), say("Stay alive for {count} ticks.", count=puzzle.target)
        label = f"{say('Your pending moves')} (J, B)"
        return [
            tag("p", f"{say('Puzzle to qualify')}. {goal} ({ahead.moves})", role="status"),
            tag("div", pit_picture(pit, goal, Viewer(1, ahead)), cls="pit-preview"),
            text_field(label, TypedAnswer, self._typed, self._problem),
        ]
