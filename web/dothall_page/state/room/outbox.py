"""Work on its way to the teacher. Whatever the server lacks is sent, from any screen."""

from collections.abc import Callable
from functools import partial

from dothall.lessons.work import TaskWork, read_work
from dothall.rooms.protocol import SendWork
from dothall.rooms.replies import Answer
from dothall.rooms.views import AssignmentView
from dothall_page.state.lesson_work import WorkStore, class_work_name
from dothall_page.state.room.session import Session


class Outbox:
    def __init__(self, session: Session, store: WorkStore) -> None:
        self._session, self._store = session, store
        self._in_flight: set[SendWork] = set()
        self._when_empty: Callable[[], None] | None = None

    def send(self, number: int = 0, task: int | None = None) -> None:
        """That task is sent even with nothing new in it, so that the teacher sees who is where."""
        session = self._session
        if session.roll and session.in_touch and not session.teaching:
            for assignment in session.roll["assignments"].values():
                self._send(assignment, task if assignment["number"] == number else None)

    def flush(self, then: Callable[[], None]) -> None:
        """Goes on once each task has been tried, whether or not it arrived."""
        self.send()
        self._when_empty = then
        self._go_on_if_empty()

    def _go_on_if_empty(self) -> None:
        if not self._in_flight and (then := self._when_empty):
            self._when_empty = None
            then()

    def _send(self, assignment: AssignmentView, at: int | None) -> None:
        number, seed, text = assignment["number"], assignment["seed"], assignment["work"]
        name = class_work_name(self._session.code, number, seed)
        here = self._store.read(name)
        if not here and at is None:
            return
        received = dict(enumerate(read_work(text, text.count("|") + 1))) if text else {}
        newer = {
            task: work
            for task, work in enumerate(here)
            if work.edits > received.get(task, TaskWork()).edits
        }
        if here and not newer:
            self._store.forget(name)
        if at is not None:
            newer[at] = newer.pop(at, TaskWork())
        for task, work in newer.items():
            if (command := SendWork(number, seed, task, str(work))) not in self._in_flight:
                self._in_flight.add(command)
                self._session.ask(command, partial(self._landed, command))

    def _landed(self, command: SendWork, _: Answer | str) -> None:
        """One that failed is sent again with the next view, which comes every few seconds."""
        self._in_flight.discard(command)
        self._go_on_if_empty()
