"""Draw a snake's trail as stretches on the floor, with an arch for each jump."""

import re
from functools import lru_cache
from typing import NamedTuple

from dothall.core.pictures.shapes import Group, Line, Lines, Shape, Spot, middle
from dothall.games.pit.pit import PitSnake

Course = tuple[Spot, ...]

WAYS = {"N": (0, 1), "E": (1, 0), "S": (0, -1), "W": (-1, 0)}
_A_LEAP_OR_A_STRAIGHT = re.compile(r"(?<![nesw])[nesw]+[NESW]|N+|E+|S+|W+")
_TURNS = ("", "turned-right", "turned-back", "turned-left")
#: The style sheet slides a head from up to this many squares away.
_FARTHEST_SLIDE = 6
_BUNDLE = 6


class Body(NamedTuple):
    #: These shapes lie on the floor, and go as far as its last jump.
    settled: list[Shape]
    #: This runs from its head back to where it last landed, and changes at every tick.
    newest: Course
    leaps: list[Shape]


@lru_cache(maxsize=128)
def body_of(start: Spot, trail: str, style: str, moving: bool, scaly: bool) -> Body:
    """Draw a snake's body. If it is `moving`, a leap just made is its own shape, to be animated."""
    crawled = len(trail.rstrip("NESW"))
    landed = crawled + bool(crawled)
    stretches, leaps = _course(start, trail[:landed])
    (newest,), _ = _course(stretches[-1][0], trail[landed:])
    settled = _in_bundles(stretches[:-1], f"{style} stretch", scaly)
    if not (leaps and moving and landed == len(trail)):
        return Body(settled, newest[::-1], _in_bundles(leaps, f"{style} leap"))
    laid = Line(leaps[-1], "edge laid"), Line(leaps[-1], "core laid", "thread")
    in_the_air = [*_in_bundles(leaps[:-1], f"{style} leap"), Group(laid, f"{style} leap fresh")]
    return Body(settled, newest[::-1], in_the_air)


def _in_bundles(lines: tuple[Course, ...], style: str, scaly: bool = False) -> list[Shape]:
    """Draw a few lines to a shape. One each is slow to paint, and one for all slow to replace."""
    return [cords(lines[n : n + _BUNDLE], style, scaly) for n in range(0, len(lines), _BUNDLE)]


@lru_cache(maxsize=256)
def _course(spot: Spot, trail: str) -> tuple[tuple[Course, ...], tuple[Course, ...]]:
    """Return the bends of each stretch on the floor, and the arches between them."""
    # A stretch starts with its first spot twice, since a line of one spot would draw nothing.
    stretches, leaps = [[spot, spot]], []
    for run in _A_LEAP_OR_A_STRAIGHT.findall(trail):
        (across, up), before = WAYS[run[-1]], spot
        spot = spot[0] + across * len(run), spot[1] + up * len(run)
        if run.isupper():
            stretches[-1].append(spot)
        else:
            stretches.append([spot, spot])
            leaps.append(arch(before, spot))
    return tuple(map(tuple, stretches)), tuple(leaps)


def cords(lines: tuple[Course, ...], style: str, scaly: bool) -> Group:
    scales = [Lines(lines, "scales")] if scaly else []
    return Group((Lines(lines, "edge"), Lines(lines, "core", "thread"), *scales), style)


@lru_cache(maxsize=1024)
def arch(start: Spot, end: Spot) -> Course:
    """Return a curve that bows up or to the right, so that it is seen to pass over obstacles."""
    level, spots = start[1] == end[1], []
    for step in range(9):
        (x, y), lift = middle(start, end, step / 8), step * (8 - step) / 40
        spots.append((x, y + lift) if level else (x + lift, y))
    return tuple(spots)


def motion_of(snake: PitSnake, first_way: int) -> str:
    """Return the style classes that animate the snake's last move."""
    if not snake.trail:
        return ""
    before = snake.trail[:-1].rstrip("nesw")
    far = len(snake.trail) - len(before)
    turn = _TURNS[snake.facing - ("NESW".index(before[-1]) if before else first_way)]
    how = f"leaps far-{min(far, _FARTHEST_SLIDE)}" if far > 1 else "bumps" if turn else "slides"
    return f"{how} to-{'nesw'[snake.facing]} {turn}"
