"""Draw a magnifying glass on the ends of two steps that are nearly the same length."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from dothall.core.grid import Stretch
from dothall.core.pictures.marks import number_tag
from dothall.core.pictures.shapes import Circle, Extent, Group, Line, Shape, Spot, middle
from dothall.questions.comparing import LETTERS
from dothall.questions.steps_picture import gap_between

_RADIUS, _POWER = 1.0, 6
#: A difference this big can be seen without the lens.
_PLAIN = 0.3


class Lens(NamedTuple):
    glass: Circle
    #: This is step A, running towards the end that is magnified.
    target: Stretch
    #: Step B is longer by this much.
    overhang: float

    @classmethod
    def on(
        cls, target: Stretch, other: Stretch, extent: Extent, beside: Sequence[Stretch]
    ) -> "Lens | None":
        """Place a lens near that end where it hides least, or none for a tie or a clear gap."""
        overhang = dist(*other) - dist(*target)
        if not 1e-9 < abs(overhang) < _PLAIN:
            return None

        def cost(spot: Spot) -> float:
            room = min(gap_between(spot, step) for step in (target, other, *beside))
            return dist(spot, target[1]) + 20 * max(_RADIUS + 0.5 - room, 0)

        left, bottom, right, top = (round(2 * edge) for edge in extent)
        spots = ((x / 2, y / 2) for x in range(left + 1, right) for y in range(bottom + 1, top))
        return cls(Circle(min(spots, key=cost), _RADIUS, "lens", "outline"), target, overhang)

    def shapes(self) -> list[Shape]:
        (x, y), (start, tip), length = self.glass.centre, self.target, dist(*self.target)
        across, up = ((tip[n] - start[n]) / length for n in (0, 1))
        gap = min(max(self.overhang * _POWER, -1), 1)
        shorter_end = 0.25 - abs(gap) / 2

        def at(forward: float, aside: float) -> Spot:
            return x + forward * across - aside * up, y + forward * up + aside * across

        shapes: list[Shape] = [
            Line((middle(tip, (x, y), 0.1), (x, y)), "lens-arm", "outline"),
            self.glass,
            Line((at(shorter_end, -0.7), at(shorter_end, 0.7)), "finish", "suggestion"),
        ]
        for number, side in enumerate((-1, 1)):
            bar = at(-0.9, side * 0.28), at(0.25 + side * gap / 2, side * 0.28)
            letter = number_tag(at(-0.6, side * 0.28), LETTERS[number], 0.24, "letter", "writing")
            shapes.append(Group((Line(bar, "enlarged", "thread"), letter), f"p{number} exact"))
        return shapes
