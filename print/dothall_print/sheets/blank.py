"""Empty boards, for any game."""

from dothall.registry import GAMES
from dothall_print.drawing import Placement
from dothall_print.ink import Area, Ink
from dothall_print.layout import Page, cells, heading, usual_title
from dothall_print.lettering import centred, outline, rule, shrunk
from dothall_print.order import Order

_COLUMN = 19.0
_ROW = 7.0


def blank_boards(order: Order) -> list[Page]:
    position, coordinates = order.position, "coordinates" in order.extras
    guide = GAMES[position.game].guide
    sides = [guide.side(seat) for seat in range(position.players)] if "sums" in order.extras else []
    page, body = heading(order, usual_title(order), link=order.link(position.board))

    def place(area: Area) -> Placement:
        beside = max(len(sides) * (_COLUMN + 2), area.width * 0.4) if sides else 0
        return Placement.within(position.grid, area.trimmed(right=beside), coordinates)

    for area in cells(body, position.grid, order.per_page, place):
        board = place(area)
        page += [outline(board.frame), *board.dots(), *(board.coordinates() if coordinates else ())]
        if sides:
            beside = area.trimmed(left=board.frame.right - area.left + 2)
            for name, column in zip(sides, beside.cut(len(sides), 1, 2), strict=True):
                page += _sum_column(name, column)
    return [tuple(page)]


def _sum_column(name: str, area: Area) -> list[Ink]:
    title = centred(
        (area.centre[0], area.top + 2.5), name, shrunk(name, 3.2, area.width, True), True
    )
    rows = range(min(int((area.height - 5) // _ROW), 16) + 1)
    return [title, *(rule((area.left, area.top + 5 + row * _ROW), area.right) for row in rows)]
