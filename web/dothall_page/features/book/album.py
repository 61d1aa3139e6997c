"""These widgets draw the Book's pages, and the slots on them."""

from collections.abc import Mapping

from dothall.core.markup import Content, Markup, tag
from dothall.core.words import say, say_count
from dothall.games.ariadne.step_book import LAST_NUMBER, Way, ways_laid
from dothall.games.ariadne.step_hunt import Slot
from dothall_page.features.book.routes import BookSlotRoute
from dothall_page.routing import Region
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.sticker import sticker

_SLOTS_ON_A_PAGE = 25
PAGES = [
    range(first, min(first + _SLOTS_ON_A_PAGE, LAST_NUMBER + 1))
    for first in range(1, LAST_NUMBER + 1, _SLOTS_ON_A_PAGE)
]


def page_with(number: int) -> range:
    return PAGES[max(number - 1, 0) // _SLOTS_ON_A_PAGE]


def legs_in_words(way: Way) -> str:
    return say("{across} across, {up} up", across=way.across, up=way.up)


def stickers_in_words(count: int) -> str:
    return say_count("{count} sticker", "{count} stickers", count)


def state_in_words(slot: Slot) -> str:
    """Say how far a slot has been filled. This gives nothing away about an empty one."""
    if slot.stamped:
        return say("Too big") if slot.too_big else say("No step")
    if slot.laid and len(slot.ways) > 1:
        return say("Ways: {found} of {all}", found=len(slot.laid), all=len(slot.ways))
    if slot.laid:
        return say("Collected")
    return say("Lay it!") if slot.seen else say("Empty")


def slot_button(slot: Slot) -> Markup:
    state, style = state_in_words(slot), "slot"
    picture: Content = tag("span", "?", cls="unknown")
    if slot.stamped:
        picture = tag("span", state, cls="stamp too-big" if slot.too_big else "stamp")
        style += " stamped"
    elif slot.laid:
        missing = len(slot.ways) - len(slot.laid)
        picture = *map(sticker, slot.laid), [tag("span", "?", cls="unknown")] * missing
        style += " stuck-in twofold" if len(slot.ways) > 1 else " stuck-in"
    elif slot.seen:
        picture, style = (sticker(slot.seen[0]), tag("small", state)), "slot to-lay"
    label = tag("b", slot.tiles), tag("span", picture, cls="slot-picture")
    return button(label, BookSlotRoute(slot.tiles), cls=style, aria_label=f"{slot.tiles}, {state}")


def album_with_no_numbers(book: Mapping[str, int]) -> Region:
    """Draw the Book for a child who has yet to find the rule: no numbers, gaps or order of size."""
    stickers = (
        tag("li", sticker(way), tag("span", legs_in_words(way)), cls="loose")
        for way in ways_laid(book)
    )
    words = tag("p", say("Each new step that you lay in a game leaves its square here."))
    return page("book", say("The Book of Steps"), words, tag("ul", stickers, cls="leaf unnumbered"))
