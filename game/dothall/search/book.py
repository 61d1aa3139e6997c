"""The opening book and the record tables, as `./run tables` wrote them."""

import json
from functools import cache
from pkgutil import get_data
from typing import Any, NamedTuple

from dothall.position import Position
from dothall.search.symmetry import canonical, image


class Entry(NamedTuple):
    value: int
    #: The moves that keep the value or, in a lost position, leave the fewest right answers.
    moves: list[str]


@cache
def table(name: str) -> dict[str, Any]:
    rows: dict[str, Any] = json.loads(get_data("dothall.search", f"data/{name}.json") or b"")
    return rows


def look_up(position: Position) -> Entry | None:
    pages = table("openings").get(position.board) if len(position.moves) < 4 else None
    if not pages:
        return None
    name, mapping = canonical(position)
    if name not in pages:
        return None
    value, *written = pages[name].split()
    moves = (move for move in position.legal_moves() if image(position, move, mapping) in written)
    return Entry(int(value), list(moves))
