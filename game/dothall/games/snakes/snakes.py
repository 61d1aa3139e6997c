"""In Snakes and Solitaire Snakes, by Ben Orlin, each player grows snakes of their own."""

from dataclasses import replace
from typing import Self

from dothall.core.grid import Point
from dothall.games.snakes.line_game import LineGame, Snake
from dothall.games.snakes.lines import line_tables


class Snakes(LineGame):
    game = "snakes"
    players = 2

    def growing(self, player: int) -> Snake | None:
        return next((s for s in self.snakes if s.owner == player and s.open_ends), None)

    def can_move(self, player: int) -> bool:
        return bool(self.growing(player)) or line_tables(self.grid).has_room(self.used)

    def count(self, player: int) -> tuple[int, int]:
        """Count a player's snakes, and the dots that they use."""
        theirs = [snake.dots for snake in self.snakes if snake.owner == player]
        return len(theirs), sum(theirs)

    def merit(self, player: int) -> tuple[int, int]:
        """Return a key that ranks players by most snakes, and then by fewest dots."""
        snakes, dots = self.count(player)
        return snakes, -dots

    @property
    def skipped(self) -> list[int]:
        """Return the players who were passed over since the last move."""
        if not self.movers or self.over:
            return []
        first = self.movers[-1] + 1
        passed = (self.player - first) % self.players
        return [(first + place) % self.players for place in range(passed)]

    def _after(self, *points: Point) -> Self:
        after = super()._after(*points)
        for passed in range(self.players):
            player = (after.player + passed) % self.players
            if after.can_move(player):
                return replace(after, player=player) if passed else after
        return after

    def _winners(self) -> tuple[int, ...]:
        best = max(map(self.merit, range(self.players)))
        return tuple(player for player in range(self.players) if self.merit(player) == best)


class SnakesForThree(Snakes):
    game = "snakes-3p"
    players = 3


class Solitaire(Snakes):
    game = "solitaire"
    players = 1

    @property
    def score(self) -> int:
        return len(self.snakes)


class OneEndSolitaire(Solitaire):
    game = "solitaire-oneend"
    one_end = True
