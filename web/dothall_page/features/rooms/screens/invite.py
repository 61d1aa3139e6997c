"""This screen shows a room's code, link and QR code."""

from dothall.core.words import say
from dothall_page.features.rooms.routes import InviteRoute
from dothall_page.routing import Region, RoomScreen, screen_for
from dothall_page.widgets.controls import page
from dothall_page.widgets.rooms import invitation


@screen_for(InviteRoute)
class InviteScreen(RoomScreen):
    def view(self) -> Region:
        link = self._addresses.invitation(self._session.code)
        return page("invite", say("Invite"), invitation(self._session.code, link))
