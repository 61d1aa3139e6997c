"""Work out exact values and best moves, for every game of one or two players."""

from typing import NamedTuple

from dothall.core.grid import Grid, move_points, squared_length
from dothall.core.pausable import Pausable
from dothall.core.position import Position
from dothall.core.search import book
from dothall.core.search.engine import TABLE_LIMIT, EngineType, NodeCounter
from dothall.core.search.symmetry import canonical

# Only this early in a game can the search meet a position's mirror image.
_SYMMETRY_MOVES = 3


class Answer(NamedTuple):
    #: This is +1, 0 or -1 for the player to move or, in a game for one, the best final score.
    value: int
    #: These are all the moves that keep that value.
    best_moves: list[str]


class Solver:
    """A solver answers questions about one game on one board, and remembers what it learns.

    Every method raises Unsolved once the solver has visited more than `nodes` positions in all.
    """

    def __init__(
        self, engine: EngineType, grid: Grid, nodes: int | None = None, with_book: bool = True
    ) -> None:
        self.meter = NodeCounter(nodes)
        self.engine = engine(grid, self.meter)
        self._with_book = with_book
        self._known: dict[tuple[str, int], bool] = {}

    def answer(self, position: Position) -> Pausable[Answer]:
        value, entry = (yield from self.value(position)), self.book_entry(position)
        if entry and value >= 0:
            return Answer(value, entry.moves)
        best_moves = []
        for move in position.legal_moves():
            if (yield from self.keeps(position, move, value)):
                best_moves.append(move)
        return Answer(value, best_moves)

    def value(self, position: Position) -> Pausable[int]:
        if position.score is not None:
            score = position.score
            while (yield from self.reaches(position, score + 1)):
                score += 1
            return score
        if (yield from self.reaches(position, 1)):
            return 1
        return 0 if self.engine.draws and (yield from self.reaches(position, 0)) else -1

    def keeps(self, position: Position, move: str, value: int) -> Pausable[bool]:
        """Whether the player to move can still get `value` after this move."""
        after = position.play(move)
        yield
        if after.player == position.player:
            return (yield from self.reaches(after, value))
        return not (yield from self.reaches(after, 1 - value))

    def a_move_keeping(
        self, position: Position, value: int, moves: list[str]
    ) -> Pausable[str | None]:
        """Return the first of these moves that keeps `value`."""
        entry = self.book_entry(position)
        for move in moves:
            if entry and entry.value == value >= 0:
                if move in entry.moves:
                    return move
            elif (yield from self.keeps(position, move, value)):
                return move
        return None

    def reaches(self, position: Position, target: int) -> Pausable[bool]:
        """Whether the player to move can get at least `target`."""
        if position.score is not None:
            if position.score >= target or position.over:
                return position.score >= target
        elif position.over:
            return position.outcome(position.player) >= target
        elif not -1 < target <= 1:
            return target <= -1
        elif not self.engine.draws:
            target = 1
        if entry := self.book_entry(position):
            return entry.value >= target
        early = len(position.moves) <= _SYMMETRY_MOVES
        key = canonical(position)[0] if early else position.code, target
        if key not in self._known:
            reached = yield from self._search(position, target)
            if len(self._known) >= TABLE_LIMIT:
                self._known.clear()
            self._known[key] = reached
        return self._known[key]

    def book_entry(self, position: Position) -> book.BookEntry | None:
        return book.look_up(position) if self._with_book else None

    def _search(self, position: Position, target: int) -> Pausable[bool]:
        if len(position.moves) >= self.engine.opening:
            return (yield from self.engine.reaches(position, target))

        def from_centre(move: str) -> int:
            return sum(squared_length(p, position.grid.opposite(p)) for p in move_points(move))

        moves = sorted(position.legal_moves(), key=from_centre)
        return (yield from self.a_move_keeping(position, target, moves)) is not None
