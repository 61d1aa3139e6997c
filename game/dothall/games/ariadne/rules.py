"""These are the rules of Ariadne's String, by Gordon Hamilton.

hall     the board                    thread  a player's pillars so far, spool first
pillar   a point of the hall          head    the newest pillar of a thread
spool    a thread's first pillar      step    a straight stretch from the head to a pillar
"""

from dataclasses import dataclass
from itertools import pairwise
from typing import Self

from dothall.core.errors import IllegalMove, MoveRefusal
from dothall.core.grid import Grid, Point, Stretch, name_of, squared_length
from dothall.core.position import Position
from dothall.core.sums import PLAIN, tiles_of
from dothall.core.words import say
from dothall.games.ariadne.steps import step_tables


@dataclass(frozen=True, eq=False, repr=False)
class Hall(Position):
    game = "ariadne"
    players = 2
    points_per_move = 1

    threads: tuple[tuple[Point, ...], ...]
    #: This bit set holds the steps that touch no thread.
    open_steps: int
    #: Each player has a bit set of the pillars that would be legal if it were their turn.
    reach: tuple[int, ...]

    @classmethod
    def start(cls, grid: Grid) -> Self:
        tables = step_tables(grid)
        reach = (tables.every_pillar,) * cls.players
        return cls(grid, (), 0, ((),) * cls.players, tables.every_step, reach)

    def legal_moves(self) -> list[str]:
        return [name_of(pillar) for pillar in self.reachable(self.player)]

    @property
    def over(self) -> bool:
        return not self.reach[self.player]

    @property
    def anchors(self) -> tuple[Point, ...]:
        return self.threads[self.player][-1:]

    def reachable(self, player: int) -> list[Point]:
        return self.grid.points_in(self.reach[player])

    def to_beat(self, player: int) -> int:
        """Return the squared length of the player's last step, or 0 before their first."""
        thread = self.threads[player]
        return squared_length(*thread[-2:]) if len(thread) > 1 else 0

    def refusal_at(self, pillar: Point, notation: str = "roots") -> IllegalMove:
        """Explain why the player to move cannot have a pillar that is out of their reach."""
        thread = self.threads[self.player]
        if not thread:
            return self._spool_refusal(pillar)
        head, to_beat = thread[-1], self.to_beat(self.player)
        if squared_length(head, pillar) <= to_beat:
            refusal = MoveRefusal("short", (head, pillar), circle=(head, to_beat))
            return IllegalMove(_not_longer((head, pillar), to_beat, notation), refusal)
        own, other = self.in_the_way(head, pillar)
        if any(start == end for start, end in other):
            sentence = say("No touching! That step would touch the other spool.")
        elif other:
            sentence = say("No touching! That step would touch the other thread.")
        else:
            sentence = say("No touching! That step would touch your own thread.")
        return IllegalMove(sentence, MoveRefusal("touch", (head, pillar), blockers=(*own, *other)))

    def _after(self, *points: Point) -> Self:
        (pillar,) = points
        grid, mover, tables = self.grid, self.player, step_tables(self.grid)
        end = grid.index_of(pillar)
        if not self.reach[mover] >> end & 1:
            raise self.refusal_at(pillar)
        thread = (*self.threads[mover], pillar)
        step = grid.index_of(thread[-2:][0]) * grid.size + end
        clear = tables.clear_of[step]
        threads, reach = list(self.threads), list(self.reach)
        for player, other in enumerate(self.threads):
            if player == mover:
                # The new stretch is not yet in `open_steps`, so a step may leave its end. One
                # that doubled back along it would be longer, and so touch the stretch before.
                threads[player] = thread
                reach[player] = self.open_steps >> end * grid.size & tables.beyond[step]
            elif other:
                reach[player] &= clear >> grid.index_of(other[-1]) * grid.size
            else:
                reach[player] &= ~(1 << end | 1 << grid.index_of(grid.opposite(pillar)))
        return type(self)(
            grid,
            (*self.moves, name_of(pillar)),
            (mover + 1) % self.players,
            tuple(threads),
            self.open_steps & clear,
            tuple(reach),
        )

    def _winners(self) -> tuple[int, ...]:
        return (1 - self.player,)

    def _spool_refusal(self, pillar: Point) -> IllegalMove:
        spool = self.threads[0][0]
        if pillar == spool:
            sentence = say("That pillar is taken. Pick another for your spool.")
            return IllegalMove(sentence, MoveRefusal("taken", rings=(spool,)))
        sentence = say("The opposite pillar is not allowed. From there you could copy every step.")
        return IllegalMove(sentence, MoveRefusal("opposite", (spool, pillar)))

    def in_the_way(self, head: Point, pillar: Point) -> tuple[list[Stretch], list[Stretch]]:
        """Return the stretches that a step would touch: the mover's own, and the other player's."""
        grid = self.grid
        clear = step_tables(grid).clear_of[grid.index_of(head) * grid.size + grid.index_of(pillar)]

        def touches(start: Point, end: Point) -> bool:
            if end == head:
                # The stretch that ends at the head is in the way only if the step doubles back.
                return start != head and touches(start, start)
            return not clear >> grid.index_of(start) * grid.size + grid.index_of(end) & 1

        own: list[Stretch] = []
        other: list[Stretch] = []
        for player, thread in enumerate(self.threads):
            stretches = list(pairwise(thread)) or [(thread[0], thread[0])]
            (own if player == self.player else other).extend(s for s in stretches if touches(*s))
        return own, other


def _not_longer(step: Stretch, to_beat: int, notation: str) -> str:
    """Say why a step does not beat the last one."""
    if step[0] == step[1]:
        return say("You are here already. Tap another pillar.")
    if notation != PLAIN:
        return say(
            "Too short. Its square has {tiles}, and you need more than {number}.",
            tiles=tiles_of(*step, notation),
            number=to_beat,
        )
    if squared_length(*step) == to_beat:
        return say("That is only as long as your last step. Step outside the red circle.")
    return say("Too short. The red circle shows how long your last step was. Step outside it.")
