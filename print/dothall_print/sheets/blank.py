from dothall.registry import GAMES
from dothall_print.boards import Boards
from dothall_print.drawing import Placement
from dothall_print.ink import Area, Ink
from dothall_print.layout import Page, heading, usual_title
from dothall_print.lettering import centred, rounded, rule, size_to_fit
from dothall_print.order import Order

_COLUMN = 19.0
_ROW = 7.0
_SHORTEST_COLUMN = 5 + 7 * _ROW


def blank_plan(order: Order) -> Boards:
    position, sides = order.position, _sides(order)

    def place(area: Area) -> Placement:
        beside = max(len(sides) * (_COLUMN + 2), area.width * 0.4) if sides else 0
        lettered = "coordinates" in order.extras
        return Placement.within(position.grid, area.trimmed(right=beside), lettered)

    return Boards(*heading(order, usual_title(order), link=order.link(position.board)), place)


def blank_boards(order: Order) -> list[Page]:
    plan, sides = blank_plan(order), _sides(order)
    page = plan.top
    for area in plan.cells(order.per_page or 1):
        board = plan.place(area)
        page += [rounded(board.frame), *board.dots()]
        page += board.coordinates() if "coordinates" in order.extras else ()
        if sides:
            frame = board.frame
            height = min(area.height, max(frame.height, _SHORTEST_COLUMN))
            top = min(frame.top, area.bottom - height)
            beside = Area(frame.right + 3, top, area.right - frame.right - 3, height)
            for name, column in zip(sides, beside.cut(len(sides), 1, 2), strict=True):
                page += _sum_column(name, column)
    return [tuple(page)]


def _sides(order: Order) -> list[str]:
    """Return the names of the players who get a column for their sums."""
    guide, seats = GAMES[order.position.game].guide, range(order.position.players)
    return [guide.side(seat) for seat in seats] if "sums" in order.extras else []


def _sum_column(name: str, area: Area) -> list[Ink]:
    size = size_to_fit(name, 3.2, area.width, bold=True)
    title = centred((area.centre[0], area.top + 2.5), name, size, bold=True)
    rows = range(min(int((area.height - 5) // _ROW), 16) + 1)
    return [title, *(rule((area.left, area.top + 5 + row * _ROW), area.right) for row in rows)]
