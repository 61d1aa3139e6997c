"""Lessons' sheets are built from blocks, which say how much room they need and fill what they get.

So a page can be set at several scales, and the roomiest that fits can be kept.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import wraps
from itertools import pairwise
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from dothall_print.font import width_of
from dothall_print.ink import Area, Ink, Text
from dothall_print.lettering import LEADING, centred, outline, paragraph, rule, wrapped

B = TypeVar("B")
P = ParamSpec("P")

#: Blocks that stand side by side are this far apart.
BETWEEN = 3.5
_ROWS = 2.5
_TICK_BOX = 3.2


class Scale(NamedTuple):
    type_size: float
    #: Dots that are only looked at are this far apart.
    dots: float = 5
    #: Lines to write on are this far apart.
    line: float = 8
    #: Whether a question with one answer also has a line for its working.
    working: bool = False


def remembered(measure: Callable[Concatenate[B, P], float]) -> Callable[Concatenate[B, P], float]:
    """Keep a block's measurements, since trying out layouts asks for each of them many times."""

    @wraps(measure)
    def kept(block: B, /, *args: P.args, **kwargs: P.kwargs) -> float:
        known = vars(block).setdefault(f"_known_{measure.__name__}", {})
        if args not in known:
            known[args] = measure(block, *args, **kwargs)
        return float(known[args])

    return kept


class Block(ABC):
    @property
    def grows(self) -> bool:
        """Whether it has a use for more height than it needs."""
        return False

    @abstractmethod
    def least_width(self, scale: Scale, /) -> float: ...

    @abstractmethod
    def height(self, width: float, scale: Scale, /) -> float: ...

    @abstractmethod
    def draw(self, area: Area, scale: Scale) -> Iterator[Ink]: ...


@dataclass(frozen=True)
class Prose(Block):
    """This is a paragraph, which may run on from a lead in bold."""

    text: str
    lead: str = ""
    #: The lead's type is this many times as large as the rest.
    emphasis: float = 1

    @remembered
    def least_width(self, scale: Scale) -> float:
        # Long text is given more width, so that it never becomes a thin column.
        whole = width_of(self.lead + self.text, scale.type_size)
        return min(whole + 0.1, 36 + whole / 12, 80)

    def _lines(self, width: float, scale: Scale) -> tuple[Sequence[str], float, Sequence[str]]:
        """Return the lines of the lead, the indent that they leave, and the lines of the text."""
        size = scale.type_size * self.emphasis
        lead = wrapped(self.lead, size, True, width)
        indent = width_of(lead[-1], size, True) + 0.6 * size if self.lead else 0
        return lead, indent, wrapped(self.text, scale.type_size, False, width, indent)

    @remembered
    def height(self, width: float, scale: Scale) -> float:
        lead, _, lines = self._lines(width, scale)
        return scale.type_size * (LEADING * (len(lead) * self.emphasis + len(lines) - 1) + 0.2)

    def draw(self, area: Area, scale: Scale) -> Iterator[Ink]:
        (lead, indent, lines), size = self._lines(area.width, scale), scale.type_size
        large = size * self.emphasis
        y = area.top + large * (0.95 - LEADING)
        for line in lead:
            y += large * LEADING
            yield from [Text((area.left, y), line, large, bold=True)] if line else []
        for number, line in enumerate(lines):
            start = area.left + (0 if number else indent), y + number * size * LEADING
            yield from [Text(start, line, size)] if line else []


