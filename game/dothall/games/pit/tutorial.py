"""Three little pits teach the commands. In each, only the answer reaches the star."""

from typing import NamedTuple

from dothall.core.words import phrase
from dothall.games.pit.pit import Pit, Square


class PitStep(NamedTuple):
    title: str
    rows: str
    star: Square
    answer: str
    task: str
    lesson: str

    @property
    def pit(self) -> Pit:
        return Pit.start(tuple(self.rows.split()))


STEPS = (
    PitStep(
        phrase("Bump"),
        ">..x. ##.## ##.## ##.##",
        (2, 3),
        "B",
        phrase("A box is in the way. Tap Bump to turn."),
        phrase("Bump turns the snake right if it can, or else left."),
    ),
    PitStep(
        phrase("Jump"),
        "##.#### >..xx.. ##.#### #######",
        (6, 1),
        "J",
        phrase("Turning is a dead end this time. Tap Jump."),
        phrase("Jump leaps over boxes and bodies, but never over walls."),
    ),
    PitStep(
        phrase("A queue"),
        ">..x. ##.## #..## ##x## ##..#",
        (2, 4),
        "BJ",
        phrase("Now plan ahead. Tap Bump, then Jump, then Go."),
        phrase("Each obstacle spends one command. With none left, the snake bumps."),
    ),
)
