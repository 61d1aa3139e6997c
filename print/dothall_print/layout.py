"""Sheets share a heading and a footer."""

from dothall.core.words import labelled, say
from dothall.registry import GAMES
from dothall_print.ink import Area, Ink, Text
from dothall_print.lettering import blank_to_fill, paragraph, right_aligned, rule, size_to_fit
from dothall_print.order import Order
from dothall_print.paper import FOOTER
from dothall_print.qr import qr_code, smallest_side

Page = tuple[Ink, ...]
#: A heading is the top of a page, with the area that is left below it.
Heading = tuple[list[Ink], Area]

GAP = 6.0
_DATE = 42.0
_SMALLEST_TITLE = 4.2


def heading(
    order: Order, title: str, about: str = "", link: str = "", due: bool = False
) -> Heading:
    """Draw the top of a sheet. With `due`, the date to fill in is the one for handing it in."""
    page, game = order.page.inside, GAMES[order.position.game]
    side = smallest_side(link)
    rest = page.trimmed(right=side and side + 5)
    size = max(size_to_fit(title, 6.5, rest.width - 1, bold=True), _SMALLEST_TITLE)
    inks, rest = paragraph(rest, title, size, bold=True)
    inks.append(rule((rest.left, rest.top + 1), rest.right, 0.6))
    rest = rest.trimmed(top=2)
    rules = " ".join(say(demo.rule) for demo in game.demos) if "rules" in order.extras else ""
    for text in filter(None, (about, rules)):
        more, rest = paragraph(rest.trimmed(top=1), text, 3.4)
        inks += more
    if "names" in order.extras:
        together, y = order.sheet in ("blank", "position"), rest.top + 9
        names = rest.trimmed(right=_DATE + GAP)
        for area in names.cut(min(game.rules.players, 2) if together else 1, 1, GAP):
            inks += blank_to_fill((area.left, y), say("Name:"), area.width)
        inks += blank_to_fill((rest.right - _DATE, y), say("Due:") if due else say("Date:"), _DATE)
        rest = rest.trimmed(top=10)
    if link:
        inks.append(qr_code(link, (page.right - side, page.top), side))
    return inks, page.trimmed(top=max(rest.top - page.top, side) + 4)


def later_heading(order: Order, title: str, number: int) -> Heading:
    """Name a page after the first, since loose pages get mixed up."""
    words, rest = paragraph(order.page.inside, f"{title} · {number}", 3.2)
    return words, rest.trimmed(top=2)


def key_heading(order: Order, title: str) -> Heading:
    """Draw the heading of an answer key, which needs no rules or name lines."""
    return heading(order._replace(extras=frozenset()), labelled(title, say("key")))


def footer(order: Order, subject: str) -> list[Ink]:
    """Draw a footer that says what the sheet is, whatever title it was given."""
    page = order.page.inside
    y = page.bottom + FOOTER - 1
    return [
        Text((page.left, y), subject, size_to_fit(subject, 2.6, page.width - 20)),
        right_aligned((page.right, y), "Dot Hall", 2.6, bold=True),
    ]


def game_name(order: Order) -> str:
    return say(GAMES[order.position.game].title)


def board_name(order: Order) -> str:
    return f"{game_name(order)} {order.position.grid.label}"


def usual_title(order: Order) -> str:
    return order.title or board_name(order)
