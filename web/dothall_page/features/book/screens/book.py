"""This screen is the Book of Steps, open at one of its pages."""

from dothall.core.markup import Content, Markup, tag
from dothall.core.sums import PLAIN
from dothall.core.words import say, say_count
from dothall.games.ariadne.step_hunt import Slot
from dothall_page.actions import Action
from dothall_page.board.collecting import is_collecting
from dothall_page.features.book import album
from dothall_page.features.book.routes import BookRoute
from dothall_page.routing import Region, Route, Screen, Visit, screen_for
from dothall_page.widgets.controls import art, button, page


class TurnToPage(Action):
    number: int


@screen_for(BookRoute)
class BookScreen(Screen):
    def __init__(self, visit: Visit, route: BookRoute) -> None:
        super().__init__(visit)
        self._number = route.number

    @property
    def route(self) -> Route:
        return BookRoute(self._number)

    def act(self, action: Action) -> None:
        if isinstance(action, TurnToPage):
            self._number = action.number
        else:
            super().act(action)

    @property
    def look(self) -> str:
        return "book"

    def view(self) -> Region:
        book = self._saves.book
        if self._settings.draw_options.notation == PLAIN:
            return album.album_with_no_numbers(book)
        pages = {numbers: [Slot(n, book) for n in numbers] for numbers in album.PAGES}
        slots = pages[album.page_with(self._number)]
        full = all(slot.full for slot in slots)
        stamps = sum(slot.stamped for each in pages.values() for slot in each)
        tabs = tag("nav", map(self._tab, pages.values()), cls="page-tabs", aria_label=say("Pages"))
        leaf = tag("div", map(album.slot_button, slots), cls="leaf filled" if full else "leaf")
        whole = tag("div", self._tally(stamps, full), leaf, tabs, cls="album")
        return page("book", say("The Book of Steps"), whole)

    def _tally(self, stamps: int, full: bool) -> Content:
        stickers = self._saves.stickers
        if not is_collecting(self._visit.shared):
            advice = say("This page does not collect steps.")
        elif full:
            advice = say("You have filled this page!")
        elif stickers:
            advice = say("Can a step make every number? Tap a gap, and find out.")
        else:
            advice = say("Play Ariadne’s String or Longest String. Each new step earns a sticker.")
        counts = (
            tag("b", album.stickers_in_words(stickers)),
            " ",
            tag("b", say_count("{count} stamp", "{count} stamps", stamps)) if stamps else None,
        )
        return tag("div", tag("p", counts, cls="counts"), tag("p", advice), cls="album-words")

    def _tab(self, slots: list[Slot]) -> Markup:
        first, last, filled = slots[0].tiles, slots[-1].tiles, sum(slot.full for slot in slots)
        full, name = filled == len(slots), f"{first}–{last}"
        progress = say("{count} of {all} filled", count=filled, all=len(slots))
        meter = tag("progress", value=filled, max=len(slots), aria_hidden="true")
        return button(
            (name, art("star") if full else meter),
            TurnToPage(first),
            pressed=first in album.page_with(self._number),
            cls="filled" if full else None,
            aria_label=f"{name}, {progress}",
        )
