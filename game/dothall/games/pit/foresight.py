"""Where a snake goes if no other snake moves."""

from dataclasses import replace
from typing import NamedTuple

from dothall.games.pit.pit import Pit, Square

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
