"""The Snakepit's front page, and a map of your own."""

import random
from dataclasses import dataclass

from dothall import BadCode
from dothall.games.pit.arenas import ARENAS, arena
from dothall.games.pit.computers import COMPUTERS
from dothall.games.pit.map_text import read_map
from dothall.games.pit.maps import link_of, read_link
from dothall.games.pit.picture import Viewer
from dothall.games.pit.pit import Pit
from dothall.games.pit.puzzles import PUZZLES
from dothall.links import find_link
from dothall.markup import Content, Markup, tag
from dothall.words import say, say_count
from dothall_page import routes
from dothall_page.actions import Action, Choose, OpenFile, Typed
from dothall_page.routes.addresses import Addresses
from dothall_page.screens.pit.choices import PACES, chosen_kind, chosen_pace
from dothall_page.screens.screen import Screen, Visit
from dothall_page.state.progress import pit_puzzle_key
from dothall_page.state.saves import Saves
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import (
    choice_field,
    copy_field,
    field,
    file_button,
    problem_beside,
)
from dothall_page.widgets.pit_board import pit_picture
from dothall_page.widgets.reach import local_warning
from dothall_page.widgets.regions import Region


@dataclass(frozen=True)
class EnterArena(Action):
    name: str


class TypedMap(Typed):
    pass


class PitMenuScreen(Screen):
    def __init__(self, visit: Visit, link: str, saves: Saves, addresses: Addresses) -> None:
        """Raises BadCode if the link is not a map."""
        self._visit, self._saves, self._addresses = visit, saves, addresses
        self._own: Pit | None = read_link(link) if link else None
        self._typed = "\n".join(self._own.rows) if self._own else ""
        self._problem = ""

    @property
    def route(self) -> routes.Route:
        return routes.PitMenu(link_of(self._own) if self._own else "")

    def act(self, action: Action) -> None:
        match action:
            case Choose(name, value):
                self._saves.choose(name, value)
            case EnterArena(name):
                pit = arena(name, random.randrange(10**6))
                self._visit.navigator.go(routes.PitGame(link_of(pit)))
            case TypedMap(text):
                self._typed = text
                self._read(text)
            case OpenFile(content):
                self._read(content)
                if self._own:
                    self._typed = "\n".join(self._own.rows)
            case _:
                super().act(action)

    def _read(self, text: str | bytes) -> None:
        self._own, self._problem = None, ""
        link = find_link(text[:5000]) if isinstance(text, str) else None
        try:
            if link and "pit" in link.query:
                self._own = read_link(link.fragment)
            elif text:
                self._own = read_map(text)
        except BadCode as error:
            self._problem = str(error)

    def view(self) -> Region:
        kind = chosen_kind(self._saves)
        kinds = {name: say(computer.title) for name, computer in COMPUTERS.items()}
        paces = {pace: f"{pace} s" if float(pace) else say("Tick by tick") for pace in PACES}
        arenas = [
            button(
                say_count("{count} snake", "{count} snakes", snakes), EnterArena(name), cls="main"
            )
            for name, (_, snakes) in ARENAS.items()
        ]
        return page(
            "pit-menu",
            say("Snakepit"),
            choice_field(say("Against"), "pit-kind", kind, kinds),
            tag("p", f"{kinds[kind]}: {say(COMPUTERS[kind].habit)}"),
            choice_field(say("Pace"), "pit-pace", chosen_pace(self._saves), paces),
            field(say("Play!"), arenas, button(say("Just watch"), routes.WatchPit())),
            button(say("Open a class for contests"), routes.OpenClass("pit"), picture="out"),
            tag("h2", say("Jumping Snake")),
            tag("div", map(self._puzzle, range(1, len(PUZZLES) + 1)), cls="ladder"),
            button(say("Print"), routes.Print("", (("sheet", "jumping-snake"),)), picture="print"),
            tag("h2", say("Your own map")),
            self._own_map(),
        )

    def _puzzle(self, number: int) -> Markup:
        solved = pit_puzzle_key(number) in self._saves.progress
        about = say("solved") if solved else "★" * PUZZLES[number - 1].grade
        words = tag("b", number), " ", tag("small", about)
        return button(words, routes.PitPuzzle(number), cls="stop won" if solved else "stop")

    def _own_map(self) -> list[Content]:
        key = say("Type . for clear, x for a box, # for a wall, and ^ > v < for heads.")
        box = tag(
            "textarea",
            "\n",  # the parser drops a first line end, which must not be one of the child's
            self._typed,
            data_typed=TypedMap.verb,
            rows=6,
            spellcheck="false",
            aria_label=key,
            cls="map",
        )
        rows: list[Content] = [
            tag("p", key),
            box,
            problem_beside(self._problem),
            file_button(say("Open a file")),
        ]
        if self._own:
            rows += (
                tag("div", pit_picture(self._own, say("Preview"), Viewer(1)), cls="pit-preview"),
                button(
                    say("Play!"), routes.PitGame(link_of(self._own)), picture="play", cls="main"
                ),
            )
            if link := self._addresses.shared(self.route):
                rows += copy_field(say("Link"), "map-link", link), local_warning(link)
        return rows
