"""Games and timelines are saved as JSON values, which docs/developers/formats.md describes."""

import re
from functools import lru_cache
from typing import Any

from dothall import IllegalMove
from dothall.registry import GAMES, RIVALS
from dothall_page.state.games.saved_game import PERSON, SavedGame
from dothall_page.state.games.timeline import Timeline
from dothall_page.storage.kinds import MALFORMED, require, typed, whole_number

_LISTS = "seats", "moves", "tally"
_BOARD = re.compile(r"[a-z0-9-]+:([2-9]|1[0-2])x([2-9]|1[0-2])")


# A move changes one game of ten, and is saved before the board is redrawn.
@lru_cache(maxsize=32)
def game_fields(game: SavedGame) -> dict[str, Any]:
    fields = {name: value for name, value in game._asdict().items() if value != ""}
    if not game.second_try:
        del fields["second_try"]
    return fields | {name: list(fields[name]) for name in _LISTS}


def timeline_fields(timeline: Timeline) -> dict[str, Any]:
    return {"at": timeline.at, "sittings": [*map(game_fields, timeline.games)]}


def game_of(fields: Any) -> SavedGame:
    """Make a game from fields that `checked_game` has passed."""
    return SavedGame(**fields | {name: tuple(fields[name]) for name in _LISTS})


def timeline_of(fields: Any) -> Timeline:
    """Make a timeline from fields that `checked_timeline` has passed."""
    return Timeline(tuple(map(game_of, fields["sittings"])), fields["at"])


def checked_game(fields: Any) -> Any:
    """Check a game's fields, but not its moves, and return them or raise one of MALFORMED."""
    require(fields.keys() | {"better", "second_try"} == {*SavedGame._fields})
    board, seats, moves, tally = fields["board"], *(typed(fields[name], list) for name in _LISTS)
    require(_BOARD.fullmatch(board))
    name = board.partition(":")[0]
    require(len(seats) == GAMES[name].rules.players and len(tally) in (0, len(seats)))
    require(all(seat == PERSON or name in RIVALS[seat].games for seat in seats))
    require({*map(type, moves), type(fields.get("better", ""))} == {str})
    flags = "linked", "played", "hinted", "finished", "second_try"
    require({type(fields.get(flag, False)) for flag in flags} == {bool})
    for number in (*tally, *(fields[one] for one in ("cursor", "seed", "given", "rematches"))):
        whole_number(number)
    require(fields["cursor"] <= len(moves))
    return fields


def checked_timeline(fields: Any) -> Any:
    """Return a timeline's fields less any damaged game, or raise ValueError if none is left."""
    at, kept, before = fields.get("at"), [], 0
    for number, game in enumerate(typed(fields["sittings"], list)):
        try:
            kept.append(checked_game(game))
        except MALFORMED:
            continue
        before += type(at) is not int or number < at
    require(kept)
    return {"at": min(before, len(kept) - 1), "sittings": kept}


def is_legal(game: SavedGame) -> bool:
    try:
        game.position_at(len(game.moves))
    except IllegalMove:
        return False
    return True
