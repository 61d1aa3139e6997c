"""This module works out the records of the games for one."""

from typing import Any

from dothall.codes import load
from dothall.core.pausable import finish
from dothall.core.position import Position
from dothall.core.search.engine import NodeCounter
from dothall.core.search.solver import Solver
from dothall.games.ariadne.longest_string import PUBLISHED_MAXIMA
from dothall.games.snakes.search.solitaire import SolitaireEngine
from dothall.games.snakes.snakes import Solitaire
from dothall.registry import GAMES
from dothall_host.errors import CommandError
from dothall_host.tables.long_strings import long_string

#: A row has the best game found, its score, and a score that none can beat (None if unknown).
Row = dict[str, Any]

_SECONDS = 600
_BEAM_WIDTHS = (3_000, 10_000, 100_000, 300_000)
# These boards have records, besides those on a game's ladder.
_MORE_BOARDS = (
    *(f"solitaire:{side}x{n}" for side in (2, 3, 4) for n in range(side, 13)),
    *("solitaire:5x6", "solitaire:5x7", "solitaire:6x7", "solitaire:8x8", "solitaire:9x9"),
)


def record_boards() -> list[str]:
    ladders = (game for game in GAMES.values() if game.has_records)
    boards = {*_MORE_BOARDS, *(f"{game.name}:{grid}" for game in ladders for grid in game.boards)}
    return sorted(boards, key=lambda board: (board.partition(":")[0], load(board).grid))


def record_row(board: str) -> Row:
    start = load(board)
    best: Position
    at_most: int | None
    if isinstance(start, Solitaire):
        best, at_most = _most_snakes(start)
    elif start.game == "string" and start.grid.size > 49:
        games = (long_string(start.grid, width) for width in _BEAM_WIDTHS)
        best, at_most = start, None
        while best.score != PUBLISHED_MAXIMA[start.grid.width] and (game := next(games, None)):
            best = max(best, game, key=lambda one: one.score or 0)
    else:
        best, solver = start, GAMES[start.game].solver(start.grid)
        while better := _game_reaching(solver, start, (best.score or 0) + 1):
            best = better
        at_most = best.score
    return {"found": best.score, "at_most": at_most, "moves": ",".join(best.moves)}


def merged(board: str, stored: Row | None, fresh: Row) -> Row:
    """Keep the better game and bound, so that a run that times out loses no earlier result."""
    rows = [stored, fresh] if stored else [fresh]
    best = max(rows, key=lambda row: row["found"])
    at_most = min((row["at_most"] for row in rows if row["at_most"] is not None), default=None)
    if at_most is not None and best["found"] > at_most:
        raise CommandError(
            f"{board}: the bound of {at_most} is wrong, since this game beats it: {best['moves']}"
        )
    return best | {"at_most": at_most}


def _most_snakes(start: Solitaire) -> tuple[Solitaire, int]:
    try:
        from dothall_host.tables.snake_model import most_snakes
    except ImportError as error:
        raise CommandError(
            'Snake numbers need OR-Tools. Use ./run tables, or pip install ".[tables]".'
        ) from error
    at_most = finish(SolitaireEngine(start.grid, NodeCounter(None)).upper_bound(start))
    return most_snakes(start, at_most, _SECONDS)


def _game_reaching(solver: Solver, position: Position, target: int) -> Position | None:
    if solver.engine.opening:
        first = finish(solver.a_move_keeping(position, target, position.legal_moves()))
        if not first:
            return None
        position = position.play(first)
    if not finish(solver.engine.reaches(position, target)):
        return None
    for move in solver.engine.found:
        position = position.play(move)
    while moves := position.legal_moves():
        position = position.play(moves[0])
    return position
