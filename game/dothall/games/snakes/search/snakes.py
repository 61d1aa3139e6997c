"""This engine solves Snakes for two players.

A player's lead is one number: SNAKE for each snake more, less one for each dot more. It adds up
move by move, so the table can hold what is still to be gained, whatever has been scored so far.
"""

from dothall.core.pausable import Pausable
from dothall.core.search.engine import TABLE_LIMIT, Engine
from dothall.games.snakes.search.exits import exits_for
from dothall.games.snakes.snakes import Snakes

SNAKE = 256  # more than there can be dots
_NO_BOUNDS = -(10**6), 10**6

Ends = tuple[int, ...]


class SnakesEngine(Engine[Snakes]):
    draws = True

    def reaches(self, position: Snakes, target: int) -> Pausable[bool]:
        bounds: dict[tuple[int, Ends, Ends], tuple[int, int]] = self.table
        meter, board = self.meter, exits_for(self.grid)
        rays, out_of, into = board.rays, board.out_of, board.into

        def options_of(exits: int, mine: Ends, theirs: Ends) -> list[tuple[int, int, int, Ends]]:
            """List each move as its sort key, its gain, and the exits and open ends after it."""
            options = []
            their_exits = sum([out_of[end] for end in theirs])
            for start in mine or board.dots_with(exits & ~their_exits):
                if mine:
                    rest, other = exits & ~out_of[start], mine[mine[0] == start and len(mine) > 1]
                else:
                    rest, other = exits & ~into[start], start
                for ray in rays[start]:
                    for end, length, needed, kept in ray:
                        if not exits & needed or not (mine or start < end):
                            break
                        after = rest & kept
                        here, there = after & out_of[end], after & out_of[other]
                        if here and there:
                            ends: Ends = (end, other) if end < other else (other, end)
                        else:
                            ends = (end,) if here else (other,) if there else ()
                        their_room = after & their_exits
                        promise = 3 * length + ((here | there).bit_count() + len(ends) or -9)
                        if theirs:
                            promise -= their_room.bit_count() or -7
                        gain = -length if mine else SNAKE - length - 1
                        options.append((promise, gain, after, ends))
            options.sort()
            return options

        def gains(exits: int, mine: Ends, theirs: Ends, wanted: int) -> Pausable[bool]:
            """Whether the player to move can add at least `wanted` to their lead."""
            if not exits:
                return wanted <= 0
            key = exits, mine, theirs
            least, most = bounds.get(key, _NO_BOUNDS)
            if not least < wanted <= most:
                return wanted <= least
            meter.left -= 1
            if meter.left < 0:
                meter.refill()
                yield
            reached = False
            skipped = [(0, 0, exits, mine)]
            for _, gain, after, ends in options_of(exits, mine, theirs) or skipped:
                still_open = tuple([end for end in theirs if after & out_of[end]])
                if not (yield from gains(after, still_open, ends, gain - wanted + 1)):
                    reached = True
                    break
            if len(bounds) >= TABLE_LIMIT:
                bounds.clear()
            bounds[key] = (wanted, most) if reached else (least, wanted - 1)
            return reached

        def side(player: int) -> tuple[Ends, int]:
            snake, (snakes, dots) = position.growing(player), position.count(player)
            ends = sorted(map(self.grid.index_of, snake.open_ends if snake else ()))
            return tuple(ends), snakes * SNAKE - dots

        (mine, my_score), (theirs, their_score) = side(position.player), side(1 - position.player)
        return (yield from gains(board.of(position), mine, theirs, target - my_score + their_score))
