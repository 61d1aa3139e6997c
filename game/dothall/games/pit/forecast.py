"""Forecast where a snake goes if no other gives a command, since their queues are secret.

The forecast is exact until somebody else spends a J, or the snake's own queue is changed.
"""

from collections.abc import Collection
from typing import NamedTuple

from dothall.games.pit.moves import HIGH, LOW, next_move
from dothall.games.pit.pit import Pit, Square

_NEAR_MOVES = 12
_PAST_THE_LAST_COMMAND = 6


class Obstacle(NamedTuple):
    #: The snake makes this many moves before it is at `head`, facing the obstacle.
    moves: int
    head: Square
    square: Square
    #: The snake spends this command here. It is empty once the queue has run out.
    command: str


class Forecast(NamedTuple):
    #: The head is on the first square now, and on the next after each move.
    squares: tuple[Square, ...]
    obstacles: tuple[Obstacle, ...]
    #: Whether the snake dies on the last square before it has won. It wins once every other has
    #: died, even earlier in the same tick.
    dies: bool
    #: This is its place in the standings, or 0 if the forecast stops before that is known.
    place: int

    @property
    def moves(self) -> int:
        return len(self.squares) - 1

    @property
    def commands(self) -> int:
        """Count the commands in its queue that the snake lives to spend."""
        return sum(bool(obstacle.command) for obstacle in self.obstacles)

    def aiming_for(self, moves: int) -> "Forecast":
        """Return the forecast for a puzzle that is won by making that many more moves."""
        return self.up_to(moves)._replace(place=1) if self.moves >= moves else self

    def up_to(self, moves: int) -> "Forecast":
        obstacles = tuple(one for one in self.obstacles if one.moves < moves)
        return Forecast(self.squares[: moves + 1], obstacles, False, 0)


def forecast(pit: Pit, number: int, near: bool = False, jumpers: Collection[int] = ()) -> Forecast:
    """Follow a live snake until it dies or wins, supposing that `jumpers` jump their next obstacle.

    With `near`, stop after a few moves, or as many more as show what each command does. This runs
    at every tick, so it plays on one floor in place of making a `Pit` for each. It always ends,
    since each move fills a square.
    """
    floor, ways = bytearray(pit.floor), pit.ways
    alive = {living: pit.snakes[living - 1][:2] for living in pit.living}
    queue, heads = pit.snakes[number - 1].queue, [alive[number][0]]
    obstacles: list[Obstacle] = []
    horizon, yet_to_jump = _NEAR_MOVES, set(jumpers)

    def ending(dies: bool, place: int) -> Forecast:
        return Forecast(tuple(map(pit.square, heads)), tuple(obstacles), dies, place)

    while len(alive) > (len(pit.snakes) > 1):
        if near and len(obstacles) >= len(queue) and len(heads) > horizon + 1:
            return ending(False, 0).up_to(horizon)
        for mover, (head, facing) in list(alive.items()):
            ahead, command = head + ways[facing], ""
            if floor[ahead] and mover == number:
                if command := queue[len(obstacles) : len(obstacles) + 1]:
                    horizon = max(horizon, len(heads) - 1 + _PAST_THE_LAST_COMMAND)
                here = pit.square(head), pit.square(ahead)
                obstacles.append(Obstacle(len(heads) - 1, *here, command))
            elif floor[ahead] and mover in yet_to_jump:
                command = "J"
                yet_to_jump.remove(mover)
            floor[head] = LOW
            move: tuple[int, int] | None = ahead, facing
            if floor[ahead]:
                move = next_move(floor, ways, head, facing, command == "J")
            if move:
                alive[mover], floor[move[0]] = move, HIGH
                if mover == number:
                    heads.append(move[0])
            elif mover == number:
                has_won = len(alive) == 1 < len(pit.snakes)
                return ending(not has_won, len(alive))
            else:
                del alive[mover]
    return ending(False, 1)
