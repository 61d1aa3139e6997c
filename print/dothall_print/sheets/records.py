"""This sheet has a solo game's boards to try in pencil, and a key that gives their records."""

from dothall.best_scores import record_for
from dothall.core.grid import Grid
from dothall.core.words import say
from dothall.registry import GAMES
from dothall_print.drawing import Placement
from dothall_print.ink import Area, Ink, Place, Text
from dothall_print.layout import GAP, Card, Page, Pages, heading, key_heading, rows_of
from dothall_print.lettering import blank_to_fill, rounded, rule
from dothall_print.order import Order

_SPACINGS = (10, 9.5, 9, 8.5, 8, 7.5, 7.05)


def record_pages(order: Order) -> list[Page]:
    game = GAMES[order.position.game]
    title = order.title or say(game.title)
    top = heading(order, title, say(game.blurb), order.link(order.position.board))

    def pages_at(spacing: float) -> list[Page]:
        pages = Pages(top, lambda _: top)
        for row in rows_of((_card(grid, spacing) for grid in game.boards), pages.rest.width):
            pages.lay(row, 4 * GAP, GAP)
        return pages.finished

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


def _card(grid: Grid, spacing: float) -> Card:
    board_width, board_height = (dots * spacing for dots in grid)
    width = max(board_width, 22)

    def draw(corner: Place) -> list[Ink]:
        board = Placement.within(grid, Area(*corner, board_width, board_height))
        below = corner[0], corner[1] + board_height + 7
        score = blank_to_fill(below, f"{grid.label}:", min(width, 40))
        return [rounded(board.frame), *board.dots(), *score]

    return Card(width, board_height + 8, draw)
