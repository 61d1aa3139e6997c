"""The tutorial is a first game, on the real rules, in which the Minotaur walks into a trap.

The child is Theseus. They set their spool anywhere, and the script for that pillar does the rest.
"""

from itertools import product
from typing import NamedTuple

from dothall.core.grid import Grid, Point, name_of
from dothall.core.words import phrase
from dothall.games.ariadne.rules import Hall

# The Minotaur's spool is in the centre, its own opposite, so that rule need not come up yet.
START = Hall.start(Grid(5, 5)).play("c3")

# For each spool, this gives the Minotaur's three steps, and a pillar for each later task.
_SCRIPTS = {
    "a1": ("b5 e5 e1", "b3 b1 d1 e4 b4"),
    "b1": ("c4 e5 d2", "a3 a1 c1 e4 b4"),
    "c1": ("c2 e1 b2", "a2 a4 a5 d2 d3"),
    "b2": ("b3 c5 e3", "a4 a2 a1 e4 d2"),
    "c2": ("b3 a5 b2", "a1 c1 d1 b4 c4"),
}


class TutorialPrompt(NamedTuple):
    words: str
    #: A task may show a refusal, which Ariadne then explains. Otherwise it asks for a legal move.
    meets: str = ""
    explained: str = ""


TASKS = (
    TutorialPrompt(phrase("Tap any pillar to set your spool.")),
    TutorialPrompt(phrase("Take a step: tap where the hand points.")),
    TutorialPrompt(
        phrase("Now try a shorter step."),
        "short",
        phrase("Too short! Step outside the red circle."),
    ),
    TutorialPrompt(phrase("Each step must be longer than your last.")),
    TutorialPrompt(
        phrase("Can you cross his thread? Try it."),
        "touch",
        phrase("Threads never touch. So block his way out!"),
    ),
    TutorialPrompt(phrase("He has one way out. Block it!")),
)


class Script(NamedTuple):
    replies: tuple[str, ...]
    #: The child should tap these pillars, one for each task.
    pillars: tuple[Point, ...]


def script_for(spool: Point) -> Script:
    """Return one of the five scripts, rotated or reflected to start from this spool."""
    for swapped, flip_x, flip_y in product((False, True), repeat=3):
        image: dict[str, Point] = {}
        for x, y in START.grid.points():
            across, up = 4 - x if flip_x else x, 4 - y if flip_y else y
            image[name_of((x, y))] = (up, across) if swapped else (across, up)
        for first, (replies, pillars) in _SCRIPTS.items():
            if image[first] == spool:
                return Script(
                    tuple(name_of(image[name]) for name in replies.split()),
                    tuple(image[name] for name in (first, *pillars.split())),
                )
    raise ValueError(f"No spool can be set on {name_of(spool)}.")
