"""The Jumping Snake puzzles, six to a page, and their key."""

from dothall.games.pit.puzzles import PUZZLES, PitPuzzle
from dothall.words import labelled, say
from dothall_print.ink import Area, Ink, Stroke, Text
from dothall_print.layout import GAP, Page, heading
from dothall_print.lettering import (
    blank_to_fill,
    centred,
    numbered,
    outline,
    ranged_right,
    rule,
    shrunk,
)
from dothall_print.order import Order
from dothall_print.qr import qr_code, smallest_side

_ARROWS = {"^": "▲", ">": "▶", "v": "▼", "<": "◀"}


def jumping_snake_pages(order: Order) -> list[Page]:
    rules = say(
        "The snake crawls ahead. At an obstacle it spends one command. B, or none: turn right if "
        "it can, or else left, or else jump. "
        "J: go ahead, right, left or back, the first way that it can crawl or jump. It jumps "
        "boxes (×) and its own body, but not walls."
    )
    rules += " " + say("Stripes are walls, and the arrow is the snake. Write its commands.")
    # Its rules are always there, and are not those of the order's position.
    order = order._replace(extras=order.extras & {"names"})
    top, body = heading(order, order.title or say("Jumping Snake"), rules)
    pages = []
    for first in range(0, len(PUZZLES), 6):
        page = list(top)
        for number, area in enumerate(body.cut(2, 3, GAP), first + 1):
            link = order.link("", {"pit": f"puzzle-{number}"})
            page += _puzzle(number, PUZZLES[number - 1], area, link)
        pages.append(tuple(page))
    return pages


def jumping_snake_key(order: Order) -> Page:
    title = labelled(order.title or say("Jumping Snake"), say("key"))
    key, body = heading(order._replace(extras=frozenset()), title)
    for number, puzzle in enumerate(PUZZLES, 1):
        y = body.top - 4 + 10 * number
        key += (
            Text((body.left, y), f"{number}. {puzzle.answer}", 4.5),
            ranged_right((body.right, y), _goal(puzzle), 3.4),
            rule((body.left, y + 3), body.right),
        )
    return tuple(key)


def _goal(puzzle: PitPuzzle) -> str:
    return say("Stay alive for {count} ticks.", count=puzzle.target)


def _puzzle(number: int, puzzle: PitPuzzle, area: Area, link: str) -> list[Ink]:
    goal = f"{'★' * puzzle.grade} {_goal(puzzle)}"
    inks, rest = numbered((area.left + 3.4, area.top + 3.2), str(number)), area.trimmed(top=7.5)
    size = shrunk(goal, 3.4, area.width - 9, bold=True)
    inks.append(Text((area.left + 9, area.top + 4.4), goal, size, bold=True))
    rows, qr = puzzle.pit.rows, smallest_side(link)
    side = min((rest.width - qr - 7) / len(rows[0]), (rest.height - 11) / len(rows), 12)
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            square = Area(rest.left + x * side, rest.top + 1 + y * side, side, side)
            inks.append(outline(square))
            if mark == "#":
                # Hatched, which costs a photocopier less toner than black.
                heights = (square.top + side * part / 6 for part in range(1, 6))
                inks += (Stroke(((square.left, h), (square.right, h)), 0.5) for h in heights)
            elif mark != ".":
                inks.append(centred(square.centre, _ARROWS.get(mark, "×"), side * 0.8, bold=True))
    if link:
        inks.append(qr_code(link, (rest.left + side * len(rows[0]) + 3, rest.top + 1), qr))
    return inks + blank_to_fill((rest.left, rest.bottom - 2), "J / B:", rest.width)
