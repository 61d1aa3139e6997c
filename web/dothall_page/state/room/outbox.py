"""The outbox sends a pupil's work from any screen, until the server has merged it in."""

from collections.abc import Callable, Container
from functools import partial

from dothall.core.words import phrase
from dothall.rooms.protocol import SendWork
from dothall.rooms.replies import RoomReply
from dothall.rooms.views import AssignmentView, View
from dothall.work import TaskWork
from dothall_page.state.lesson_work import WorkStore, class_work_name
from dothall_page.state.room.partners import pupils_at
from dothall_page.state.room.session import Session

WORK_IS_SAFE = phrase("Your newest work is safe on this tablet. It will be sent when it can be.")


class Outbox:
    def __init__(self, session: Session, store: WorkStore) -> None:
        self._session, self._store = session, store
        self._in_flight: set[SendWork] = set()
        self._when_empty: Callable[[], None] | None = None

    def send(self, number: int = 0, members: Container[int] = (), task: int | None = None) -> None:
        """Send all unsent work. The given task goes anyway, so the teacher sees who is where."""
        session = self._session
        for pupil in pupils_at(session.view, even_if_parted=True) if session.ready else ():
            for assignment in pupil.assignments.values() if session.in_touch else ():
                at_it = assignment["number"] == number and pupil.member in members
                self._send(assignment, task if at_it else None)

    def take_back_what_was_lost(self, before: View) -> None:
        """Queue again any work that the server has lost, as it does when a backup is restored."""
        earlier = {(one["number"], one["seed"]): one["work"] for one in _assignments_in(before)}
        for new in _assignments_in(self._session.view):
            number, seed = new["number"], new["seed"]
            for task, text in earlier.get((number, seed), {}).items():
                if text != (held := new["work"].get(task, "0")) and _has_lost(held, text, seed):
                    name = class_work_name(self._session.code, number, seed)
                    self._store.keep_task(name, int(task), TaskWork.read(text))

    def flush(self, then: Callable[[], None]) -> None:
        """Send everything, and call `then` once each task has been tried, even if it failed."""
        self.send()
        self._when_empty = then
        self._go_on_if_empty()

    def _go_on_if_empty(self) -> None:
        if not self._in_flight and (then := self._when_empty):
            self._when_empty = None
            then()

    def _send(self, assignment: AssignmentView, at: int | None) -> None:
        number, seed = assignment["number"], assignment["seed"]
        name = class_work_name(self._session.code, number, seed)
        unsent = self._store.tasks(name)
        if at is not None:
            # It goes last, because the teacher is shown the task that came last.
            unsent[at] = unsent.pop(at, TaskWork())
        for task, work in unsent.items():
            if (command := SendWork(number, seed, task, str(work))) not in self._in_flight:
                self._in_flight.add(command)
                self._session.ask(command, partial(self._answered, name, command))

    def _answered(self, name: str, command: SendWork, answer: RoomReply | str) -> None:
        """Forget work that has arrived. Work that failed is sent again at the next check-in."""
        self._in_flight.discard(command)
        if not isinstance(answer, str):
            self._store.forget_task(name, command.task, TaskWork.read(command.work))
        self._go_on_if_empty()


def _assignments_in(view: View) -> list[AssignmentView]:
    return [one for pupil in pupils_at(view) for one in pupil.assignments.values()]


def _has_lost(held: str, earlier: str, seed: int) -> bool:
    """Whether the server has gone back. It may also have moved on, to a partner's questions."""
    new, old = TaskWork.read(held), TaskWork.read(earlier)
    return old.edits > new.edits and (not new.rounds or new.seed_for(seed) == old.seed_for(seed))
