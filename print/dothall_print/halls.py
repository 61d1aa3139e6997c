"""Pages of empty halls."""

from dothall.grid import Grid
from dothall.position import Position
from dothall.registry import GAMES
from dothall.words import say
from dothall_print.errors import BadSheet
from dothall_print.ink import Area, Disc, Ink, Text
from dothall_print.paper import PAPERS, Document

PER_PAGE = (1, 2, 4, 6, 12)
MOST_PAGES = 200


def blank_halls(position: Position, paper: str, per_page: int = 6, pages: int = 1) -> Document:
    if not 1 <= pages <= MOST_PAGES:
        raise BadSheet(say("The number of pages must be from 1 to {most}.", most=MOST_PAGES))
    grid, inside = position.grid, PAPERS[paper].inside
    title = f"{say(GAMES[position.game].title)} {grid.label}"
    body = inside.trimmed(top=12)
    cuts = (body.cut(n, per_page // n, 8) for n in range(1, per_page + 1) if per_page % n == 0)
    page: list[Ink] = [Text((inside.left, inside.top + 6), title, 6, bold=True)]
    for area in max(cuts, key=lambda areas: _spacing(grid, areas[0])):
        spacing = _spacing(grid, area)
        left = area.centre[0] - spacing * (grid.width - 1) / 2
        top = area.centre[1] - spacing * (grid.height - 1) / 2
        page += (Disc((left + x * spacing, top + y * spacing), 0.9) for x, y in grid.points())
    return Document(title, PAPERS[paper], [tuple(page)] * pages)


def _spacing(grid: Grid, area: Area) -> float:
    return min(area.width / grid.width, area.height / grid.height)
