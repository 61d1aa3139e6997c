"""Draw a Snake game with its dots, its snakes, the ends that can grow, and the bite."""

from collections.abc import Iterator
from functools import lru_cache
from math import atan2, degrees

from dothall.core.errors import MoveRefusal
from dothall.core.grid import Grid, Point, move_points, name_of
from dothall.core.pictures.marks import cord, number_tag, refusal_marks
from dothall.core.pictures.shapes import (
    Circle,
    Dots,
    DrawOptions,
    Group,
    Line,
    Picture,
    Shape,
    Spot,
    Token,
    font_size,
    middle,
)
from dothall.games.snakes.line_game import LineGame, Snake
from dothall.games.snakes.lines import DIRECTIONS, line_tables


def draw_snakes(position: LineGame, options: DrawOptions, shared: bool) -> Picture:
    """Draw the board, giving each line the colour of the player who drew it."""
    lower: list[Shape] = [_dots(position.grid)]
    upper: list[Shape] = []
    if options.help and position.anchors:
        reach = {end: None for _, end in position.legal_lines()}
        lower.append(Group((Dots((*reach,), 0.22, "reach"),), f"help p{position.player}"))
    for number, (move, mover) in enumerate(zip(position.moves, position.movers, strict=True), 1):
        fresh = " fresh" if number == len(position.moves) else ""
        lower.append(cord(move_points(move), mover, f"body{fresh}", f"line-{move}"))
    covered = position.grid.points_in(position.used & line_tables(position.grid).every_dot)
    lower.append(Dots((*covered,), 0.045, "used"))
    for snake in position.snakes:
        if snake.finished_on:
            upper.append(_finished_head(position, snake, shared))
        else:
            upper += *_open_ends(position, snake, shared), _growing_head(snake, shared)
    return Picture(lower, upper)


def draw_line_refusal(position: LineGame, refusal: MoveRefusal) -> Group:
    if refusal.reason != "angle" or not refusal.attempt:
        return refusal_marks(refusal)
    x, y = start = refusal.attempt[0]
    ways = (
        Line((start, (x + across * 0.7, y + up * 0.7)), "way")
        for across, up in DIRECTIONS
        if position.grid.holds((x + across, y + up))
    )
    return refusal_marks(refusal, *ways)


@lru_cache(maxsize=8)
def _dots(grid: Grid) -> Dots:
    return Dots((*grid.points(),), 0.095, "dot", role="points")


def _open_ends(position: LineGame, snake: Snake, shared: bool) -> Iterator[Shape]:
    player = position.player if shared else snake.owner
    style = "open-end" if player == position.player else "open-end waiting"
    return (Group((Circle(end, 0.29, style),), f"p{player}") for end in snake.open_ends)


def _growing_head(snake: Snake, shared: bool) -> Group:
    """Draw a head on the newest end that can grow, small enough to leave its ring in sight."""
    neck, head = snake.bends[-2:] if snake.bends[-1] in snake.open_ends else snake.bends[1::-1]
    turn = degrees(atan2(head[1] - neck[1], head[0] - neck[0]))
    colour = "wild" if shared else f"p{snake.owner}"
    return Group((Token(head, "snake-head", "growing", turn),), colour)


def _finished_head(position: LineGame, snake: Snake, shared: bool) -> Group:
    """Give a finished snake a head and, if it is a shared one, someone to bite."""
    neck, head = snake.bends[-2:]
    styles = ["wild biting" if shared else f"p{snake.owner}"]
    if snake.finished_on == len(position.moves):
        styles.append("awake")
    towards: Spot = middle(neck, head, 2)
    shapes: list[Shape] = []
    if shared:
        towards = _spot_for_the_bitten(position, neck, head)
        loser = next(seat for seat in range(position.players) if seat not in position.winners)
        shapes.append(Group((Token(towards, f"pawn-{loser}", "bitten"),), f"p{loser}"))
    else:
        mine = [other for other in position.snakes if other.owner == snake.owner]
        if len(snake.bends) == 2:
            shapes.append(Token(middle(neck, head), "small-star", "sparkle"))
        size = min(font_size(position.grid), 0.3)
        shapes.append(number_tag(snake.bends[0], str(mine.index(snake) + 1), size, ""))
    turn = degrees(atan2(towards[1] - head[1], towards[0] - head[0]))
    shapes.append(Token(head, "jaws" if shared else "snake-head", "snake-head", turn, "head"))
    return Group(tuple(shapes), " ".join(styles), f"snake-{name_of(head)}")


def _spot_for_the_bitten(position: LineGame, neck: Point, head: Point) -> Spot:
    """Return the middle of a square next to the head, preferring an empty one and one in front."""
    grid, (x, y) = position.grid, head

    def merit(way: Point) -> tuple[bool, int]:
        corner = grid.index_of((x + min(way[0], 0), y + min(way[1], 0)))
        empty = not position.used >> grid.size + corner & 1
        return empty, way[0] * (x - neck[0]) + way[1] * (y - neck[1])

    ways = (way for way in DIRECTIONS if all(way) and grid.holds((x + way[0], y + way[1])))
    across, up = max(ways, key=merit)
    return x + across / 2, y + up / 2
