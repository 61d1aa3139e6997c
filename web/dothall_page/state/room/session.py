"""This page's place in a room: it joins, keeps in touch, and finds its way back unprompted."""

from collections.abc import Callable
from functools import partial
from typing import Protocol, cast

from dothall.rooms import protocol
from dothall.rooms.patches import patched
from dothall.rooms.protocol import Command
from dothall.rooms.replies import Answer, Push, Reply
from dothall.rooms.views import ContestView, RollView, Shown, View
from dothall_page.platform.clock import Clock
from dothall_page.platform.connection import Connection
from dothall_page.state.room.refusals import LAST_WORDS, Why, sentence_for
from dothall_page.state.room.ticket import Ticket
from dothall_page.state.tasks import Run, Tasks

# Socket.IO can lose a message, and a locked iPad's socket can be dead without closing.
_CHECK_MILLISECONDS = 8000
# When one of these is stale, it or something as good has happened already.
_HARMLESS_IF_STALE = (
    protocol.Move,
    protocol.Rematch,
    protocol.Decline,
    protocol.NextRound,
    protocol.Assign,
)


class RoomListener(Protocol):
    def room_changed(self, before: View | None) -> None:
        """`before` is None at the first sight of the room."""

    def room_ended(self, why: Why) -> None: ...

    def room_warned(self, sentence: str) -> None: ...


