"""Puzzle sheets come in two versions, so that neighbours cannot copy, and have a key."""

from itertools import count, cycle, islice

from dothall.core.game import Puzzle
from dothall.core.pausable import Pausable
from dothall.core.pictures.marks import suggestion
from dothall.core.sums import sum_of
from dothall.core.words import say
from dothall.games.ariadne.puzzle_words import depth_of, to_move
from dothall.games.ariadne.rules import Hall
from dothall.games.ariadne.search.puzzles import make_puzzle
from dothall.registry import GAMES
from dothall_print.boards import Boards
from dothall_print.drawing import Placement
from dothall_print.errors import BadSheet
from dothall_print.ink import Area
from dothall_print.layout import Page, heading, key_heading
from dothall_print.lettering import numbered, paragraph, rounded
from dothall_print.order import Order
from dothall_print.qr import qr_code, smallest_side

PUZZLES_PER_PAGE = (1, 2, 4, 6)
_BESIDE = 27.0


def puzzle_pages(order: Order) -> Pausable[list[Page]]:
    """Make a set of puzzles. Set 7 holds those that the page numbers 701, 702 and so on."""
    wanted, puzzles = order.per_page or max(PUZZLES_PER_PAGE), list[Puzzle[Hall]]()
    if wanted not in PUZZLES_PER_PAGE:
        fits = say("{count} to a page", count=max(PUZZLES_PER_PAGE))
        raise BadSheet(say("Puzzles need more room than that. {fits} fits.", fits=fits), "per-page")
    seeds = count(order.seed * 100 + 1 if order.start is None else order.start)
    while len(puzzles) < 2 * wanted:
        puzzle = yield from make_puzzle(order.grade, next(seeds))
        if all(puzzle.position != other.position for other in puzzles):
            puzzles.append(puzzle)
    versions = []
    for letter, own in ("A", puzzles[:wanted]), ("B", puzzles[wanted:]):
        versions.append(_sheet(order, letter, own))
        yield
    labels = [f"{letter}{number + 1}" for letter in "AB" for number in range(wanted)]
    key = _key(order, dict(zip(labels, puzzles, strict=True)))
    return [*islice(cycle(versions), max(order.pages, 2)), key]


def _title(order: Order, letter: str = "") -> str:
    return f"{order.title or say('Puzzles')} {'★' * order.grade} ({order.set_name}{letter})"


def _sheet(order: Order, letter: str, puzzles: list[Puzzle[Hall]]) -> Page:
    about = (
        say("Only one step leads to a win. Find it."),
        depth_of(order.grade),
        say("A ring is a spool, and a big dot is a head. The Minotaur’s thread is the solid one."),
    )
    page, body = heading(order, _title(order, letter), " ".join(about))
    grid = puzzles[0].position.grid
    links = [order.link(p.position.code, {"puzzle": f"{p.grade}-{p.seed}"}) for p in puzzles]
    beside = max(_BESIDE, *(smallest_side(link) + 3 for link in links))

    def place(area: Area) -> Placement:
        return Placement.within(grid, area.trimmed(right=beside), coordinates=True)

    areas = Boards(page, body, place).cells(len(puzzles))
    for number, (puzzle, link, area) in enumerate(zip(puzzles, links, areas, strict=True), 1):
        hall, board = puzzle.position, place(area)
        frame = board.frame
        column = Area(frame.right + 3, frame.top, beside - 3, frame.height)
        task = to_move(hall, order.notation)
        page += [rounded(frame), *board.coordinates(), *board.picture(hall)]
        page += numbered((column.left + 4, column.top + 4), f"{letter}{number}", 4)
        rest = column.trimmed(top=10)
        for sentence in task.replace(". ", ".\n").split("\n"):
            words, rest = paragraph(rest, sentence, 3.1)
            page += words
        if link:
            side = smallest_side(link)
            top = max(frame.bottom - side, rest.top + 2)
            page.append(qr_code(link, (column.left, top), side))
    return tuple(page)


def _key(order: Order, puzzles: dict[str, Puzzle[Hall]]) -> Page:
    page, body = key_heading(order, _title(order))
    areas = body.cut(3, 4, 4) if len(puzzles) > 4 else body.cut(2, 2, 6)
    for (label, puzzle), area in zip(puzzles.items(), areas, strict=False):
        course = GAMES[puzzle.position.game].guide.course(puzzle.position, puzzle.answer)
        board = Placement.within(puzzle.position.grid, area.trimmed(top=5))
        answer = f"{label}: {puzzle.answer}, {sum_of(course[0], course[1], order.notation)}"
        words = paragraph(area.trimmed(left=board.frame.left - area.left), answer, 3.2, True)[0]
        page += [*words, rounded(board.frame), *board.picture(puzzle.position, suggestion(course))]
    return tuple(page)
