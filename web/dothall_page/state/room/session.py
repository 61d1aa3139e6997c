"""This page's place in a room: it joins, keeps in touch, and finds its way back unprompted."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from dothall.rooms.messages import Message, RoomView
from dothall.words import phrase, say
from dothall_page.platform.clock import Clock
from dothall_page.platform.connection import Connection
from dothall_page.state.room.seats import Seats
from dothall_page.state.tasks import Run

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


class RoomListener(Protocol):
    def room_changed(self, before: RoomView) -> None:
        """`before` is empty when this is the first sight of the room."""

    def room_ended(self, why: str) -> None: ...

    def room_warned(self, sentence: str) -> None: ...


class Session:
    def __init__(
        self, connection: Connection, clock: Clock, seats: Seats, run: Run, listener: RoomListener
    ) -> None:
        self._connection, self._clock, self._seats = connection, clock, seats
        self._run, self._listener = run, listener
        self.code = self.token = ""
        self.view: RoomView = {}
        self.in_touch = False
        #: A move or queue that has not been answered. Sending it again is harmless.
        self.pending: Message | None = None
        self._greeting: Message | None = None
        self._clock_gap = 0.0

    def open(self, greeting: Message, token: str = "") -> None:
        """The greeting is a `create` or a `join` message, less its token."""
        self._greeting, self.code = greeting, greeting.get("room", "")
        self.token = token or self._seats.token_for(self.code)
        self._connection.open(self)
        self._check_later()

    def close(self) -> None:
        self._greeting = None
        self._connection.close()

    @property
    def teaching(self) -> bool:
        return "pupils" in self.view

    @property
    def for_contests(self) -> bool:
        return "contest" in self.view

    def now(self) -> float:
        """The server's time, since a school tablet's own clock may be wrong."""
        return self._clock_gap + self._clock.now() / 1000

    def ask(self, message: Message, then: Callable[[Message], None] | None = None) -> None:
        """`then` gets the answer, which has an `error` if the server refused."""
        if message["do"] in ("move", "queue"):
            self.pending = message
        self._connection.ask(
            message, lambda answer: self._if_open(partial(self._answered, message, answer, then))
        )

    def connected(self) -> None:
        self._if_open(self._greet)

    def disconnected(self) -> None:
        self._if_open(self._lose_touch)

    def heard(self, view: RoomView) -> None:
        self._if_open(partial(self._take, view))

    def _if_open(self, change: Callable[[], None]) -> None:
        if self._greeting:
            self._run(change)

    def _lose_touch(self) -> None:
        self.in_touch = False

    def _greet(self) -> None:
        def welcomed(answer: Message) -> None:
            if self.pending and "error" not in answer:
                self.ask(self.pending)

        self.ask({**(self._greeting or {}), "token": self.token}, welcomed)

    def _check_later(self) -> None:
        def check() -> None:
            self._check_later()
            self.ask({"do": "look"})

        self._clock.after(_CHECK_MILLISECONDS, partial(self._if_open, check))

    def _answered(
        self, message: Message, answer: Message | None, then: Callable[[Message], None] | None
    ) -> None:
        if answer is None:
            self._lose_touch()
            self._connection.reopen()
            return
        error = answer.get("error")
        if message is self.pending and error != "not-joined":
            self.pending = None
        if error == "not-joined":
            self._greet()
        elif error in _LAST_WORDS:
            self._listener.room_ended(say(_LAST_WORDS[error]))
        elif error == "storage" and message["do"] in ("look", "join"):
            self._lose_touch()
        elif error == "storage":
            self._listener.room_warned(
                say("The server could not save that, so it did not count. Try again.")
            )
        else:
            if not error:
                self._clock_gap = answer["now"] - self._clock.now() / 1000
                self.in_touch, self.code = True, answer["room"]
                self._greeting = {"do": "join", "room": self.code}
                if "token" in message:
                    self._seats.remember(self.code, self.token)
                self._take(answer["view"])
            if then and self._greeting:
                then(answer)

    def _take(self, view: RoomView) -> None:
        if "gone" in view:
            self._listener.room_ended(say(_LAST_WORDS[view["gone"]]))
        elif self.code and view["revision"] >= self.view.get("revision", 0):
            before, self.view = self.view, view
            self._listener.room_changed(before)
