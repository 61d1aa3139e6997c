"""A snake's trail as shapes: stretches on the floor, arches between them, and its last move."""

import re
from functools import lru_cache

from dothall.games.pit.pit import Snake
from dothall.pictures.shapes import Group, Line, Lines, Shape, Spot, middle

_Course = tuple[Spot, ...]

WAYS = {"N": (0, 1), "E": (1, 0), "S": (0, -1), "W": (-1, 0)}
_A_LEAP_OR_A_STRAIGHT = re.compile(r"[nesw]+[NESW]|N+|E+|S+|W+")
_TURNS = ("", "turned-right", "turned-back", "turned-left")
#: The style sheet slides a head from up to this many squares away.
_FARTHEST_SLIDE = 6


@lru_cache(maxsize=128)
def body_of(
    start: Spot, trail: str, style: str, motion: str, scaly: bool
) -> tuple[list[Shape], list[Shape]]:
    """What lies on the floor, and what is in the air. The newest of each is a shape of its own."""
    crawled = len(trail.rstrip("NESW"))
    landed = crawled + bool(crawled)
    stretches, leaps = _course(start, trail[:landed])
    (newest,), _ = _course(stretches[-1][0], trail[landed:])
    fresh = " fresh turning" if "bumps" in motion else " fresh" if motion else ""
    on_the_floor: list[Shape] = [_cords((newest[::-1],), f"{style} stretch{fresh}", scaly)]
    if not leaps:
        return on_the_floor, []
    on_the_floor.insert(0, _cords(stretches[:-1], f"{style} stretch", scaly))
    if not fresh or landed < len(trail):
        return on_the_floor, [_cords(leaps, f"{style} leap")]
    laid = Line(leaps[-1], "edge laid"), Line(leaps[-1], "core laid", "thread")
    return on_the_floor, [_cords(leaps[:-1], f"{style} leap"), Group(laid, f"{style} leap fresh")]


@lru_cache(maxsize=256)
def _course(spot: Spot, trail: str) -> tuple[tuple[_Course, ...], tuple[_Course, ...]]:
    """The bends of each stretch on the floor, and the arches between them."""
    # A stretch starts with its spot twice, since one alone would draw nothing.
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


def _cords(lines: tuple[_Course, ...], style: str, scaly: bool = False) -> Group:
    scales = [Lines(lines, "scales")] if scaly else []
    return Group((Lines(lines, "edge"), Lines(lines, "core", "thread"), *scales), style)


@lru_cache(maxsize=1024)
def arch(start: Spot, end: Spot) -> _Course:
    """It bows upwards, or to the right, so that it is seen to pass over what it jumps."""
    level, spots = start[1] == end[1], []
    for step in range(9):
        (x, y), lift = middle(start, end, step / 8), step * (8 - step) / 40
        spots.append((x, y + lift) if level else (x + lift, y))
    return tuple(spots)


def motion_of(snake: Snake, first_way: int) -> str:
    """The styles for its last move."""
    if not snake.trail:
        return ""
    before = snake.trail[:-1].rstrip("nesw")
    far = len(snake.trail) - len(before)
    turn = _TURNS[snake.facing - ("NESW".index(before[-1]) if before else first_way)]
    how = f"leaps far-{min(far, _FARTHEST_SLIDE)}" if far > 1 else "bumps" if turn else "slides"
    return f"{how} to-{'nesw'[snake.facing]} {turn}"
