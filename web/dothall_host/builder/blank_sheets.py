"""When the game cannot start, the loader offers one of these sheets, by language and paper."""

from functools import partial

from dothall.core.pausable import finish
from dothall.registry import FIRST_GAME
from dothall_host.builder.first_screens import each_language
from dothall_host.builder.fonts import subset_font
from dothall_print.order import Order
from dothall_print.paper import PAPERS
from dothall_print.pdf import to_pdf
from dothall_print.sheets import make

# The one file holds all six sheets, and a whole typeface is most of a sheet's size.
_subset_font = partial(subset_font, retain_gids=True, name_IDs=[0])


def sheet_name(language: str, paper: str) -> str:
    usual = (language, paper) == ("en", "a4")
    return "blank-halls.pdf" if usual else f"blank-halls-{language}-{paper}.pdf"


def blank_sheets() -> dict[str, bytes]:
    orders = [Order(FIRST_GAME.standard, paper=paper) for paper in PAPERS]
    return {
        sheet_name(language, order.paper): to_pdf(finish(make(order)), _subset_font)
        for language in each_language()
        for order in orders
    }
