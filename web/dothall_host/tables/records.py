"""Working out the records. Every budget is in nodes, so a run repeats."""

from typing import Any

from dothall.codes import load
from dothall.errors import Unsolved
from dothall.games.ariadne.longest_string import LongestString
from dothall.games.snakes.search.solitaire import SolitaireEngine
from dothall.games.snakes.snakes import Solitaire
from dothall.position import Position
from dothall.registry import GAMES
from dothall.search.solver import Solver
from dothall.slices import finish
from dothall_host.tables.long_strings import long_string
from dothall_host.tables.many_snakes import many_snakes

_USUAL_NODES = 2_000_000
# About ten minutes' worth, for the boards at the edge of what can be proved.
_MORE_NODES = dict.fromkeys(
    ("solitaire:3x10", "solitaire:4x7", "solitaire:5x5", "string:7x7"), 100_000_000
)
# Games that our searches miss. Each reaches its board's bound, so there is nothing to search for.
_KNOWN_GAMES = {
    "solitaire:3x11": "a8-a7,a7-b8,b8-c9,c9-b10,b10-a9,a9-b9,a6-a5,a5-b5,b5-c6,c6-b7,"
    "b7-b6,a10-b11,b11-a11,a4-a3,a3-b2,b2-c3,c3-b4,b4-b3,c7-c8,c10-c11,a1-b1,b1-a2,c4-c5,c1-c2"
}


def record_boards() -> list[str]:
    ladders = (game for game in GAMES.values() if game.has_records)
    boards = {f"{game.name}:{grid}" for game in ladders for grid in game.boards}
    for rows, longest in (2, 12), (3, 11), (4, 7):
        boards |= {f"solitaire:{rows}x{n}" for n in range(rows, longest + 1)}
    return sorted(boards, key=lambda board: (board.partition(":")[0], load(board).grid))


def record_row(board: str) -> dict[str, Any]:
    """The best game found, and a score that none can beat (None where we have no bound)."""
    best = start = load(board)
    at_most = None
    if board in _KNOWN_GAMES:
        best = start.play_all(_KNOWN_GAMES[board].split(","))
    if isinstance(start, LongestString) and start.grid.size > 49:
        best = long_string(start.grid)
    else:
        solver = GAMES[start.game].solver(start.grid, _MORE_NODES.get(board, _USUAL_NODES))
        try:
            if isinstance(solver.engine, SolitaireEngine) and isinstance(start, Solitaire):
                at_most = finish(solver.engine.upper_bound(start))
            while best.score != at_most and (
                game := _game_reaching(solver, start, (best.score or 0) + 1)
            ):
                best = game
            at_most = best.score
        except Unsolved:
            if isinstance(start, Solitaire):
                best = max(best, many_snakes(start), key=lambda game: game.score or 0)
    return {"found": best.score, "at_most": at_most, "moves": ",".join(best.moves)}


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
