"""A child types a room's code, or pastes its link, here."""

import re
from dataclasses import replace

from dothall import BadCode
from dothall.core.links import LONGEST_LINK, find_link
from dothall.core.words import say
from dothall.rooms.names import read_card_code, read_code
from dothall_page.actions import Submit
from dothall_page.features.rooms.routes import JoinRoute, RoomRoute
from dothall_page.routing import Region, Screen, Visit, read_route, screen_for
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import TextBox


def room_in(text: str) -> RoomRoute | None:
    """Find a room's code or link, alone or in a message. Raise BadCode if the link is broken."""
    if link := find_link(text):
        route = read_route(link)
        code = read_code(route.in_room)
        if code and isinstance(route, RoomRoute):
            return replace(route, room=code)
        return RoomRoute(code) if code else None
    words = re.findall(r"[\w-]+", text[:LONGEST_LINK])
    code = next(filter(None, map(read_code, [text, *words])), None)
    return RoomRoute(code) if code else None


@screen_for(JoinRoute)
class JoinScreen(Screen):
    def __init__(self, visit: Visit, route: JoinRoute) -> None:
        super().__init__(visit)
        self._part = self._box = TextBox(self._join, route.typed, route.problem)

    def _join(self, text: str) -> None:
        if room := room_in(text):
            self._visit.navigator.replace(room)
        elif read_card_code(text):
            raise BadCode(say("That is your own code. First type the room code, of six letters."))
        else:
            raise BadCode(say("There is no room with that code. Check its six letters."))

    def view(self) -> Region:
        return page(
            "join",
            say("Join a room"),
            self._box.view(say("Room code")),
            button(say("Join"), Submit(), cls="main"),
        )
