from math import ceil

from dothall.core.words import say
from dothall.games.pit.picture import Viewer, grid_of, pit_shapes
from dothall.games.pit.pit import Pit, played_out
from dothall.games.pit.puzzles import PUZZLES, PitPuzzle
from dothall_print.drawing import Placement
from dothall_print.ink import Area, Ink, Text
from dothall_print.layout import GAP, Page, heading, key_heading
from dothall_print.lettering import blank_to_fill, numbered, size_to_fit
from dothall_print.order import Order
from dothall_print.qr import qr_code, smallest_side


def jumping_snake_pages(order: Order) -> list[Page]:
    rules = say(
        "The snake crawls ahead. At an obstacle it spends one command. B, or none: turn right if "
        "it can, or else left, or else jump. "
        "J: go ahead, right, left or back, the first way that it can crawl or jump. It jumps "
        "boxes (×) and its own body, but not walls."
    )
    rules += " " + say(
        "Stripes are walls, and the snake starts the way its tongue points. Write its commands."
    )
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
    key, body = key_heading(order, order.title or say("Jumping Snake"))
    areas = body.cut(3, ceil(len(PUZZLES) / 3), GAP)
    for number, (puzzle, area) in enumerate(zip(PUZZLES, areas, strict=False), 1):
        solved, goal = played_out(puzzle.pit.command(1, puzzle.answer)), _goal(puzzle)
        key += (
            Text((area.left, area.top + 4), f"{number}. {puzzle.answer}", 4.5),
            Text((area.left, area.top + 9), goal, size_to_fit(goal, 3.2, area.width)),
            *_picture(solved, area.trimmed(top=11.5))[0],
        )
    return tuple(key)


def _goal(puzzle: PitPuzzle) -> str:
    return say("Stay alive for {count} ticks.", count=puzzle.target)


def _puzzle(number: int, puzzle: PitPuzzle, area: Area, link: str) -> list[Ink]:
    goal = f"{'★' * puzzle.grade} {_goal(puzzle)}"
    inks, rest = numbered((area.left + 3.4, area.top + 3.2), str(number)), area.trimmed(top=7.5)
    size = size_to_fit(goal, 3.4, area.width - 9, bold=True)
    inks.append(Text((area.left + 9, area.top + 4.4), goal, size, bold=True))
    qr = smallest_side(link)
    picture, right = _picture(puzzle.pit, rest.trimmed(top=1, right=qr + 7, bottom=10))
    inks += picture
    if link:
        inks.append(qr_code(link, (right + 3, rest.top + 1), qr))
    return inks + blank_to_fill((rest.left, rest.bottom - 2), "J / B:", rest.width)


def _picture(pit: Pit, area: Area) -> tuple[list[Ink], float]:
    """Draw a pit in an area's top left corner, and return it with the place of its right edge."""
    grid = grid_of(pit.rows)
    side = min(area.width / grid.width, area.height / grid.height, 12)
    origin = area.left + side / 2, area.top + side * (grid.height - 0.5)
    inks = Placement(grid, origin, side).inked(pit_shapes(pit, Viewer()))
    return list(inks), area.left + side * grid.width
