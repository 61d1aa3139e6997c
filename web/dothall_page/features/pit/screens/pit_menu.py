import random
from contextlib import suppress

from dothall.core.errors import BadCode
from dothall.core.markup import Content, Markup, join, tag
from dothall.core.words import say
from dothall.games.pit.arenas import arena
from dothall.games.pit.maps import link_of, read_link, with_check
from dothall.games.pit.picture import Viewer, pit_shapes
from dothall.games.pit.pit import Pit
from dothall.games.pit.puzzles import PUZZLES
from dothall_page.actions import Action, Choose
from dothall_page.board.pit_board import pit_board, pit_picture
from dothall_page.board.tools import rules_tool
from dothall_page.features.pit.choices import arena_field, chosen, new_game, rival_fields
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
from dothall_page.routing import Region, Route, Screen, Visit, region, screen_for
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


class EnterArena(Action):
    once = True


class ResumePit(Action):
    once = True
    name: str
    seed: int


@screen_for(PitMenuRoute)
class PitMenuScreen(Screen):
    """The menu shows a demo pit or, given a link to a map, shows that map and offers to play it."""

    def __init__(self, visit: Visit, route: PitMenuRoute) -> None:
        super().__init__(visit)
        self._pit = read_link(route.map) if route.map else _demo()
        self._link = route.map and link_of(self._pit)
        self._pits, self._shown = PitGames(self._store), _AT_A_TIME
        self._unfinished: list[UnfinishedPit] = []
        self._cards: list[Markup | None] = []

    @property
    def route(self) -> Route:
        return PitMenuRoute(self._link)

    def start(self) -> None:
        if self._link:
            return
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
            case Choose(name, value):
                self._saves.choose(name, value)
            case EnterArena():
                self._visit.navigator.go(new_game(chosen(self._saves, "arena")))
            case ResumePit(name, seed) if route := _route_to(name):
                self._pits.resume(name, seed)
                self._visit.navigator.go(route)
            case ShowMore():
                self._shown += _AT_A_TIME
                self._draw_cards()
            case _:
                super().act(action)

    def view(self) -> Region:
        saves, unfinished = (
            self._saves,
            cover_list(self._cards, len(self._unfinished) > self._shown),
        )
        contests = button(say("Open a class for contests"), OpenClassRoute("pit"), picture="out")
        more = (
            button(say("Just watch"), WatchPitRoute(), picture="far"),
            None if self._settings.for_pupils else contests,
            button(say("Print"), PrintRoute("", (("sheet", "jumping-snake"),)), picture="print"),
        )
        return page(
            "pit-menu",
            say("Snakepit"),
            tag("section", None if self._link else arena_field(saves), rival_fields(saves)),
            link_field(self._link, self._addresses),
            tag("h2", say("Jumping Snake")),
            tag("div", map(self._puzzle, range(1, len(PUZZLES) + 1)), cls="ladder"),
            tag("div", more, cls="choices"),
            (tag("h2", say("My unfinished games")), unfinished) if self._cards else None,
            corner=rules_tool(PitRulesRoute()),
            lead=self._preview(),
        )

    def _preview(self) -> Region:
        pit, shared = self._pit, bool(self._link)
        shapes = pit_shapes(pit, Viewer(mine=1 if shared else 0))
        picture = pit_board(pit.rows, shapes, say("Preview") if shared else None)
        play = PitGameRoute(self._link) if shared else EnterArena()
        pits = (one for one in self._unfinished if isinstance(_route_to(one.name), PitGameRoute))
        resume = next((ResumePit(one.name, one.seed) for one in pits if one.current), None)
        tutorial_style = None if PIT_TUTORIAL in self._saves.progress else "hint"
        puzzle = PitPuzzleRoute(first_unsolved(self._saves) or 1)
        editor = say("Change this map") if shared else say("Make a map")
        words = join(
            None if shared else way_back_button(self._visit.navigator.sent_to),
            tag("h2", say("A map to play") if shared else None, hidden=not shared),
            tag("p", say("Queue jumps and bumps. The last snake alive wins.")),
            button(say("Play!"), play, picture="play", cls="main"),
            button(say("Carry on"), resume, picture="next") if resume else None,
            button(say("How to play"), PitTutorialRoute(), picture="hint", cls=tutorial_style),
            button(editor, PitMapRoute(self._link), picture="pencil"),
            None if shared else button(say("Jumping Snake"), puzzle, picture="flag"),
        )
        beside = region("ways", "div", words, cls="ways-in")
        return region("front", "section", (picture, beside), cls="pit-front")

    def _puzzle(self, number: int) -> Markup:
        solved = pit_puzzle_key(number) in self._saves.progress
        about = say("solved") if solved else "★" * PUZZLES[number - 1].grade
        words = tag("b", number), " ", tag("small", about)
        return button(words, PitPuzzleRoute(number), cls="stop won" if solved else "stop")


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


def link_field(map_link: str, addresses: Addresses) -> Content:
    """Show a link to a map, unless there is no map or no site to send anyone to."""
    link = map_link and addresses.shared(PitMenuRoute(map_link))
    if not link:
        return None
    share = button(say("Share or embed"), SharePitMapRoute(map_link), picture="out")
    return copy_field(say("Link"), "map-link", link), local_warning(link), share


def _demo() -> Pit:
    """Make a pit whose snakes jump at about half of their obstacles, to show both commands."""
    pit = arena("demo", random.randrange(10**6))
    for number in pit.living:
        pit = pit.command(number, "".join(random.choices("JB", k=30)))
    return pit
