"""The small screens of a room."""

from dothall.core.markup import tag
from dothall.core.words import say
from dothall.rooms.names import spoken_name
from dothall.rooms.views import Waiting
from dothall_page.platform.connection import Connection
from dothall_page.routes.lessons import PickCard
from dothall_page.routing.addresses import Addresses
from dothall_page.routing.regions import Region
from dothall_page.routing.screen import Screen
from dothall_page.state.room.outbox import WORK_IS_SAFE
from dothall_page.state.room.session import Session
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.portraits import portrait
from dothall_page.widgets.rooms import invitation, record_board
from dothall_page.widgets.trouble import trouble_words


class CallingScreen(Screen):
    """Until the server has first shown the room, which may be when the teacher lets a pupil in."""

    def __init__(self, connection: Connection, session: Session, has_unsent_work: bool) -> None:
        self._connection, self._session, self._unsent = connection, session, has_unsent_work

    def view(self) -> Region:
        if waiting := self._session.waiting:
            return self._at_the_door(waiting)
        calling = tag("p", say("Calling the room server…"), role="status")
        safe = tag("h2", say(WORK_IS_SAFE)) if self._unsent else None
        return page("calling", "Dot Hall", safe, calling, trouble_words(self._connection.trouble))

    def _at_the_door(self, waiting: Waiting) -> Region:
        door, words = PickCard(self._session.code), say("Wait for your teacher to let you in.")
        if not self._session.in_touch:
            words = say("Out of touch. Trying to get back…")
        elif not waiting["attended"]:
            words = say("Your teacher is not here now. Your card lets you in at any time.")
        return page(
            "at-the-door",
            spoken_name(waiting["name"]),
            portrait(waiting["name"]),
            tag("div", tag("h2", words), role="status"),
            tag("p", say("Your number is {number}.", number=waiting["waiting"])),
            button(say("Use my card"), door),
            back=door,
        )


class InviteScreen(Screen):
    def __init__(self, session: Session, addresses: Addresses) -> None:
        self._code, self._addresses = session.code, addresses

    def view(self) -> Region:
        link = self._addresses.invitation(self._code)
        return page("invite", say("Invite"), invitation(self._code, link))


class ClassRecordsScreen(Screen):
    def __init__(self, session: Session) -> None:
        self._session = session

    def view(self) -> Region:
        records = record_board(self._session.view) or tag("p", say("none yet"))
        return page("class-records", say("Record"), records)
