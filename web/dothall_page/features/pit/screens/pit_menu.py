"""The Snakepit's page is a pit and one Play button, with every other choice below them."""

import random
from abc import abstractmethod
from contextlib import suppress
from functools import lru_cache

from dothall.core.errors import BadCode
from dothall.core.markup import Content, Markup, join, tag
from dothall.core.words import labelled, say
from dothall.games.pit.arenas import ARENAS, arena
from dothall.games.pit.computers import COMPUTERS
from dothall.games.pit.maps import link_of, read_link, with_check
from dothall.games.pit.picture import Viewer, map_shapes, pit_shapes
from dothall.games.pit.pit import Pit
from dothall.games.pit.puzzles import PUZZLES
from dothall_page.actions import Action, Choose
from dothall_page.board.pit_board import pit_board, pit_picture
from dothall_page.board.tools import rules_tool
from dothall_page.features.pit.choices import (
    arena_field,
    chosen,
    has_chosen,
    new_game,
    pace_field,
    rival_fields,
)
from dothall_page.features.pit.routes import (
    PitGameRoute,
    PitMapRoute,
    PitMenuRoute,
    PitPuzzleRoute,
    PitRulesRoute,
    PitTutorialRoute,
    WatchPitRoute,
)
from dothall_page.features.pit.saves import PitGames, UnfinishedPit
from dothall_page.features.pit.screens.pit_puzzle import first_unsolved
from dothall_page.features.print.routes import PrintRoute
from dothall_page.features.rooms.routes import OpenClassRoute
from dothall_page.features.sharing.routes import SharePitMapRoute
from dothall_page.routing import Region, Route, Screen, Visit, markup_of, region, screen_for
from dothall_page.routing.addresses import Addresses
from dothall_page.state.progress import PIT_TUTORIAL, pit_puzzle_key
from dothall_page.widgets.controls import button, page, way_back_button
from dothall_page.widgets.covers import ShowMore, cover, cover_list
from dothall_page.widgets.fields import copy_field
from dothall_page.widgets.link_warnings import local_warning

_TICK_MILLISECONDS = 450
_REST_MILLISECONDS = 2500
# Where motion is unwanted, the demo stands still at this tick.
_FROZEN_TICK = 14
_AT_A_TIME = 6
_SAMPLE_MAP = (">..x.", ".##..", "...#.", ".x.#.", ".....")


class StartPit(Action):
    once = True


class ResumePit(Action):
    once = True
    name: str
    seed: int


class TogglePitPanel(Action):
    once = True
    name: str


@screen_for(PitMenuRoute)
def open_pit_menu(visit: Visit, route: PitMenuRoute) -> Screen:
    return SharedMapScreen(visit, route) if route.map else FrontScreen(visit)


class _PitMenuScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._pits = PitGames(self._store)

    @abstractmethod
    def _play(self) -> None: ...

    def act(self, action: Action) -> None:
        match action:
            case Choose(name, value):
                self._saves.choose(name, value)
            case StartPit():
                self._play()
            case ResumePit(name, seed) if route := _route_to(name):
                self._pits.resume(name, seed)
                self._visit.navigator.go(route)
            case _:
                super().act(action)

    @property
    def look(self) -> str:
        return "pit"

    def _page(self, picture: Region, what_follows: str, *below: Content) -> Region:
        words = join(
            tag("p", say("Queue jumps and bumps. The last snake alive wins.")),
            button(say("Play"), StartPit(), picture="play", cls="main big"),
            tag("p", what_follows, cls="then"),
        )
        pitch = region("pitch", "div", words, cls="pitch")
        opener = region("opener", "section", (picture, pitch), cls="opener")
        corner = rules_tool(PitRulesRoute())
        return page("pit-menu", say("Snakepit"), below, corner=corner, lead=opener)


