"""Every kind of sheet: its options and its pages. Each game names the ones that it has."""

from collections.abc import Callable
from typing import NamedTuple

from dothall.registry import GAMES
from dothall.slices import Work
from dothall.words import phrase, say
from dothall_print.errors import BadSheet
from dothall_print.layout import Page, usual_title
from dothall_print.order import EXTRAS, Order
from dothall_print.paper import PAPERS, Document
from dothall_print.sheets.blank import blank_boards
from dothall_print.sheets.lab import lab_page
from dothall_print.sheets.lesson import teachers_notes
from dothall_print.sheets.position import numbered_position
from dothall_print.sheets.poster import join_poster
from dothall_print.sheets.puzzles import puzzle_pages
from dothall_print.sheets.records import record_pages, records_key
from dothall_print.sheets.steps import step_chart
from dothall_print.sheets.worksheet import worksheet_pages


class Sheet(NamedTuple):
    title: str
    pages: Callable[[Order], Work[list[Page]]]
    #: What is worth choosing besides title, copies and paper: size, per-page, grade, seed, lesson.
    options: tuple[str, ...] = ()
    extras: tuple[str, ...] = ("names", "rules")


def _copied(
    one_copy: Callable[[Order], list[Page]], key: Callable[[Order], Page] | None = None
) -> Callable[[Order], Work[list[Page]]]:
    """`order.pages` is the number of pupils' copies. A key comes once, at the end."""

    def pages(order: Order) -> Work[list[Page]]:
        copies = one_copy(order) * order.pages
        yield
        return [*copies, key(order)] if key else copies

    return pages


SHEETS = {
    "blank": Sheet(phrase("Blank boards"), _copied(blank_boards), ("size", "per-page"), (*EXTRAS,)),
    "position": Sheet(phrase("This game"), _copied(numbered_position), ("per-page",)),
    "steps": Sheet(phrase("Step chart"), _copied(step_chart), ("size",)),
    "steps-blank": Sheet(phrase("Step chart to fill in"), _copied(step_chart), ("size",)),
    "puzzles": Sheet(phrase("Puzzles"), puzzle_pages, ("per-page", "grade", "seed")),
    "lab": Sheet(phrase("Length Lab"), _copied(lab_page), extras=("names",)),
    "records": Sheet(phrase("Record sheet"), _copied(record_pages, records_key)),
    "poster": Sheet(phrase("Join poster"), _copied(join_poster), extras=()),
    "lesson": Sheet(phrase("Teacher’s notes"), _copied(teachers_notes), ("lesson",), extras=()),
    "worksheet": Sheet(phrase("Pupil’s sheet and key"), worksheet_pages, ("lesson", "seed"), ()),
}


def make(order: Order) -> Work[Document]:
    game = GAMES[order.position.game]
    if order.sheet not in game.sheets:
        sentence = say(
            "There is no {sheet} sheet for {game}. Use: {allowed}.",
            sheet=order.sheet,
            game=game.name,
            allowed=", ".join(game.sheets),
        )
        raise BadSheet(sentence, "sheet")
    pages = yield from SHEETS[order.sheet].pages(order)
    return Document(usual_title(order), PAPERS[order.paper], pages)
