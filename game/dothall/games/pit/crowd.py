"""Draw all together the live snakes that are out of the window, or tiny in it.

In a pit of 36, a head and a stretch for each would be most of a tick's work.
"""

from collections.abc import Sequence
from typing import NamedTuple

from dothall.core.pictures.shapes import Dots, Group, Label, Shape, Spot
from dothall.games.pit.bodies import WAYS, Course, cords


class DistantSnake(NamedTuple):
    number: int
    colour: str
    facing: int
    #: This runs from its head backwards.
    stretch: Course

    def on_its_head(self, forward: float, aside: float = 0) -> Spot:
        (x, y), (across, up) = self.stretch[0], WAYS["NESW"[self.facing]]
        return x + across * forward - up * aside, y + up * forward + across * aside


def crowd_stretches(crowd: Sequence[DistantSnake]) -> list[Shape]:
    return [
        cords(tuple(snake.stretch for snake in alike), f"{colour} stretch", scaly=False)
        for colour, alike in _by_colour(crowd).items()
    ]


def crowd_heads(crowd: Sequence[DistantSnake], numbered: bool) -> list[Shape]:
    if not crowd:
        return []
    shapes: list[Shape] = [
        Dots(tuple(snake.stretch[0] for snake in alike), 0.45, f"{colour} paint skull")
        for colour, alike in _by_colour(crowd).items()
    ]
    for forward, radius, style in (0.11, 0.14, "eye-whites"), (0.16, 0.07, "eye-darks"):
        eyes = (snake.on_its_head(forward, side) for snake in crowd for side in (-0.2, 0.2))
        shapes.append(Dots(tuple(eyes), radius, style))
    if numbered:
        napes = tuple(snake.on_its_head(-0.28) for snake in crowd)
        shapes.append(Dots(napes, 0.2, "nape"))
        pairs = zip(napes, crowd, strict=True)
        shapes += (Label(nape, str(snake.number), 0.27, "number") for nape, snake in pairs)
    return [Group(tuple(shapes), "crowd")]


def _by_colour(crowd: Sequence[DistantSnake]) -> dict[str, list[DistantSnake]]:
    found: dict[str, list[DistantSnake]] = {}
    for snake in crowd:
        found.setdefault(snake.colour, []).append(snake)
    return found
