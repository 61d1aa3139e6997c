"""A dynamic programme finds the snake numbers of every board with a given short side.

A finished game is a set of paths that do not cross, in an order, with each end shut in by its own
snake or an earlier one. The programme fills the board a dot at a time, column by column. All that
the rest of the board can depend on is a window: the last column's worth of dots, and one more.
Its table gives the most snakes behind each possible window. One column's table fixes the next,
so once a table is an earlier one plus a constant, the numbers repeat for ever.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple


class _Dot(NamedTuple):
    #: This is its snake's place in the order of play, among those in the window.
    turn: int
    #: The dot must still be joined by this many strides.
    wants: int = 0
    is_end: bool = False
    #: Dots that are already joined up share this number, while they want more strides.
    piece: int = 0


_OFF_BOARD, _UNUSED = _Dot(-1), _Dot(1000)
# These are places in a window that has had the new dot added. Columns are filled upwards.
_CORNER, _LEFT, _BELOW, _NEW = 0, 1, -2, -1

_Window = tuple[_Dot, ...]
_Pair = tuple[int, int]


class Pattern(NamedTuple):
    #: These are the snake numbers from one column up to the column whose table was a repeat.
    numbers: list[int]
    #: From `start` columns on, each `period` more columns hold `gain` more snakes.
    start: int
    period: int
    gain: int
    #: The repeated table has this many windows.
    windows: int


def pattern_for(side: int) -> Pattern:
    windows: list[_Window] = [(_OFF_BOARD,) * (side + 1)]
    number_of = {windows[0]: 0}

    @cache
    def following(window: int, row: int) -> list[tuple[int, int]]:
        found: list[tuple[int, int]] = []
        for after, begun in set(_with_next_dot(windows[window], row)):
            if number_of.setdefault(after, len(windows)) == len(windows):
                windows.append(after)
            found.append((number_of[after], begun))
        return found

    table, numbers = {0: 0}, []
    seen: dict[frozenset[tuple[int, int]], int] = {}
    while True:
        for row in range(side):
            table, before = {}, table
            for window, snakes in before.items():
                for after, begun in following(window, row):
                    if table.get(after, -1) < snakes + begun:
                        table[after] = snakes + begun
        best = max(n for w, n in table.items() if not any(dot.wants for dot in windows[w]))
        numbers.append(best)
        start = seen.setdefault(frozenset((w, n - best) for w, n in table.items()), len(numbers))
        if start < len(numbers):
            gain = best - numbers[start - 1]
            return Pattern(numbers, start, len(numbers) - start, gain, len(table))


def _with_next_dot(window: _Window, row: int) -> Iterator[tuple[_Window, bool]]:
    """Yield each window that one more dot can make, and whether that dot begins a snake."""
    top = row == len(window) - 2
    sides = [(_NEW, _LEFT), (_NEW, _BELOW)] if row else [(_NEW, _LEFT)]
    diagonals = [(_NEW, _CORNER), (_LEFT, _BELOW)] if row else []
    # Turns are odd, which leaves an even one for a new snake in each gap.
    growing = {dot.turn for dot in window if dot.wants}
    gaps = {0, *(dot.turn + 1 for dot in window if _OFF_BOARD.turn < dot.turn < _UNUSED.turn)}
    choices = (
        _Dot(turn, 2 - is_end, is_end, len(window) + 1)
        for turn in growing | gaps
        for is_end in (False, True)
    )
    for new in (_UNUSED, *choices):
        dots = (*window, new)
        if not all(_ends_are_shut(dots, pair) for pair in sides):
            continue
        for diagonal in (None, *diagonals):
            # A diagonal shuts the other one of its square. It is drawn early enough, since its
            # dots are beside both of the other's.
            if not diagonal and not all(_ends_are_shut(dots, pair) for pair in diagonals):
                continue
            for count in range(len(sides) + 1):
                for strides in combinations(sides, count):
                    joined = _joined(dots, (*strides, diagonal) if diagonal else strides)
                    if joined and not joined[_CORNER].wants and not (top and joined[_LEFT].wants):
                        rest = (_OFF_BOARD, *joined[2:]) if top else joined[1:]
                        yield _renumbered(rest), new.turn in gaps


def _ends_are_shut(dots: _Window, pair: _Pair) -> bool:
    a, b = dots[pair[0]], dots[pair[1]]
    return not (a.is_end and b.turn > a.turn) and not (b.is_end and a.turn > b.turn)


def _joined(dots: _Window, strides: tuple[_Pair, ...]) -> _Window | None:
    """Add strides, or return None if one joins two snakes, closes a loop or strands a piece."""
    for first, second in strides:
        a, b = dots[first], dots[second]
        if not (a.wants and b.wants) or a.turn != b.turn or a.piece == b.piece:
            return None
        after = [dot._replace(piece=a.piece) if dot.piece == b.piece else dot for dot in dots]
        for place in first, second:
            after[place] = after[place]._replace(wants=after[place].wants - 1)
        pieces = {dot.piece for dot in after if dot.wants and dot.turn == a.turn}
        if pieces and a.piece not in pieces:
            return None
        dots = tuple(after)
    return dots


def _renumbered(dots: _Window) -> _Window:
    turns = sorted({dot.turn for dot in dots} - {_OFF_BOARD.turn, _UNUSED.turn})
    pieces = list(dict.fromkeys(dot.piece for dot in dots if dot.wants))
    return tuple(
        _Dot(
            2 * turns.index(dot.turn) + 1,
            dot.wants,
            dot.is_end,
            pieces.index(dot.piece) + 1 if dot.wants else 0,
        )
        if dot.turn in turns
        else dot
        for dot in dots
    )
