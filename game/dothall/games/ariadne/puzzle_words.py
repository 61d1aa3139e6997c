"""These words set a puzzle, on a screen and on paper."""

from dothall.core.sums import PLAIN, tiles
from dothall.core.words import say, say_count
from dothall.games.ariadne.guide import HallGuide
from dothall.games.ariadne.rules import Hall


def depth_of(grade: int) -> str:
    """Say how soon the win follows the step that is to be found."""
    if grade == 1:
        return say("It leaves the other thread stuck at once.")
    return say_count(
        "After it, you can win with {count} more step.",
        "After it, you can win with {count} more steps.",
        grade - 1,
    )


def to_move(hall: Hall, notation: str) -> str:
    """Say who is to move on a printed board, and what they must beat."""
    name = HallGuide().side(hall.player)
    if notation == PLAIN:
        return say("{name} to move.", name=name)
    square = tiles(hall.to_beat(hall.player))
    return say("{name} to move. Last square: {tiles}.", name=name, tiles=square)
