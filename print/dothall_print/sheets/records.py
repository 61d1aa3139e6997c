"""This sheet has a solo game's boards to try in pencil, and a key that gives their records."""

from dothall.best_scores import record_for
from dothall.core.pausable import finish
from dothall.core.words import say
from dothall.registry import GAMES
from dothall_print.blocks import Blank, Column, Rows, Scale
from dothall_print.dotted import GameBoard
from dothall_print.ink import Text
from dothall_print.layout import Page, heading, key_heading
from dothall_print.lettering import rule
from dothall_print.order import Order
from dothall_print.paging import Paging

_SPACINGS = (10, 9.5, 9, 8.5, 8, 7.5, 7.05)


def record_pages(order: Order) -> list[Page]:
    game = GAMES[order.position.game]
    title = order.title or say(game.title)
    top = heading(order, title, say(game.blurb), order.link(order.position.board))
    boards = (GameBoard(game.rules.start(grid), drawn_on=False) for grid in game.boards)
    cards = Rows(*(Column(one, Blank(f"{one.position.grid.label}:")) for one in boards))

    def pages_at(spacing: float) -> list[Page]:
        scale = Scale(3.6, spacing)
        rows = cards.rows(top[1].width, scale)
        return finish(Paging(top, lambda _: top, [scale]).pages(rows, 1))

    # Choose the largest boards that take no more paper than the smallest do.
    return min(map(pages_at, _SPACINGS), key=len)


def records_key(order: Order) -> Page:
    game = GAMES[order.position.game]
    page, body = key_heading(order, order.title or say(game.title))
    for row, grid in enumerate(game.boards):
        record, y = record_for(game.rules.start(grid)), body.top + 6 + 10 * row
        assert record
        page += Text((body.left, y), grid.label, 4.5, True), rule((body.left, y + 3.5), body.right)
        page.append(Text((body.left + 30, y), record.standing, 4.5))
    return tuple(page)
