import re
from collections.abc import Mapping

from dothall.codes import load
from dothall.core.errors import BadCode
from dothall.core.links import Link
from dothall.core.words import say
from dothall_page.routing import InRoom, Location, OnlyInRoom, Route, route_named, word_in


class JoinRoute(Route):
    back_to = "games"
    unwritten = "typed", "problem"
    typed: str = ""
    problem: str = ""


class NewRoomRoute(Route):
    """This opens a friendly room. It has no screen, since the room's own takes its place."""

    by_name, also_needs = False, ("online",)
    code: str = ""

    @property
    def location(self) -> Location:
        return Location({"room": "new"}, self.code)


class OpenClassRoute(Route):
    """This opens a class, which begins with a game, with a lesson or with neither."""

    by_name, for_teachers, also_needs = False, True, ("online",)
    board: str = ""
    settings: tuple[tuple[str, str], ...] = ()
    lesson: str = ""
    #: This is the code of a class list.
    names: str = ""

    @property
    def location(self) -> Location:
        """Its address is that of the form before it, so that a reload opens no second class."""
        form = "pit-menu" if self.board == "pit" else "new-class" if self.board else "my-classes"
        return route_named(form).location


class RoomRoute(InRoom):
    """This leads to whatever the room is doing. Only the room's code is put in the address."""

    by_name, words = False, ("room", "teacher")
    token: str = ""
    #: This is a pupil's card, as `protocol.Join` takes it.
    card: str = ""
    #: This is the code of the class list that came with a private link.
    names: str = ""

    @property
    def parent(self) -> Route:
        return route_named("play")

    @property
    def location(self) -> Location:
        return Location({"room": self.room})


class CallingRoute(Route):
    """Its screen stands in for any other, until the server has first shown the room."""

    by_name = False


class InviteRoute(OnlyInRoom):
    pass


class LeaveRoute(OnlyInRoom):
    keeps_lesson_settings = True


def read_room_link(link: Link) -> Route | None:
    query, fragment = link.query, link.fragment.lower()
    if word_in(link, "room") == "new":
        return None if "sheet" in query else NewRoomRoute(fragment and load(link.fragment).code)
    if "room" not in query:
        return None
    if card := re.match(r"card=([0-9]{1,3}-[0-9a-f]{1,12})", fragment):
        return RoomRoute(query["room"], card=card[1])
    control, mark, names = fragment.partition("names:")
    return RoomRoute(query["room"], _teachers_token(query, control), names=mark + names)


def _teachers_token(query: Mapping[str, str], fragment: str) -> str:
    """Find the token in a private link. A damaged one must never pass for the pupils' link."""
    text = f"{fragment} teacher={query['teacher']}" if "teacher" in query else fragment
    if token := re.search(r"(?<![0-9a-f])[0-9a-f]{32}(?![0-9a-z])", text.lower()):
        return token[0]
    if re.search(r"teach|[0-9a-f]{16}", text.lower()):
        raise BadCode(say("That private link is not right. Copy all of it, and try again."))
    return ""
