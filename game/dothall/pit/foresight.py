"""Where a snake goes if no other snake moves: its forecast, and its longest life."""

from dataclasses import replace
from typing import NamedTuple

from dothall.pit.moves import LOW, choices, next_move
from dothall.pit.pit import Pit, Square
from dothall.slices import Work

_FORECAST_TICKS = 150


class Forecast(NamedTuple):
    trail: str
    #: Where each command is spent.
    spent: list[tuple[Square, str]]
    #: How many more moves it makes; None if that is further than the forecast looks.
    life: int | None
    end: Square


def forecast(pit: Pit, number: int) -> Forecast:
    alone = replace(pit, snakes=(pit.snakes[number - 1]._replace(trail="", moves=0),), dead=())
    spent = []
    while not alone.over and alone.snakes[0].moves < _FORECAST_TICKS:
        before, alone = alone.snakes[0], alone.tick()
        if alone.snakes[0].queue != before.queue:
            spent.append((pit.square(before.head), before.queue[0]))
    (snake,) = alone.snakes
    return Forecast(snake.trail, spent, snake.moves if alone.over else None, pit.square(snake.head))


def longest_life(pit: Pit, number: int, budget: int | None = None) -> Work[tuple[int, str]]:
    """The most moves it can still make, and the queue for them. Exact if there is no budget.

    Queues are tried in order of how many jumps they hold, so a small budget is not all spent on
    the far end of one path.
    """
    snake, ways = pit.snakes[number - 1], pit.ways
    waiting = [(pit.floor, snake.head, snake.facing, 0, "", False)]
    best, spent = (-1, ""), 0
    for saved, head, facing, moves, queue, jump in waiting:
        floor = bytearray(saved)
        while True:
            if not jump and (options := choices(floor, ways, head, facing)):
                if "J" in options:
                    waiting.append((bytes(floor), head, facing, moves, queue + "J", True))
                queue += "B"
            move, jump = next_move(floor, ways, head, facing, jump), False
            if not move:
                break
            floor[head] = floor[move[0]] = LOW
            (head, facing), moves, spent = move, moves + 1, spent + 1
        best = max(best, (moves, queue.rstrip("B")), key=lambda found: found[0])
        yield
        if budget is not None and spent >= budget:
            break
    return best
