"""The Snakepit's front page, and a map of your own."""

import random
from typing import TYPE_CHECKING

from dothall import BadCode
from dothall.games.pit.arenas import ARENAS, arena
from dothall.games.pit.computers import COMPUTERS
from dothall.games.pit.maps import link_of, read_link, read_map
from dothall.games.pit.picture import draw_pit
from dothall.games.pit.pit import Pit
from dothall.games.pit.puzzles import PUZZLES
from dothall.markup import Markup, tag
from dothall.words import say, say_count
from dothall_page.address import Address
from dothall_page.screens.pit.play import PitScreen
from dothall_page.screens.pit.puzzle import JumpingSnakeScreen, progress_key
from dothall_page.screens.screen import Screen
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import choice_field, copy_field, field

if TYPE_CHECKING:
    from dothall_page.shell.app import App

_PACES = ("0", "5", "2", "1", "0.4")


def pit_screen(app: "App", name: str, link: str) -> Screen:
    """The screen for `?pit=NAME#LINK`. Raises BadCode."""
    number = name.removeprefix("puzzle-")
    if number in map(str, range(1, len(PUZZLES) + 1)):
        return JumpingSnakeScreen(app, int(number))
    if name == "demo":
        return PitScreen(app, arena("crowd", random.randrange(1000)), ("demo", ""), mine=0)
    return PitMenuScreen(app, read_link(link) if link else None)


class PitMenuScreen(Screen):
    def __init__(self, app: "App", own: Pit | None) -> None:
        super().__init__(app)
        self.own, self.problem = own, ""
        self.typed = "\n".join(own.rows) if own else ""

    def _chosen(self, name: str, allowed: tuple[str, ...]) -> str:
        saved = self.app.store.save.settings.get(f"pit-{name}")
        return saved if saved and saved in allowed else allowed[0]

    def enter(self) -> None:
        self.app.table.show_elsewhere(link_of(self.own) if self.own else "", {"pit": "menu"})

    def do_kind(self, kind: str) -> None:
        self.app.store.choose("pit-kind", kind)

    def do_pace(self, pace: str) -> None:
        self.app.store.choose("pit-pace", pace)

    def do_enter(self, name: str) -> None:
        pit = self.own if name == "own" and self.own else arena(name, random.randrange(10**6))
        kind, pace = self._chosen("kind", (*COMPUTERS,)), float(self._chosen("pace", _PACES))
        self.app.show(PitScreen(self.app, pit, ("menu", link_of(pit)), kind, pace))

    def do_map(self, text: str = "") -> None:
        self.typed = text
        self._read(text)

    def take_file(self, content: bytes) -> None:
        self._read(content)
        self.typed = "\n".join(self.own.rows) if self.own else self.typed

    def do_sheets(self) -> None:
        def save() -> None:
            from dothall_print.paper import paper_for
            from dothall_print.pdf import to_pdf
            from dothall_print.sheets.jumping_snake import jumping_snake_sheets

            site = str(Address.read(self.app.device.address()).bare())
            document = jumping_snake_sheets(paper_for(self.app.device.locale), site)
            self.app.device.download("jumping-snake.pdf", to_pdf(document), "application/pdf")

        self.with_paper(save)

    def _read(self, text: str | bytes) -> None:
        self.own, self.problem = None, ""
        try:
            self.own = read_map(text) if text else None
        except BadCode as error:
            self.problem = str(error)
        self.enter()

    def view(self) -> Markup:
        kind, progress = self._chosen("kind", (*COMPUTERS,)), self.app.store.save.progress
        paces = {pace: f"{pace} s" if float(pace) else say("Tick by tick") for pace in _PACES}
        arenas = [
            button(say_count("{count} snake", "{count} snakes", snakes), "enter", name, cls="main")
            for name, (_, snakes) in ARENAS.items()
        ]
        puzzles = [
            button(
                (
                    tag("b", number),
                    " ",
                    tag(
                        "small",
                        say("solved") if progress_key(number) in progress else "★" * puzzle.grade,
                    ),
                ),
                "pit",
                f"puzzle-{number}",
                cls="stop won" if progress_key(number) in progress else "stop",
            )
            for number, puzzle in enumerate(PUZZLES, 1)
        ]
        return page(
            "pit-menu",
            say("Snakepit"),
            choice_field(
                say("Against"), "kind", kind, {name: say(c.title) for name, c in COMPUTERS.items()}
            ),
            tag("p", f"{say(COMPUTERS[kind].title)}: {say(COMPUTERS[kind].habit)}"),
            choice_field(say("Pace"), "pace", self._chosen("pace", _PACES), paces),
            field(say("Play!"), arenas, button(say("Just watch"), "pit", "demo")),
            button(say("Open a class for contests"), "new_room", "pit", picture="out"),
            tag("h2", say("Jumping Snake")),
            tag("div", puzzles, cls="ladder"),
            button(say("Download PDF"), "sheets", picture="print"),
            tag("h2", say("Your own map")),
            self._own_map(),
            back="games",
        )

    def _own_map(self) -> list[Markup | None]:
        key = say("Type . for clear, x for a box, # for a wall, and ^ > v < for heads.")
        box = tag(
            "textarea",
            self.typed,
            data_typed="map",
            rows=6,
            spellcheck="false",
            aria_label=key,
            cls="map",
        )
        chooser = tag(
            "label", say("Open a file"), tag("input", type="file", cls="unseen"), cls="button"
        )
        parts: list[Markup | None] = [
            tag("p", key),
            box,
            chooser,
            tag("p", self.problem, cls="problem", role="alert"),
        ]
        if self.own:
            parts += (
                tag("div", draw_pit(self.own, say("Preview"), mine=1), cls="pit-preview"),
                button(say("Play!"), "enter", "own", picture="play", cls="main"),
                copy_field(say("Link"), "map-link", self.app.device.address()),
            )
        return parts
