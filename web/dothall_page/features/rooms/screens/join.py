"""A child types a room's code, or pastes its link, here."""

import re
from dataclasses import replace

from dothall import BadCode
from dothall.core.links import find_link
from dothall.core.words import say
from dothall.rooms.names import read_card_code, read_code
from dothall_page.actions import Action, Submit, Typed
from dothall_page.features.rooms.routes import JoinRoute, RoomRoute
from dothall_page.routing import Region, Screen, Visit, read_route, screen_for
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import text_field


class TypedRoom(Typed):
    pass


def room_in(text: str) -> RoomRoute | None:
    """Find a room's code or link, alone or in a message. Raise BadCode if the link is broken."""
    if link := find_link(text):
        route = read_route(link)
        code = read_code(route.in_room)
        if code and isinstance(route, RoomRoute):
            return replace(route, room=code)
        return RoomRoute(code) if code else None
    code = next(filter(None, map(read_code, [text, *re.findall(r"[\w-]+", text)])), None)
    return RoomRoute(code) if code else None


@screen_for(JoinRoute)
class JoinScreen(Screen):
    def __init__(self, visit: Visit, route: JoinRoute) -> None:
        super().__init__(visit)
        self._typed, self._problem = route.typed, route.problem

    def act(self, action: Action) -> None:
        match action:
            case TypedRoom(text):
                self._typed, self._problem = text, ""
            case Submit():
                self._join()
            case _:
                super().act(action)

    def _join(self) -> None:
        try:
            room = room_in(self._typed)
        except BadCode as error:
            self._problem = str(error)
            return
        if room:
            self._visit.navigator.replace(room)
        elif read_card_code(self._typed):
            self._problem = say("That is your own code. First type the room code, of six letters.")
        else:
            self._problem = say("There is no room with that code. Check its six letters.")

    def view(self) -> Region:
        return page(
            "join",
            say("Join a room"),
            text_field(say("Room code"), TypedRoom, self._typed, self._problem),
            button(say("Join"), Submit(), cls="main"),
        )
