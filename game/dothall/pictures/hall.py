"""The picture of a hall: pillars, threads, Help, and why the loser is stuck."""

from itertools import pairwise
from math import sqrt

from dothall.errors import Refusal
from dothall.grid import Stretch, name_of
from dothall.pictures.marks import cord, refusal_marks
from dothall.pictures.shapes import Circle, Group, Picture, Shape, Token, View
from dothall.pictures.step_sum import length_tag, step_sum
from dothall.rules.ariadne import Hall


def draw_hall(hall: Hall, view: View) -> Picture:
    spools = {thread[0] for thread in hall.threads if thread}
    pillars = (Token(pillar, "pillar") for pillar in hall.grid.points() if pillar not in spools)
    laid = [(player, thread) for player, thread in enumerate(hall.threads) if thread]
    mover = (hall.player - 1) % hall.players
    shapes: list[Shape] = [Group(tuple(pillars), key="pillars")]
    if view.help and not hall.over:
        shapes += (_help(hall, player) for player, _ in laid)
    shapes += (Token(thread[0], "hole") for _, thread in laid)
    for player, thread in laid:
        for start, end in pairwise(thread):
            fresh = " fresh" if player == mover and end == thread[-1] else ""
            shapes.append(cord((start, end), f"thread p{player}{fresh}", f"to-{name_of(end)}"))
    upper: list[Shape] = []
    for player, thread in laid:
        spool = Token(thread[0], f"spool-{player}", "spool")
        shapes.append(Group((spool,), f"p{player}", f"spool-at-{name_of(thread[0])}"))
        if len(thread) > 1:
            head = Token(thread[-1], f"head-{player}", "head")
            upper.insert(0, Group((head,), f"p{player}", f"head-at-{name_of(thread[-1])}"))
            upper.append((step_sum if player == mover else length_tag)(hall, player, view))
    return Picture(shapes, upper)


def draw_stuck(hall: Hall) -> Group:
    """The loser's circle, and the thread that blocks each pillar outside it."""
    head = hall.threads[hall.player][-1]
    blockers: dict[Stretch, None] = {}
    crosses = []
    for pillar in hall.grid.points():
        refusal = hall.refusal_at(pillar).refusal
        if refusal.reason == "touch":
            blockers |= dict.fromkeys(refusal.blockers)
            crosses.append(Token(pillar, "small-cross"))
    circle = head, hall.to_beat(hall.player)
    return refusal_marks(Refusal("game-over", circle=circle, blockers=(*blockers,)), *crosses)


def _help(hall: Hall, player: int) -> Group:
    circle = Circle(hall.threads[player][-1], sqrt(hall.to_beat(player)), "help-circle")
    marks = (Token(pillar, f"reach-{player}", "reach") for pillar in hall.reachable(player))
    waiting = "" if player == hall.player else " waiting"
    return Group((circle, *marks), f"help p{player}{waiting}")
