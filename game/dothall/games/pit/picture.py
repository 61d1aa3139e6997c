"""The picture of a pit. Each square is a point of a grid, whose rows count upwards.

A shape that is new to the page plays its entrance, and that is all the animation there is: a head's
style says how it came to its square. What lies behind a snake's last jump is one shape, made once.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from dothall.games.pit.foresight import Forecast, Obstacle
from dothall.games.pit.moves import FACINGS
from dothall.games.pit.pit import Pit, Snake, Square
from dothall.grid import Grid
from dothall.pictures.marks import crosses, number_tag, tag_width
from dothall.pictures.shapes import (
    Box,
    Circle,
    Dots,
    Group,
    Label,
    Line,
    Shape,
    Spot,
    Token,
    middle,
)
from dothall.words import say

_WAYS = {"N": (0, 1), "E": (1, 0), "S": (0, -1), "W": (-1, 0)}
_A_LEAP_OR_A_STRAIGHT = re.compile(r"[nesw]+[NESW]|N+|E+|S+|W+")
_TURNS = ("", "turned-right", "turned-back", "turned-left")
#: The style sheet slides a head from up to this many squares away.
_FARTHEST_SLIDE = 6


class Viewer(NamedTuple):
    """Who is looking at the pit, and how."""

    #: Their snake, or 0.
    mine: int = 0
    ahead: Forecast | None = None
    #: A snake to put a ring round, besides their own.
    found: int = 0
    #: How many times the pit is enlarged.
    zoom: float = 1
    #: Whether to point out their snake, which hides some squares round it.
    pointing: bool = True


def grid_of(rows: Sequence[str]) -> Grid:
    return Grid(len(rows[0]), len(rows))


def spot_of(rows: Sequence[str], square: Square) -> Square:
    """Rows count the other way, so this also turns a point back into its square."""
    return square[0], len(rows) - 1 - square[1]


def colour_of(number: int, mine: int) -> str:
    return "p0 mine" if number == mine else ("sky", "p2", "p1", "wild")[number % 4]


def pit_shapes(pit: Pit, viewer: Viewer) -> list[Shape]:
    """Bottom first: bodies on the floor, their leaps, the forecast, and heads."""
    bodies, leaps, heads = list[Shape](), list[Shape](), list[Shape]()
    numbers = range(1, len(pit.snakes) + 1)
    for number in sorted(numbers, key=lambda n: (n == viewer.mine, n not in pit.dead)):
        snake, (x, y) = pit.snakes[number - 1], pit.starts[number - 1]
        style, motion = colour_of(number, viewer.mine), ""
        if number in pit.dead:
            style += " dead"
        else:
            motion = _motion(snake, FACINGS.index(pit.rows[y][x]))
        on_the_floor, in_the_air = _body(spot_of(pit.rows, (x, y)), snake.trail, style, motion)
        bodies += on_the_floor
        leaps += in_the_air
        spot = spot_of(pit.rows, pit.square(snake.head))
        heads.append(Group(tuple(_head(pit, number, spot, viewer)), f"pit-head {style} {motion}"))
        if number == viewer.found:
            heads.append(Circle(spot, 0.5, "found"))  # it keeps still, for the window to follow
    ahead = [_forecast(pit, viewer.ahead)] if viewer.ahead else []
    return [floor_of(pit.rows), *bodies, *leaps, *ahead, *heads]


def map_shapes(rows: tuple[str, ...]) -> list[Shape]:
    """A map that may have no snake yet."""
    if not set(FACINGS) & set("".join(rows)):
        return [floor_of(rows)]
    return pit_shapes(Pit.start(rows), Viewer(mine=1, pointing=False))


@lru_cache(maxsize=16)
def floor_of(rows: tuple[str, ...]) -> Group:
    width, height = grid_of(rows)

    def each(mark: str) -> tuple[Spot, ...]:
        found = ((m.start(), y) for y, row in enumerate(rows) for m in re.finditer(mark, row))
        return tuple(spot_of(rows, square) for square in found)

    centre, walls, boxes = ((width - 1) / 2, (height - 1) / 2), each("#"), each("x")
    columns, lines = _zigzag(width, height), _zigzag(height, width)
    shapes = (
        Box(centre, width, height, "sand"),
        Line(columns, "joints", "ruling"),
        Line(tuple((x, y) for y, x in lines), "joints", "ruling"),
        Box(centre, width + 0.08, height + 0.08, "pit-rim", 0.06),
        Dots(walls, 0.5, "walls", "square"),
        Dots(walls, 0.42, "capstones", "square", "wall"),
        Dots(boxes, 0.38, "boxes", "square", "box"),
        Dots(boxes, 0.36, "boxes", "cross"),
    )
    return Group(shapes, "pit-floor")


def _zigzag(count: int, length: int) -> tuple[Spot, ...]:
    """The lines beside `count` columns, joined along the edge so that they are one shape."""
    ends = -0.5, length - 0.5
    return tuple((x - 0.5, ends[(x + end) % 2]) for x in range(count + 1) for end in range(2))


def _body(start: Spot, trail: str, style: str, motion: str) -> tuple[list[Shape], list[Shape]]:
    """What lies on the floor, and what is in the air."""
    crawled = len(trail.rstrip("NESW"))
    landed = crawled + bool(crawled)
    old_stretches, old_leaps, spot = _behind(start, trail[:landed], style)
    fresh = " fresh turning" if "bumps" in motion else " fresh" if motion else ""
    last = _cord(_course(spot, trail[landed:])[0][-1][::-1], f"{style} stretch{fresh}")
    if not old_leaps:
        return [last], []
    *others, newest = old_leaps
    if landed == len(trail):
        newest = newest._replace(style=newest.style + fresh)
    return [old_stretches, last], [Group(tuple(others)), newest]


@lru_cache(maxsize=128)
def _behind(start: Spot, trail: str, style: str) -> tuple[Group, tuple[Group, ...], Spot]:
    """As far as a landing: its stretches, its leaps, and that spot."""
    stretches, leaps = _course(start, trail)
    on_the_floor = Group(tuple(_cord(spots, f"{style} stretch") for spots in stretches[:-1]))
    in_the_air = tuple(_leap(_arch(*ends), style) for ends in leaps)
    return on_the_floor, in_the_air, stretches[-1][0]


def _course(spot: Spot, trail: str) -> tuple[list[list[Spot]], list[tuple[Spot, Spot]]]:
    """The bends of each stretch on the floor, and the ends of the leaps between them."""
    stretches, leaps = [[spot]], []
    for run in _A_LEAP_OR_A_STRAIGHT.findall(trail):
        (across, up), before = _WAYS[run[-1]], spot
        spot = spot[0] + across * len(run), spot[1] + up * len(run)
        if run.isupper():
            stretches[-1].append(spot)
        else:
            stretches.append([spot])
            leaps.append((before, spot))
    return stretches, leaps


def _cord(bends: list[Spot], style: str) -> Group:
    spots = tuple(bends * 2 if len(bends) == 1 else bends)  # one spot alone would draw nothing
    return Group((Line(spots, "edge"), Line(spots, "core", "thread"), Line(spots, "scales")), style)


def _leap(spots: tuple[Spot, ...], style: str) -> Group:
    return Group((Line(spots, "edge laid"), Line(spots, "core laid", "thread")), f"{style} leap")


def _arch(start: Spot, end: Spot) -> tuple[Spot, ...]:
    """It bows upwards, or to the right, so that it is seen to pass over what it jumps."""
    level, spots = start[1] == end[1], []
    for step in range(9):
        (x, y), lift = middle(start, end, step / 8), step * (8 - step) / 40
        spots.append((x, y + lift) if level else (x + lift, y))
    return tuple(spots)


def _head(pit: Pit, number: int, spot: Spot, viewer: Viewer) -> Iterator[Shape]:
    """With all that moves along with it."""
    snake, alone = pit.snakes[number - 1], len(pit.snakes) == 1
    # Rings and flags come out about the same on a screen, whatever the pit.
    scale = max(1, max(grid_of(pit.rows)) / viewer.zoom / 18)
    pointed = viewer.pointing and number in (viewer.mine, viewer.found) and not alone
    if pointed:
        yield Circle(spot, 0.82 * scale, "spotlight")
    art = "pit-head-dead" if number in pit.dead else "pit-head" if snake.trail else "pit-coiled"
    yield Token(spot, art, "face-art", 90 - 90 * snake.facing, "face")
    if alone:
        return
    across, up = _WAYS["NESW"[snake.facing]]
    nape = spot[0] - across * 0.28, spot[1] - up * 0.28
    yield Circle(nape, 0.2, "nape")
    yield Label(nape, str(number), 0.32 if number < 10 else 0.27, "number")
    if pointed and number == viewer.mine and not pit.ticks:
        yield _flag(grid_of(pit.rows), spot, snake.facing, scale)
    if pit.over and pit.standings[0] == number:
        yield Token(spot, "crown", "winner")


def _flag(grid: Grid, spot: Spot, facing: int, scale: float) -> Group:
    """Beside the head, where it hides nothing that is ahead."""
    word, size, (x, y) = say("You"), 0.48 * scale, spot
    half = tag_width(word, size) / 2
    if facing % 2:
        y += (0.9 * scale + size) * (1 if y < grid.height / 2 else -1)
    else:
        x += (0.9 * scale + half) * (1 if x < grid.width / 2 else -1)
    x = min(max(x, half - 0.5), grid.width - 0.5 - half)
    y = min(max(y, size - 0.5), grid.height - 0.5 - size)
    return number_tag((x, y), word, size, "sum")


def _motion(snake: Snake, first_way: int) -> str:
    """The styles for its last move."""
    if not snake.trail:
        return ""
    before = snake.trail[:-1].rstrip("nesw")
    far = len(snake.trail) - len(before)
    turn = _TURNS[snake.facing - ("NESW".index(before[-1]) if before else first_way)]
    how = f"leaps far-{min(far, _FARTHEST_SLIDE)}" if far > 1 else "bumps" if turn else "slides"
    return f"{how} to-{'nesw'[snake.facing]} {turn}"


def _forecast(pit: Pit, ahead: Forecast) -> Group:
    spots = [spot_of(pit.rows, square) for square in ahead.squares]
    dots = tuple(_dotted_course(spots))
    shapes: list[Shape] = [Line(dots, "dots-ahead rims"), Line(dots, "dots-ahead")]
    # Something will be in the way there by then, or the turn would look like a whim.
    later = (one.square for one in ahead.obstacles if pit.is_clear(one.square))
    taken = {spot_of(pit.rows, square) for square in later} - set(spots)
    shapes.append(Dots(tuple(sorted(taken)), 0.3, "by-then", "square"))
    marked = ahead.obstacles[: ahead.commands + 1]
    if ahead.dies:
        marked = tuple(one for one in marked if one.command or one.moves < ahead.moves)
    shapes += (_command(pit.rows, number, one) for number, one in enumerate(marked, 1))
    if ahead.dies:
        shapes.append(crosses((spots[-1],), 0.24))
    elif ahead.place:
        shapes.append(Token(spots[-1], "star"))
    return Group(tuple(shapes), "forecast p0")


def _dotted_course(spots: list[Square]) -> Iterator[Spot]:
    yield spots[0]
    for start, end in pairwise(spots):
        leaps = abs(end[0] - start[0]) + abs(end[1] - start[1]) > 1
        yield from _arch(start, end)[1:] if leaps else (end,)


def _command(rows: tuple[str, ...], number: int, obstacle: Obstacle) -> Group:
    """Against its obstacle, with its number in the queue. The next one to be given is a query."""
    head, square = (spot_of(rows, one) for one in (obstacle.head, obstacle.square))
    # Clear of a head that is there already.
    x, y = spot = middle(head, square, 0.2 if obstacle.moves else 0.75)
    if not obstacle.command:
        return Group((Circle(spot, 0.27, "plate"), Label(spot, "?", 0.4, "figure")), "command open")
    art, corner = "jump" if obstacle.command == "J" else "bump", (x - 0.28, y + 0.28)
    count = Circle(corner, 0.19, "nape"), Label(corner, str(number), 0.28, "number")
    return Group((Token(spot, art), *count), f"command {art}")
