"""Working out the opening book and the records. Every budget is in nodes, so a run repeats."""

from collections.abc import Iterator
from typing import Any

from dothall.chance import Chance
from dothall.codes import load
from dothall.errors import Unsolved
from dothall.games.ariadne.longest_string import LongestString
from dothall.games.ariadne.search.beam import long_string
from dothall.games.snakes.search.beam import many_snakes
from dothall.games.snakes.search.solitaire import SolitaireEngine
from dothall.games.snakes.snakes import Solitaire
from dothall.position import Position
from dothall.registry import GAMES
from dothall.search.perfect_play import most_stubborn
from dothall.search.solver import Solver
from dothall.search.symmetry import canonical, image
from dothall.slices import finish

#: How many moves deep each board's book goes. Past that, live search is quick enough.
BOOK_DEPTHS = {
    "ariadne:5x5": 2,
    "ariadne:6x6": 2,
    "ariadne:7x7": 2,
    "snake:4x4": 1,
    "snake-lastwins:4x4": 1,
    "snakes:3x4": 1,
    "snakes:4x3": 1,
    "snakes:4x4": 2,
}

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


def openings(board: str, depth: int) -> Iterator[Position]:
    """Each position of up to `depth` moves, leaving out mirror images."""
    layer = [load(board)]
    for _ in range(depth):
        yield from layer
        children = (position.play(move) for position in layer for move in position.legal_moves())
        layer = list({canonical(child)[0]: child for child in children}.values())
    yield from layer


def book_line(solver: Solver, position: Position) -> str:
    value, moves = finish(solver.answer(position))
    if value < 0:
        moves = [finish(most_stubborn(solver, position, Chance(0)))]
    mapping = canonical(position)[1]
    return " ".join([str(value), *sorted(image(position, move, mapping) for move in moves)])


def book_for(board: str) -> dict[str, str]:
    start = load(board)
    solver = GAMES[start.game].solver(start.grid, with_book=False)
    positions = (p for p in openings(board, BOOK_DEPTHS[board]) if not p.over)
    return {canonical(position)[0]: book_line(solver, position) for position in positions}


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
