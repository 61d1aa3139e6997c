"""This engine solves Ariadne's String.

It keeps no table of positions: a thread can be laid in only one order, so none comes up twice.
"""

from dothall.core.grid import Grid, members
from dothall.core.pausable import Pausable
from dothall.core.search.engine import TABLE_LIMIT, Engine, NodeCounter
from dothall.games.ariadne.rules import Hall
from dothall.games.ariadne.search.search_tables import SMALL_HALL, search_tables


class HallEngine(Engine[Hall]):
    opening = 2

    def __init__(self, grid: Grid, meter: NodeCounter) -> None:
        super().__init__(grid, meter)
        meter.stride = 64 if grid.size <= SMALL_HALL else 1
        self._bits = [1 << pillar for pillar in range(grid.size)]
        # For each head and set of pillars in reach, remember the step that last won. It often wins
        # again.
        self._winners: list[dict[int, int]] = [{} for _ in range(grid.size)]

    def reaches(self, position: Hall, target: int) -> Pausable[bool]:
        tables = yield from search_tables(self.grid)
        meter, bits, winners = self.meter, self._bits, self._winners
        clear_of, onward, kept_for = tables.clear_of, tables.onward, tables.kept
        going_on, roomy, by_replies = tables.going_on, tables.roomy, tables.by_replies
        by_distance, most_winners = tables.by_distance, TABLE_LIMIT // self.grid.size

        def wins(
            open_steps: int, head: int, mine: int, their_head: int, theirs: int
        ) -> Pausable[bool]:
            """Whether I can win. The caller has checked that no step of mine traps them at once."""
            kept_by_head, won = kept_for[their_head], winners[head]
            kept, ahead = kept_by_head[head], onward[head]
            # The likely steps are weighed first, and the others only if those all lose.
            batch = won.get(mine) or mine & roomy[head] or mine
            later = mine ^ batch
            while batch:
                options: list[tuple[float, int, int, int]] = []
                end = batch.bit_length() - 1
                gap = batch != bits[end] and by_distance[their_head]  # a lone step needs no weight
                while batch:
                    shift, beyond, worth = ahead[end]
                    # A step that leaves me nothing loses, since they still have a reply.
                    if left_to_me := open_steps >> shift & beyond:
                        left_to_them = theirs & kept[end]
                        risk = (
                            by_replies[left_to_them.bit_count()]
                            * gap[end]
                            / (left_to_me.bit_count() * worth)
                            if gap
                            else 0
                        )
                        options.append((risk, end, left_to_me, left_to_them))
                    batch ^= bits[end]
                    end = batch.bit_length() - 1
                options.sort()
                for _, end, left_to_me, left_to_them in options:
                    meter.left -= 1
                    if meter.left < 0:
                        meter.refill()
                        if len(won) > most_winners:
                            won.clear()
                        yield from tables.pause(end, left_to_me)
                    # A reply traps me if it touches each of my next steps. One or two of those
                    # usually show that none does.
                    traps, rest, spared = left_to_them, left_to_me, kept_by_head[end]
                    while traps := traps ^ traps & spared[following := rest.bit_length() - 1]:
                        if not (rest := rest ^ bits[following]):
                            break
                    if traps:
                        continue
                    if replies := left_to_them & going_on[their_head]:
                        still_open = open_steps & clear_of[head][end]
                        if (yield from wins(still_open, their_head, replies, end, left_to_me)):
                            continue
                    won[mine] = bits[end]
                    return True
                batch, later = later, 0
            return False

        me, them = position.player, 1 - position.player
        head, their_head = (self.grid.index_of(position.threads[who][-1]) for who in (me, them))
        mine, theirs = position.reach[me], position.reach[them]
        yield from tables.pause(head, mine)
        yield from tables.pause(their_head, theirs)
        if any(not theirs & kept_for[their_head][head][end] for end in members(mine)):
            return True
        return (yield from wins(position.open_steps, head, mine, their_head, theirs))
