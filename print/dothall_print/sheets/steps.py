from math import ceil

from dothall.core.grid import Grid, Point, squared_length
from dothall.core.sums import root_of, sum_of, tiles_of
from dothall.core.words import say
from dothall.questions.dealing import forms_up_to
from dothall_print.drawing import Placement
from dothall_print.ink import Area, Disc, Ink, Stroke, Text
from dothall_print.layout import Page, heading, usual_title
from dothall_print.lettering import centred, rounded, size_to_fit
from dothall_print.order import Order

_START = 0, 0
# These dots may be closer than a board's, since they are only counted and not drawn on.
_CLOSEST, _WIDEST = 4.0, 9.0
_LINE = 7.0
#: The chart is a table with one of these numbers of columns and rows.
_TABLES = ((5, 4), (4, 5), (4, 4), (3, 5), (3, 4), (3, 3), (2, 4), (2, 3))


def steps_of(grid: Grid) -> list[Point]:
    """Return every step as across and up, longer leg first, since a turned step is the same."""
    return [form for form in forms_up_to(max(grid) - 1) if form[1] < min(grid)]


def step_chart(order: Order) -> list[Page]:
    """Draw every step on the same dots and at the same scale, in a table of equal cells."""
    grid, steps = order.position.grid, steps_of(order.position.grid)
    about = say(
        "All {count} steps, shortest first. Some are too close to tell apart with a ruler: "
        "the tiles in their squares decide.",
        count=len(steps),
    )
    if order.sheet == "steps-blank":
        about += " " + say("Fill in the tiles of each step’s square.")
    if order.notation == "roots":
        about += " " + say("√13 is the side of a square of 13 tiles.")
    top, body = heading(order, usual_title(order), about, order.link(order.position.board))
    flat, words = Grid(max(grid), min(grid)), 4 + _LINE * len(_caption(order, steps[0]))

    def spacing_in(cell: Area) -> float:
        across = (cell.width - 8) / (flat.width - 1)
        up = (cell.height - words - 9) / (flat.height - 1)
        return min(across, up, _WIDEST)

    def cost(cells: list[Area]) -> tuple[bool, int, float]:
        return spacing_in(cells[0]) < _CLOSEST, ceil(len(steps) / len(cells)), -spacing_in(cells[0])

    cells = min((body.cut(*table, 3) for table in _TABLES), key=cost)
    pages: list[list[Ink]] = []
    for number, step in enumerate(steps):
        if number % len(cells) == 0:
            pages.append(list(top))
        cell = cells[number % len(cells)]
        centre = cell.trimmed(top=5, bottom=words).centre
        pages[-1] += [
            rounded(cell),
            Text((cell.left + 1.8, cell.top + 4), str(number + 1), 2.8),
            *_picture(Placement.around(flat, centre, spacing_in(cell)), step),
        ]
        for row, line in enumerate(_caption(order, step)):
            middle = centre[0], cell.bottom - words + _LINE * (row + 0.7)
            size = size_to_fit(line, 3.8, cell.width - 4, bold=True)
            pages[-1].append(centred(middle, line, size, bold=not row))
    return [tuple(page) for page in pages]


def _picture(board: Placement, step: Point) -> list[Ink]:
    return [
        *board.dots(0.45),
        Stroke(tuple(map(board.at, (_START, (step[0], 0), step))), 0.25, (0.8, 1)),
        board.thread(map(board.at, (_START, step)), 0),
        *(Disc(board.at(end), 1) for end in (_START, step)),
    ]


def _caption(order: Order, step: Point) -> list[str]:
    roots = order.notation == "roots"
    if order.sheet == "steps-blank":
        return ["___² + ___² = ____", "√____"] if roots else ["__×__ + __×__ = ____"]
    if roots:
        return [sum_of(_START, step), root_of(squared_length(_START, step))]
    return [tiles_of(_START, step, order.notation)]