@dataclass(frozen=True)
class Blank(Block):
    """This is a label and a line to write on, which goes below it if there is no room beside."""

    label: str = ""
    #: The line is at least this long.
    room: float = 9
    #: Whether further lines are ruled in any height that is spare.
    more: bool = False
    #: At least this many further lines are ruled.
    extra: int = 0

    @property
    def grows(self) -> bool:
        return self.more

    @remembered
    def least_width(self, scale: Scale) -> float:
        return min(
            width_of(self.label, scale.type_size) + 1.5 + self.room, max(48, 1.25 * self.room)
        )

    def _lines(self, width: float, scale: Scale) -> Sequence[str]:
        lines = wrapped(self.label, scale.type_size, False, width)
        crowded = width_of(lines[-1], scale.type_size) + 1.4 + self.room > width
        return (*lines, "") if crowded and self.label else lines

    def _depth(self, width: float, scale: Scale) -> float:
        """Return how far down the first line to write on is."""
        lines = self._lines(width, scale)
        above = (len(lines) - 1) * scale.type_size * LEADING + 1.5 * (len(lines) > 1)
        return above + scale.line - 0.5

    @remembered
    def height(self, width: float, scale: Scale) -> float:
        return self._depth(width, scale) + self.extra * scale.line + 0.5

    def draw(self, area: Area, scale: Scale) -> Iterator[Ink]:
        lines, size = self._lines(area.width, scale), scale.type_size
        foot = area.top + self._depth(area.width, scale)
        # A label that has no line beside it stays clear of the room for writing.
        last = foot - 0.5 if lines[-1] else foot - scale.line + size * LEADING
        for number, line in enumerate(reversed(lines)):
            yield from (
                [Text((area.left, last - number * size * LEADING), line, size)] if line else []
            )
        yield rule(
            (area.left + (width_of(lines[-1], size) + 1.5) * bool(lines[-1]), foot), area.right
        )
        below = area.bottom - 0.5 - foot
        count = max(int(below / scale.line) * self.more, self.extra)
        for number in range(1, count + 1):
            yield rule(
                (area.left, foot + number * min(below / count, scale.line * 1.25)), area.right
            )


class WorkingLine(Block):
    """This line is left out at the scales that have no room for it."""

    def least_width(self, scale: Scale) -> float:
        return 0

    def height(self, width: float, scale: Scale) -> float:
        return scale.line * scale.working

    def draw(self, area: Area, scale: Scale) -> Iterator[Ink]:
        return Blank().draw(area, scale) if scale.working else iter(())


@dataclass(frozen=True)
class TickBoxes(Block):
    """Each choice has a box. They share one line if they can, and otherwise have one each."""

    labels: Sequence[str]
    #: Whether each has a line of its own in any case.
    listed: bool = False

    def _widths(self, scale: Scale) -> list[float]:
        return [_TICK_BOX + 1.5 + width_of(label, scale.type_size) + 4 for label in self.labels]

    @remembered
    def least_width(self, scale: Scale) -> float:
        return min(max(self._widths(scale)), 48)

    def _places(self, width: float, scale: Scale) -> list[Area]:
        widths, size = self._widths(scale), scale.type_size
        if sum(widths) - 4 <= width and not self.listed:
            high = size * LEADING + 1
            return [Area(sum(widths[:n]), 1, own, high) for n, own in enumerate(widths)]
        places, top = [], 1.0
        for label in self.labels:
            lines = wrapped(label, size, False, width - _TICK_BOX - 1.5)
            places.append(Area(0, top, width, len(lines) * size * LEADING + 1))
            top = places[-1].bottom
        return places

    @remembered
    def height(self, width: float, scale: Scale) -> float:
        return self._places(width, scale)[-1].bottom

    def draw(self, area: Area, scale: Scale) -> Iterator[Ink]:
        for label, place in zip(self.labels, self._places(area.width, scale), strict=True):
            x, y = area.left + place.left, area.top + place.top
            yield outline(Area(x, y + scale.type_size * 0.6 - _TICK_BOX / 2, _TICK_BOX, _TICK_BOX))
            words = Area(x + _TICK_BOX + 1.5, y, place.width - _TICK_BOX - 1.5, 0)
            yield from paragraph(words, label, scale.type_size)[0]


class Column(Block):
    """Blocks stand one above another, and those that grow share any height that is spare."""

    def __init__(self, *blocks: Block, gap: float = 0) -> None:
        self._blocks, self._gap = blocks, gap

    @property
    def grows(self) -> bool:
        return any(block.grows for block in self._blocks)

    @remembered
    def least_width(self, scale: Scale) -> float:
        return max(block.least_width(scale) for block in self._blocks)

    @remembered
    def height(self, width: float, scale: Scale) -> float:
        return sum(block.height(width, scale) + self._gap for block in self._blocks) - self._gap

    def draw(self, area: Area, scale: Scale) -> Iterator[Ink]:
        # If none grows, the last is still told how much room there is.
        takers = [n for n, block in enumerate(self._blocks) if block.grows] or [
            len(self._blocks) - 1
        ]
        share, top = (area.height - self.height(area.width, scale)) / len(takers), area.top
        for number, block in enumerate(self._blocks):
            height = block.height(area.width, scale) + share * (number in takers)
            yield from block.draw(area._replace(top=top, height=height), scale)
            top += height + self._gap


