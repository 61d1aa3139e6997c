"""Place the numbers on a picture, so that none covers another or leaves the view."""

from collections.abc import Iterable, Iterator, Sequence
from math import hypot, inf
from typing import NamedTuple

from dothall.core.pictures.marks import GLYPH_WIDTH, TAG_HEIGHT, number_tag, square_tag, tag_width
from dothall.core.pictures.shapes import MARGIN, Box, Extent, Group, Label, Spot, font_size

# These are the costs of hiding something, in units of moving a label from one point to the next.
_LABEL_COST = 1000.0
_STRAY_COST = 100.0
PIECE_COST = 8.0
THREAD_COST = 1.2
#: A label must be this much nearer to what it is about than to anything like it.
_CLEARLY_NEARER = 0.15
_LINE_HEIGHT = 1.15

_SHIFTS = sorted(
    (hypot(across / 3, up / 2), across / 3, up / 2)
    for across in range(-9, 10)
    for up in range(-6, 7)
)


class _Obstacle(NamedTuple):
    x: float
    y: float
    half_width: float
    half_height: float
    cost: float


class Labels:
    """This places labels one at a time, so the first ones get the best places."""

    def __init__(self, extent: Extent) -> None:
        self.extent = extent
        self.size = font_size(extent.grid)
        self._obstacles: list[_Obstacle] = []
        self._own: Sequence[Spot] = ()
        self._others: Sequence[Spot] = ()
        #: This is the cost of the labels that had to hide a piece, or stray from their subject.
        self.harm = 0.0

    def copy(self, size: float) -> "Labels":
        """Return a copy on which to try a layout at a font size, with no harm done yet."""
        other = Labels(self.extent)
        other.size, other._obstacles = size, [*self._obstacles]
        return other

    def keep_near(self, number: int, subjects: Sequence[Sequence[Spot]]) -> None:
        """Place later labels nearer to one of these subjects than to any of the others."""
        self._own = subjects[number]
        self._others = [spot for n, spots in enumerate(subjects) if n != number for spot in spots]

    def avoid(self, spots: Iterable[Spot], radius: float, cost: float = _LABEL_COST) -> None:
        self._obstacles += (_Obstacle(x, y, radius, radius, cost) for x, y in spots)

    def number(self, text: str, wanted: Sequence[Spot], size: float) -> Label:
        """Place a bare number at the first of these spots that is free, or else near the first."""
        spot = self._place(size * (0.62 * len(text) + 0.15), size * 1.35, wanted)
        return Label(spot, text, size, "leg-count", "writing")

    def tag(self, text: str, wanted: Sequence[Spot], style: str) -> Group:
        spot, size = self._fit(tag_width(text, 1), wanted)
        return number_tag(spot, text, size, style, "writing")

    def square_tag(self, text: str, wanted: Sequence[Spot], style: str) -> Group:
        spot, size = self._fit(tag_width(text, 1) + GLYPH_WIDTH, wanted)
        return square_tag(spot, text, size, style)

    def folded_tag(self, lines: Sequence[str], wanted: Sequence[Spot], style: str) -> Group:
        """Place a tag of several lines, which fits between things where one long line cannot."""
        size = self.size
        width = max(tag_width(line, size) for line in lines)
        rise = size * _LINE_HEIGHT * (len(lines) - 1)
        x, y = spot = self._place(width, size * TAG_HEIGHT + rise, wanted)
        plate = Box(spot, width, size * TAG_HEIGHT + rise, "plate", size * 0.5)
        words = (
            Label((x, y + rise / 2 - n * size * _LINE_HEIGHT), line, size, "figure", "writing")
            for n, line in enumerate(lines)
        )
        return Group((plate, *words), f"tag {style}")

    def _fit(self, width: float, wanted: Sequence[Spot]) -> tuple[Spot, float]:
        """Return the place and the font size of a tag that is `width` times that size wide."""
        room = self.extent.right - self.extent.left + 2 * MARGIN - 0.1
        size = min(self.size, room / width)
        return self._place(width * size, size * TAG_HEIGHT, wanted), size

    def _place(self, width: float, height: float, wanted: Sequence[Spot]) -> Spot:
        wide, high = width / 2 + 0.01, height / 2 + 0.01
        left, bottom, right, top = self.extent
        spare_x, spare_y = MARGIN - 0.03 - wide, MARGIN - 0.03 - high
        least, best = inf, wanted[0]
        for cost, x, y in _candidates(wanted):
            if cost >= least:
                break
            x = min(max(x, left - spare_x), right + spare_x)
            y = min(max(y, bottom - spare_y), top + spare_y)
            for at_x, at_y, half_width, half_height, hiding in self._obstacles:
                if abs(at_y - y) < high + half_height and abs(at_x - x) < wide + half_width:
                    cost += hiding
            if cost < least and self._others:
                own = _gap(x, y, wide, high, self._own)
                if (cost := cost + own) < least:
                    too_near = own + _CLEARLY_NEARER - _gap(x, y, wide, high, self._others)
                    cost += _STRAY_COST * (1 + too_near) if too_near > 0 else 0
            if cost < least:
                least, best = cost, (x, y)
        self.harm += least if least >= PIECE_COST else 0
        self._obstacles.append(_Obstacle(*best, wide, high, _LABEL_COST))
        return best


def _gap(x: float, y: float, wide: float, high: float, spots: Sequence[Spot]) -> float:
    """Measure from the edge of a label, given its centre and half sizes, to the nearest spot."""
    return min(hypot(max(abs(a - x) - wide, 0), max(abs(b - y) - high, 0)) for a, b in spots)


def _candidates(wanted: Sequence[Spot]) -> Iterator[tuple[float, float, float]]:
    """Yield each spot to try as (cost, x, y), the cheapest first."""
    for number, spot in enumerate(wanted):
        yield number / len(wanted), *spot
    x, y = wanted[0]
    for distance, across, up in _SHIFTS:
        yield 2 + 3 * distance, x + across, y + up
