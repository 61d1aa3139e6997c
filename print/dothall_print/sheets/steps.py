"""Every step that a hall allows, shortest first, with its sum."""

from functools import partial

from dothall.grid import Grid, Point, squared_length
from dothall.sums import root_of, sum_of
from dothall.words import say
from dothall_print.drawing import CLOSEST_DOTS, Placement
from dothall_print.ink import Area, Ink, Place, Stroke, Text
from dothall_print.layout import GAP, Card, Page, flowed, heading, usual_title
from dothall_print.lettering import centred, outline, shrunk
from dothall_print.order import Order

_START = 0, 0
_SPACING = CLOSEST_DOTS + 0.5


def steps_of(grid: Grid) -> list[Point]:
    """Across and up, with the longer leg first: a turned step is the same step."""
    steps = [(a, b) for a in range(1, max(grid)) for b in range(min(a + 1, *grid))]
    return sorted(steps, key=partial(squared_length, _START))


def step_chart(order: Order) -> list[Page]:
    steps = steps_of(order.position.grid)
    about = say(
        "All {count} steps, shortest first. Some are too close to tell apart with a ruler: "
        "the sum decides.",
        count=len(steps),
    )
    top, body = heading(order, usual_title(order), about, order.link(order.position.board))
    narrowest = (body.width - 3 * GAP) / 4 - 0.01

    def card(number: int, step: Point) -> Card:
        grid = Grid(step[0] + 1, step[1] + 1)
        width, height = max(narrowest, grid.width * _SPACING + 4), grid.height * _SPACING + 25

        def draw(corner: Place) -> list[Ink]:
            area = Area(*corner, width, height)
            x = area.centre[0]
            board = Placement(grid, (x - step[0] * _SPACING / 2, area.bottom - 22), _SPACING)
            legs = Stroke(tuple(map(board.at, (_START, (step[0], 0), step))), 0.25, (0.8, 1))
            words = [
                centred(
                    (x, area.bottom - 13 + 8.5 * row),
                    line,
                    shrunk(line, 3.8, width - 3, True),
                    not row,
                )
                for row, line in enumerate(_caption(order, step))
            ]
            place = Text((area.left + 1.2, area.top + 3.8), str(number), 2.8)
            thread = board.thread(map(board.at, (_START, step)), 0)
            return [outline(area), place, legs, *board.dots(), thread, *words]

        return Card(width, height, draw)

    return flowed(top, body, (card(number, step) for number, step in enumerate(steps, 1)))


def _caption(order: Order, step: Point) -> list[str]:
    roots = order.notation == "roots"
    if order.sheet == "steps-blank":
        return ["___² + ___² = ____", "√____"] if roots else ["__×__ + __×__ = ____"]
    written = sum_of(_START, step, order.notation)
    return [written, root_of(squared_length(_START, step))] if roots else [written]
