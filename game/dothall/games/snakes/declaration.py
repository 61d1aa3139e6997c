from dothall.core.game import Game, PerfectPlay, Search, Teaser, boards
from dothall.core.grid import Grid
from dothall.core.on_demand import imported_on_demand
from dothall.core.words import phrase
from dothall.games.snakes import demos, snake, snakes
from dothall.games.snakes.guide import SnakeGuide, SnakesGuide
from dothall.games.snakes.snake_rivals import PEEKER, PLANNER, STRETCH
from dothall.games.snakes.snakes_rivals import CURLY, GOBBLER, NIBBLER

_SNAKE_ENGINE = imported_on_demand("dothall.games.snakes.search.snake:SnakeEngine")
_SNAKES_ENGINE = imported_on_demand("dothall.games.snakes.search.snakes:SnakesEngine")
_SOLITAIRE_ENGINE = imported_on_demand("dothall.games.snakes.search.solitaire:SolitaireEngine")


def _small(grid: Grid) -> bool:
    return max(grid) <= 4


_TEASERS = (
    Teaser(
        phrase("Challenge: try 3×3"),
        phrase("A hint from Ben Orlin: think small. Can you go first and win every time?"),
        "snake:3x3",
        phrase(
            "Yes. Start like one of these pictures, turned any way you like. Then think before "
            "each line! The other 20 first lines lose."
        ),
        ("a1-c3", "a2-c2", "a2-b1"),
    ),
    Teaser(
        phrase("Challenge: last line wins"),
        phrase("His other hint: turn the goal round. Is there a sure way to get the last line?"),
        "snake-lastwins:4x4",
        phrase(
            "Yes. Start with a long diagonal. Then copy each line at the other end, turned half "
            "way round the board. You always have a reply, so the last line is yours."
        ),
        ("a1-d4", "a1-d4,a1-a3", "a1-d4,a1-a3,d4-d2"),
    ),
)

_SNAKE = Game(
    snake.SharedSnake,
    SnakeGuide(),
    phrase("Snake"),
    phrase("Grow one snake together. Do not draw its last line!"),
    demos.SNAKE,
    boards("4x4 5x5 6x6"),
    "4x4:a1-c3,c3-c1,a1-a4,a4-d4",
    rivals=(STRETCH, PEEKER, PLANNER),
    stand_in=PEEKER,
    search=Search(_SNAKE_ENGINE, _small),
    perfect_play=PerfectPlay(((Grid(3, 3), 0), (Grid(4, 3), 0), (Grid(4, 4), 0)), PLANNER),
)
_SNAKE_FOR_MORE = _SNAKE._replace(search=None, perfect_play=None)
_SNAKES = Game(
    snakes.Snakes,
    SnakesGuide(),
    phrase("Snakes"),
    phrase("Finish more snakes than anyone else."),
    demos.snakes_demos(),
    boards("5x5 4x4 6x6"),
    "4x4:a1-a2,b1-b3,a2-a3,b3-a4,d1-d3",
    rivals=(GOBBLER, NIBBLER, CURLY),
    stand_in=NIBBLER,
    search=Search(_SNAKES_ENGINE, _small),
    perfect_play=PerfectPlay(((Grid(2, 2), 0), (Grid(3, 3), 1), (Grid(4, 4), 0)), CURLY),
)
_SOLITAIRE = Game(
    snakes.Solitaire,
    SnakesGuide(),
    phrase("Solitaire Snakes"),
    phrase("On your own: how many snakes will fit?"),
    demos.SOLITAIRE,
    boards("2x3 2x4 2x5 2x6 2x7 3x3 3x4 3x5 3x6 3x7 4x4 4x5 4x6 5x5 6x6 7x7"),
    "4x4:a2-b3,a2-c2,b3-b4,b4-c4,c2-d3,d3-c3,c3-d4,c1-d1,c1-d2,a1-b1,a3-a4",
    search=Search(_SOLITAIRE_ENGINE, _small),
    has_records=True,
    sheets=("blank", "position", "records", "poster"),
)

SNAKE_GAMES = (
    _SNAKE._replace(teasers=_TEASERS),
    _SNAKE_FOR_MORE._replace(rules=snake.SharedSnakeForThree, title=phrase("Snake for three")),
    _SNAKE_FOR_MORE._replace(rules=snake.SharedSnakeForFour, title=phrase("Snake for four")),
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
        boards=boards("7x7 6x6 8x8"),
        cover="4x4:a1-a2,b1-b3,d1-d3,a2-a3,b3-a4",
        search=None,
        perfect_play=None,
    ),
    _SOLITAIRE._replace(open_questions=((Grid(9, 9), 18),)),
    _SOLITAIRE._replace(
        rules=snakes.OneEndSolitaire,
        title=phrase("One-end Solitaire"),
        demos=demos.ONE_END_SOLITAIRE,
        open_questions=((Grid(6, 6), 13), (Grid(7, 7), 16)),
        cover="4x4:b1-a2,a2-a1,c2-b3,b3-c4,c4-d3,d3-d4,d2-c3,c1-d1,a3-b2,a4-b4",
    ),
)
