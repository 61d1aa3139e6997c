"""Every game and rival. The shell learns of a game from its line here."""

from typing import Any, NamedTuple

from dothall.daedalus import DAEDALUS
from dothall.games.ariadne import demos as hall_demos
from dothall.games.ariadne.guide import HallGuide, StringGuide
from dothall.games.ariadne.longest_string import LongestString
from dothall.games.ariadne.rivals import COUNTER, SAVER, STRIDER
from dothall.games.ariadne.rules import Hall
from dothall.games.snakes import demos, snake, snakes
from dothall.games.snakes.guide import SnakeGuide, SnakesGuide
from dothall.games.snakes.snake_rivals import PEEKER, PLANNER, STRETCH
from dothall.games.snakes.snakes_rivals import CURLY, GOBBLER, NIBBLER
from dothall.grid import Grid
from dothall.guide import Demo, Guide
from dothall.position import Position
from dothall.rivals import Rival
from dothall.words import phrase


class Game(NamedTuple):
    rules: type[Position]
    guide: Guide[Any]
    title: str
    blurb: str
    demos: tuple[Demo, ...]
    #: The boards on offer, the standard one first.
    boards: tuple[Grid, ...]
    #: A code, less its game, for the picture on the home screen.
    cover: str
    #: What it is called when people play each other on one tablet.
    together: str = phrase("Play together")
    has_puzzles: bool = False

    @property
    def name(self) -> str:
        return self.rules.game

    @property
    def standard(self) -> Position:
        return self.rules.start(self.boards[0])

    @property
    def rivals(self) -> list[Rival]:
        return [rival for rival in RIVALS.values() if self.name in rival.games]

    def pack(self, rival: Rival) -> tuple[tuple[Grid, int], ...]:
        """The stops on a rival's map: a board, and the child's seat."""
        usual = tuple((grid, seat) for grid in sorted(self.boards) for seat in (0, 1))
        return rival.packs.get(self.name, usual)

    @property
    def variants(self) -> list["Game"]:
        """The main game first. A variant's name is the main game's, a dash and a word."""
        family = self.name.partition("-")[0]
        return [game for name, game in GAMES.items() if name.partition("-")[0] == family]


def _boards(sizes: str) -> tuple[Grid, ...]:
    return tuple(Grid(*map(int, size.split("x"))) for size in sizes.split())


_ARIADNE = Game(
    Hall,
    HallGuide(),
    phrase("Ariadne’s String"),
    phrase("Take ever longer steps, and trap the other thread."),
    hall_demos.ARIADNE,
    _boards("5x5 6x6 7x7"),
    "5x5:b2,d2,b3,e3,a5,d5",
    together=phrase("Two Spools"),
    has_puzzles=True,
)
_SNAKE = Game(
    snake.SharedSnake,
    SnakeGuide(),
    phrase("Snake"),
    phrase("Grow one snake together. Do not draw its last line!"),
    demos.SNAKE,
    _boards("4x4 5x5 6x6"),
    "4x4:a1-c3,c3-c1,a1-a4,a4-d4",
)
_SNAKES = Game(
    snakes.Snakes,
    SnakesGuide(),
    phrase("Snakes"),
    phrase("Finish more snakes than anyone else."),
    demos.snakes_demos(),
    _boards("5x5 4x4 6x6"),
    "4x4:a1-a2,b1-b3,a2-a3,b3-a4,d1-d3",
)
_SOLITAIRE = Game(
    snakes.Solitaire,
    SnakesGuide(),
    phrase("Solitaire Snakes"),
    phrase("On your own: how many snakes will fit?"),
    demos.SOLITAIRE,
    _boards("2x3 2x4 2x5 2x6 2x7 3x3 3x4 3x5 3x6 3x7 4x4 4x5 4x6 5x5 6x6 7x7"),
    "4x4:a2-b3,a2-c2,b3-b4,b4-c4,c2-d3,d3-c3,c3-d4,c1-d1,c1-d2,a1-b1,a3-a4",
)
_STRING = Game(
    LongestString,
    StringGuide(),
    phrase("Longest String"),
    phrase("On your own: how many ever longer steps can you take?"),
    hall_demos.LONGEST_STRING,
    _boards("3x3 4x4 5x5 6x6 7x7 8x8 9x9 10x10 11x11 12x12"),
    "4x4:b2,b3,c4,c2,a1,a4",
)

GAMES = {
    game.name: game
    for game in (
        _ARIADNE,
        _SNAKE,
        _SNAKE._replace(rules=snake.SharedSnakeForThree, title=phrase("Snake for three")),
        _SNAKE._replace(rules=snake.SharedSnakeForFour, title=phrase("Snake for four")),
        _SNAKE._replace(
            rules=snake.LastLineWins,
            title=phrase("Snake: last line wins"),
            blurb=phrase("Grow one snake together, and race for its last line."),
            demos=demos.LAST_LINE_WINS,
        ),
        _SNAKES,
        _SNAKES._replace(
            rules=snakes.SnakesForThree,
            title=phrase("Snakes for three"),
            demos=demos.snakes_demos(others_lines="c4-d4"),
            boards=_boards("7x7 6x6 8x8"),
        ),
        _SOLITAIRE,
        _SOLITAIRE._replace(
            rules=snakes.OneEndSolitaire,
            title=phrase("One-end Solitaire"),
            demos=demos.ONE_END_SOLITAIRE,
        ),
        _STRING,
    )
}

RIVALS = {
    rival.name: rival
    for rival in (
        STRIDER,
        SAVER,
        COUNTER,
        STRETCH,
        PEEKER,
        PLANNER,
        GOBBLER,
        NIBBLER,
        CURLY,
        DAEDALUS,
    )
}


def rival(name: str) -> Rival:
    """The rival of that name, in any case. Raises ValueError if there is none."""
    try:
        return RIVALS[name.strip().lower()]
    except KeyError:
        known = ", ".join(RIVALS)
        raise ValueError(f"There is no rival called {name!r}. The rivals are: {known}.") from None
