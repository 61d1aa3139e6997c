"""Each kind of sheet is listed here with its options. Each game names the ones that it has."""

from collections.abc import Callable
from typing import NamedTuple

from dothall.core.pausable import Pausable
from dothall.core.words import labelled, language_in_use, phrase, say
from dothall.registry import GAMES
from dothall_print.boards import Boards, laid_out
from dothall_print.errors import BadSheet
from dothall_print.layout import Page, board_name, footer, game_name
from dothall_print.order import EXTRAS, JUMPING_SNAKE, Order
from dothall_print.paper import Document, for_each_page
from dothall_print.sheets.blank import blank_boards, blank_plan
from dothall_print.sheets.jumping_snake import jumping_snake_key, jumping_snake_pages
from dothall_print.sheets.lab import lab_page
from dothall_print.sheets.lesson import lesson_of, teachers_notes
from dothall_print.sheets.position import numbered_position, position_plan
from dothall_print.sheets.poster import join_poster
from dothall_print.sheets.puzzles import puzzle_pages
from dothall_print.sheets.records import record_pages, records_key
from dothall_print.sheets.steps import step_chart
from dothall_print.sheets.unit import family_page, unit_name, unit_page
from dothall_print.sheets.worksheet import worksheet_pages


class Sheet(NamedTuple):
    title: str
    pages: Callable[[Order], Pausable[list[Page]]]
    #: It reads these options besides title, copies and paper. "size" is the board's.
    options: tuple[str, ...] = ()
    extras: tuple[str, ...] = ("names", "rules")
    #: This names its subject for the footer and the file. With none, its title is used.
    subject: Callable[[Order], str] | None = board_name
    #: A page of equal boards has a plan, and may be turned to make them larger.
    plan: Callable[[Order], Boards] | None = None
    #: It has at most this many boards to a page, unless the order says how many.
    boards: int = 1
    #: Whether it gives a lesson away, so that pupils are not offered it.
    for_teachers: bool = False


def _copies(
    one_copy: Callable[[Order], list[Page]], key: Callable[[Order], Page] | None = None
) -> Callable[[Order], Pausable[list[Page]]]:
    """Make a sheet's pages once for each of `order.pages` pupils, with any key once at the end."""

    def pages(order: Order) -> Pausable[list[Page]]:
        copies = one_copy(order) * order.pages
        yield
        return [*copies, key(order)] if key else copies

    return pages


def _lesson_name(order: Order) -> str:
    return lesson_of(order).heading


SHEETS = {
    "blank": Sheet(
        phrase("Blank boards"),
        _copies(blank_boards),
        ("size", "per-page"),
        (*EXTRAS,),
        plan=blank_plan,
        boards=6,
    ),
    "position": Sheet(
        phrase("This game"), _copies(numbered_position), ("per-page",), plan=position_plan
    ),
    "steps": Sheet(phrase("Step chart"), _copies(step_chart), ("size",)),
    "steps-blank": Sheet(phrase("Step chart to fill in"), _copies(step_chart), ("size",)),
    "puzzles": Sheet(
        phrase("Puzzles"), puzzle_pages, ("per-page", "grade", "seed", "start"), subject=game_name
    ),
    "lab": Sheet(phrase("Length Lab"), _copies(lab_page), ("picture",), ("names",), None),
    "records": Sheet(phrase("Record sheet"), _copies(record_pages, records_key), subject=game_name),
    "poster": Sheet(phrase("Join poster"), _copies(join_poster), extras=()),
    "lesson": Sheet(
        phrase("Teacher’s notes"),
        _copies(teachers_notes),
        ("lesson",),
        (),
        _lesson_name,
        for_teachers=True,
    ),
    "worksheet": Sheet(
        phrase("Pupil’s sheet and key"),
        worksheet_pages,
        ("lesson", "seed"),
        (),
        _lesson_name,
        for_teachers=True,
    ),
    "unit": Sheet(
        phrase("The whole unit"), _copies(unit_page), (), (), unit_name, for_teachers=True
    ),
    "family": Sheet(
        phrase("Page for families"), _copies(family_page), (), (), unit_name, for_teachers=True
    ),
    JUMPING_SNAKE: Sheet(
        phrase("Jumping Snake"),
        _copies(jumping_snake_pages, jumping_snake_key),
        extras=("names",),
        subject=None,
    ),
}


def make(order: Order) -> Pausable[Document]:
    game, sheet = GAMES[order.position.game], SHEETS[order.sheet]
    if order.sheet not in (*game.sheets, JUMPING_SNAKE):
        sentence = say(
            "There is no {sheet} sheet for {game}. Use: {allowed}.",
            sheet=order.sheet,
            game=game.name,
            allowed=", ".join(game.sheets),
        )
        raise BadSheet(sentence, "sheet")
    if sheet.plan:
        order = laid_out(order, sheet.plan, sheet.boards)
    pages = yield from sheet.pages(order)
    subject = sheet.subject(order) if sheet.subject else ""
    foot = footer(order, subject or say(sheet.title))
    footed = for_each_page(pages, lambda page: (*page, *foot))
    title = _file_title(order, sheet, order.title or subject)
    return Document(title, language_in_use(), order.page, footed)


def _file_title(order: Order, sheet: Sheet, subject: str) -> str:
    title = labelled(subject, say(sheet.title)) if subject else say(sheet.title)
    if "grade" in sheet.options:
        title += " " + "★" * order.grade
    return f"{title} ({order.set_name})" if "seed" in sheet.options else title
