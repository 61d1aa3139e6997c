"""Blocks are put on pages in order and whole, two abreast where room is short."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from dothall.core.pausable import Pausable
from dothall_print.blocks import Block, Scale
from dothall_print.ink import Area, Ink, Stroke
from dothall_print.layout import Heading, Page
from dothall_print.lettering import rule

#: Bands are this far apart, with a line between them, and so are two blocks in one band.
_APART = 4.0
_SIDEWAYS = 6.0
#: The left block of a pair may take any of these shares of the width.
_SHARES = [0.5, *(share / 20 for share in range(6, 15) if share != 10)]
#: Any pair is as untidy as this much difference in the heights of its two blocks.
_PAIRING = 15.0
#: This weighs untidy pairs against the square of a page's spare height.
_TIDINESS = 100.0


class Band(NamedTuple):
    """A band crosses the page, and holds one or two blocks with the width of each."""

    height: float
    blocks: tuple[tuple[Block, float], ...]
    untidiness: float = 0


class Paging(NamedTuple):
    first: Heading
    #: Given a later page's number, this draws its heading.
    later: Callable[[int], Heading]
    #: These are tried in turn, from the roomiest to the tightest.
    scales: Sequence[Scale]
    #: Whether two blocks may stand side by side.
    pairs: bool = False
    #: On a page with room to spare, a band grows by at most this much.
    growth: float = 0

    def pages(self, blocks: Sequence[Block], wanted: int) -> Pausable[list[Page]]:
        """Use the roomiest scale that needs no more pages than are wanted.

        If none does, use the roomiest that takes no more leaves of paper than the tightest.
        """
        plans = []
        for scale in self.scales:
            plan = yield from self._plan(blocks, scale)
            if self._holds(plan, scale) or scale == self.scales[-1]:
                plans.append((plan, scale))
                if len(plan) <= wanted:
                    break
        else:
            wanted = len(plan) + len(plan) % 2
        plan, scale = next(one for one in plans if len(one[0]) <= wanted)
        headings = self.first, *map(self.later, range(2, len(plan) + 1))
        return [
            (*top, *_drawn(bands, body, scale, self.growth))
            for (top, body), bands in zip(headings, plan, strict=True)
        ]

    def _holds(self, plan: Sequence[Sequence[Band]], scale: Scale) -> bool:
        """Whether each page holds its bands, as it does unless one block is larger than a page."""
        placed = (one for bands in plan for band in bands for one in band.blocks)
        if any(block.least_width(scale) > width for block, width in placed):
            return False
        rooms = self.first[1], *[self.later(2)[1]] * len(plan)
        return all(_height_of(one) <= room.height for one, room in zip(plan, rooms, strict=False))

    def _plan(self, blocks: Sequence[Block], scale: Scale) -> Pausable[list[list[Band]]]:
        """Return the bands on each page, for the fewest pages and then the best-looking."""
        first, later = self.first[1], self.later(2)[1]
        alone = [Band(one.height(first.width, scale), ((one, first.width),)) for one in blocks]
        paired: list[list[Band]] = [[] for _ in blocks]
        for number in range(len(blocks) - 1) if self.pairs else ():
            paired[number] = _side_by_side(blocks[number], blocks[number + 1], first.width, scale)
            yield

        def fillings(start: int, room: float) -> Iterator[list[Band]]:
            """Yield each run of bands that begins with a block and fits in some room."""
            for band in (alone[start], *paired[start]) if start < len(blocks) else ():
                if band.height <= room:
                    yield [band]
                    rests = fillings(start + len(band.blocks), room - band.height - _APART)
                    yield from ([band, *rest] for rest in rests)

        @cache
        def best_from(start: int) -> tuple[int, float, list[list[Band]]]:
            """Return the number of pages, how bad they look, and their bands."""
            if start == len(blocks):
                return 0, 0, []
            room, ways = (later if start else first).height, []
            for bands in [*fillings(start, room)] or [[alone[start]]]:
                count, fault, rest = best_from(start + sum(len(band.blocks) for band in bands))
                fault += (room - _height_of(bands)) ** 2
                fault += _TIDINESS * sum(band.untidiness for band in bands)
                ways.append((count + 1, fault, [bands, *rest]))
            return min(ways, key=lambda way: way[:2])

        return best_from(0)[2] or [[]]


def _side_by_side(left: Block, right: Block, width: float, scale: Scale) -> list[Band]:
    """Return the lowest band that holds two blocks, if there is one that saves any height."""
    room, least, other = width - _SIDEWAYS, left.least_width(scale), right.least_width(scale)
    bands, apart = [], left.height(width, scale) + right.height(width, scale)
    for own in (room * share for share in _SHARES if least <= room * share <= room - other):
        low, high = sorted((left.height(own, scale), right.height(room - own, scale)))
        if high < apart:
            bands.append(Band(high, ((left, own), (right, room - own)), _PAIRING + high - low))
    return sorted(bands, key=lambda band: (band.height, band.untidiness))[:1]


def _height_of(bands: Sequence[Band]) -> float:
    return sum(band.height + _APART for band in bands) - _APART


def _drawn(bands: Sequence[Band], body: Area, scale: Scale, most: float) -> Iterator[Ink]:
    """Draw a page's bands. Spare height parts them a little more, and then lets them grow."""
    spare = max(body.height - _height_of(bands), 0)
    wider = min(spare / (len(bands) + 1) / 2, 2.5)
    growing = [any(block.grows for block, _ in band.blocks) for band in bands]
    growth = min((spare - wider * (len(bands) - 1)) / max(sum(growing), 1), most)
    top = body.top
    for band, grows in zip(bands, growing, strict=True):
        left, height = body.left, band.height + growth * grows
        if top > body.top:
            yield rule((left, top - (_APART + wider) / 2), body.right, 0.6)
        for block, width in band.blocks:
            if left > body.left:
                x = left - _SIDEWAYS / 2
                yield Stroke(((x, top), (x, top + height)), 0.6)
            yield from block.draw(Area(left, top, width, height), scale)
            left += width + _SIDEWAYS
        top += height + _APART + wider
