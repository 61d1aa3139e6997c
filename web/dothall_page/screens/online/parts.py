"""What a pupil's screen and the teacher's have in common."""

from functools import lru_cache
from typing import TYPE_CHECKING

import dothall
from dothall.markup import Markup, tag
from dothall.position import Position
from dothall.registry import GAMES
from dothall.rooms.names import spoken_name
from dothall.rooms.views import RoomView
from dothall.words import say
from dothall_page.widgets.fields import copy_field
from dothall_print.preview import qr_svg

if TYPE_CHECKING:
    from dothall_page.screens.online.session import Session

position_of = lru_cache(maxsize=128)(dothall.load)


def names_at(table: RoomView) -> list[str]:
    return [spoken_name(seat["name"]) if seat else say("Empty seat") for seat in table["seats"]]


def state_of(table: RoomView) -> str:
    position: Position = position_of(table["code"])
    if table["resigned"] is not None:
        return say("{name} resigned.", name=names_at(table)[table["resigned"]])
    if len(table["winners"]) == position.players:
        return say("It is a draw!")
    return GAMES[position.game].guide.state_of_play(position, names_at(table))


def invitation(session: "Session") -> Markup:
    words = tag("p", say("Room code")), tag("p", session.code, cls="room-code")
    link = copy_field(say("Link"), "invite", session.invite, data_invite=session.invite)
    return tag(
        "section",
        qr_svg(session.invite, say("QR code")),
        tag("div", words, link),
        cls="card invitation",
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
