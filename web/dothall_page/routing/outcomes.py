"""An outcome says how an activity ended, to the screen that opened it."""

from typing import NamedTuple

from dothall.core.position import Position


class RulesRead:
    """The last chapter of the rules was reached."""


class PlayOn(NamedTuple):
    """The child chose to play on from a position in the game that was reviewed."""

    position: Position
    reviewed: str
    #: This is the move to make there, if the one that was made was a mistake.
    better: str


Outcome = RulesRead | PlayOn
