"""Every map that a learner draws is kept, and is listed under the one that they are drawing."""

from contextlib import suppress
from typing import NamedTuple

from dothall import BadCode
from dothall.core.markup import Content, Markup, tag
from dothall.core.words import say
from dothall.games.pit.map_editing import BLANK_MAP
from dothall.games.pit.map_text import read_map_text
from dothall.games.pit.picture import grid_of, map_shapes
from dothall_page.actions import Action
from dothall_page.board.pit_board import pit_board
from dothall_page.features.pit.records import PIT_MAPS
from dothall_page.routing import markup_of
from dothall_page.storage.kinds import short_name
from dothall_page.storage.store import Store
from dothall_page.widgets.covers import cover, cover_list

# These limit how far a map's Undo goes back after a reload.
_MOST_TEXTS, _MOST_LETTERS = 10, 20_000


class OpenMap(Action):
    once = True
    name: str


class MapDraft(NamedTuple):
    #: This is the link of the map that it began as, or empty if it began as a bare floor.
    link: str
    #: These are its latest texts, with the newest last.
    texts: list[str]

    @property
    def name(self) -> str:
        return short_name(self.link, self.texts[-1])


class MapDrafts:
    def __init__(self, store: Store) -> None:
        self._store = store

    def every(self) -> list[MapDraft]:
        """Return every map, the latest first."""
        records = (self._store.read(PIT_MAPS, name) for name in self._store.names(PIT_MAPS))
        values = sorted((record["map"] for record in records if "map" in record), reverse=True)
        return [MapDraft(*content) for _, content in values]

    def latest(self, link: str) -> MapDraft | None:
        return next((draft for draft in self.every() if draft.link == link), None)

    def keep(self, draft: MapDraft, in_place_of: MapDraft | None = None) -> None:
        """Keep a map, with enough earlier texts for Undo to take back a mishap after a reload."""
        kept = draft.texts[-_MOST_TEXTS:]
        while len(kept) > 2 and sum(map(len, kept)) > _MOST_LETTERS:
            del kept[0]
        if in_place_of:
            self._store.forget(PIT_MAPS, in_place_of.name)
        self._store.put(PIT_MAPS, "map", [draft.link, kept], draft.name)


def other_maps(drafts: MapDrafts, current: MapDraft | None, most: int) -> Content:
    """List a learner's maps, leaving out blank ones and the one that they are drawing."""
    blank, here = "\n".join(BLANK_MAP), current and current.name
    others = [one for one in drafts.every() if one.name != here and one.texts[-1] != blank]
    covers = [_cover(draft, len(others) - n) for n, draft in enumerate(others[:most])]
    if not covers:
        return None
    return tag("h2", say("My other maps")), cover_list(covers, len(others) > most)


def _cover(draft: MapDraft, number: int) -> Markup:
    rows, title = BLANK_MAP, ""
    # A map whose text has a slip is shown as it last could be read.
    for text in draft.texts[-2:]:
        with suppress(BadCode):
            found = read_map_text(text)
            rows, title = found.rows or rows, " ".join(line for _, line in found.title)
    name = title[:40] or say("Map {number}", number=number)
    picture = markup_of(pit_board(rows, map_shapes(rows), None))
    return cover(picture, name, grid_of(rows).label, OpenMap(draft.name), name)