class SharedMapScreen(_PitMenuScreen):
    """A link to a map shows that map, and Play begins a new game on it."""

    def __init__(self, visit: Visit, route: PitMenuRoute) -> None:
        super().__init__(visit)
        self._pit = read_link(route.map)
        self._link = link_of(self._pit)
        self._against = route.against if route.against in COMPUTERS else ""
        self._unfinished: UnfinishedPit | None = None

    @property
    def route(self) -> Route:
        return PitMenuRoute(self._link, self._against)

    @property
    def _game(self) -> PitGameRoute:
        return PitGameRoute(self._link, against=self._against)

    def start(self) -> None:
        name = self._game.saved_as
        self._unfinished = next((one for one in self._pits.unfinished() if one.name == name), None)

    def act(self, action: Action) -> None:
        if isinstance(action, Choose) and action.name == "pit-kind":
            self._against = action.value
        super().act(action)

    def _play(self) -> None:
        self._pits.start_afresh(self._game.saved_as)
        self._visit.navigator.go(self._game)

    def view(self) -> Region:
        pit, rivals = self._pit, len(self._pit.snakes) - 1
        kind = chosen(self._saves, "kind", self._against) if rivals else ""
        title = say("A map to play")
        ways = (
            _carry_on_button(self._unfinished),
            _tutorial_button(),
            button(say("Change this map"), PitMapRoute(self._link), picture="pencil"),
        )
        return self._page(
            pit_board(pit.rows, pit_shapes(pit, Viewer(mine=1)), say("Preview")),
            f"{title} · {_rivals_in_words(kind, rivals)}" if rivals else title,
            tag("div", ways, cls="choices"),
            _panel(rival_fields(kind) if rivals else None, pace_field(self._saves)),
            link_field(self._link, self._addresses, kind),
        )


class FrontScreen(_PitMenuScreen):
    """A demo pit plays by itself. Play leads to the tutorial, or to the pit last chosen."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._pit, self._shown = _demo(), _AT_A_TIME
        self._unfinished: list[UnfinishedPit] = []
        self._cards: list[Markup | None] = []
        #: The panel that is open is "game" or "puzzles", or there is none.
        self._open = ""

    def start(self) -> None:
        self._unfinished = [game for game in self._pits.unfinished() if _route_to(game.name)]
        self._draw_cards()
        if not self._display.reduces_motion():
            self._wait()
            return
        while self._pit.ticks < _FROZEN_TICK and not self._pit.over:
            self._pit = self._pit.tick()

    def _draw_cards(self) -> None:
        """Draw the unfinished games just once, since the demo redraws the screen twice a second."""
        self._cards = [*map(_unfinished_card, self._unfinished[: self._shown])]

    def _wait(self) -> None:
        wait = _REST_MILLISECONDS if self._pit.over else _TICK_MILLISECONDS
        self._visit.jobs.later("demo", wait, self._tick)

    def _tick(self) -> None:
        self._pit = _demo() if self._pit.over else self._pit.tick()
        self._wait()

    def act(self, action: Action) -> None:
        match action:
            case TogglePitPanel(name):
                self._open = "" if name == self._open else name
            case ShowMore():
                self._shown += _AT_A_TIME
                self._draw_cards()
            case _:
                super().act(action)

    @property
    def _is_newcomer(self) -> bool:
        """Whether the child has yet to finish the tutorial, play in a pit or choose a game."""
        saves = self._saves
        has_played = PIT_TUTORIAL in saves.progress or self._solved or self._pits.any_begun()
        return not (has_played or has_chosen(saves))

    @property
    def _solved(self) -> list[int]:
        progress = self._saves.progress
        return [n for n in range(1, len(PUZZLES) + 1) if pit_puzzle_key(n) in progress]

    def _play(self) -> None:
        route = PitTutorialRoute() if self._is_newcomer else new_game(chosen(self._saves, "arena"))
        self._visit.navigator.go(route)

    def view(self) -> Region:
        pit, (_, snakes) = self._pit, ARENAS[chosen(self._saves, "arena")]
        rivals = _rivals_in_words(chosen(self._saves, "kind"), snakes - 1)
        contests = button(say("Open a class for contests"), OpenClassRoute("pit"), picture="out")
        extras = (
            button(say("Just watch"), WatchPitRoute(), picture="far"),
            None if self._settings.for_pupils else contests,
            button(say("Print"), PrintRoute("", (("sheet", "jumping-snake"),)), picture="print"),
        )
        unfinished = cover_list(self._cards, len(self._unfinished) > self._shown)
        return self._page(
            pit_board(pit.rows, pit_shapes(pit, Viewer()), None),
            say("First, learn how to steer.") if self._is_newcomer else rivals,
            tag("div", self._ways(), cls="choices"),
            self._open_panel(),
            tag("div", self._covers(), cls="covers alike"),
            tag("div", extras, cls="choices"),
            (tag("h2", say("My unfinished games")), unfinished) if self._cards else None,
        )

    def _ways(self) -> list[Markup | None]:
        def toggle(label: str, name: str, picture: str) -> Markup:
            return button(label, TogglePitPanel(name), picture=picture, pressed=name == self._open)

        pits = (one for one in self._unfinished if isinstance(_route_to(one.name), PitGameRoute))
        return [
            way_back_button(self._visit.navigator.sent_to),
            _carry_on_button(next((one for one in pits if one.current), None)),
            toggle(say("Choose your game"), "game", "more"),
            toggle(say("All the puzzles"), "puzzles", "flag"),
            None if self._is_newcomer else _tutorial_button(),
        ]

    def _open_panel(self) -> Markup:
        saves = self._saves
        if self._open == "game":
            fields = arena_field(saves), rival_fields(chosen(saves, "kind")), pace_field(saves)
            return _panel(fields, reveal=True)
        if self._open == "puzzles":
            solved = self._solved
            stops = (_puzzle_button(n, n in solved) for n in range(1, len(PUZZLES) + 1))
            return tag("div", stops, cls="ladder", data_reveal=True)
        return tag("div", hidden=True)

    def _covers(self) -> list[Markup]:
        number = first_unsolved(self._saves) or 1
        puzzle, picture = PitPuzzleRoute(number), _map_picture(PUZZLES[number - 1].pit.rows)
        count = say("{count} of {total} solved.", count=len(self._solved), total=len(PUZZLES))
        drawing = say("Draw a pit, and play in it.")
        return [
            cover(picture, say("Jumping Snake"), count, puzzle),
            cover(_map_picture(_SAMPLE_MAP), say("Make a map"), drawing, PitMapRoute()),
        ]


def _rivals_in_words(kind: str, count: int) -> str:
    name = say(COMPUTERS[kind].title)
    return labelled(say("Against"), f"{name} × {count}" if count > 1 else name)


def _panel(*fields: Content, reveal: bool = False) -> Markup:
    return tag("div", fields, cls="pit-choices", data_reveal=reveal)


def _carry_on_button(game: UnfinishedPit | None) -> Markup | None:
    return (
        button(say("Carry on"), ResumePit(game.name, game.seed), picture="next") if game else None
    )


def _tutorial_button() -> Markup:
    return button(say("How to play"), PitTutorialRoute(), picture="hint")


def _puzzle_button(number: int, solved: bool) -> Markup:
    about = say("solved") if solved else "★" * PUZZLES[number - 1].grade
    words = tag("b", number), " ", tag("small", about)
    return button(words, PitPuzzleRoute(number), cls="stop won" if solved else "stop")


@lru_cache(maxsize=2)
def _map_picture(rows: tuple[str, ...]) -> Markup:
    return markup_of(pit_board(rows, map_shapes(rows), None))


def _route_to(name: str) -> PitGameRoute | PitPuzzleRoute | None:
    """Return the route to the game that is saved under a name, or None for a contest's entry."""
    start, _, rest = name.partition("/")
    if start == "puzzle" and rest in map(str, range(1, len(PUZZLES) + 1)):
        return PitPuzzleRoute(int(rest))
    is_a_snake = start.isdecimal() and len(start) < 3
    return PitGameRoute(with_check(rest), int(start)) if is_a_snake else None


