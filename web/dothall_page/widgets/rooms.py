"""What a pupil's screens and the teacher's have in common. It is in the archive called `online`."""

from dothall.markup import Markup, tag
from dothall.registry import GAMES
from dothall.rooms.messages import RoomView
from dothall.rooms.names import spoken_name
from dothall.words import say
from dothall_page.widgets.fields import copy_field
from dothall_page.widgets.qr import qr_svg


def invitation(code: str, link: str) -> Markup:
    words = tag("p", say("Room code")), tag("p", code, cls="room-code")
    box = copy_field(say("Link"), "invite-link", link, data_invite=link)
    return tag(
        "section", qr_svg(link, say("QR code")), tag("div", words, box), cls="card invitation"
    )


def record_board(view: RoomView) -> Markup | None:
    if not view["records"]:
        return None
    guide = GAMES[view["board"].partition(":")[0]].guide
    rows = [
        tag("li", f"{spoken_name(record['name'])}: {guide.score_words(record['score'])}")
        for record in view["records"]
    ]
    return tag("section", tag("h2", say("Class records")), tag("ol", rows), cls="prose")
