"""In Snake, all players grow one snake. It is Sid Sackson's Hold That Line, told by Ben Orlin."""

from dothall.games.snakes.line_game import LineGame, Snake


class SharedSnake(LineGame):
    game = "snake"
    players = 2
    last_line_wins = False

    def growing(self, player: int) -> Snake | None:
        return self.snakes[0] if self.snakes else None

    def can_move(self, player: int) -> bool:
        return not (self.snakes and self.snakes[0].finished_on)

    def _winners(self) -> tuple[int, ...]:
        last = self.movers[-1]
        return tuple(p for p in range(self.players) if (p == last) == self.last_line_wins)


class SharedSnakeForThree(SharedSnake):
    game = "snake-3p"
    players = 3


class SharedSnakeForFour(SharedSnake):
    game = "snake-4p"
    players = 4


class LastLineWins(SharedSnake):
    game = "snake-lastwins"
    last_line_wins = True
