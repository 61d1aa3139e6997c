"""Being in a room. It is above the screens, so a pause or a new round reaches any of them."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from dothall.words import say
from dothall_page import routes
from dothall_page.platform.connection import Json
from dothall_page.platform.device import Device
from dothall_page.routes import Route, room_of
from dothall_page.state.local_games import LocalGames
from dothall_page.state.notices import Notice, Notices
from dothall_page.state.settings import Settings
from dothall_page.state.tasks import Run

if TYPE_CHECKING:
    from dothall_page.state.room.session import Session


class Steering(Protocol):
    """What a room may do to the screens."""

    @property
    def route(self) -> Route: ...

    def replace(self, route: Route, saying: str = "") -> None: ...

    def back(self) -> None: ...

    def forget_screens(self, unwanted: Callable[[Route], bool]) -> None: ...


class Membership:
    def __init__(
        self,
        device: Device,
        games: LocalGames,
        settings: Settings,
        notices: Notices,
        run: Run,
        router: Callable[[], Steering],
    ) -> None:
        self._device, self._games, self._settings, self._notices = device, games, settings, notices
        self._run, self._router = run, router
        self.session: Session | None = None

    @property
    def paused(self) -> bool:
        session = self.session
        return bool(session and session.view.get("paused") and not session.teaching)

    def follow(self, route: Route) -> None:
        """Join, create or leave a room, as the route that is coming up asks."""
        if isinstance(route, routes.NewRoom):
            board = route.code or self._games.now.board
            self._enter({"do": "create", "board": board, "settings": {}, "teacher": False})
        elif isinstance(route, routes.OpenClass):
            settings = dict(route.settings)
            self._enter(
                {"do": "create", "board": route.board, "settings": settings, "teacher": True}
            )
        elif room_of(route):
            self._join(room_of(route), route.token if isinstance(route, routes.Room) else "")
        elif session := self.session:
            self.leave()
            if session.view:
                way_back = routes.Room(session.code)
                self._notices.tell(self, Notice(say("You have left the room."), way_back))

    def leave(self) -> None:
        self._notices.withdraw(self)
        if self.session:
            self.session.close()
            self.session = None
            self._settings.impose({})
            self._router().forget_screens(_needs_a_session)

    def _join(self, typed: str, token: str) -> None:
        from dothall.rooms.names import read_code

        # The server says that there is no such room, if this is not even a code.
        code, session = read_code(typed) or typed[:20], self.session
        if not (session and session.code == code and token in ("", session.token)):
            self._enter({"do": "join", "room": code}, token)

    def _enter(self, greeting: Json, token: str = "") -> None:
        from dothall_page.state.room.seats import Seats
        from dothall_page.state.room.session import Session

        self.leave()
        device = self._device
        seats = Seats(device.storage, device.window_name)
        self.session = Session(device.connection, device.clock, seats, self._run, self)
        self.session.open(greeting, token)

    def room_changed(self, before: Json) -> None:
        session, router = self.session, self._router()
        assert session
        if not session.teaching:
            self._settings.impose(session.view["settings"])
        route = router.route
        aside = isinstance(route, routes.InRoom) and not isinstance(route, routes.Room)
        if not before:
            router.replace(route if aside else routes.Room(session.code))
        elif (
            aside
            and session.view["round"] != before["round"]
            and not (session.teaching or session.for_contests)
        ):
            router.back()

    def room_ended(self, why: str) -> None:
        session = self.session
        typed = session.code if session and not session.view else ""
        self.leave()
        if session and session.teaching:
            self._router().replace(routes.Games(), why)
        else:
            self._router().replace(routes.Join(typed, why))

    def room_warned(self, sentence: str) -> None:
        self._notices.tell(self, Notice(sentence))


def _needs_a_session(route: Route) -> bool:
    return bool(room_of(route)) or isinstance(route, routes.NewRoom | routes.OpenClass)
