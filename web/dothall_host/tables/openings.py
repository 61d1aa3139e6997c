"""Working out the opening book."""

from collections.abc import Iterator

from dothall.chance import Chance
from dothall.codes import load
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
