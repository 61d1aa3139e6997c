"""This screen puts a child's stars in a link's fragment, which no server sees."""

from dothall.core.markup import Content, tag
from dothall.core.words import phrase, say, say_count
from dothall.games.ariadne.step_book import stickers_in
from dothall_page.actions import SaveCopy
from dothall_page.features.learners.routes import MoveInRoute, MoveOutRoute
from dothall_page.features.learners.stars_code import MovedStars, write_code
from dothall_page.routing import Region, Screen, screen_for
from dothall_page.state.learners import PICTURES
from dothall_page.state.progress import stars_in
from dothall_page.state.shared_tablet import SharedTablet
from dothall_page.widgets.controls import art, button, page
from dothall_page.widgets.fields import copy_field
from dothall_page.widgets.link_warnings import local_warning
from dothall_page.widgets.qr import qr_svg

ONLY_STARS = phrase(
    "A QR code holds only stars, settings and the Book of Steps. Games, lesson work, pit games "
    "and maps need a file."
)
# The largest QR code holds a little more.
_MOST_LETTERS = 2900


@screen_for(MoveOutRoute)
class MoveOutScreen(Screen):
    def view(self) -> Region:
        moved = stars_of(self._tablet)
        stars = write_code(moved)
        link = self._addresses.shared(MoveInRoute(stars), {})
        code: Content = tag("p", say("That is too much for a QR code. Send the link instead."))
        if not link:
            code = tag("p", say("On the other one, choose “Bring my stars”, and paste this code."))
        elif len(link) <= _MOST_LETTERS:
            advice = tag("p", say("Point the other tablet’s camera at this."))
            code = advice, qr_svg(link, say("QR code"))
        box = copy_field(say("Link") if link else say("Link or code"), "link", link or stars)
        ways = tag("div", code, box, cls="preview-side"), local_warning(link)
        whole = button(say("Save it all as a file"), SaveCopy(), picture="down")
        return page(
            "move-out",
            say("Take my stars to another tablet"),
            stars_card(moved),
            tag("div", tag("p", say(ONLY_STARS)), whole, cls="prompt"),
            ways,
            tag("p", say("Your stars stay here too.")),
        )


def stars_of(tablet: SharedTablet) -> MovedStars:
    """Return all that a link would carry for the learner who is playing."""
    saves = tablet.saves
    return MovedStars(tablet.learners.picture, saves.progress, saves.settings, saves.book)


def stars_card(moved: MovedStars) -> Content:
    """Show whose stars these are, in the same way at both ends of a move."""
    stars = say_count("{count} star", "{count} stars", stars_in(moved.progress))
    count = stickers_in(moved.book)
    stickers = tag("p", say_count("{count} sticker", "{count} stickers", count)) if count else None
    words = tag("div", tag("h2", say(PICTURES[moved.picture])), tag("p", stars), stickers)
    return tag("div", art(f"me-{moved.picture}"), words, cls="intro")
