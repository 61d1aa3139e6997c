"""The table of squares gives each square's tiles, by how far its step goes across and up."""

from collections.abc import Container, Mapping

from dothall.core.markup import Markup, tag
from dothall.core.words import say
from dothall.tasks.kinds.measure import ACROSS, UP, cell_name


def square_table(found: Mapping[str, int], own: Container[str] = ()) -> Markup:
    """Draw the squares that have been found, by their cells' names, and pick out a pupil's own."""

    def row(up: int) -> Markup:
        names = (cell_name(across, up) for across in ACROSS)
        cells = (tag("td", found.get(name), cls="own" if name in own else None) for name in names)
        return tag("tr", tag("th", say("{count} up", count=up), scope="row"), cells)

    columns = (tag("th", say("{count} across", count=across), scope="col") for across in ACROSS)
    caption = tag("caption", say("Tiles in the square on each step"))
    return tag("table", caption, tag("tr", tag("td"), columns), map(row, UP), cls="square-table")
