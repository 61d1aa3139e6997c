"""Each way that a code, a move or a search can fail has its own error."""

from typing import NamedTuple

from dothall.core.grid import Point, Stretch


class MoveRefusal(NamedTuple):
    """A refusal says why a move is not allowed, and holds the geometry that shows it."""

    reason: str
    attempt: Stretch | None = None
    circle: tuple[Point, int] | None = None  # centre and squared radius
    blockers: tuple[Stretch, ...] = ()
    rings: tuple[Point, ...] = ()


class BadCode(ValueError):
    """The text is not a valid code, link, map or list. The message tells the user why."""


class CutShort(BadCode):
    """The code ends in the middle of a move."""

    def __init__(self, sentence: str, code: str = "") -> None:
        super().__init__(sentence)
        #: This code holds the game as far as its last whole move.
        self.code = code


class IllegalMove(ValueError):
    """The rules refuse the move. The message is a sentence for the player."""

    def __init__(self, sentence: str, refusal: MoveRefusal | None = None) -> None:
        super().__init__(sentence)
        self.refusal = refusal or MoveRefusal("not-a-move")
        self.reason = self.refusal.reason


class Unsolved(Exception):
    """The search used up its budget of nodes before it found the answer."""
