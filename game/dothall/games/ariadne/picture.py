"""Draw a hall with its pillars, threads and Help, and show why the loser is stuck."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import sqrt

from dothall.core.errors import MoveRefusal
from dothall.core.grid import Grid, Point, name_of
from dothall.core.pictures.marks import cord
from dothall.core.pictures.shapes import Circle, Dots, DrawOptions, Group, Picture, Shape, Token
from dothall.core.sums import PLAIN
from dothall.games.ariadne.rules import Hall
from dothall.games.ariadne.step_sum import step_sums


def draw_hall(hall: Hall, options: DrawOptions) -> Picture:
    laid = [(player, thread) for player, thread in enumerate(hall.threads) if thread]
    mover = (hall.player - 1) % hall.players
    shapes: list[Shape] = [pillars(hall.grid)]
    if options.help and not hall.over:
        shapes += (_help(hall, player) for player, _ in laid)
    shapes += (Token(thread[0], "hole") for _, thread in laid)
    for player, thread in laid:
        for start, end in pairwise(thread):
            fresh = " fresh" if player == mover and end == thread[-1] else ""
            shapes.append(cord((start, end), player, f"thread{fresh}", f"to-{name_of(end)}"))
    upper: list[Shape] = []
    for player, thread in laid:
        spool = Token(thread[0], f"spool-{player}", "spool", role="spool")
        shapes.append(Group((spool,), f"p{player}", f"spool-at-{name_of(thread[0])}"))
        if len(thread) > 1:
            head = _head(thread[-1], player, options.faces[player] if options.faces else "")
            upper.insert(0, Group(head, f"p{player}", f"head-at-{name_of(thread[-1])}"))
    upper += _emblems_and_crown(hall, options)
    if options.sums and not options.still and options.notation != PLAIN:
        upper += step_sums(hall, options)
    return Picture(shapes, upper)


def stuck_refusal(hall: Hall) -> MoveRefusal:
    """Return a refusal that shows the circle which the loser could not step outside."""
    return MoveRefusal(
        "game-over", circle=(hall.threads[hall.player][-1], hall.to_beat(hall.player))
    )


def _head(pillar: Point, player: int, face: str) -> tuple[Shape, ...]:
    """Draw a thread's head. A rival shows its own face, in a ring of its thread's colour."""
    if face:
        return Circle(pillar, 0.33, "head paint"), Token(pillar, face, "head rival", role="head")
    return (Token(pillar, f"head-{player}", "head", role="head"),)


def _emblems_and_crown(hall: Hall, options: DrawOptions) -> Iterator[Group]:
    for player, thread in enumerate(hall.threads):
        if thread and options.emblems and options.emblems[player]:
            yield Group((Token(thread[-1], options.emblems[player], "emblem"),))
        if thread and player in hall.winners:
            yield Group((Token(thread[-1], "crown", "crown"),))


@lru_cache(maxsize=8)
def pillars(grid: Grid) -> Group:
    """Draw each pillar as three stacked discs, which give it depth."""
    layers = (0.04, -0.1, 0.165, "shadow"), (0, -0.055, 0.145, "shaft")
    discs = (
        Dots(tuple((x + across, y + up) for x, y in grid.points()), radius, style)
        for across, up, radius, style in layers
    )
    return Group((*discs, Dots((*grid.points(),), 0.145, "capital", role="points")), key="pillars")


def _help(hall: Hall, player: int) -> Group:
    """Mark the pillars in a player's reach, boldly if it is their turn and small if not."""
    circle = Circle(hall.threads[player][-1], sqrt(hall.to_beat(player)), "help-circle")
    waiting = player != hall.player
    radius = (0.06 if waiting else 0.25) * (1.3 if player else 1)
    marks = Dots((*hall.reachable(player),), radius, "reach", "diamond" if player else "round")
    return Group((circle, marks), f"help p{player} waiting" if waiting else f"help p{player}")
