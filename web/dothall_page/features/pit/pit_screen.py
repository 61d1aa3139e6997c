"""This screen shows a pit, the child's queue and the clock. Subclasses say who runs the ticks."""

from abc import abstractmethod
from typing import NamedTuple

from dothall.core.grid import Point
from dothall.core.markup import Markup, tag
from dothall.core.pictures.shapes import Shape
from dothall.core.words import language_in_use, say, say_count
from dothall.games.pit.computers import COMPUTERS
from dothall.games.pit.forecast import Forecast, forecast
from dothall.games.pit.picture import Viewer, grid_of, pit_shapes
from dothall.games.pit.pit import Pit
from dothall_page.actions import Action
from dothall_page.board.pit_board import pit_board
from dothall_page.board.tools import back_tool, rules_tool
from dothall_page.features.pit import standings
from dothall_page.features.pit.queue_input import QueueAction, QueueInput
from dothall_page.features.pit.routes import PitRulesRoute
from dothall_page.features.pit.standings import FindSnake, TogglePodium
from dothall_page.routing import Region, Screen, Visit, region
from dothall_page.widgets.controls import tool
from dothall_page.widgets.stage import controls, minutes_and_seconds, stage, status_line

#: The style sheet has a class for each of these magnifications.
_ZOOMS = (1, 2, 3.5, 6)
_WIDEST_WITHOUT_ZOOM = 12


class Zoom(Action):
    pass


class ToggleFarSight(Action):
    once = True


class SkipToResult(Action):
    once = True


class PitStatus(NamedTuple):
    main: str
    aside: str = ""
    mood: str = ""


