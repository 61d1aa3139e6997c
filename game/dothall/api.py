"""These public functions import their code only when they are called, since it is large."""

from typing import TYPE_CHECKING

from dothall.core.pausable import finish
from dothall.core.position import Position
from dothall.registry import GAMES

if TYPE_CHECKING:
    from dothall.core.search.solver import Answer
    from dothall.games.pit.pit import Pit


def solve(position: Position, nodes: int | None = None) -> "Answer":
    """Return the exact value and every best move. Raise ValueError for three or more players.

    With `nodes`, the answer comes from search alone, and past that budget it raises Unsolved.
    """
    solver = GAMES[position.game].solver(position.grid, nodes, with_book=nodes is None)
    return finish(solver.answer(position))


def load_roster(text: str | bytes) -> list[str]:
    """Return a class list's names in order, as "First Last", or raise BadCode naming the line.

    Bytes may be a text file, an .xlsx workbook, whose first sheet is read, or a zip of either.
    """
    from dothall.importing.roster import Roster

    if isinstance(text, bytes):
        from dothall.importing.files import sheets_in

        text, *_ = sheets_in(text).values()
    return [name for _, name in Roster(text).pupils()]


def load_pit(text: str | bytes) -> "Pit":
    """Return the Snakepit that a map describes, or raise BadCode saying what is wrong and where."""
    from dothall.games.pit.map_text import read_map

    return read_map(text)
