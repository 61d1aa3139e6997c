"""This module finds the route that a link means, by asking the routes and the features."""

import sys
from collections.abc import Callable
from typing import Self

from dothall import BadCode
from dothall.codes import load
from dothall.core.game import Game
from dothall.core.links import Link
from dothall.core.position import Position
from dothall.core.words import phrase, quoted, say
from dothall.registry import FIRST_GAME, GAMES
from dothall_page.routing.route import (
    ROUTES,
    SCREEN_MODULES,
    Location,
    Route,
    no_such_screen,
    route_words,
    word_in,
)

CUT_SHORT = phrase("That link was cut short. This is as much of the game as it held.")
#: Each of these reads one feature's addresses that have no `?screen=`, and gives None for others.
LINK_READERS: list[Callable[[Link], Route | None]] = []


class UnreadLink(Route):
    """This stands for a route that is declared beside its screen, until that is imported."""

    personal = True
    link: Link

    @property
    def location(self) -> Location:
        given = self.link.cased_query
        query = {name: given[name] for name in given if name in route_words()}
        return Location(query, self.link.fragment)

    @property
    def in_room(self) -> str:
        return self.link.query.get("room", "")

    @property
    def screen_module(self) -> str:
        return SCREEN_MODULES[word_in(self.link, "screen")]


class OfAGame(Route):
    """This route is about one game. On a page that is pinned to a game, it is that one."""

    shows_own_work = True
    game: str = FIRST_GAME.name

    @classmethod
    def read(cls, link: Link) -> Self:
        return cls((pinned_by(link) or game_in(link)).name)


def read_route(link: Link) -> Route:
    """Return the route that a link means, or raise BadCode to say what is wrong with the link."""
    name = word_in(link, "screen")
    if name in ROUTES and ROUTES[name].by_name:
        return ROUTES[name].read(link)
    if name not in ROUTES and name in SCREEN_MODULES and SCREEN_MODULES[name] not in sys.modules:
        return UnreadLink(link)
    for read in () if name else LINK_READERS:
        if route := read(link):
            return route
    raise no_such_screen(name)


def game_in(link: Link, word: str = "game", usual: Game | None = None) -> Game:
    """Return the game that a word of the query names, or raise BadCode if there is no such game."""
    name = word_in(link, word) or (usual or FIRST_GAME).name
    if name not in GAMES:
        raise BadCode(say("There is no game called {name}.", name=quoted(name)))
    return GAMES[name]


def pinned_by(link: Link) -> Game | None:
    """Return the only game that the page may offer, if the link says that there is one."""
    return GAMES.get(word_in(link, "only"))


def check_pinned(position: Position, pinned: Game | None) -> None:
    if pinned and position.game != pinned.name:
        raise BadCode(say("This page is just for {game}.", game=say(pinned.title)))


def position_in(link: Link) -> Position:
    """Load the game in a link's fragment. Outside a room, it must be one that the page offers."""
    position = load(link.fragment)
    if not link.query.get("room"):
        check_pinned(position, pinned_by(link))
    return position
