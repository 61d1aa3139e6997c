"""One large QR code and the address, for the classroom wall."""

from dothall.words import say
from dothall_print.errors import BadSheet
from dothall_print.layout import Page, usual_title
from dothall_print.lettering import centred, paragraph, shrunk
from dothall_print.order import Order
from dothall_print.paper import PAPERS
from dothall_print.qr import qr_code

_SIDE = 140.0


def join_poster(order: Order) -> list[Page]:
    if not order.site:
        raise BadSheet(say("A poster needs the site’s address: add --site URL."))
    page, link, title = (
        PAPERS[order.paper].inside,
        order.link(order.position.board),
        usual_title(order),
    )
    x, call = page.centre[0], say("Scan to play, or type:")
    address = shrunk(link, 8, page.width - 1, True)
    below = page.trimmed(top=_SIDE + 72)
    return [
        (
            centred((x, page.top + 14), title, shrunk(title, 15, page.width - 1, True), True),
            qr_code(link, (x - _SIDE / 2, page.top + 38), _SIDE),
            centred((x, below.top - 10), call, 8),
            *(
                [centred((x, below.top + 4), link, address, True)]
                if address > 5
                else paragraph(below, link, 5, True)[0]
            ),
        )
    ]
