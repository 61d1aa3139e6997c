"""This module works out the opening book, on every core."""

from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import lru_cache

from dothall.codes import load
from dothall.core.chance import Chance
from dothall.core.errors import Unsolved
from dothall.core.grid import Grid
from dothall.core.pausable import finish
from dothall.core.position import Position
from dothall.core.search.perfect_play import best_move, most_stubborn
from dothall.core.search.solver import Solver
from dothall.core.search.symmetry import canonical, image
from dothall.registry import GAMES

#: The name that a position shares with its mirror images maps to its value and moves to play.
Pages = dict[str, str]

#: Each board's book has every position up to this many moves deep.
BOOK_DEPTHS = {
    "ariadne:5x5": 2,
    "ariadne:6x6": 2,
    "ariadne:7x7": 2,
    "ariadne:8x8": 2,
    "snake:4x4": 1,
    "snake-lastwins:4x4": 1,
    "snakes:3x4": 1,
    "snakes:4x3": 1,
    "snakes:4x4": 2,
    "snakes:4x5": 0,
}
#: On these the book goes deeper, wherever a game against Daedalus would keep a child waiting.
FOLLOWED = ("ariadne:8x8",)
#: A school tablet searches this many positions in about a second.
QUICK_NODES = 40_000


def openings(board: str, depth: int) -> Iterator[Position]:
    """Yield each position of up to `depth` moves, leaving out mirror images."""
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


def book_for(board: str) -> Pages:
    # The deepest go first, so that their values are known by the time that they are needed.
    positions = [p for p in openings(board, BOOK_DEPTHS[board]) if not p.over][::-1]
    with ProcessPoolExecutor() as pool:
        lines = pool.map(_line_of, [position.code for position in positions])
        pages = {canonical(p)[0]: line for p, line in zip(positions, lines, strict=True)}
        for seat in range(2) if board in FOLLOWED else ():
            add_slow_positions(pool, board, seat, pages)
    return pages


def add_slow_positions(pool: Executor, board: str, seat: int, pages: Pages) -> None:
    """Add positions from every game with Daedalus in that seat, until his choice is quick."""
    layer = [load(board)]
    while layer:
        new = [position for position in layer if canonical(position)[0] not in pages]
        his = [position.player == seat for position in new]
        lines = pool.map(_line_if_slow, [position.code for position in new], his, chunksize=4)
        pages |= {canonical(p)[0]: line for p, line in zip(new, lines, strict=True) if line}
        names = {
            canonical(position.play(move))[0]
            for position in layer
            for move in (
                _his_choices(position, pages) if position.player == seat else position.legal_moves()
            )
        }
        layer = [p for name in sorted(names) if not (p := load(f"{board}:{name}")).over]


def _his_choices(position: Position, pages: Pages) -> list[str]:
    """Return the book's moves that leave the fewest replies, since Daedalus plays one of them."""
    moves = pages.get(",".join(position.moves), "").split()[1:]
    replies = {move: len(position.play(move).legal_moves()) for move in moves}
    return [move for move in moves if replies[move] == min(replies.values())]


@lru_cache(maxsize=1)
def _solver(game: str, grid: Grid) -> Solver:
    return GAMES[game].solver(grid, with_book=False)


def _line_of(code: str) -> str:
    position = load(code)
    return book_line(_solver(position.game, position.grid), position)


def _line_if_slow(code: str, his_turn: bool) -> str:
    """Return a book line if Daedalus's move or a child's hint would be slow, or else ""."""
    position = load(code)
    solver = GAMES[position.game].solver(position.grid, QUICK_NODES, with_book=False)
    try:
        if finish(best_move(solver, position, Chance(0)))[0] < 0 and his_turn:
            finish(most_stubborn(solver, position, Chance(0)))
    except Unsolved:
        return _line_of(code)
    return ""
