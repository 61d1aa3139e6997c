"""The two games of this family, and what each can do."""

from typing import TYPE_CHECKING

from dothall.core.game import Game, PerfectPlay, Puzzle, Puzzles, Search, boards
from dothall.core.slices import Work
from dothall.core.words import phrase
from dothall.games.ariadne import demos
from dothall.games.ariadne.guide import HallGuide, StringGuide
from dothall.games.ariadne.longest_string import LongestString
from dothall.games.ariadne.rivals import COUNTER, SAVER, STRIDER
from dothall.games.ariadne.rules import Hall

if TYPE_CHECKING:
    from dothall.core.search.engine import EngineType

_HALLS = boards("5x5 6x6 7x7")
# With the seat that can win.
_SOLVED_HALLS = dict(zip(boards("5x5 6x6 7x7 8x8"), (0, 1, 1, 1), strict=True))


def _hall_engine() -> "EngineType":
    from dothall.games.ariadne.search.hall import HallEngine

    return HallEngine


def _string_engine() -> "EngineType":
    from dothall.games.ariadne.search.longest_string import StringEngine

    return StringEngine


def _make_puzzle(grade: int, seed: int) -> Work[Puzzle[Hall]]:
    from dothall.games.ariadne.search.puzzles import make_puzzle

    return make_puzzle(grade, seed)


def _refute(hall: Hall) -> Work[str]:
    from dothall.games.ariadne.search.puzzles import refutation

    return refutation(hall)


ARIADNE = Game(
    Hall,
    HallGuide(),
    phrase("Ariadne’s String"),
    phrase("Take ever longer steps, and trap the other thread."),
    demos.ARIADNE,
    _HALLS,
    "5x5:b2,d2,b3,e3,a5,d5",
    together=phrase("Two Spools"),
    rivals=(STRIDER, SAVER, COUNTER),
    stand_in=SAVER,
    search=Search(_hall_engine, lambda grid: grid in _SOLVED_HALLS or max(grid) <= 5),
    perfect_play=PerfectPlay(tuple(_SOLVED_HALLS.items()), COUNTER),
    puzzles=Puzzles((1, 2, 3), _make_puzzle, _refute),
    has_journey=True,
    sheets=(
        "blank",
        "position",
        "steps",
        "steps-blank",
        "puzzles",
        "lab",
        "poster",
        "lesson",
        "worksheet",
    ),
)

LONGEST_STRING = Game(
    LongestString,
    StringGuide(),
    phrase("Longest String"),
    phrase("On your own: how many ever longer steps can you take?"),
    demos.LONGEST_STRING,
    boards("3x3 4x4 5x5 6x6 7x7 8x8 9x9 10x10 11x11 12x12"),
    "4x4:b2,b3,c4,c2,a1,a4",
    search=Search(_string_engine, lambda grid: max(grid) <= 5),
    has_records=True,
    sheets=("blank", "position", "steps", "steps-blank", "records", "poster"),
)