def _unfinished_card(game: UnfinishedPit) -> Markup | None:
    """Draw the button that resumes a game, or return None if its map cannot be read."""
    with suppress(BadCode):
        match _route_to(game.name):
            case PitPuzzleRoute(number):
                pit, mine, title = PUZZLES[number - 1].pit, 1, say("Puzzle {number}", number=number)
            case PitGameRoute(link, mine):
                pit, title = read_link(link), say("Snakepit")
            case _:
                return None
        about, resume = say("Tick {number}.", number=game.ticks), ResumePit(game.name, game.seed)
        return cover(pit_picture(pit, None, Viewer(mine)), title, about, resume)
    return None


def link_field(map_link: str, addresses: Addresses, against: str = "") -> Content:
    """Show a link to a map, unless there is no map or no site to send anyone to."""
    link = map_link and addresses.shared(PitMenuRoute(map_link, against))
    if not link:
        return None
    share = button(say("Share or embed"), SharePitMapRoute(map_link, against), picture="out")
    return copy_field(say("Link"), "map-link", link), local_warning(link), share


def _demo() -> Pit:
    """Make a pit whose snakes jump at about half of their obstacles, to show both commands."""
    pit = arena("demo", random.randrange(10**6))
    for number in pit.living:
        pit = pit.command(number, "".join(random.choices("JB", k=30)))
    return pit
