from dothall.core.game import Game, PerfectPlay, Puzzles, Search, boards
from dothall.core.on_demand import imported_on_demand
from dothall.core.words import phrase
from dothall.games.ariadne import demos
from dothall.games.ariadne.duels import DUELS
from dothall.games.ariadne.guide import HallGuide, StringGuide
from dothall.games.ariadne.longest_string import LongestString
from dothall.games.ariadne.rivals import COUNTER, SAVER, STRIDER
from dothall.games.ariadne.rules import Hall

_HALLS = boards("5x5 6x6 7x7")
# This maps each solved hall to the seat that can win there.
_SOLVED_HALLS = dict(zip(boards("5x5 6x6 7x7 8x8"), (0, 1, 1, 1), strict=True))

_HALL_ENGINE = imported_on_demand("dothall.games.ariadne.search.hall:HallEngine")
_STRING_ENGINE = imported_on_demand("dothall.games.ariadne.search.longest_string:StringEngine")
_MAKE_PUZZLE = imported_on_demand("dothall.games.ariadne.search.puzzles:make_puzzle")
_REFUTE = imported_on_demand("dothall.games.ariadne.search.puzzles:refutation")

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
    search=Search(_HALL_ENGINE, lambda grid: grid in _SOLVED_HALLS or max(grid) <= 5),
    perfect_play=PerfectPlay(tuple(_SOLVED_HALLS.items()), COUNTER),
    puzzles=Puzzles((1, 2, 3), _MAKE_PUZZLE, _REFUTE),
    duels=DUELS,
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
        "unit",
        "family",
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
    search=Search(_STRING_ENGINE, lambda grid: max(grid) <= 5),
    has_records=True,
    sheets=("blank", "position", "steps", "steps-blank", "records", "poster"),
)
