"""This module keeps a child's games that beat our best.

Each is kept whole in a key of their progress, so that it outlasts Undo, a class and a lesson, and
goes wherever their stars go.
"""

from collections.abc import Mapping
from functools import lru_cache

from dothall import BadCode
from dothall.codes import load
from dothall.core.position import Position
from dothall.registry import GAMES
from dothall_page.state.progress import RECORD
from dothall_page.state.saves import Saves


def keep_if_a_record(saves: Saves, position: Position) -> None:
    if GAMES[position.game].sets_a_record(position):
        best, score = own_record(saves.progress, position.board), position.score or 0
        if not best or score > (best.score or 0):
            saves.earn({f"{RECORD}/{position.code}": score})


def own_record(progress: Mapping[str, int], board: str) -> Position | None:
    keys = (key for key in progress if key.startswith(f"{RECORD}/{board}:"))
    return max(filter(None, map(_checked, keys)), key=lambda game: game.score or 0, default=None)


def _checked(key: str) -> Position | None:
    position = _replayed(key.partition("/")[2])
    return position if position and GAMES[position.game].sets_a_record(position) else None


@lru_cache(maxsize=16)
def _replayed(code: str) -> Position | None:
    try:
        return load(code)
    except BadCode:
        return None
