"""This engine solves Snake for two players."""

from dothall.core.pausable import Pausable
from dothall.core.search.engine import TABLE_LIMIT, Engine
from dothall.games.snakes.search.exits import exits_for
from dothall.games.snakes.snake import SharedSnake


class SnakeEngine(Engine[SharedSnake]):
    def reaches(self, position: SharedSnake, target: int) -> Pausable[bool]:
        known: dict[int, bool] = self.table
        meter, board = self.meter, exits_for(self.grid)
        rays, out_of, last_wins = board.rays, board.out_of, position.last_line_wins

        def wins(exits: int, a: int, b: int) -> Pausable[bool]:
            meter.left -= 1
            if meter.left < 0:
                meter.refill()
                yield
            options = []
            for start, other in (a, b), (b, a):
                rest = exits & ~out_of[start]
                for ray in rays[start]:
                    for end, _, needed, kept in ray:
                        if not exits & needed:
                            break
                        after = rest & kept
                        replies = after & (out_of[end] | out_of[other])
                        if not replies:
                            if last_wins:
                                return True
                            continue
                        key = after << 16 | (end << 8 | other if end < other else other << 8 | end)
                        they_win = known.get(key)
                        if they_win is None:
                            options.append((replies.bit_count(), key, after, end, other))
                        elif not they_win:
                            return True
            options.sort()
            for _, key, after, end, other in options:
                they_win = yield from wins(after, end, other)
                if len(known) >= TABLE_LIMIT:
                    known.clear()
                known[key] = they_win
                if not they_win:
                    return True
            return False

        a, b = (self.grid.index_of(position.snakes[0].bends[end]) for end in (0, -1))
        return (yield from wins(board.of(position), a, b))
