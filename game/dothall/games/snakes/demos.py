from dothall.core.guide import Demo
from dothall.core.words import phrase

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
    phrase("No touching"),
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
    """Make the demos. `others_lines` is a third player's first line on the 4×4 board."""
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
            phrase(
                "Play until nobody can move. Most snakes wins. In a tie, whoever used fewer dots "
                "wins."
            ),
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
