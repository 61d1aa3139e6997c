"""The snake page: the pit, your pending moves, and the clock. Subclasses say who runs the ticks."""

from abc import abstractmethod

from dothall import IllegalMove
from dothall.games.pit.computers import COMPUTERS
from dothall.games.pit.foresight import forecast
from dothall.games.pit.picture import Viewer
from dothall.games.pit.pit import LONGEST_QUEUE, POINTS, Pit
from dothall.grid import Point
from dothall.markup import Markup, tag
from dothall.words import say, say_count
from dothall_page import routes
from dothall_page.actions import Action, Back
from dothall_page.platform.display import Display
from dothall_page.screens.pit.queue_input import AddCommand, RubOutCommand, TypedQueue
from dothall_page.screens.pit.standings import FindSnake
from dothall_page.screens.screen import Screen, Visit
from dothall_page.widgets.controls import button
from dothall_page.widgets.fields import problem_beside
from dothall_page.widgets.pit_board import pit_picture
from dothall_page.widgets.regions import Region, region
from dothall_page.widgets.stage import minutes_and_seconds, stage, status_line, strip

_ZOOMS = 4


class Zoom(Action):
    pass


class PitScreen(Screen):
    def __init__(
        self, visit: Visit, display: Display, pit: Pit, kind: str, mine: int, room: str = ""
    ) -> None:
        """`kind` is that of the computer snakes. With `mine` 0, nobody here plays."""
        self._visit, self._display, self._room = visit, display, room
        self._kind, self._mine = kind, mine
        # A big pit opens close up on your own snake, and follows it.
        close_up = mine and len(pit.rows) > 30
        self._zoom, self._found = (2, mine) if close_up else (0, 0)
        self._pit = pit
        self._set_pit(pit)
        self._typed, self._problem = self._queue, ""

    @abstractmethod
    def _seconds_left(self) -> float | None:
        """Until the next tick, if there is a countdown to show."""

    @abstractmethod
    def _after_play(self) -> list[Markup]:
        """What is on offer when there is no snake to command."""

    def _own_tools(self) -> list[Markup]:
        return []

    @property
    def _queue(self) -> str:
        return self._pit.snakes[self._mine - 1].queue if self._mine else ""

    @property
    def _playing(self) -> bool:
        return self._mine in self._pit.living and not self._pit.over

    def _set_pit(self, pit: Pit) -> None:
        if pit.ticks != self._pit.ticks:
            self._follow()
        self._pit = pit
        self._ahead = forecast(pit, self._mine) if self._playing else None

    def start(self) -> None:
        self._follow()

    def action_for_key(self, key: str, point: Point | None) -> Action | None:
        if not self._playing:
            return None
        if key == "Backspace":
            return RubOutCommand()
        return AddCommand(key.upper()) if key.upper() in ("J", "B") else None

    def act(self, action: Action) -> None:
        match action:
            case TypedQueue(text):
                self._command(text)
            case AddCommand(command):
                self._command(self._queue + command)
            case RubOutCommand():
                self._command(self._queue[:-1])
            case Zoom():
                self._zoom = (self._zoom + 1) % _ZOOMS
                self._found = self._found or self._mine or 1
                self._follow()
            case FindSnake(number):
                self._found = number
                self._follow()
            case _:
                super().act(action)

    def _command(self, text: str) -> None:
        self._typed, self._problem = text, ""
        try:
            if self._playing:
                self._set_pit(self._pit.command(self._mine, text))
        except IllegalMove as error:
            self._problem = str(error)

    def _follow(self) -> None:
        """Keep the head that was asked for in the middle of the window, once it has been drawn."""
        if self._zoom and self._found:
            self._visit.tasks.later(
                "find", 0, lambda: self._display.reveal(".pit .found", centred=True)
            )

    def view(self) -> Region:
        title = say("Snakepit")
        window = region(
            "pit",
            "div",
            pit_picture(self._pit, title, Viewer(self._mine, self._ahead, self._found)),
            cls=f"window zoom-{self._zoom}",
            tabindex=0,
            role="group",
            aria_label=say("Zoom"),
        )
        tools = [
            button(say("Back"), Back(), picture="back"),
            *self._own_tools(),
            button(say("Zoom"), Zoom(), picture="look"),
            button(say("Rules"), routes.PitRules(self._room), picture="rules"),
        ]
        return stage(
            "pit",
            title,
            top=[self._top()],
            line=status_line(*self._news(), spoken=self._spoken()),
            picture=window,
            offers=self._pending() if self._playing else self._after_play(),
            tools=tools,
            wide_offer=True,
        )

    def _name(self, number: int) -> str:
        who = say("You") if number == self._mine else say(COMPUTERS[self._kind].title)
        return f"{number} {who}"

    def _top(self) -> Region | Markup:
        """The living, then the dead; at the end, the places."""
        pit = self._pit

        def entry(place: int, number: int) -> Markup:
            state = say("dead") if number in pit.dead else say("alive")
            if number == self._mine and number not in pit.dead:
                state = say("you")
            if pit.over:
                state = f"#{place + 1}" + (f" +{POINTS[place]}" if place < len(POINTS) else "")
            words = (
                tag("b", number),
                " ",
                tag("small", state),
                tag("span", f" {self._name(number)}", cls="unseen"),
            )
            style = "placed" if pit.over else "dead" if number in pit.dead else None
            return button(words, FindSnake(number), pressed=number == self._found, cls=style)

        return strip([entry(*each) for each in enumerate([*pit.living, *reversed(pit.dead)])])

    def _news(self) -> tuple[str, str]:
        pit, ahead = self._pit, self._ahead
        if pit.over and len(pit.snakes) == 1:
            return say_count("{count} move made.", "{count} moves made.", pit.snakes[0].moves), ""
        if pit.over:
            places = zip(pit.standings, POINTS, strict=False)
            scores = " · ".join(f"{self._name(number)}: {points}" for number, points in places)
            return say("Winner: {name}.", name=self._name(pit.standings[0])), scores
        clock = say("Tick {number}.", number=pit.ticks)
        if (left := self._seconds_left()) is not None:
            clock += " " + say("Next in {time}.", time=minutes_and_seconds(left))
        if not ahead:
            return clock, say("Your snake has died.") if self._mine in pit.dead else ""
        if not ahead.dies:
            return clock, say(
                "You are snake {number}. Queue J to jump, or B to bump.", number=self._mine
            )
        return clock, say(
            "Snake {number} is yours. Moves left on the dotted line: {count}.",
            number=self._mine,
            count=ahead.moves,
        )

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

    def _pending(self) -> list[Markup]:
        label = say("Your pending moves")
        box = tag(
            "input",
            type="text",
            value=self._typed,
            data_typed=TypedQueue.verb,
            aria_label=label,
            placeholder=label,
            autocomplete="off",
            spellcheck="false",
            maxlength=3 * LONGEST_QUEUE,
        )
        return [
            problem_beside(self._problem),
            box,
            button("J", AddCommand("J"), cls="main command", aria_label=say("J: jump")),
            button("B", AddCommand("B"), cls="main command", aria_label=say("B: bump")),
            button("⌫", RubOutCommand(), aria_label=say("Rub out")),
        ]
