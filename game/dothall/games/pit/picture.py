"""Draw a pit. Each square is a point of a grid, whose rows count upwards.

A shape that is new to the page plays its entrance, and that is all the animation there is: a head's
style says how it came to its square.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import dist
from typing import NamedTuple

from dothall.core.grid import Grid, legs
from dothall.core.pictures.marks import crosses, number_tag, tag_width
from dothall.core.pictures.shapes import (
    Box,
    Circle,
    Dots,
    Group,
    Label,
    Line,
    Lines,
    Shape,
    Spot,
    Token,
    middle,
)
from dothall.core.words import say
from dothall.games.pit.bodies import WAYS, arch, body_of, cords, motion_of
from dothall.games.pit.crowd import DistantSnake, crowd_heads, crowd_stretches
from dothall.games.pit.forecast import Forecast, Obstacle
from dothall.games.pit.maps import snakes_in
from dothall.games.pit.moves import FACINGS
from dothall.games.pit.pit import Pit, Square

# Past this width, a pit gives scales only to the player's snake, and a view draws the others as a
# crowd.
_MOST_IN_DETAIL = 36
_MOST_WITHOUT_A_CROWD = 12


class Viewer(NamedTuple):
    #: This is the number of their snake, or 0.
    mine: int = 0
    ahead: Forecast | None = None
    #: This snake gets a ring round it, as well as their own.
    found: int = 0
    zoom: float = 1
    #: Whether to point out their snake, which hides some squares round it.
    pointing: bool = True

    def span(self, pit: Pit) -> float:
        """Return how many squares there are across the window."""
        return max(grid_of(pit.rows)) / self.zoom


def grid_of(rows: Sequence[str]) -> Grid:
    return Grid(len(rows[0]), len(rows))


def spot_of(rows: Sequence[str], square: Square) -> Square:
    """Turn a square into its point, or a point into its square. Their rows count opposite ways."""
    return square[0], len(rows) - 1 - square[1]


def colour_of(number: int, mine: int) -> str:
    return "p0 mine" if number == mine else ("sky", "p2", "p1", "wild")[number % 4]


def pit_shapes(pit: Pit, viewer: Viewer) -> list[Shape]:
    """Draw, from the bottom up, the floor, the bodies, their leaps, the forecast and the heads."""
    bodies, leaps, heads, crowd = list[Shape](), list[Shape](), list[Shape](), list[DistantSnake]()
    small, single = max(grid_of(pit.rows)) <= _MOST_IN_DETAIL, _drawn_singly(pit, viewer)
    for number in sorted([*pit.dead, *pit.living], key=lambda n: n == viewer.mine):
        snake, (x, y) = pit.snakes[number - 1], pit.starts[number - 1]
        style, motion, alive = colour_of(number, viewer.mine), "", number not in pit.dead
        if not alive:
            style += " dead"
        elif number in single:
            motion = motion_of(snake, FACINGS.index(pit.rows[y][x]))
        scaly = number == viewer.mine or (small and alive)
        body = body_of(spot_of(pit.rows, (x, y)), snake.trail, style, bool(motion), scaly)
        bodies += body.settled
        leaps += body.leaps
        if alive and number not in single:
            crowd.append(DistantSnake(number, style, snake.facing, body.newest))
            continue
        fresh = "fresh turning" if "bumps" in motion else "fresh" if motion else ""
        bodies.append(cords((body.newest,), f"{style} stretch {fresh}", scaly))
        spot = body.newest[0]
        heads.append(Group(tuple(_head(pit, number, spot, viewer)), f"pit-head {style} {motion}"))
        if number == viewer.found:
            heads.append(Circle(spot, 0.5, "found"))  # it keeps still, for the window to follow
    bodies += crowd_stretches(crowd)
    ahead = [_forecast(pit, viewer.ahead)] if viewer.ahead else []
    others = crowd_heads(crowd, numbered=viewer.span(pit) <= _MOST_IN_DETAIL)
    return [floor_of(pit.rows), *bodies, *leaps, *ahead, *others, *heads]


def map_shapes(rows: tuple[str, ...]) -> list[Shape]:
    """Draw a map, which may have no snake yet."""
    if not snakes_in(rows):
        return [floor_of(rows)]
    return pit_shapes(Pit.start(rows), Viewer(mine=1, pointing=False))


@lru_cache(maxsize=16)
def floor_of(rows: tuple[str, ...]) -> Group:
    width, height = grid_of(rows)

    def each(mark: str) -> tuple[Spot, ...]:
        found = (
            (m.start(), y) for y, row in enumerate(rows) for m in re.finditer(re.escape(mark), row)
        )
        return tuple(spot_of(rows, square) for square in found)

    centre, walls, boxes = ((width - 1) / 2, (height - 1) / 2), each("#"), each("x")
    upright = (((x - 0.5, -0.5), (x - 0.5, height - 0.5)) for x in range(width + 1))
    level = (((-0.5, y - 0.5), (width - 0.5, y - 0.5)) for y in range(height + 1))
    shapes = (
        Box(centre, width, height, "sand"),
        Lines((*upright, *level), "joints", "ruling"),
        Box(centre, width + 0.08, height + 0.08, "pit-rim", 0.06),
        Dots(walls, 0.5, "walls", "square"),
        Dots(walls, 0.42, "capstones", "square", "wall"),
        Dots(boxes, 0.38, "boxes", "square", "box"),
        Dots(boxes, 0.36, "boxes", "cross"),
    )
    return Group(shapes, "pit-floor")


def _drawn_singly(pit: Pit, viewer: Viewer) -> set[int]:
    """Return the snakes that can be seen well enough to be drawn one by one, and to slide."""
    span, heads = viewer.span(pit), pit.heads
    if len(pit.snakes) <= _MOST_WITHOUT_A_CROWD:
        return set(pit.living)
    if span > _MOST_IN_DETAIL:
        return {viewer.mine, viewer.found, *pit.standings[:1]}
    if not viewer.found or viewer.zoom == 1:
        return set(pit.living)
    near = (n for n in pit.living if dist(heads[n - 1], heads[viewer.found - 1]) < span)
    return {viewer.mine, *near, *pit.standings[:1]}


def _head(pit: Pit, number: int, spot: Spot, viewer: Viewer) -> Iterator[Shape]:
    snake, alone = pit.snakes[number - 1], len(pit.snakes) == 1
    # Rings and flags come out about the same on a screen, whatever the pit.
    scale = max(1, viewer.span(pit) / 18)
    pointed = viewer.pointing and number in (viewer.mine, viewer.found) and not alone
    if pointed:
        yield Circle(spot, 0.82 * scale, "spotlight")
    art = "pit-head-dead" if number in pit.dead else "pit-head" if snake.trail else "pit-coiled"
    yield Token(spot, art, "face-art", 90 - 90 * snake.facing, "face")
    if alone:
        return
    across, up = WAYS["NESW"[snake.facing]]
    nape = spot[0] - across * 0.28, spot[1] - up * 0.28
    yield Circle(nape, 0.2, "nape")
    yield Label(nape, str(number), 0.32 if number < 10 else 0.27, "number")
    if pointed and number == viewer.mine and not pit.ticks:
        yield _flag(grid_of(pit.rows), spot, snake.facing, scale)
    if pit.over and pit.standings[0] == number:
        yield Token(spot, "crown", "winner")


def _flag(grid: Grid, spot: Spot, facing: int, scale: float) -> Group:
    """Draw the "You" tag beside the head, where it hides nothing that is ahead."""
    word, size, (x, y) = say("You"), 0.48 * scale, spot
    half = tag_width(word, size) / 2
    if facing % 2:
        y += (0.9 * scale + size) * (1 if y < grid.height / 2 else -1)
    else:
        x += (0.9 * scale + half) * (1 if x < grid.width / 2 else -1)
    x = min(max(x, half - 0.5), grid.width - 0.5 - half)
    y = min(max(y, size - 0.5), grid.height - 0.5 - size)
    return number_tag((x, y), word, size, "sum")


def _forecast(pit: Pit, ahead: Forecast) -> Group:
    spots = [spot_of(pit.rows, square) for square in ahead.squares]
    dots = tuple(_dotted_course(spots))
    shapes: list[Shape] = [Line(dots, "dots-ahead rims"), Line(dots, "dots-ahead")]
    # Mark the squares that will be blocked by then, or the turns there would look like whims.
    later = (one.square for one in ahead.obstacles if pit.is_clear(one.square))
    taken = {spot_of(pit.rows, square) for square in later} - set(spots)
    shapes.append(Dots(tuple(sorted(taken)), 0.3, "by-then", "square"))
    marked = ahead.obstacles[: ahead.commands + 1]
    if ahead.place:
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
        leaps = sum(legs(start, end)) > 1
        yield from arch(start, end)[1:] if leaps else (end,)


def _command(rows: tuple[str, ...], number: int, obstacle: Obstacle) -> Group:
    """Draw a command and its number at its obstacle, or a "?" if it is yet to be given."""
    head, square = (spot_of(rows, one) for one in (obstacle.head, obstacle.square))
    x, y = spot = (
        middle(head, square, 0.14) if obstacle.moves else _off_the_head(rows, head, square)
    )
    if not obstacle.command:
        return Group((Circle(spot, 0.27, "plate"), Label(spot, "?", 0.4, "figure")), "command open")
    art, corner = "jump" if obstacle.command == "J" else "bump", (x - 0.28, y + 0.28)
    count = Circle(corner, 0.19, "nape"), Label(corner, str(number), 0.28, "number")
    return Group((Token(spot, art), *count), f"command {art}")


def _off_the_head(rows: tuple[str, ...], head: Square, obstacle: Square) -> Spot:
    """Place a mark on the obstacle that a head already faces or, at the edge, beside the head."""
    grid = grid_of(rows)
    if grid.holds(obstacle):
        return middle(head, obstacle, 0.75)
    x, y = head
    if x == obstacle[0]:
        return x + (0.8 if 2 * x < grid.width - 1 else -0.8), y
    return x, y + (0.8 if 2 * y < grid.height - 1 else -0.8)
