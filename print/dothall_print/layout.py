"""What sheets share: the heading, and two ways to fill the page under it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from dothall.grid import Grid
from dothall.registry import GAMES
from dothall.words import say
from dothall_print.drawing import CLOSEST_DOTS, Placement
from dothall_print.errors import BadSheet
from dothall_print.ink import Area, Ink, Place
from dothall_print.lettering import blank_to_fill, paragraph
from dothall_print.order import PER_PAGE, Order
from dothall_print.paper import PAPERS
from dothall_print.qr import qr_code, smallest_side

Page = tuple[Ink, ...]

GAP = 6.0
_ROOMY = 9.0


def heading(order: Order, title: str, about: str = "", link: str = "") -> tuple[list[Ink], Area]:
    """The top of a page, and the area that is left below it."""
    page, game = PAPERS[order.paper].inside, GAMES[order.position.game]
    side = smallest_side(link)
    inks, rest = paragraph(page.trimmed(right=side and side + 5), title, 6, bold=True)
    rules = " ".join(say(demo.rule) for demo in game.demos) if "rules" in order.extras else ""
    for text in filter(None, (about, rules)):
        more, rest = paragraph(rest.trimmed(top=1), text, 3.3)
        inks += more
    if "names" in order.extras:
        together = order.sheet in ("blank", "position")
        for area in rest.cut(min(game.rules.players, 2) if together else 1, 1, GAP):
            inks += blank_to_fill((area.left, area.top + 9), say("Name:"), min(area.width, 100))
        rest = rest.trimmed(top=10)
    if link:
        inks.append(qr_code(link, (page.right - side, page.top), side))
    return inks, page.trimmed(top=max(rest.top - page.top, side) + 4)


def usual_title(order: Order) -> str:
    return order.title or f"{say(GAMES[order.position.game].title)} {order.position.grid.label}"


def cells(
    body: Area, grid: Grid, per_page: int | None, place: Callable[[Area], Placement]
) -> list[Area]:
    """The page in equal parts, cut the way that makes the boards biggest."""

    def best_cut(count: int) -> tuple[float, list[Area]]:
        cuts = (body.cut(n, count // n, GAP) for n in range(1, count + 1) if count % n == 0)
        return max(((place(areas[0]).spacing, areas) for areas in cuts), key=lambda cut: cut[0])

    cuts = {count: best_cut(count) for count in PER_PAGE}
    fitting = [count for count, (spacing, _) in cuts.items() if spacing >= CLOSEST_DOTS]
    count = per_page or max((n for n in fitting if n <= 6 and cuts[n][0] >= _ROOMY), default=1)
    if count not in fitting:
        raise BadSheet(
            say(
                "With {count} to a page, the dots of {size} would be under 7 mm apart. {fits} "
                "fits.",
                count=count,
                size=grid.label,
                fits=say("{count} to a page", count=max(fitting, default=1)),
            ),
            "per-page",
        )
    return cuts[count][1]


class Card(NamedTuple):
    width: float
    height: float
    draw: Callable[[Place], list[Ink]]  # given its top left corner


def rows_of(cards: Iterable[Card], width: float, gap: float = GAP) -> list[list[Card]]:
    """Like words in lines."""
    rows: list[list[Card]] = [[]]
    for card in cards:
        if rows[-1] and sum(other.width + gap for other in rows[-1]) + card.width > width:
            rows.append([])
        rows[-1].append(card)
    return rows


def flowed(top: list[Ink], body: Area, cards: Iterable[Card]) -> list[Page]:
    """Cards in rows, standing on a common line, on as many pages as it takes."""
    pages, y = [list(top)], body.top
    for row in rows_of(cards, body.width):
        height, x = max(card.height for card in row), body.left
        if y + height > body.bottom:
            pages.append(list(top))
            y = body.top
        for card in row:
            pages[-1] += card.draw((x, y + height - card.height))
            x += card.width + GAP
        y += height + GAP
    return [tuple(page) for page in pages]
