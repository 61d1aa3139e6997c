"""This sheet shows a position or a finished game, with its moves numbered and listed."""

from functools import lru_cache, partial
from math import ceil

from dothall.codes import replay
from dothall.core.pictures.shapes import DrawOptions, middle
from dothall.core.position import Position
from dothall.registry import GAMES
from dothall_print.boards import Boards
from dothall_print.drawing import Placement
from dothall_print.font import width_of
from dothall_print.ink import Area, Disc, Ink, Text
from dothall_print.layout import Page, heading, usual_title
from dothall_print.lettering import centred, rounded
from dothall_print.order import Order

_LINE = 4.6


def position_plan(order: Order) -> Boards:
    position, guide = order.position, GAMES[order.position.game].guide
    names = [guide.side(seat) for seat in range(position.players)]
    about = guide.state_of_play(position, names)
    page, body = heading(order, usual_title(order), about, order.link(position.code))
    options = DrawOptions(notation=order.notation)
    listed = [
        f"{number}. {move}  {guide.working(before, move, options)}".rstrip()
        for number, (before, move) in enumerate(_steps(position), 1)
    ]
    inks, body = _listing(listed, body)
    key_line, body = body.top + 2, body.trimmed(top=8)
    sample = Placement(position.grid, (0, 0), 16)
    for seat, area in enumerate(body.cut(4, 1, 0)[: len(names)]):
        inks.append(sample.thread([(area.left + 1, key_line), (area.left + 15, key_line)], seat))
        inks.append(Text((area.left + 18, key_line + 1.2), names[seat], 3.4))
    if legend := guide.legend():
        inks.append(Text((body.centre[0], key_line + 1.2), legend, 3.4))
    return Boards(page + inks, body, partial(Placement.within, position.grid, coordinates=True))


def numbered_position(order: Order) -> list[Page]:
    position, guide = order.position, GAMES[order.position.game].guide
    plan, steps = position_plan(order), _steps(position)
    page = plan.top
    for board in map(plan.place, plan.cells(order.per_page or 1)):
        page += [rounded(board.frame), *board.coordinates(), *board.picture(position)]
        radius = min(3.2, max(2.1, board.spacing / 5))
        for number, (before, move) in enumerate(steps, 1):
            course = guide.course(before, move)
            # A number is off the middle, where a long line has a dot and two diagonals may cross.
            centre = board.at(middle(course[0], course[-1], 0.44))
            page += Disc(centre, radius, 0.3), centred(centre, str(number), radius * 0.95, True)
    return [tuple(page)]


@lru_cache(maxsize=1)
def _steps(position: Position) -> list[tuple[Position, str]]:
    return list(zip(replay(position.code), position.moves, strict=False))


def _listing(lines: list[str], body: Area) -> tuple[list[Ink], Area]:
    """Draw lines in columns at the foot of an area, and return them with the area above."""
    if not lines:
        return [], body
    columns = int(body.width // (max(width_of(line, 3.1) for line in lines) + 4))
    rows = ceil(len(lines) / columns)
    top = body.bottom - (rows - 1) * _LINE - 1
    inks: list[Ink] = [
        Text((body.left + n // rows * body.width / columns, top + n % rows * _LINE), line, 3.1)
        for n, line in enumerate(lines)
    ]
    return inks, body.trimmed(bottom=rows * _LINE + 4)
