"""Every board of a class at once, as large as fits, with names for the back of the room."""

from functools import lru_cache

from dothall.markup import Markup, join, tag
from dothall.registry import GAMES
from dothall.rooms.protocol import TableView
from dothall.words import say
from dothall_page import routes
from dothall_page.state.room.tables import names_at, people_at, position_of, state_of
from dothall_page.widgets.board import thumbnail
from dothall_page.widgets.controls import art
from dothall_page.widgets.regions import Region, region

# The style sheet has a grid for each of these numbers of boards. Past the last, it scrolls.
_GRIDS = (2, 4, 6, 8, 12, 15, 20, 28, 40)


def live_boards(code: str, tables: list[TableView]) -> Region:
    fits = next((size for size in _GRIDS if len(tables) <= size), "all")
    tiles = tuple(_tile(code, number, table) for number, table in enumerate(tables))
    return region("live", "div", tiles, cls=f"live fits-{fits}")


def _tile(code: str, number: int, table: TableView) -> Region:
    """Its board is a region of its own, so that a move redraws that one alone."""
    position, people = position_of(table["code"]), people_at(table)
    guide, rows = GAMES[position.game].guide, []
    for seat, name in enumerate(names_at(table)):
        away = seat in people and not people[seat]["here"]
        won = seat in table["winners"]
        gone = away or seat in table["vacated"]
        rows.append(_name(name, seat, "star" if won else guide.face(seat), won, gone))
        if away:
            rows.append(tag("span", f"({say('away')}) ", cls="unseen"))
    score = position.score is not None
    state = tag("small", guide.score_words(position.score or 0) if score else state_of(table))
    watch = routes.Watch(code, next(iter(people.values()))["member"])
    contents = (
        region("board", "span", thumbnail(position), cls="picture"),
        region("names", "span", join(rows, state), cls="names scored" if score else "names"),
    )
    return region(
        str(number),
        "button",
        contents,
        type="button",
        data_do=watch.verb,
        data_with=watch.written(),
        cls="over" if table["player"] is None else None,
    )


@lru_cache(maxsize=256)
def _name(name: str, seat: int, picture: str, won: bool, gone: bool) -> Markup:
    style = " ".join(word for word, on in ((f"p{seat}", True), ("won", won), ("gone", gone)) if on)
    return join(tag("b", art(picture), tag("span", name), cls=style), " ")
