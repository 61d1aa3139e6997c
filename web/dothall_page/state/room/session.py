"""A session joins a room, keeps in touch with it, and reconnects by itself."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Protocol, cast

from dothall.rooms import protocol
from dothall.rooms.patches import patched
from dothall.rooms.protocol import Command
from dothall.rooms.replies import Push, Reply, RoomReply
from dothall.rooms.views import AssignmentView, ContestView, Person, RollView, Shown, View, Waiting
from dothall_page.platform.connection import ConnectionListener
from dothall_page.platform.device import Device
from dothall_page.state.jobs import Jobs, Run
from dothall_page.state.room.credentials import Credentials
from dothall_page.state.room.refusals import FINAL_REFUSALS, RefusalReason, sentence_for

# Socket.IO can lose a message, and a locked iPad's socket can be dead without closing.
_CHECK_MILLISECONDS = 8000
# Check-ins would be most of a busy server's work. In a lesson nobody waits for another's move, so
# a page checks in only after this much silence. Socket.IO notices a dead socket in 45 s by itself.
_LESSON_SILENCE_MILLISECONDS = 50_000
# When one of these is stale, it or something as good has happened already.
_HARMLESS_IF_STALE = protocol.Move, protocol.Rematch, protocol.Decline, protocol.NextRound

#: This callback is given the reply, or a sentence that says why there is none.
Then = Callable[[RoomReply | str], None] | None


class RoomListener(Protocol):
    def room_changed(self, before: View | None) -> None:
        """React to a new view of the room. `before` is None for the first one."""

    def room_waiting(self, waiting: Waiting) -> None: ...

    def room_ended(self, why: RefusalReason) -> None: ...

    def room_warned(self, sentence: str) -> None: ...


class Session(ConnectionListener):
    def __init__(
        self, device: Device, credentials: Credentials, run: Run, listener: RoomListener
    ) -> None:
        self._connection, self._clock = device.connection, device.clock
        self.credentials = credentials
        self._run, self._listener = run, listener
        self._view: View | None = None
        self.in_touch = False
        #: Whether the server has been updated, and will not talk to this page until it is reloaded.
        self.outdated = False
        #: This is set while a pupil who has tapped a picture waits for the teacher to let them in.
        self.waiting: Waiting | None = None
        #: The latest move or queue stays here until it is answered. It may be made out of touch.
        self.pending: Command | None = None
        #: These other commands, by id, may or may not have arrived, so they are sent again.
        self._unanswered: dict[str, tuple[Command, Then]] = {}
        #: Whether the teacher erased the class. If the server only lost it, its names are kept.
        self.asked_to_erase = False
        self._greeting: protocol.Greeting | None = None
        self._pushes: list[Push] = []
        self._clock_gap = 0.0
        #: The server last replied at this time, by this page's clock.
        self._heard_at = 0.0

    def create(
        self, board: str, settings: dict[str, str], teacher: bool, lesson: str, language: str
    ) -> None:
        token, cards = self.credentials.token, len(self.credentials.names.pupils)
        order = protocol.Create(board, settings, teacher, cards, lesson, token=token)
        self._open(replace(order, language=language, id=_new_id()))

    def join(self, language: str, card: str = "", again: bool = False) -> None:
        """Join the room. A card is sent only until it is accepted, so a freed one stays free."""
        credentials = self.credentials
        order = protocol.Join(
            credentials.code, credentials.in_control, card, again, token=credentials.token
        )
        self._open(replace(order, language=language))

    def close(self) -> None:
        self._greeting = None
        self._connection.close()

    @property
    def code(self) -> str:
        return self.credentials.code

    @property
    def ready(self) -> bool:
        """Whether the server has shown the room yet."""
        return self._view is not None

    @property
    def view(self) -> View:
        assert self._view
        return self._view

    @property
    def teaching(self) -> bool:
        return self.ready and _is_the_teachers(self.view)

    @property
    def for_contests(self) -> bool:
        return self.ready and self.view["kind"] in ("entrant", "host")

    @property
    def contest(self) -> ContestView | None:
        return contest_in(self.view)

    @property
    def roll(self) -> RollView | None:
        return self.view.get("roll") if self.ready else None

    @property
    def pupils(self) -> list[Person]:
        """The class's pupils, whom only the teacher is shown."""
        view = self.view
        if view["kind"] == "lessons" and (partners := self.partners):
            here = {pupil["member"] for pupil in view["pupils"] if pupil["here"]}
            return [
                {**pupil, "here": True} if partners.get(pupil["member"]) in here else pupil
                for pupil in view["pupils"]
            ]
        return view["pupils"] if view["kind"] != "player" and view["kind"] != "entrant" else []

    @property
    def partners(self) -> dict[int, int]:
        """Each pupil who is sharing a tablet now has their partner. Only the teacher is told."""
        now, every = self.now(), self.roll["pairs"] if self.roll else []
        pairs = {pair["host"]: pair["partner"] for pair in every if pair["until"] >= now}
        return pairs | {partner: host for host, partner in pairs.items()}

    @property
    def live(self) -> bool:
        """Whether the class is playing a game or being taught a lesson now."""
        return bool(self.roll and (self.roll["playing"] or live_lesson_in(self.roll)))

    def now(self) -> float:
        """Return the server's time, since a school tablet's own clock may be wrong."""
        return self._clock_gap + self._clock.now() / 1000

    @property
    def kept_until(self) -> float:
        """The earliest time at which the class would be deleted, if it were never used again."""
        return self.now() + (self.roll["days"] if self.roll else 1) * 24 * 3600

    def count_down(self, jobs: Jobs, milliseconds: int = 1000) -> float:
        """Return the time for a screen's `update` to draw, and ask for a redraw after a while."""
        if "clock" not in jobs:
            jobs.later("clock", milliseconds, lambda: None)
        return self.now()

    def ask(self, command: Command, then: Then = None) -> None:
        """Send a command. With no `then`, the reason for any failure is shown as a notice.

        A command that has been sent is never given up on, since it may have arrived.
        """
        if not command.repeatable:
            command = replace(command, id=_new_id())
        if isinstance(command, protocol.Move | protocol.SetQueue):
            self.pending = command
        elif not self.in_touch or len(self._unanswered) >= protocol.MOST_UNANSWERED:
            self._refused(command, "too-fast" if self.in_touch else "lost", then)
            return
        elif command.id:
            self._unanswered[command.id] = command, then
        self.asked_to_erase |= isinstance(command, protocol.EraseClass)
        self._send(command, then)

    def check_in(self) -> None:
        """Make sure that the server is still there, and that this page has its latest view."""
        if self._greeting and self.in_touch:
            self._send(protocol.Look(self._view["revision"] if self._view else 0))
        else:
            self._greet()

    def connected(self) -> None:
        self._if_open(self._greet)

    def disconnected(self) -> None:
        self._if_open(self._lose_touch)

    def heard(self, push: Push) -> None:
        """A whole class's answers come to the teacher, so she takes in a frame's worth at once."""
        self._pushes.append(push)
        if not (self.teaching and self.view["kind"] == "lessons" and "patch" in push):
            self._if_open(self._hear_all)
        elif len(self._pushes) == 1:
            self._clock.after_frame(partial(self._if_open, self._hear_all))

    def _hear_all(self) -> None:
        while self._pushes and self._greeting:
            self._hear(self._pushes.pop(0))

    def _open(self, greeting: protocol.Greeting) -> None:
        self._greeting = greeting
        self._connection.open(self)
        self._check_later()

    def _send(self, command: Command, then: Then = None) -> None:
        self._connection.ask(
            command, lambda reply: self._if_open(partial(self._replied, command, reply, then))
        )

    def _if_open(self, change: Callable[[], None]) -> None:
        if self._greeting:
            self._run(change)

    def _lose_touch(self) -> None:
        self.in_touch = False

    def _greet(self) -> None:
        if self._greeting:
            self._send(self._greeting)

    def _check_later(self) -> None:
        def check() -> None:
            self._check_later()
            self._hear_all()  # a hidden tab has no frames
            lately = self._clock.now() - self._heard_at < _LESSON_SILENCE_MILLISECONDS
            if lately and self.in_touch and self._view and self._view["kind"] == "lessons":
                self._listener.room_changed(self._view)  # so that any unsent work is tried again
            else:
                self.check_in()

        self._clock.after(_CHECK_MILLISECONDS, partial(self._if_open, check))

    def _replied(self, command: Command, reply: Reply | None, then: Then) -> None:
        own = isinstance(command, protocol.Look | protocol.Greeting)
        kept = command is self.pending or command.id in self._unanswered
        if command.id and not (own or kept):
            return  # it was sent twice, or another has taken its place
        if reply is None or ("error" in reply and reply["error"] == "not-joined"):
            self._lose_touch()
            if reply:
                self._greet()
            else:
                self._connection.reopen()
            if then and not kept:
                then(sentence_for("lost"))
            return
        self._unanswered.pop(command.id, None)
        if command is self.pending:
            self.pending = None
        if "error" in reply:
            self._refused(command, reply["error"], then)
        elif "up_to_date" in reply:
            self._set_the_clock(reply["up_to_date"])
            self._listener.room_changed(self.view)
        elif "view" in reply:
            self._answered(command, reply)
            if then and self._greeting:
                then(reply)

    def _refused(self, command: Command, why: RefusalReason, then: Then) -> None:
        if why in FINAL_REFUSALS or (why in ("malformed", "too-big") and not self.ready):
            self._listener.room_ended(why)
        elif isinstance(command, protocol.Look | protocol.Greeting):
            self._lose_touch()
        elif not (why == "stale" and isinstance(command, _HARMLESS_IF_STALE)):
            (then or self._listener.room_warned)(sentence_for(why))
        self.asked_to_erase &= not isinstance(command, protocol.EraseClass)
        if why == "stale":
            self.check_in()

    def _set_the_clock(self, now: float) -> None:
        self._heard_at = self._clock.now()
        self._clock_gap = now - self._heard_at / 1000

    def _answered(self, command: Command, answer: RoomReply) -> None:
        view, greeted = answer["view"], isinstance(command, protocol.Greeting)
        self._set_the_clock(answer["now"])
        self.in_touch |= greeted
        if greeted and "kind" in view:
            if self._view and view["you"] != self._view["you"]:
                # Another tab has given this browser to another pupil.
                self._listener.room_ended("which-card")
                return
            opens_work = "roll" in view and bool(view["roll"]["listed"] or view["roll"]["count"])
            self.credentials.accepted(answer["room"], _is_the_teachers(view), opens_work)
            self._greeting = protocol.Join(self.code, again=True, token=self.credentials.token)
            for unanswered in [*self._unanswered.values()]:
                self._send(*unanswered)
            if self.pending:
                self._send(self.pending)
        # A store that was put back from a backup has gone back to an earlier revision.
        self._take(view, whatever_its_age=greeted)

    def _hear(self, push: Push) -> None:
        if "patch" not in push:
            if self.ready or self.waiting:
                self._take(push)
        elif self.ready and push["base"] == self.view["revision"]:
            self._take(cast(View, patched(self.view, push["patch"])))
        elif self.ready and push["revision"] > self.view["revision"]:
            self.check_in()

    def _take(self, view: Shown, whatever_its_age: bool = False) -> None:
        if "waiting" in view:
            if not self.ready:
                self.waiting = view
                self._listener.room_waiting(view)
        elif "gone" not in view:
            if whatever_its_age or not self._view or view["revision"] >= self._view["revision"]:
                before, self._view, self.waiting = self._view, view, None
                self._listener.room_changed(before)
        elif view["gone"] == "let-in":
            self._greet()
        elif view["gone"] == "malformed":
            self.outdated, self.in_touch = True, False
            self.close()
        else:
            self._listener.room_ended(view["gone"])


def _new_id() -> str:
    return os.urandom(4).hex()


def _is_the_teachers(view: View) -> bool:
    return "roll" in view and view["you"] == protocol.TEACHER


def contest_in(view: View) -> ContestView | None:
    return view["contest"] if view["kind"] == "entrant" or view["kind"] == "host" else None


def live_lesson_in(roll: RollView) -> AssignmentView | None:
    return next((one for one in roll["assignments"].values() if one["mode"] == "live"), None)
