"""Sheets share a heading, a footer, and a way of filling pages with rows of cards."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from dothall.core.words import labelled, say
from dothall.registry import GAMES
from dothall_print.ink import Area, Ink, Place, Text
from dothall_print.lettering import blank_to_fill, paragraph, right_aligned, rule, size_to_fit
from dothall_print.order import Order
from dothall_print.paper import FOOTER
from dothall_print.qr import qr_code, smallest_side

Page = tuple[Ink, ...]
#: A heading is the top of a page, with the area that is left below it.
Heading = tuple[list[Ink], Area]

GAP = 6.0
_DATE = 42.0


def heading(order: Order, title: str, about: str = "", link: str = "") -> Heading:
    page, game = order.page.inside, GAMES[order.position.game]
    side = smallest_side(link)
    inks, rest = paragraph(page.trimmed(right=side and side + 5), title, 6.5, bold=True)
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
        inks += blank_to_fill((rest.right - _DATE, y), say("Date:"), _DATE)
        rest = rest.trimmed(top=10)
    if link:
        inks.append(qr_code(link, (page.right - side, page.top), side))
    return inks, page.trimmed(top=max(rest.top - page.top, side) + 4)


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


class Card(NamedTuple):
    width: float
    height: float
    draw: Callable[[Place], list[Ink]]  # It is given the card's top left corner.


def rows_of(cards: Iterable[Card], width: float, gap: float = GAP) -> list[list[Card]]:
    """Break cards into rows like words into lines, but evenly, so that no card is left alone."""
    cards = list(cards)

    def within(room: float) -> list[list[Card]]:
        rows: list[list[Card]] = [[]]
        for card in cards:
            if rows[-1] and sum(other.width + gap for other in rows[-1]) + card.width > room:
                rows.append([])
            rows[-1].append(card)
        return rows

    fewest = len(within(width))
    trials = (within(width * share / 20) for share in range(10, 21))
    rows = next(rows for rows in trials if len(rows) == fewest)
    if len({card.width for card in cards}) == 1:
        # Empty places keep a short last row in the columns of those above.
        rows[-1] += [Card(cards[0].width, 0, lambda _: [])] * (len(rows[0]) - len(rows[-1]))
    return rows


class Pages:
    """These pages are filled from the top. Whatever does not fit starts a new one."""

    def __init__(self, first: Heading, later: Callable[[int], Heading]) -> None:
        """Begin below the `first` heading. Given a page's number, `later` draws its heading."""
        top, self.rest = first
        self._pages, self._later = [[*top]], later

    def make_room(self, height: float) -> None:
        if height > self.rest.height:
            top, self.rest = self._later(len(self._pages) + 1)
            self._pages.append([*top])

    def write(self, text: str, size: float, bold: bool = False, gap: float = 1) -> None:
        self.make_room(self.rest.height - paragraph(self.rest, text, size, bold)[1].height)
        inks, rest = paragraph(self.rest, text, size, bold)
        self.add(inks, rest.top - self.rest.top + gap)

    def add(self, inks: Iterable[Ink], height: float) -> None:
        self._pages[-1] += inks
        self.rest = self.rest.trimmed(top=height)

    def lay(self, row: list[Card], widest_gap: float, gap_below: float) -> None:
        """Spread a row of cards across the page, with their bottom edges level."""
        self.make_room(height := max(card.height for card in row))
        spare = self.rest.width - sum(card.width for card in row)
        # A row that cannot reach the right edge stands in equal columns.
        gap = min(spare / max(len(row) - 1, 1), max(widest_gap, spare / len(row)))
        x, inks = self.rest.left, list[Ink]()
        for card in row:
            inks += card.draw((x, self.rest.top + height - card.height))
            x += card.width + gap
        self.add(inks, height + gap_below)

    @property
    def finished(self) -> list[Page]:
        return [tuple(page) for page in self._pages]
