"""The ways that a code, a move or a search can fail."""

from typing import NamedTuple

from dothall.core.grid import Point, Stretch


class Refusal(NamedTuple):
    """Why a move is not allowed, with the geometry that shows it."""

    reason: str
    attempt: Stretch | None = None
    circle: tuple[Point, int] | None = None  # centre and squared radius
    blockers: tuple[Stretch, ...] = ()
    rings: tuple[Point, ...] = ()


class BadCode(ValueError):
    """Text that does not describe a position, or whatever else it was taken for."""


class CutShort(BadCode):
    """A code that ends in the middle of a move."""

    def __init__(self, sentence: str, code: str) -> None:
        super().__init__(sentence, code)
        #: The game as far as its last whole move.
        self.code = code

    def __str__(self) -> str:
        return str(self.args[0])


class IllegalMove(ValueError):
    """A move that the rules refuse. Its message is a sentence for the player."""

    def __init__(self, sentence: str, refusal: Refusal) -> None:
        super().__init__(sentence, refusal)
        self.refusal = refusal
        self.reason = refusal.reason

    def __str__(self) -> str:
        return str(self.args[0])


class Unsolved(Exception):
    """A search that used up its nodes before it was sure."""
