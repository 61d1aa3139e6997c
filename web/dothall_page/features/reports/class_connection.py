"""A report reaches its class on the server through one of these connections."""

from collections.abc import Callable

from dothall.lessons.lesson import Lesson
from dothall.lessons.reading import read_lesson
from dothall.rooms import protocol
from dothall.rooms.names import give_names_in
from dothall.rooms.replies import RoomReply
from dothall.rooms.views import View, Waiting
from dothall_page.features.reports.class_marks import token_of
from dothall_page.features.reports.findings import SubmittedWork
from dothall_page.features.reports.mark_keeper import MarkKeeper
from dothall_page.routing import Visit
from dothall_page.state.room.credentials import Credentials
from dothall_page.state.room.refusals import RefusalReason
from dothall_page.state.room.seats import Seats
from dothall_page.state.room.session import Session, Then


class ClassConnection:
    """This connection uses the session of a teacher who is in the class already."""

    #: Whether the server has said that it no longer has the class.
    gone = False

    def __init__(self, keeper: MarkKeeper) -> None:
        self.keeper = keeper

    def open(self) -> None:
        self.keeper.watch(True)

    def close(self) -> None:
        self.keeper.watch(False)

    @property
    def in_touch(self) -> bool:
        return self.keeper.session.in_touch and not self.gone

    @property
    def failed(self) -> bool:
        """Whether it is known already that the server's marks are not coming."""
        return self.gone

    def reveal(self, number: int, stage: int) -> None:
        self.keeper.session.ask(protocol.Reveal(number, stage))

    def assign(self, lesson: Lesson, members: list[int], then: Then) -> None:
        """Set a lesson for some pupils only, beside whatever the class is doing."""
        session = self.keeper.session
        assert session.roll
        number = session.roll["count"] + 1
        session.ask(protocol.Assign(number, lesson.code, "homework", pupils=members), then)

    def work_of(
        self, number: int, member: int, then: Callable[[list[SubmittedWork] | str], None]
    ) -> None:
        def answered(answer: RoomReply | str) -> None:
            if isinstance(answer, str):
                then(answer)
                return
            sent = answer["work"]
            then(
                [
                    SubmittedWork.read(read_lesson(one["lesson"]), one["seed"], one["work"])
                    for one in sent
                ]
            )

        self.keeper.session.ask(protocol.AskForWork(number, member), answered)


class OutsideConnection(ClassConnection):
    """This connection joins the class only while its screen is up, so Back asks no question."""

    def __init__(self, record: str, visit: Visit, refreshes: bool) -> None:
        """Prepare to join. Unless it `refreshes` the marks, it only fetches pupils' work."""
        self._device, self._jobs, self._refreshes = visit.shared.device, visit.jobs, refreshes
        seats = Seats(visit.shared.store, visit.shared.tablet.learners)
        room = record.partition(".")[0]
        self._credentials = Credentials(seats, room, token_of(seats.store, record))
        # As with a private link, it is let in only as the teacher, and takes no seat or control.
        self._credentials.borrowed = True
        super().__init__(MarkKeeper(self._new_session(), seats.store, visit.jobs))

    def open(self) -> None:
        self.gone = self._refused = False
        self.keeper.session = self._new_session()
        self.keeper.session.join("")
        super().open()

    def close(self) -> None:
        self.keeper.session.close()
        give_names_in("")

    @property
    def in_touch(self) -> bool:
        return super().in_touch and not self._refused

    @property
    def failed(self) -> bool:
        return self._refused or self._device.connection.failure is not None

    def room_changed(self, before: View | None) -> None:
        if roll := self.keeper.session.roll:
            give_names_in(roll["language"])
        if self._refreshes:
            self.keeper.follow()

    def room_waiting(self, waiting: Waiting) -> None:
        """Do nothing, since a teacher never has to wait to be let in."""

    def room_ended(self, why: RefusalReason) -> None:
        self.gone, self._refused = why in ("no-room", "ended", "wrong-key"), True
        self.close()

    def room_warned(self, sentence: str) -> None:
        self.keeper.failure = sentence

    def _new_session(self) -> Session:
        def run(change: Callable[[], None]) -> None:
            self._jobs.expect("connection", lambda _: change())(None)

        return Session(self._device, self._credentials, run, self)
