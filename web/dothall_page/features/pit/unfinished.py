"""The list of a learner's unfinished pits, each of which can be carried on with."""

from contextlib import suppress

from dothall import BadCode
from dothall.core.markup import Markup, tag
from dothall.core.words import say
from dothall.games.pit.maps import read_link
from dothall.games.pit.picture import Viewer, pit_shapes
from dothall.games.pit.puzzles import PUZZLES
from dothall_page.actions import Action
from dothall_page.board.pit_board import pit_board
from dothall_page.features.pit.routes import PitGameRoute, PitPuzzleRoute
from dothall_page.features.pit.saves import UnfinishedPit
from dothall_page.routing.regions import markup_of
from dothall_page.widgets.controls import button


class ResumePit(Action):
    once = True
    name: str
    seed: int


def route_to(name: str) -> PitGameRoute | PitPuzzleRoute | None:
    """Where the game that is saved under a name is played. None for a contest's entry."""
    start, _, rest = name.partition("/")
    if start == "puzzle" and rest in map(str, range(1, len(PUZZLES) + 1)):
        return PitPuzzleRoute(int(rest))
    return PitGameRoute(rest, int(start)) if start.isdecimal() and len(start) < 3 else None


def unfinished_card(game: UnfinishedPit) -> Markup | None:
    """None if its map cannot be read."""
    route = route_to(game.name)
    with suppress(BadCode):
        if isinstance(route, PitGameRoute):
            pit, mine, title = read_link(route.map), route.snake, say("Snakepit")
        elif route:
            pit, mine = PUZZLES[route.number - 1].pit, 1
            title = say("Puzzle {number}", number=route.number)
        else:
            return None
        picture = markup_of(pit_board(pit.rows, pit_shapes(pit, Viewer(mine)), None))
        words = tag("b", title), " ", tag("span", say("Tick {number}.", number=game.ticks))
        return button((picture, tag("span", words)), ResumePit(game.name, game.seed), cls="cover")
    return None
