"""The poster has one large QR code and the site's address, for the classroom wall."""

from dothall.core.words import say
from dothall.registry import GAMES
from dothall_print.errors import BadSheet
from dothall_print.ink import Area, Ink
from dothall_print.layout import Page, usual_title
from dothall_print.lettering import centred, paragraph, rounded, size_to_fit
from dothall_print.order import Order
from dothall_print.qr import qr_code

_SIDE = 120.0
# The clear border is four modules of the coarsest code that a link makes.
_CLEAR = 20.0


def join_poster(order: Order) -> list[Page]:
    if not order.site:
        raise BadSheet(say("A poster needs the site’s address."), "site")
    page, link, title = order.page.inside, order.link(order.position.board), usual_title(order)
    blurb, x, width = say(GAMES[order.position.game].blurb), page.centre[0], page.width - 1
    frame = Area(x - _SIDE / 2 - _CLEAR, page.top + 38, _SIDE + 2 * _CLEAR, _SIDE + 2 * _CLEAR)
    address, below = (
        size_to_fit(link, 8, width, True),
        page.trimmed(top=frame.bottom - page.top + 18),
    )
    inks: list[Ink] = [
        centred((x, page.top + 12), title, size_to_fit(title, 15, width, True), True),
        centred((x, page.top + 27), blurb, size_to_fit(blurb, 6, width)),
        rounded(frame, 4),
        qr_code(link, (frame.left + _CLEAR, frame.top + _CLEAR), _SIDE),
        centred((x, below.top - 7), say("Scan to play, or type:"), 8),
    ]
    if address > 4:
        return [(*inks, centred((x, below.top + 6), link, address, True))]
    return [(*inks, *paragraph(below, link, 4, True)[0])]
