"""Choose the best move, for Daedalus, for hints and for reviews."""

from dothall.core.chance import Chance
from dothall.core.errors import Unsolved
from dothall.core.pausable import Pausable
from dothall.core.position import Position
from dothall.core.search.solver import Solver


def fewest_replies_first(position: Position, chance: Chance) -> Pausable[list[str]]:
    """Sort the legal moves by how few replies they leave, breaking ties at random."""
    replies = {}
    moves = chance.shuffled(position.legal_moves())
    if len(moves) > 200:
        return moves  # too early on too big a board for the order to help
    for move in moves:
        replies[move] = len(position.play(move).legal_moves())
        yield
    return sorted(moves, key=replies.__getitem__)


def best_move(solver: Solver, position: Position, chance: Chance) -> Pausable[tuple[int, str]]:
    """Return the position's value, and a move that keeps it."""
    value = yield from solver.value(position)
    moves = yield from fewest_replies_first(position, chance)
    move = yield from solver.a_move_keeping(position, value, moves)
    assert move
    return value, move


def most_stubborn(solver: Solver, position: Position, chance: Chance) -> Pausable[str]:
    """In a lost position, pick the move with the fewest winning replies, then the most losing."""
    if entry := solver.book_entry(position):
        return chance.pick(entry.moves)
    moves = (yield from fewest_replies_first(position, chance))[::-1]
    choice, fewest = moves[0], 10**6
    for move in moves:
        after = position.play(move)
        if after.over or after.player == position.player:
            continue  # the other player gets no chance to go wrong
        right = 0
        for reply in (yield from fewest_replies_first(after, chance)):
            right += yield from solver.keeps(after, reply, 1)
            if right >= fewest:
                break
        else:
            choice, fewest = move, right
            if fewest == 1:
                break
    return choice


def daedalus_move(solver: Solver, position: Position, chance: Chance) -> Pausable[str | None]:
    """Return his move, or None if the position is too big to solve."""
    try:
        value, move = yield from best_move(solver, position, chance)
        return move if value >= 0 else (yield from most_stubborn(solver, position, chance))
    except Unsolved:
        return None
