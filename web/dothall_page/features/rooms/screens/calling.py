"""This screen is up while the page calls the room server, or waits to be let in."""

from dothall.core.markup import tag
from dothall.core.words import say
from dothall.rooms.names import spoken_name
from dothall.rooms.views import Waiting
from dothall_page.features.classes.routes import PickCardRoute
from dothall_page.features.rooms.routes import CallingRoute
from dothall_page.routing import Region, RoomScreen, Visit, screen_for
from dothall_page.state.room.outbox import WORK_IS_SAFE
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fetch_failure import failure_message
from dothall_page.widgets.portraits import portrait


@screen_for(CallingRoute)
class CallingScreen(RoomScreen):
    def __init__(self, visit: Visit, route: CallingRoute) -> None:
        super().__init__(visit)
        self._connection = visit.shared.device.connection
        self._unsent = self._saves.class_work.waiting_for(self._session.code)

    def view(self) -> Region:
        if waiting := self._session.waiting:
            return self._at_the_door(waiting)
        calling = tag("p", say("Calling the room server…"), role="status")
        safe = tag("h2", say(WORK_IS_SAFE)) if self._unsent else None
        return page("calling", "Dot Hall", safe, calling, failure_message(self._connection.failure))

    def _at_the_door(self, waiting: Waiting) -> Region:
        door, words = PickCardRoute(self._session.code), say("Wait for your teacher to let you in.")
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
