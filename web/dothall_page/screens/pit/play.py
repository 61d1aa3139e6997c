"""The snake page: the pit, your pending moves, and the clock."""

import random
from math import ceil
from typing import TYPE_CHECKING

from dothall import IllegalMove
from dothall.games.pit.computers import COMPUTERS, commanded
from dothall.games.pit.foresight import Forecast, forecast
from dothall.games.pit.picture import draw_pit
from dothall.games.pit.pit import LONGEST_QUEUE, POINTS, Pit
from dothall.markup import Content, Markup, tag
from dothall.words import say, say_count
from dothall_page.screens.screen import Screen
from dothall_page.widgets.controls import button
from dothall_page.widgets.stage import stage, status_line

if TYPE_CHECKING:
    from dothall.grid import Point
    from dothall_page.shell.app import App

_ZOOMS = range(4)


class PitScreen(Screen):
    def __init__(
        self,
        app: "App",
        pit: Pit,
        address: tuple[str, str],
        kind: str = "drifter",
        pace: float = 0,
        mine: int = 1,
    ) -> None:
        """`pace` is seconds to a tick, or 0 for tick by tick. With `mine` 0, nobody plays."""
        super().__init__(app)
        self.first = self.pit = pit
        self.address, self.pace, self.mine = address, pace, mine
        self.kinds = {number: kind for number in pit.living if number != mine}
        self.seed = random.randrange(2**30)
        self.running = not mine
        # A big pit opens close up on your own snake, and follows it.
        self.zoom, self.found = 2 * bool(mine and len(pit.rows) > 30), mine * (len(pit.rows) > 30)
        self.typed, self.problem = "", ""
        self._due = 0.0
        self._ahead: tuple[Pit, Forecast] | None = None

    def enter(self) -> None:
        self.app.table.show_elsewhere(self.address[1], {"pit": self.address[0]})
        self.follow()
        self._wind()

    def _wind(self) -> None:
        self.app.jobs.cancel("clock")
        if self.running and not self.pit.over:
            self._due = self.app.device.now() + 1000 * (self.pace or 0.25)
            self._count_down()

    def seconds_left(self) -> float:
        return (self._due - self.app.device.now()) / 1000

    def _count_down(self) -> None:
        left = self._due - self.app.device.now()
        if left > 5:
            self.app.jobs.later("clock", left % 1000 or 1000, self._count_down)
        else:
            self.do_tick()

    def do_tick(self) -> None:
        if "tick" not in self.app.jobs:
            self.app.jobs.work("tick", commanded(self.pit, self.kinds, self.seed), self._ticked)

    def _ticked(self, pit: Pit) -> None:
        # The player may have typed while the others were thinking.
        self.pit = (pit.command(self.mine, self.queue) if self.mine else pit).tick()
        if not self.problem:
            self.typed = self.queue
        self.follow()
        self._wind()

    @property
    def queue(self) -> str:
        return self.pit.snakes[self.mine - 1].queue if self.mine else ""

    @property
    def playing(self) -> bool:
        return self.mine in self.pit.living and not self.pit.over

    def do_run(self) -> None:
        self.running = not self.running
        self._wind()

    def do_queue(self, text: str = "") -> None:
        self.typed, self.problem = text, ""
        try:
            self.pit = self.pit.command(self.mine, text) if self.playing else self.pit
        except IllegalMove as error:
            self.problem = str(error)

    def do_add(self, command: str) -> None:
        self.do_queue(self.queue[:-1] if command == "Backspace" else self.queue + command)

    def do_submit(self) -> None:
        self.do_tick()

    def key(self, key: str, point: "Point | None") -> bool:
        used = self.playing and key in ("j", "J", "b", "B", "Backspace")
        if used:
            self.do_add(key if key == "Backspace" else key.upper())
        return used

    def do_again(self) -> None:
        self.app.jobs.cancel_all()
        self.pit, self.running, self.seed = self.first, not self.mine, self.seed + 1
        self.do_queue()
        self._wind()

    def do_zoom(self) -> None:
        self.zoom = (self.zoom + 1) % len(_ZOOMS)
        self.do_find(str(self.found or self.mine or 1))

    def do_find(self, number: str) -> None:
        self.found = int(number)
        self.follow()

    def follow(self) -> None:
        """Keep the head that was asked for in the middle of the window."""
        if self.zoom and self.found:
            self.app.jobs.later(
                "find", 0, lambda: self.app.device.reveal(".heads .found", ".window")
            )

    def do_rules(self) -> None:
        from dothall_page.screens.pit.rules import PitRulesScreen

        self.running = False
        self.app.show(PitRulesScreen(self.app, self))

    @property
    def ahead(self) -> Forecast | None:
        if not self.playing:
            return None
        if not self._ahead or self._ahead[0] is not self.pit:
            self._ahead = self.pit, forecast(self.pit, self.mine)
        return self._ahead[1]

    def view(self) -> Markup:
        title = say("Snakepit")
        drawing = draw_pit(self.pit, title, self.mine, self.ahead, self.found)
        window = tag(
            "div",
            drawing,
            cls=f"window zoom-{self.zoom}",
            tabindex=0,
            role="group",
            aria_label=say("Zoom"),
        )
        line = (
            status_line(self.problem, mood="refused")
            if self.problem
            else status_line(*self.news(), spoken=self._spoken())
        )
        return stage("pit", title, self.top(), line, window, self._pending(), self._tools())

    def name(self, number: int) -> str:
        who = say("You") if number == self.mine else say(COMPUTERS[self.kinds[number]].title)
        return f"{number} {who}"

    def top(self) -> Markup:
        """The living, then the dead; at the end, the places."""
        pit = self.pit

        def entry(place: int, number: int) -> Markup:
            state = say("dead") if number in pit.dead else say("alive")
            if number == self.mine and number not in pit.dead:
                state = say("you")
            if pit.over:
                state = f"#{place + 1}" + (f" +{POINTS[place]}" if place < len(POINTS) else "")
            words = (
                tag("b", number),
                " ",
                tag("small", state),
                tag("span", f" {self.name(number)}", cls="unseen"),
            )
            style = "dead" if number in pit.dead and not pit.over else None
            return button(words, "find", number, pressed=number == self.found, cls=style)

        order = enumerate([*pit.living, *reversed(pit.dead)])
        return tag("li", (entry(*each) for each in order), cls="strip")

    def news(self) -> tuple[str, str]:
        pit, ahead = self.pit, self.ahead
        if pit.over and len(pit.snakes) == 1:
            return say_count("{count} move made.", "{count} moves made.", pit.snakes[0].moves), ""
        if pit.over:
            places = zip(pit.standings, POINTS, strict=False)
            scores = " · ".join(f"{self.name(number)}: {points}" for number, points in places)
            return say("Winner: {name}.", name=self.name(pit.standings[0])), scores
        clock = say("Tick {number}.", number=pit.ticks)
        if self.running and self.pace >= 1:
            minutes, seconds = divmod(max(1, ceil(self.seconds_left())), 60)
            clock += " " + say("Next in {time}.", time=f"{minutes}:{seconds:02}")
        if not ahead:
            return clock, say("Your snake has died.") if self.mine else ""
        if ahead.life is None:
            return clock, say(
                "You are snake {number}. Queue J to jump, or B to bump.", number=self.mine
            )
        return clock, say(
            "Snake {number} is yours. Moves left on the dotted line: {count}.",
            number=self.mine,
            count=ahead.life,
        )

    def _spoken(self) -> str:
        if not self.playing:
            return ""
        snake, (x, y) = self.pit.snakes[self.mine - 1], self.pit.heads[self.mine - 1]
        way = (say("up"), say("right"), say("down"), say("left"))[snake.facing]
        ahead = (say("clear"), say("can be jumped"), say("blocked"))[
            self.pit.floor[snake.head + self.pit.ways[snake.facing]]
        ]
        return say(
            "Column {x}, row {y}, facing {way}. Ahead: {ahead}. Alive: {count}.",
            x=x + 1,
            y=y + 1,
            way=way,
            ahead=ahead,
            count=len(self.pit.living),
        )

    def _pending(self) -> list[Content]:
        if not self.playing:
            return [button(say("Try again"), "again", picture="swap", cls="main")]
        label = say("Your pending moves")
        box = tag(
            "input",
            type="text",
            value=self.typed,
            data_typed="queue",
            aria_label=label,
            placeholder=label,
            autocomplete="off",
            spellcheck="false",
            maxlength=3 * LONGEST_QUEUE,
        )
        return [
            box,
            button("J", "add", "J", cls="main command", aria_label=say("J: jump")),
            button("B", "add", "B", cls="main command", aria_label=say("B: bump")),
            button("⌫", "add", "Backspace", aria_label=say("Rub out")),
        ]

    def _tools(self) -> list[Markup]:
        going = not self.pit.over
        run = (say("Pause"), "pause") if self.running else (say("Go"), "play")
        return [
            button(say("Back"), "pit", "menu", picture="back"),
            button(run[0], "run", picture=run[1], enabled=going),
            button(say("Tick"), "tick", picture="next", enabled=going),
            button(say("New"), "again", picture="new"),
            button(say("Zoom"), "zoom", picture="look"),
            button(say("Rules"), "rules", picture="rules"),
        ]
