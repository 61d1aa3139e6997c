"""Before a contest: the teacher's schedule, and everyone's way in."""

from dataclasses import dataclass

from dothall.games.pit.computers import COMPUTERS
from dothall.games.pit.foresight import forecast
from dothall.games.pit.maps import MOST_SNAKES
from dothall.games.pit.picture import draw_pit
from dothall.games.pit.puzzles import PUZZLES
from dothall.markup import Content, tag
from dothall.rooms.messages import Message, RoomView
from dothall.rooms.names import spoken_name
from dothall.words import phrase, say
from dothall_page import routes
from dothall_page.actions import Action, Choose, Submit, Typed
from dothall_page.platform.clock import Clock
from dothall_page.screens.screen import Screen, Visit
from dothall_page.state.room.session import Session
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import choice_field, problem_beside, stepper_field, text_field
from dothall_page.widgets.regions import Region

_PACES = {"1": "1 s", "3": "3 s", "10": "10 s", "60": "1 min", "600": "10 min", "7200": "2 h"}
_CLOSED = phrase("This contest is full, or has started.")
_REASONS = {
    "bad-start": phrase("The start must be from now to 13 days ahead."),
    "not-qualified": phrase("That queue does not last long enough yet."),
}


class TypedStart(Typed):
    pass


@dataclass(frozen=True)
class SetSnakes(Action):
    count: int


@dataclass(frozen=True)
class SetQualifier(Action):
    puzzle: int


class TypedAnswer(Typed):
    pass


def _problem_in(answer: Message) -> str:
    return say(_REASONS.get(answer["error"], _CLOSED)) if "error" in answer else ""


class ScheduleScreen(Screen):
    def __init__(self, visit: Visit, session: Session, clock: Clock) -> None:
        self._visit, self._session, self._clock = visit, session, clock
        self._chosen = {"kind": "hermit", "pace": "3"}
        self._snakes, self._puzzle = min(max(len(session.view["pupils"]), 4), MOST_SNAKES), 0
        self._start, self._problem = clock.to_field(session.now() + 240), ""

    def act(self, action: Action) -> None:
        match action:
            case Choose(name, value):
                self._chosen[name] = value
            case SetSnakes(count):
                self._snakes = count
            case SetQualifier(puzzle):
                self._puzzle = puzzle
            case TypedStart(text):
                self._start, self._problem = text, ""
            case Submit():
                message = {
                    "do": "contest",
                    "start": self._clock.from_field(self._start),
                    "pace": int(self._chosen["pace"]),
                    "snakes": self._snakes,
                    "puzzle": self._puzzle,
                    "kind": self._chosen["kind"],
                }
                self._session.ask(message, self._visit.tasks.expect("answer", self._answered))
            case _:
                super().act(action)

    def _answered(self, answer: Message) -> None:
        self._problem = _problem_in(answer)
        if not self._problem:
            self._visit.navigator.back()

    def view(self) -> Region:
        kinds = {name: say(computer.title) for name, computer in COMPUTERS.items()}
        puzzles, none = range(len(PUZZLES) + 1), "" if self._puzzle else "–"
        return page(
            "schedule",
            say("New contest"),
            text_field(
                say("Starts"), TypedStart, self._start, self._problem, type="datetime-local"
            ),
            choice_field(say("Pace"), "pace", self._chosen["pace"], _PACES),
            stepper_field(say("Snakes"), SetSnakes, self._snakes, range(2, MOST_SNAKES + 1)),
            choice_field(say("In empty seats"), "kind", self._chosen["kind"], kinds),
            stepper_field(say("Puzzle to qualify"), SetQualifier, self._puzzle, puzzles, none),
            button(say("OK"), Submit(), cls="main"),
        )


class EntryScreen(Screen):
    """Between contests: the points so far, and the way into the next."""

    def __init__(self, visit: Visit, session: Session, clock: Clock) -> None:
        self._visit, self._session, self._clock = visit, session, clock
        self._typed = self._problem = ""

    def act(self, action: Action) -> None:
        match action:
            case TypedAnswer(text):
                self._typed = "".join(letter for letter in text.upper() if letter in "JB")[:50]
                self._problem = ""
            case Submit():
                answered = self._visit.tasks.expect("answer", self._answered)
                self._session.ask({"do": "enter", "queue": self._typed}, answered)
            case _:
                super().act(action)

    def _answered(self, answer: Message) -> None:
        self._problem = _problem_in(answer)
        if not self._problem:
            self._visit.navigator.go(routes.ContestPit(self._session.code))

    def view(self) -> Region:
        view = self._session.view
        contest = view["contest"]
        rows = [
            tag("li", f"{spoken_name(row['name'])}: {row['points']:g}") for row in view["leaders"]
        ]
        return page(
            "entry",
            f"{say('Snakepit')}: {spoken_name(view['name'])}",
            self._contest(contest) if contest else tag("p", say("Waiting for the next game…")),
            tag("section", tag("h2", say("Points")), tag("ol", rows), cls="prose")
            if rows
            else None,
            # This is a pupil's first screen in the class, so Back leaves it.
            back=None if self._session.teaching else routes.Play(),
        )

    def _contest(self, contest: RoomView) -> list[Content]:
        rows: list[Content] = [
            tag("p", f"{say('Starts')}: {self._clock.in_words(contest['start'])}")
        ]
        if not (contest["mine"] or contest["log"]):
            rows += self._qualifier(contest["puzzle"]) or [problem_beside(self._problem)]
            rows.append(button(say("Enter the contest"), Submit(), cls="main"))
        return [*rows, button(say("Go to the pit"), routes.ContestPit(self._session.code))]

    def _qualifier(self, number: int) -> list[Content]:
        if not number:
            return []
        puzzle = PUZZLES[number - 1]
        pit = puzzle.pit.command(1, self._typed)
        ahead, goal = forecast(pit, 1), say("Stay alive for {count} ticks.", count=puzzle.target)
        label = f"{say('Your pending moves')} (J, B)"
        return [
            tag("p", f"{say('Puzzle to qualify')}. {goal} ({ahead.life})", role="status"),
            tag("div", draw_pit(pit, goal, 1, ahead), cls="pit-preview"),
            text_field(label, TypedAnswer, self._typed, self._problem),
        ]
