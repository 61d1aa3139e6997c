"""The table of squares gives each square's tiles, by how far its step goes across and up."""

from collections.abc import Callable, Container, Mapping

from dothall.core.markup import Content, Markup, tag
from dothall.core.words import say
from dothall.problems.table import ACROSS, UP, cell_name
from dothall_page.actions import Action
from dothall_page.widgets.controls import button


def square_table(
    found: Mapping[str, int],
    own: Container[str] = (),
    pick: Callable[[int, int], Action] | None = None,
) -> Markup:
    """Draw the squares that have been found, by their cells' names, and pick out a pupil's own.

    With `pick`, each cell is a button, whose action is made from its across and up.
    """

    def cell(across: int, up: int) -> Markup:
        name = cell_name(across, up)
        content: Content = found.get(name)
        if pick:
            spoken = say("{across} across, {up} up", across=across, up=up)
            content = button(content, pick(across, up), aria_label=spoken)
        return tag("td", content, cls="own" if name in own else None)

    def row(up: int) -> Markup:
        cells = (cell(across, up) for across in ACROSS)
        return tag("tr", tag("th", say("{count} up", count=up), scope="row"), cells)

    columns = (tag("th", say("{count} across", count=across), scope="col") for across in ACROSS)
    caption = tag("caption", say("Tiles in the square on each step"))
    return tag("table", caption, tag("tr", tag("td"), columns), map(row, UP), cls="square-table")
