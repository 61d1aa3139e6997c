"""An outcome says how an activity ended, to the screen that opened it."""

from typing import NamedTuple

from dothall.core.position import Position


class Completed(NamedTuple):
    """A game was played to its end, or a puzzle was solved."""

    #: The game's code, or the puzzle's key in the progress.
    what: str


class RulesRead:
    """The last chapter was reached."""


class PlayOn(NamedTuple):
    """From a position of the game that was reviewed."""

    position: Position
    reviewed: str
    #: The move to make there, if the one that was made was a slip.
    better: str


Outcome = Completed | RulesRead | PlayOn