class PitScreen(Screen):
    def __init__(self, visit: Visit, pit: Pit, kind: str, mine: int, room: str = "") -> None:
        """Show a pit whose computer snakes are of one `kind`. If `mine` is 0, nobody here plays."""
        super().__init__(visit)
        self._kind, self._mine, self._room = kind, mine, room
        # A big pit opens close up on your own snake, and follows it.
        close_up = mine and max(grid_of(pit.rows)) > 30
        self._zoom, self._followed = (2, mine) if close_up else (0, 0)
        self._input = QueueInput(visit)
        self._far_sight, self._podium_wanted = False, True
        self._drawn: tuple[Pit, Viewer, str] | None = None
        self._pit = pit
        self._set_pit(pit)

    @abstractmethod
    def _seconds_left(self) -> float | None:
        """Return the seconds until the next tick, or None if there is no countdown to show."""

    @abstractmethod
    def _end_buttons(self) -> list[Markup]:
        """Return what takes the queue's place when there is no snake to command."""

    @property
    @abstractmethod
    def _others_command(self) -> bool:
        """Whether any other live snake might be given a command."""

    @abstractmethod
    def _own_tools(self) -> list[Markup]: ...

    def _beside_the_commands(self) -> list[Markup]:
        return []

    @property
    def _queue(self) -> str:
        return self._pit.snakes[self._mine - 1].queue if self._mine else ""

    @property
    def _finished(self) -> bool:
        return self._pit.over

    @property
    def _playing(self) -> bool:
        return self._mine in self._pit.living and not self._finished

    @property
    def _has_podium(self) -> bool:
        return self._pit.over and len(self._pit.snakes) > 1

    def _set_pit(self, pit: Pit) -> None:
        if pit.ticks != self._pit.ticks:
            self._follow()
        self._pit = pit
        self._prediction = self._forecast() if self._playing else None

    def _forecast(self) -> Forecast:
        return forecast(self._pit, self._mine, near=not self._far_sight)

    def start(self) -> None:
        self._follow()

    def resized(self) -> None:
        self._centre()

    def action_for_key(self, key: str, point: Point | None) -> Action | None:
        return self._input.action_for_key(key) if self._playing else None

    def act(self, action: Action) -> None:
        match action:
            case _ if isinstance(action, QueueAction):
                if self._playing:
                    self._command(self._input.after(action, self._queue))
            case Zoom():
                self._zoom = (self._zoom + 1) % self._zooms
                self._followed = self._followed or self._mine or 1
                self._follow()
            case FindSnake(number):
                self._followed, self._podium_wanted = number, not self._pit.over
                self._follow()
            case ToggleFarSight():
                self._far_sight = not self._far_sight
                self._set_pit(self._pit)
            case TogglePodium():
                self._podium_wanted = not self._podium_wanted
            case _:
                super().act(action)

    def _command(self, queue: str) -> None:
        self._set_pit(self._pit.command(self._mine, queue))

    @property
    def _zooms(self) -> int:
        """Count the levels of zoom, which go on for as long as six squares stay in view."""
        side = max(grid_of(self._pit.rows))
        return 1 if side <= _WIDEST_WITHOUT_ZOOM else sum(side / zoom >= 6 for zoom in _ZOOMS)

    def _follow(self) -> None:
        """Centre the window on the followed snake, once the pit has been drawn."""
        if self._zoom:
            self._visit.jobs.after_frame("find", self._centre)

    def _centre(self) -> None:
        """Scroll the followed snake's head to the middle of the window."""
        if self._zoom and self._followed:
            self._display.reveal(".pit .found", centred=True)

    def update(self) -> None:
        """Draw the pit only if it has changed, since the countdown redraws the screen too."""
        viewer = Viewer(self._mine, self._prediction, self._followed, _ZOOMS[self._zoom])
        if (drawn := (self._pit, viewer, language_in_use())) != self._drawn:
            self._drawn = drawn
            self._board = pit_board(self._pit.rows, self._shapes(viewer), say("Snakepit"))

    @property
    def look(self) -> str:
        return "pit"

    def view(self) -> Region:
        title, pit = say("Snakepit"), self._pit
        window = region(
            "window",
            "div",
            (self._board,),
            cls=f"window zoom-{self._zoom}",
            tabindex=0 if self._zoom else None,
            role="group",
            aria_label=say("Zoom") if self._zoom else None,
        )
        layers = [window]
        if self._has_podium and self._podium_wanted:
            layers.append(standings.podium(pit, self._full_name, self._mine))
        return stage(
            "pit",
            title,
            top=[self._top()],
            line=status_line(*self._status(), spoken=self._spoken()),
            picture=region("pit", "div", tuple(layers), cls="pit-hall"),
            offers=self._offers(),
            tools=self._tools(),
            wide_offer=True,
        )

    def _shapes(self, viewer: Viewer) -> list[Shape]:
        return pit_shapes(self._pit, viewer)

    def _offers(self) -> list[Markup]:
        if self._prediction:
            row = controls(self._input.row(self._queue, self._prediction.commands))
        else:
            row = [tag("div", self._end_buttons(), cls="queue-row after")]
        if not self._mine:
            return row
        return [*row, *controls(self._input.pad(self._playing, *self._beside_the_commands()))]

    def _tools(self) -> list[Markup]:
        tools = [back_tool()]
        if self._has_podium:
            tools.append(tool(say("Results"), TogglePodium(), "cup", pressed=self._podium_wanted))
        tools += self._own_tools()
        if self._zooms > 1:
            tools.append(tool(say("Zoom"), Zoom(), "look", pressed=bool(self._zoom)))
        if self._mine and not self._has_podium:
            far = self._far_sight
            tools.append(tool(say("See far"), ToggleFarSight(), "far", self._playing, far))
        return [*tools, rules_tool(PitRulesRoute(self._room))]

    def _name(self, number: int) -> str:
        return say("You") if number == self._mine else say(COMPUTERS[self._kind].title)

    def _full_name(self, number: int) -> str:
        """Return a name for a snake that no other snake has."""
        name = self._name(number)
        return name if number == self._mine else f"{name} {number}"

    def _top(self) -> Region | Markup:
        return standings.snake_list(self._pit, self._name, self._mine, self._followed)

    def _status(self) -> PitStatus:
        if self._pit.over:
            return self._result()
        return PitStatus(self._clock_words(), self._input_problem() or self._outlook())

    def _clock_words(self) -> str:
        words = say("Tick {number}.", number=self._pit.ticks)
        if (left := self._seconds_left()) is None:
            return words
        return f"{words} {say('Next in {time}.', time=minutes_and_seconds(left))}"

    def _input_problem(self) -> str:
        return self._input.problem(self._queue) if self._playing else ""

    def _outlook(self) -> str:
        if self._mine in self._pit.dead:
            return f"{say('Your snake has died.')} {self._your_place()}"
        if not self._prediction:
            return ""
        if self._others_command:
            return f"{_in_words(self._prediction)} {say('Any snake’s commands can change it.')}"
        return f"{_in_words(self._prediction)} {say('Only you can change it.')}"

    def _your_place(self) -> str:
        place, count = standings.place_of(self._pit, self._mine), len(self._pit.snakes)
        return say("Your place: {place} of {count}.", place=place, count=count)

    def _result(self) -> PitStatus:
        pit, mine = self._pit, self._mine
        if len(pit.snakes) == 1:
            return PitStatus(standings.reason_for(pit, 1), mood="ended")
        winner = pit.standings[0]
        whose = mine or winner
        why = standings.tie_rule(pit, whose) or standings.reason_for(pit, whose)
        if winner == mine:
            return PitStatus(say("You win!"), why, "ended won")
        main = say("Winner: {name}.", name=self._full_name(winner))
        return PitStatus(main, f"{self._your_place()} {why}" if mine else why, "ended")

    def _spoken(self) -> str:
        if not self._playing:
            return ""
        pit = self._pit
        snake, (x, y) = pit.snakes[self._mine - 1], pit.heads[self._mine - 1]
        ways = say("up"), say("right"), say("down"), say("left")
        squares = say("clear"), say("can be jumped"), say("blocked")
        return say(
            "Column {x}, row {y}, facing {way}. Ahead: {ahead}. Alive: {count}.",
            x=x + 1,
            y=y + 1,
            way=ways[snake.facing],
            ahead=squares[pit.floor[snake.head + pit.ways[snake.facing]]],
            count=len(pit.living),
        )


def _in_words(ahead: Forecast) -> str:
    if not ahead.place:
        return say("The dots show your way.")
    if not ahead.dies:
        return say("On the dots, you win.")
    if not ahead.moves:
        return say("You have no move left.")
    return say_count(
        "On the dots, you last {count} more tick.",
        "On the dots, you last {count} more ticks.",
        ahead.moves,
    )