class Abreast(Block):
    """Blocks stand side by side. All share the spare width, or the last one takes it."""

    def __init__(self, *blocks: Block, shared: bool = False) -> None:
        self._blocks, self._shared = blocks, shared

    @property
    def grows(self) -> bool:
        return any(block.grows for block in self._blocks)

    @remembered
    def least_width(self, scale: Scale) -> float:
        return sum(block.least_width(scale) + BETWEEN for block in self._blocks) - BETWEEN

    def _widths(self, width: float, scale: Scale) -> list[float]:
        least = [block.least_width(scale) for block in self._blocks]
        room = width - BETWEEN * (len(least) - 1)
        if not self._shared:
            return [*least[:-1], room - sum(least[:-1])]
        # The narrowest are widened first, so that the blocks are as nearly equal as they can be.
        widest_first = sorted(least, reverse=True)
        level = min((room - sum(widest_first[:n])) / (len(least) - n) for n in range(len(least)))
        return [max(own, level) for own in least]

    @remembered
    def height(self, width: float, scale: Scale) -> float:
        widths = self._widths(width, scale)
        return max(one.height(own, scale) for one, own in zip(self._blocks, widths, strict=True))

    def draw(self, area: Area, scale: Scale) -> Iterator[Ink]:
        left = area.left
        for block, width in zip(self._blocks, self._widths(area.width, scale), strict=True):
            yield from block.draw(area._replace(left=left, width=width), scale)
            left += width + BETWEEN


class Rows(Block):
    """Blocks are broken into rows like words into lines, as evenly as height allows."""

    def __init__(self, *blocks: Block) -> None:
        self._blocks = blocks

    @property
    def grows(self) -> bool:
        return any(block.grows for block in self._blocks)

    @remembered
    def least_width(self, scale: Scale) -> float:
        return max(block.least_width(scale) for block in self._blocks)

    def rows(self, width: float, scale: Scale) -> list[Block]:
        least = [block.least_width(scale) for block in self._blocks]

        def starts(room: float) -> tuple[int, ...]:
            found, used = [0], 0.0
            for number, own in enumerate(least):
                if used and used + own > room:
                    found, used = [*found, number], 0
                used += own + BETWEEN
            return *found, len(least)

        # Narrower rooms come first, so that rows are even and no block is left alone.
        ways = dict.fromkeys(starts(width * share / 20) for share in range(10, 21))
        fewest = min(map(len, ways))
        broken: list[list[Block]] = [
            [Abreast(*self._blocks[start:end], shared=True) for start, end in pairwise(cuts)]
            for cuts in ways
            if len(cuts) <= fewest + 1
        ]
        heights = [Column(*rows, gap=_ROWS).height(width, scale) for rows in broken]
        return next(
            rows for rows, own in zip(broken, heights, strict=True) if own < min(heights) + 6
        )

    @remembered
    def height(self, width: float, scale: Scale) -> float:
        return Column(*self.rows(width, scale), gap=_ROWS).height(width, scale)

    def draw(self, area: Area, scale: Scale) -> Iterator[Ink]:
        return Column(*self.rows(area.width, scale), gap=_ROWS).draw(area, scale)


@dataclass(frozen=True)
class Cells(Block):
    """This is a table to fill in. Its first column is as wide as its headings."""

    across: Sequence[str]
    down: Sequence[str]
    corner: str = ""

    def _first(self, scale: Scale) -> float:
        return max(width_of(text, scale.type_size, True) for text in (self.corner, *self.down)) + 4

    @remembered
    def least_width(self, scale: Scale) -> float:
        each = max(width_of(text, scale.type_size, True) + 2 for text in self.across)
        return self._first(scale) + max(each, 11) * len(self.across)

    @remembered
    def height(self, width: float, scale: Scale) -> float:
        return (scale.line + 1) * (len(self.down) + 1)

    def draw(self, area: Area, scale: Scale) -> Iterator[Ink]:
        table, first = area._replace(height=self.height(area.width, scale)), self._first(scale)
        rows = [[self.corner, *self.across], *([text] for text in self.down)]
        for row, texts in zip(table.cut(1, len(rows), 0), rows, strict=True):
            cells = [
                row._replace(width=first),
                *row.trimmed(left=first).cut(len(self.across), 1, 0),
            ]
            yield from map(outline, cells)
            for cell, text in zip(cells, texts, strict=False):
                yield from [centred(cell.centre, text, scale.type_size, True)] if text else []
