"""The list of a learner's other maps, under the one that they are drawing."""

from contextlib import suppress

from dothall import BadCode
from dothall.core.markup import Content, Markup, tag
from dothall.core.words import say
from dothall.games.pit.map_editing import BLANK_MAP
from dothall.games.pit.map_text import read_map_text
from dothall.games.pit.picture import grid_of, map_shapes
from dothall_page.actions import Action
from dothall_page.board.pit_board import pit_board
from dothall_page.features.pit.saves import MapDraft, MapDrafts
from dothall_page.routing.regions import markup_of
from dothall_page.widgets.controls import button

_AT_A_TIME = 6


class OpenMap(Action):
    once = True
    name: str


class ShowOlderMaps(Action):
    pass


class MyMaps:
    def __init__(self, drafts: MapDrafts) -> None:
        self._drafts, self._shown = drafts, _AT_A_TIME
        self.markup: Content = None

    def look(self, current: MapDraft | None) -> None:
        """Draw the list again, without the map that is being worked on."""
        blank, here = "\n".join(BLANK_MAP), current and current.name
        others = [
            one for one in self._drafts.every() if one.name != here and one.texts[-1] != blank
        ]
        covers = [_cover(draft, len(others) - n) for n, draft in enumerate(others[: self._shown])]
        more = button(say("Show more"), ShowOlderMaps()) if others[self._shown :] else None
        listed = tag("h2", say("My other maps")), tag("div", covers, cls="covers alike"), more
        self.markup = listed if covers else None

    def show_more(self, current: MapDraft | None) -> None:
        self._shown += _AT_A_TIME
        self.look(current)


def _cover(draft: MapDraft, number: int) -> Markup:
    rows, title = BLANK_MAP, ""
    # A map whose text has a slip is shown as it last could be read.
    for text in draft.texts[-2:]:
        with suppress(BadCode):
            found = read_map_text(text)
            rows, title = found.rows or rows, " ".join(line for _, line in found.title)
    name = title[:40] or say("Map {number}", number=number)
    words = tag("span", tag("b", name), " ", tag("span", grid_of(rows).label))
    picture = markup_of(pit_board(rows, map_shapes(rows), None))
    return button((picture, words), OpenMap(draft.name), cls="cover", aria_label=name)
