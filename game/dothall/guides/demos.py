"""Each game's rules, as demos for the engine to play."""

from typing import NamedTuple

from dothall.words import phrase


class Demo(NamedTuple):
    """One rule, shown by trying moves on the real engine. A move may be one that is refused."""

    title: str
    rule: str
    size: str
    set_up: str  # the moves already made
    tries: str


_LONGER = phrase("Longer steps")
_NO_TOUCHING = phrase("No touching")

ARIADNE = (
    Demo(
        phrase("Spools"),
        phrase(
            "The Minotaur sets a spool on any pillar. Then Theseus sets his, "
            "but not on the same pillar, and not exactly opposite."
        ),
        "5x5",
        "",
        "b2 b2 d4 d3",
    ),
    Demo(
        _LONGER,
        phrase(
            "Take turns to pull your thread straight to a pillar. "
            "Each step must be longer than your last one."
        ),
        "5x5",
        "a1 e4",
        "c2 e5 e2 a4",
    ),
    Demo(
        _NO_TOUCHING,
        phrase("A step may not touch or cross any thread, not even your own."),
        "5x5",
        "b2 d2 b3 d4",
        "e3 b1 c5",
    ),
    Demo(
        phrase("Losing"),
        phrase("If it is your turn and you have no step left, you lose."),
        "5x5",
        "b3 c1",
        "a4 b5 b2 e2",
    ),
)

LONGEST_STRING = (
    Demo(
        _LONGER,
        phrase("Set your spool on any pillar. Each step must be longer than your last one."),
        "4x4",
        "",
        "a1 b1 c2 c3 b4",
    ),
    Demo(
        _NO_TOUCHING,
        phrase("A step may not touch or cross your thread."),
        "4x4",
        "b2 b3 c4",
        "a2 d2",
    ),
    Demo(
        phrase("Your score"),
        phrase("Take as many steps as you can. Small steps leave you more to choose from."),
        "3x3",
        "",
        "b2 b1 a2 c3",
    ),
)

_LINES = Demo(
    phrase("Lines"),
    phrase("Join two dots: across, up and down, or corner to corner. Any length is fine."),
    "4x4",
    "",
    "a1-b3 a1-c3",
)
_GROWING = Demo(
    phrase("Growing"),
    phrase("Take turns to add a line at either end of the snake."),
    "4x4",
    "a1-a3",
    "a2-b2 a3-b4 a1-c1",
)
_NO_CROSSING = Demo(
    _NO_TOUCHING,
    phrase("A line may not meet or cross another line."),
    "4x4",
    "a1-b2 b2-b1",
    "b1-a2 b1-d3",
)
_TO_THE_END = "3x3", "a1-c1", "c1-c3 c3-a3 a3-a2 a1-b2"

SNAKE = (
    _LINES,
    _GROWING,
    _NO_CROSSING,
    Demo(
        phrase("Losing"),
        phrase("When neither end can grow, the snake bites whoever drew the last line."),
        *_TO_THE_END,
    ),
)
LAST_LINE_WINS = (
    *SNAKE[:3],
    Demo(
        phrase("Winning"),
        phrase("When neither end can grow, whoever drew the last line wins."),
        *_TO_THE_END,
    ),
)

_NEW_SNAKE = phrase("A new snake")
_FINISHING = phrase("A snake that cannot grow is finished. Only then do you start another.")


def snakes_demos(others_lines: str = "") -> tuple[Demo, ...]:
    """With a third player, `others_lines` is that player's first line on the 4×4 board."""
    return (
        _LINES,
        Demo(
            phrase("Your own snake"),
            phrase("Each player grows their own snake, at either end, and touches no other line."),
            "4x4",
            f"a1-a2 b1-b3 {others_lines}",
            "d1-d2 a2-c2 a2-a4",
        ),
        Demo(
            _NEW_SNAKE,
            _FINISHING,
            "4x4",
            f"a1-a2 b1-b3 {others_lines}",
            "a2-a3 b3-a4 d4-c3 c1-d1" if others_lines else "a2-a3 b3-a4 c1-d1",
        ),
        Demo(
            phrase("Winning"),
            phrase("Play until nobody can move. Most snakes wins. If that is level, fewer dots."),
            "3x3",
            "",
            "a1-a2 b1-b3 c1-c3 a2-a3" if others_lines else "b1-b2 a1-a2 b2-a3 c1-c3 a3-b3",
        ),
    )


_MOST_SNAKES = Demo(
    phrase("Your score"),
    phrase("Make as many snakes as you can. It is fine to leave dots over."),
    "5x2",
    "",
    "a1-b1 b1-b2 b2-a2 c1-d1 d1-d2 d2-c2 e1-e2",
)

SOLITAIRE = (
    _LINES,
    _NO_CROSSING,
    Demo(_NEW_SNAKE, _FINISHING, "3x3", "b1-b3", "c1-c2 b1-a1 b3-c3 a1-a3 c3-c1"),
    _MOST_SNAKES,
)
ONE_END_SOLITAIRE = (
    _LINES,
    Demo(
        phrase("One end"),
        phrase("A snake grows only from its newest dot, so it matters which way you start."),
        "4x4",
        "",
        "a1-a3 a1-c1 a3-c3",
    ),
    _NO_CROSSING,
    _MOST_SNAKES,
)
