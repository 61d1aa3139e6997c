"""Each kind of sheet is a function from an order to its pages."""

from collections.abc import Callable

from dothall.registry import GAMES
from dothall.slices import Work
from dothall.words import say
from dothall_print.errors import BadSheet
from dothall_print.layout import Page, usual_title
from dothall_print.order import Order
from dothall_print.paper import PAPERS, Document
from dothall_print.sheets.blank import blank_boards
from dothall_print.sheets.lesson import lesson_plan
from dothall_print.sheets.position import numbered_position
from dothall_print.sheets.poster import join_poster
from dothall_print.sheets.puzzles import puzzle_pages
from dothall_print.sheets.records import record_pages, records_key
from dothall_print.sheets.steps import step_chart

_COPIED: dict[str, Callable[[Order], list[Page]]] = {
    "blank": blank_boards,
    "position": numbered_position,
    "steps": step_chart,
    "steps-blank": step_chart,
    "records": record_pages,
    "poster": join_poster,
    "lesson": lesson_plan,
}


def sheets_for(game_name: str) -> list[str]:
    return list(GAMES[game_name].sheets)


def make(order: Order) -> Work[Document]:
    """`order.pages` is the number of pupils' copies. A key comes once, at the end."""
    if order.sheet not in (offered := sheets_for(order.position.game)):
        raise BadSheet(
            say(
                "There is no {sheet} sheet for {game}. Use: {allowed}.",
                sheet=order.sheet,
                game=order.position.game,
                allowed=", ".join(offered),
            )
        )
    if order.sheet == "puzzles":
        pages = yield from puzzle_pages(order)
    else:
        pages = _COPIED[order.sheet](order) * order.pages
    if order.sheet == "records":
        pages.append(records_key(order))
    return Document(usual_title(order), PAPERS[order.paper], pages)
