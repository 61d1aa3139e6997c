"""Read the opening book and the tables of records, which `./run tables` writes."""

import json
from functools import cache
from pkgutil import get_data
from typing import Any, NamedTuple

from dothall.core.position import Position
from dothall.core.search.symmetry import canonical, image


class BookEntry(NamedTuple):
    value: int
    #: These moves keep the value or, in a lost position, leave the fewest winning replies.
    moves: list[str]


@cache
def table(name: str) -> dict[str, Any]:
    rows: dict[str, Any] = json.loads(get_data("dothall.core.search", f"data/{name}.json") or b"")
    return rows


@cache
def _deepest(board: str) -> int:
    names = table("openings").get(board, ())
    return max((name.count(",") + 1 if name else 0 for name in names), default=-1)


def look_up(position: Position) -> BookEntry | None:
    if len(position.moves) > _deepest(position.board):
        return None
    pages, (name, symmetry) = table("openings")[position.board], canonical(position)
    if name not in pages:
        return None
    value, *written = pages[name].split()
    moves = (move for move in position.legal_moves() if image(position, move, symmetry) in written)
    return BookEntry(int(value), list(moves))
