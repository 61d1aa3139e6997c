"""Puzzle sheets in two versions, so that neighbours cannot copy, and their key."""

from itertools import count, cycle, islice

from dothall.game import Puzzle
from dothall.games.ariadne.rules import Hall
from dothall.games.ariadne.search.puzzles import make_puzzle
from dothall.pictures.marks import suggestion
from dothall.registry import GAMES
from dothall.slices import Work
from dothall.sums import sum_of
from dothall.words import say, say_count
from dothall_print.drawing import Placement
from dothall_print.errors import BadSheet
from dothall_print.ink import Area
from dothall_print.layout import Page, cells, heading
from dothall_print.lettering import outline, paragraph
from dothall_print.order import Order
from dothall_print.qr import qr_code, smallest_side

_USUAL = 6
_BESIDE = 25.0


def puzzle_pages(order: Order) -> Work[list[Page]]:
    """Sheet seed 7 holds puzzles 701, 702, … of its grade: those that the page numbers so."""
    if (order.per_page or _USUAL) > _USUAL:
        raise BadSheet(
            say(
                "Puzzles need more room than that. {fits} fits.",
                fits=say("{count} to a page", count=_USUAL),
            ),
            "per-page",
        )
    wanted, puzzles, seeds = (
        order.per_page or _USUAL,
        list[Puzzle[Hall]](),
        count(order.seed * 100 + 1),
    )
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


def _title(order: Order, part: str) -> str:
    return f"{order.title or say('One step wins: find it.')} {'★' * order.grade} {order.seed}{part}"


def _sheet(order: Order, letter: str, puzzles: list[Puzzle[Hall]]) -> Page:
    about = say(
        "A ring is a spool, and a big dot is a head. The Minotaur’s thread is the solid one."
    )
    about += " " + say_count(
        "It leaves the other thread stuck at once.",
        "The win takes {count} of your steps.",
        order.grade,
    )
    page, body = heading(order, _title(order, letter), about)
    grid = puzzles[0].position.grid
    links = [order.link(p.position.code, {"puzzle": f"{p.grade}-{p.seed}"}) for p in puzzles]
    beside = max(_BESIDE, *(smallest_side(link) + 3 for link in links))

    def place(area: Area) -> Placement:
        return Placement.within(grid, area.trimmed(right=beside), coordinates=True)

    areas = cells(body, grid, len(puzzles), place)
    for number, (puzzle, link, area) in enumerate(zip(puzzles, links, areas, strict=True), 1):
        hall, board = puzzle.position, place(area)
        frame, guide = board.frame, GAMES[hall.game].guide
        label, rest = paragraph(
            Area(frame.right + 3, frame.top, beside - 3, 0), f"{letter}{number}", 5, True
        )
        task = say(
            "{name} to move. Beat {number}.",
            name=guide.side(hall.player),
            number=hall.to_beat(hall.player),
        )
        page += [outline(frame), *board.coordinates(), *board.picture(hall), *label]
        page += paragraph(rest, task, 3.1)[0]
        if link:
            side = smallest_side(link)
            page.append(qr_code(link, (frame.right + 3, frame.bottom - side), side))
    return tuple(page)


def _key(order: Order, puzzles: dict[str, Puzzle[Hall]]) -> Page:
    page, body = heading(order._replace(extras=frozenset()), _title(order, f": {say('key')}"))

    def place(area: Area) -> Placement:
        return Placement.within(next(iter(puzzles.values())).position.grid, area.trimmed(top=5))

    areas = body.cut(3, 4, 4) if len(puzzles) > 4 else body.cut(2, 2, 6)
    for (label, puzzle), area in zip(puzzles.items(), areas, strict=False):
        course = GAMES[puzzle.position.game].guide.course(puzzle.position, puzzle.answer)
        board = place(area)
        answer = f"{label}: {puzzle.answer}, {sum_of(course[0], course[1], order.notation)}"
        words = paragraph(area.trimmed(left=board.frame.left - area.left), answer, 3.2, True)[0]
        page += [*words, outline(board.frame), *board.picture(puzzle.position, suggestion(course))]
    return tuple(page)
