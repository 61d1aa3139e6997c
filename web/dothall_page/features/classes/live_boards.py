"""This grid shows all a class's boards, as large as fits, with names for the back of the room."""

from functools import lru_cache

from dothall.core.markup import Markup, join, tag
from dothall.core.words import say
from dothall.registry import GAMES
from dothall.rooms.views import TableView
from dothall_page.features.classes.class_parts import button_region
from dothall_page.features.play.routes import WatchRoute
from dothall_page.routing import Region, region
from dothall_page.state.room.tables import names_at, people_at, position_of, state_of
from dothall_page.widgets.board import thumbnail
from dothall_page.widgets.controls import art

# The style sheet has a grid for each of these numbers of boards. Past the last, it scrolls.
_GRIDS = (2, 4, 6, 8, 12, 15, 20, 28, 40)


def live_boards(code: str, tables: list[TableView]) -> Region:
    fits = next((size for size in _GRIDS if len(tables) <= size), "all")
    tiles = tuple(_tile(code, number, table) for number, table in enumerate(tables))
    return region("live", "div", tiles, cls=f"live fits-{fits}")


def _tile(code: str, number: int, table: TableView) -> Region:
    """Draw one table. Its board is a region of its own, so that a move redraws that alone."""
    position, people = position_of(table["code"]), people_at(table)
    guide, rows = GAMES[position.game].guide, []
    for seat, name in enumerate(names_at(table)):
        away = seat in people and not people[seat]["here"]
        picture = "star" if seat in table["winners"] else guide.face(seat)
        rows.append(_name(name, seat, picture, away or seat in table["vacated"]))
        if away:
            rows.append(tag("span", f"({say('away')}) ", cls="unseen"))
    if position.score is None:
        rows.append(tag("small", state_of(table), cls="unseen"))
    else:
        rows.append(tag("small", guide.score_words(position.score)))
    watch = WatchRoute(code, next(iter(people.values()))["member"])
    contents = (
        region("board", "span", thumbnail(position), cls="picture"),
        region("names", "span", join(rows), cls="names"),
    )
    style = "over" if table["player"] is None else None
    return button_region(number, watch, contents, translate="no", cls=style)


@lru_cache(maxsize=256)
def _name(name: str, seat: int, picture: str, gone: bool) -> Markup:
    style = f"p{seat} gone" if gone else f"p{seat}"
    return join(tag("b", art(picture), tag("span", name), cls=style), " ")
