"""The journey is a path of rooms through three wings of the labyrinth. No room is locked.

A room is done once the child has its mark, however and whenever they came by it.
"""

from collections.abc import Mapping
from typing import NamedTuple

from dothall.core.game import Duel
from dothall.core.words import phrase
from dothall.questions.topics import TO_PASS, TOPICS
from dothall.registry import FIRST_GAME
from dothall_page.state.progress import LAB, TUTORIAL, duel_key, practice_key, puzzle_key


class JourneyRoom(NamedTuple):
    mark: str
    title: str
    about: str
    face: str
    #: This is a game, or else the name of a route and its values.
    holds: Duel | tuple[str, tuple[str | int, ...]]
    #: Its mark must reach this level.
    passed_at: int = 1

    def is_done(self, progress: Mapping[str, int]) -> bool:
        # A child who has found their own way in is not sent back to the tutorial.
        found_a_way_in = self.mark == TUTORIAL and bool(progress)
        return found_a_way_in or progress.get(self.mark, 0) >= self.passed_at


class Wing(NamedTuple):
    title: str
    #: This names its colours in the style sheet, and its art.
    look: str
    rooms: tuple[JourneyRoom, ...]


def _practice(topic: str) -> JourneyRoom:
    short, full = TOPICS[topic]
    route = "practice", (topic,)
    return JourneyRoom(practice_key(topic, 1), short, full, "face-practice", route, TO_PASS)


def _puzzle(grade: int, seed: int) -> JourneyRoom:
    title, about = phrase("Puzzle"), phrase("Only one step leads to a win. Find it.")
    mark = puzzle_key(FIRST_GAME.name, grade, seed)
    return JourneyRoom(mark, title, about, "face-puzzle", ("puzzle", (grade, seed)))


_TUTORIAL = JourneyRoom(
    TUTORIAL,
    phrase("Learn to play"),
    phrase("Ariadne shows you how to trap the Minotaur."),
    "face-ariadne",
    ("tutorial", ()),
)
_LAB = JourneyRoom(
    LAB,
    phrase("Length Lab"),
    phrase("Slide the triangles to see why the rule works."),
    "face-lab",
    ("lab", ("lab:1:c2-f4,b1-f1:why-a-0",)),
)
_DUELS = (
    JourneyRoom(duel_key(one.name), one.title, one.rival.habit, f"face-{one.rival.name}", one)
    for one in FIRST_GAME.duels
)


def _wing(title: str, look: str, *rooms: JourneyRoom | None) -> Wing:
    """Make a wing, with the next of the game's duels in each room that is given as None."""
    return Wing(title, look, tuple(room or next(_DUELS) for room in rooms))


# fmt: off
WINGS = (
    _wing(
        phrase("Hedge Garden"), "garden",
        _TUTORIAL, None, _practice("count"), None, _practice("sum"), None, _puzzle(1, 1), None,
    ),
    _wing(
        phrase("Sea Caves"), "caves",
        None, _practice("longer"), None, _LAB, _puzzle(1, 2), None, _puzzle(2, 1), None,
    ),
    _wing(
        phrase("Star Tower"), "tower",
        None, _practice("order"), None, _puzzle(2, 2), _practice("beat"), None, _puzzle(3, 1), None,
    ),
)
# fmt: on
ROOMS = {room.mark: room for wing in WINGS for room in wing.rooms}
_WING_OF = {room.mark: wing for wing in WINGS for room in wing.rooms}


def wing_ahead(next_room: JourneyRoom | None) -> Wing:
    """Return the wing that the child is in, which is the last one when no room is left to do."""
    return _WING_OF[next_room.mark] if next_room else WINGS[-1]


def look_of(mark: str) -> str:
    """Return the look of the wing whose room has this mark, or "" if no room has."""
    return _WING_OF[mark].look if mark in _WING_OF else ""


def wing_kept_by(mark: str) -> Wing | None:
    """Return the wing whose last room has this mark, if there is one."""
    return next((wing for wing in WINGS if wing.rooms[-1].mark == mark), None)


def next_room(progress: Mapping[str, int], after: str = "") -> JourneyRoom | None:
    """Return the first room still to do after the one with this mark, wrapping round."""
    rooms = [*ROOMS.values()]
    start = rooms.index(ROOMS[after]) + 1 if after in ROOMS else 0
    return next((one for one in rooms[start:] + rooms[:start] if not one.is_done(progress)), None)
