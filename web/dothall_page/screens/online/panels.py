"""The small screens of a room."""

from dothall.markup import tag
from dothall.words import say
from dothall_page.platform.connection import Connection
from dothall_page.routes.addresses import Addresses
from dothall_page.screens.screen import Screen
from dothall_page.state.room.session import Session
from dothall_page.widgets.controls import page
from dothall_page.widgets.regions import Region
from dothall_page.widgets.rooms import invitation, record_board
from dothall_page.widgets.trouble import trouble_words


class CallingScreen(Screen):
    """Until the server has first shown the room."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def view(self) -> Region:
        waiting = tag("p", say("Calling the room server…"), role="status")
        return page("calling", say("Join a room"), waiting, trouble_words(self._connection.trouble))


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
