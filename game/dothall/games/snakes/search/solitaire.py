"""This engine solves Solitaire Snakes. It draws one stride at a time: longer lines add nothing.

A bound makes it quick. When a snake is finished, no free dot is beside either end, across or up. So
ends of different snakes are never side by side, and a snake needs two ends. The most dots that can
be picked with none beside more than one other, halved, bounds the score. With one growing end the
same holds of heads alone: the most dots with none beside another.
"""

from dothall.core.grid import Grid, squared_length
from dothall.core.pausable import Pausable
from dothall.core.search.engine import TABLE_LIMIT, Engine, NodeCounter
from dothall.games.snakes.search.exits import exits_for
from dothall.games.snakes.snakes import Solitaire


class SolitaireEngine(Engine[Solitaire]):
    opening = 0

    def __init__(self, grid: Grid, meter: NodeCounter) -> None:
        super().__init__(grid, meter)
        self._board = exits_for(grid)
        self._one_end = False
        # Sets of dots run along the short side first, which keeps the bound's table small.
        order = sorted(
            grid.points(), key=lambda dot: dot if grid.width > grid.height else dot[::-1]
        )
        self._bit = [1 << order.index(dot) for dot in grid.points()]
        self._beside = {
            1 << place: sum(
                1 << n for n, near in enumerate(order) if squared_length(dot, near) == 1
            )
            for place, dot in enumerate(order)
        }
        self._most_ends = {0: 0}
        self._too_many: dict[tuple[int, int, int], int] = {}

    def reaches(self, position: Solitaire, target: int) -> Pausable[bool]:
        self._one_end = position.one_end
        exits, wanted = self._board.of(position), target - position.score
        ends = [self.grid.index_of(end) for end in position.anchors]
        if not ends:
            return (yield from self._begin(exits, wanted))
        free = self._dots(exits) & ~sum(self._bit[end] for end in ends)
        if len(ends) == 1:
            return (yield from self._grow(exits, free, ends[0], -1, wanted))
        return (yield from self._grow_both(exits, free, ends[0], ends[1], wanted))

    def upper_bound(self, position: Solitaire) -> Pausable[int]:
        """Return a score that no game on this empty board can beat."""
        self._one_end = position.one_end
        return (yield from self._bound(self._dots(self._board.of(position))))

    def _begin(self, exits: int, wanted: int) -> Pausable[bool]:
        """Whether `wanted` more snakes can be made, with none growing."""
        board = self._board
        if wanted > 1 and self._too_many.get((exits, -1, -1), wanted + 1) <= wanted:
            return False
        free = self._dots(exits)
        if wanted > (yield from self._bound(free)):
            return False
        for tail in sorted(board.dots_with(exits), key=lambda dot: self._freedom(exits, dot)):
            rest, waiting = exits & ~board.into[tail], -1 if self._one_end else tail
            for head, after in self._strides(rest, tail, leaving=self._one_end):
                left = free & ~self._bit[tail] & ~self._bit[head]
                if wanted == 1 or (yield from self._grow(after, left, head, waiting, wanted - 1)):
                    return True
        return self._fail((exits, -1, -1), wanted)

    def _grow_both(
        self, exits: int, free: int, head: int, other: int, wanted: int
    ) -> Pausable[bool]:
        """Grow one open end for as long as we like, and then the other to its finish."""
        if (yield from self._grow(exits, free, other, head, wanted)):
            return True
        if wanted <= (yield from self._bound(free)):
            for dot, after in self._strides(exits, head):
                if (yield from self._grow_both(after, free & ~self._bit[dot], dot, other, wanted)):
                    return True
        return False

    def _grow(self, exits: int, free: int, head: int, tail: int, wanted: int) -> Pausable[bool]:
        """Grow the head until it is shut in. The tail, unless it is -1, must be shut in by then."""
        meter, out_of = self.meter, self._board.out_of
        meter.left -= 1
        if meter.left < 0:
            meter.refill()
            yield
        if tail >= 0 and not exits & out_of[tail]:
            tail = -1
        if not exits & out_of[head]:
            return tail < 0 and (yield from self._begin(exits, wanted))
        key = exits, head, tail
        if self._too_many.get(key, wanted + 1) <= wanted:
            return False
        usable = free if tail < 0 else free & ~self._beside[self._bit[tail]]
        if wanted > (yield from self._bound(usable)):
            return False
        for dot, after in self._strides(exits, head):
            if (yield from self._grow(after, free & ~self._bit[dot], dot, tail, wanted)):
                return True
        return self._fail(key, wanted)

    def _strides(self, exits: int, start: int, leaving: bool = True) -> list[tuple[int, int]]:
        """Return each next dot with the exits after it, the most hemmed in first."""
        rest = exits & ~self._board.out_of[start] if leaving else exits
        firsts = (ray[0] for ray in self._board.rays[start])
        strides = [(dot, rest & kept) for dot, _, needed, kept in firsts if exits & needed]
        return sorted(strides, key=lambda stride: self._freedom(stride[1], stride[0]))

    def _freedom(self, exits: int, dot: int) -> int:
        return (exits >> 8 * dot & 255).bit_count()

    def _dots(self, exits: int) -> int:
        return sum([self._bit[dot] for dot in self._board.dots_with(exits)])

    def _bound(self, dots: int) -> Pausable[int]:
        ends = self._most_ends.get(dots)
        if ends is None:
            ends = yield from self._count_ends(dots)
        return min(ends, dots.bit_count() // 2) if self._one_end else ends // 2

    def _count_ends(self, dots: int) -> Pausable[int]:
        """Count the most ends that fit, by skipping the first dot, taking it, or taking a pair."""
        meter, table, beside = self.meter, self._most_ends, self._beside
        meter.left -= 1
        if meter.left < 0:
            meter.refill()
            yield
        first = dots & -dots
        clear = dots & ~first & ~beside[first]
        choices = [(0, dots ^ first), (1, clear)]
        partners = 0 if self._one_end else dots & beside[first]
        while partners:
            partner = partners & -partners
            partners ^= partner
            choices.append((2, clear & ~beside[partner]))
        most = 0
        for taken, rest in choices:
            more = table.get(rest) if rest else 0
            if more is None:
                more = yield from self._count_ends(rest)
            most = max(most, taken + more)
        if len(table) >= TABLE_LIMIT:
            table.clear()
            table[0] = 0
        table[dots] = most
        return most

    def _fail(self, key: tuple[int, int, int], wanted: int) -> bool:
        if len(self._too_many) >= TABLE_LIMIT:
            self._too_many.clear()
        self._too_many[key] = wanted
        return False