class Session:
    def __init__(
        self, connection: Connection, clock: Clock, ticket: Ticket, run: Run, listener: RoomListener
    ) -> None:
        self._connection, self._clock, self.ticket = connection, clock, ticket
        self._run, self._listener = run, listener
        self._view: View | None = None
        self.in_touch = False
        #: A move or queue that has not been answered. Sending it again is harmless.
        self.pending: Command | None = None
        #: A class also ends if the server loses it, and then its names must not go with it.
        self.asked_to_end = False
        self._greeting: protocol.Greeting | None = None
        self._clock_gap = 0.0

    def create(self, board: str, settings: dict[str, str], teacher: bool) -> None:
        token, cards = self.ticket.token, len(self.ticket.names.pupils)
        self._open(
            protocol.Create(
                board, settings, teacher, True, cards, token=token, version=protocol.VERSION
            )
        )

    def join(self, card: str = "") -> None:
        """A card is shown only until it is accepted, so one that is freed stays free."""
        self._open(self._joining(card))

    def close(self) -> None:
        self._greeting = None
        self._connection.close()

    @property
    def code(self) -> str:
        return self.ticket.code

    @property
    def ready(self) -> bool:
        """The server has shown the room."""
        return self._view is not None

    @property
    def view(self) -> View:
        assert self._view
        return self._view

    @property
    def teaching(self) -> bool:
        return self.ready and self.view["kind"] in ("teacher", "host")

    @property
    def for_contests(self) -> bool:
        return self.ready and self.view["kind"] in ("entrant", "host")

    @property
    def contest(self) -> ContestView | None:
        return contest_in(self.view)

    @property
    def roll(self) -> RollView | None:
        return self.view.get("roll") if self.ready else None

    def now(self) -> float:
        """The server's time, since a school tablet's own clock may be wrong."""
        return self._clock_gap + self._clock.now() / 1000

    def count_down(self, tasks: Tasks) -> float:
        """For a screen's `update`: the time to draw, with another redraw due in a second."""
        if "clock" not in tasks:
            tasks.later("clock", 1000, lambda: None)
        return self.now()

    def ask(self, command: Command, then: Callable[[Answer | str], None] | None = None) -> None:
        """`then` gets the answer, or a sentence that says why there is none. With no `then`, that
        sentence is a notice."""
        if isinstance(command, protocol.Move | protocol.SetQueue):
            self.pending = command
        self.asked_to_end |= isinstance(command, protocol.End)
        self._connection.ask(
            command, lambda reply: self._if_open(partial(self._replied, command, reply, then))
        )

    def connected(self) -> None:
        self._if_open(self._greet)

    def disconnected(self) -> None:
        self._if_open(self._lose_touch)

    def heard(self, push: Push) -> None:
        self._if_open(partial(self._hear, push))

    def _open(self, greeting: protocol.Greeting) -> None:
        self._greeting = greeting
        self._connection.open(self)
        self._check_later()

    def _joining(self, card: str = "") -> protocol.Join:
        ticket = self.ticket
        return protocol.Join(
            ticket.code, ticket.borrowed, card, token=ticket.token, version=protocol.VERSION
        )

    def _if_open(self, change: Callable[[], None]) -> None:
        if self._greeting:
            self._run(change)

    def _lose_touch(self) -> None:
        self.in_touch = False

    def _greet(self) -> None:
        if self._greeting:
            self.ask(self._greeting)

    def _check_later(self) -> None:
        def check() -> None:
            self._check_later()
            if self.in_touch:
                self.ask(protocol.Look())
            else:
                self._greet()

        self._clock.after(_CHECK_MILLISECONDS, partial(self._if_open, check))

    def _replied(
        self, command: Command, reply: Reply | None, then: Callable[[Answer | str], None] | None
    ) -> None:
        if reply is None:
            self._lose_touch()
            self._connection.reopen()
            self._lost(command, then)
        elif "error" in reply:
            self._refused(command, reply["error"], then)
        elif "view" in reply:
            if command is self.pending:
                self.pending = None
            self._answered(command, reply)
            if then and self._greeting:
                then(reply)

    def _refused(
        self, command: Command, why: Why, then: Callable[[Answer | str], None] | None
    ) -> None:
        if why in LAST_WORDS or (why == "malformed" and not self.ready):
            self._listener.room_ended(why)
        elif why == "not-joined":
            self._greet()
            self._lost(command, then)
        elif isinstance(command, protocol.Look | protocol.Greeting):
            self._lose_touch()
        else:
            if command is self.pending:
                self.pending = None
            if not (why == "stale" and isinstance(command, _HARMLESS_IF_STALE)):
                (then or self._listener.room_warned)(sentence_for(why))

    def _lost(self, command: Command, then: Callable[[Answer | str], None] | None) -> None:
        """Whatever will not be sent again by itself is owned up to."""
        resent = protocol.Look | protocol.Greeting | protocol.Move | protocol.SetQueue
        if not isinstance(command, resent):
            (then or self._listener.room_warned)(sentence_for("lost"))

    def _answered(self, command: Command, answer: Answer) -> None:
        view, greeted = answer["view"], isinstance(command, protocol.Greeting)
        if self.ready and answer["room"] != self.code:
            self._greet()  # a second `Create` was on its way when the first was answered
            return
        self._clock_gap, self.in_touch = answer["now"] - self._clock.now() / 1000, True
        if greeted and "gone" not in view:
            teaching = view["kind"] in ("teacher", "host")
            self.ticket.accepted(answer["room"], teaching, listed="roll" in view)
            self._greeting = self._joining()
        # A store that was put back from a backup has gone back to an earlier revision.
        self._take(view, whatever_its_age=greeted)
        if greeted and self.pending and self._greeting:
            self.ask(self.pending)

    def _hear(self, push: Push) -> None:
        if not self.ready:
            return
        if "patch" not in push:
            self._take(push)
        elif push["base"] == self.view["revision"]:
            self._take(cast(View, patched(self.view, push["patch"])))
        elif push["revision"] > self.view["revision"]:
            self.ask(protocol.Look())

    def _take(self, view: Shown, whatever_its_age: bool = False) -> None:
        if "gone" in view:
            self._listener.room_ended(view["gone"])
        elif whatever_its_age or not self._view or view["revision"] >= self._view["revision"]:
            before, self._view = self._view, view
            self._listener.room_changed(before)


def contest_in(view: View) -> ContestView | None:
    return view["contest"] if view["kind"] == "entrant" or view["kind"] == "host" else None
