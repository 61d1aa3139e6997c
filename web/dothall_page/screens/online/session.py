"""This page's place in a room: it joins, keeps in touch, and finds its way back unprompted."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from dothall.rooms.views import RoomView
from dothall.words import phrase, say
from dothall_page.address import Address
from dothall_page.screens.online import seats
from dothall_page.screens.online.contest import EntryScreen
from dothall_page.screens.online.lobby import JoinScreen
from dothall_page.screens.online.room import RoomScreen
from dothall_page.screens.online.teacher import TeacherScreen

if TYPE_CHECKING:
    from dothall_page.shell.app import App

# Socket.IO can lose a message, and a locked iPad's socket can be dead without closing.
_CHECK_MILLISECONDS = 8000

_TRY_LATER = phrase("The room server is too busy. Try again in a few minutes.")
_LAST_WORDS = {
    "no-room": phrase("There is no room with that code. It may have closed."),
    "locked": phrase("The teacher has locked this class."),
    "full": phrase("That room is full."),
    "removed": phrase("The teacher has taken you out of this class."),
    "ended": phrase("This class has ended."),
    "bad-code": phrase("The room server does not know that game."),
    **dict.fromkeys(
        ("server-full", "too-many-rooms", "too-many-guesses", "newer-room"), _TRY_LATER
    ),
}
_REASONS = {
    "bad-start": phrase("The start must be from now to 13 days ahead."),
    "entry-closed": phrase("This contest is full, or has started."),
    "not-qualified": phrase("That queue does not last long enough yet."),
}


class Session:
    def __init__(self, app: "App", greeting: dict[str, Any], token: str = "") -> None:
        """The greeting is a `create` or a `join` message, less its token."""
        self.app, self._greeting = app, greeting
        self.code: str = greeting.get("room", "")
        self.token = token or seats.token_for(app.device, self.code)
        self.view: RoomView = {}
        self.in_touch = False
        self._clock_gap = 0.0
        #: A move or queue that has not been answered. Sending it again is harmless.
        self.pending: dict[str, Any] | None = None
        app.leave_room()
        app.room = self
        app.device.dial(lambda event, data: self._if_current(partial(self._heard, event, data)))
        self._check_later()
        self.show()

    @property
    def invite(self) -> str:
        return str(Address(Address.read(self.app.device.address()).site, {"room": self.code}, ""))

    def now(self) -> float:
        """The server's time, since a school tablet's own clock may be wrong."""
        return self._clock_gap + self.app.device.now() / 1000

    def show(self) -> None:
        if self.code:
            self.app.table.show_elsewhere("", {"room": self.code})
        if "contest" in self.view and "pupils" not in self.view:
            self.app.show(EntryScreen(self.app, self))
            return
        screen = RoomScreen if "table" in self.view else TeacherScreen if self.view else JoinScreen
        self.app.show(screen(self.app, self))

    def ask(self, do: str, then: Callable[[RoomView], None] | None = None, **fields: Any) -> None:
        message = {"do": do, **fields}
        if do in ("move", "queue"):
            self.pending = message
        self.app.device.ask(
            message, lambda answer: self._if_current(partial(self._answered, message, answer, then))
        )

    def _if_current(self, change: Callable[[], None]) -> None:
        if self.app.room is self:
            self.app.act(change)

    def _heard(self, event: str, data: Any) -> None:
        if event == "connect":
            self._greet()
        elif event == "room":
            self._take(data)
        else:
            self.in_touch = False

    def _greet(self) -> None:
        def welcomed(answer: RoomView) -> None:
            seats.remember(self.app.device, self.code, self.token)
            if self.pending:
                self.ask(**self.pending)

        self.ask(**self._greeting, token=self.token, then=welcomed)

    def _check_later(self) -> None:
        def check() -> None:
            self._check_later()
            self.ask("look")

        self.app.device.after(_CHECK_MILLISECONDS, lambda: self._if_current(check))

    def _answered(
        self, message: RoomView, answer: RoomView | None, then: Callable[[RoomView], None] | None
    ) -> None:
        do, error = message["do"], answer.get("error") if answer else None
        if answer and message is self.pending and error != "not-joined":
            self.pending = None
        if answer is None:
            self.in_touch = False
            self.app.device.redial()
        elif error == "not-joined":
            self._greet()
        elif error in _LAST_WORDS:
            self._end(error)
        elif error == "storage" and do in ("look", "join"):
            self.in_touch = False
        elif error == "storage":
            self.app.tell(say("The server could not save that, so it did not count. Try again."))
        elif error in _REASONS:
            self.app.tell(say(_REASONS[error]))
        elif not error:
            self._clock_gap = answer["now"] - self.app.device.now() / 1000
            self.in_touch, self.code = True, answer["room"]
            self._greeting = {"do": "join", "room": self.code}
            if then:
                then(answer)
            self._take(answer["view"])

    def _take(self, view: RoomView) -> None:
        if "gone" in view:
            self._end(view["gone"])
        elif self.code and view["revision"] >= self.view.get("revision", 0):
            before, self.view = self.view, view
            if "table" in view:
                self.app.settings.impose(view["settings"])
            if not before or ("table" in view and view["paused"] and not before["paused"]):
                self.show()

    def _end(self, why: str) -> None:
        self.app.leave_room()
        self.app.table.show_in_address()
        self.app.show(JoinScreen(self.app, problem=say(_LAST_WORDS[why])))
