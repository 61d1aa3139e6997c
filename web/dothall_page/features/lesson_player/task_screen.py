"""Each kind of task registers its screen here, from its file in `tasks/`."""

from collections.abc import Callable
from typing import Generic

from dothall.core.kind_files import KindFiles
from dothall.tasks.task import STUCK
from dothall.work import Round, TaskWork
from dothall_page.features.lesson_player.current_task import CurrentTask, T, Turn
from dothall_page.features.lesson_player.lesson_run import LessonRun
from dothall_page.routing import Route, Screen, Visit

#: A task's class or function takes a `Visit` and the `CurrentTask`.
TASK_SCREENS = KindFiles[Screen | Route]("dothall_page.features.lesson_player.tasks")


def open_task(
    visit: Visit,
    run: LessonRun,
    number: int,
    route_to: Callable[[int], Route] | None,
    turn: Turn | None = None,
) -> Screen | Route | None:
    """Open a task, which counts from 1. Return None if the lesson has no such task."""
    if not 0 < number <= len(run.work):
        return None
    opener = TASK_SCREENS.maker_for(run.lesson.tasks[number - 1])
    return opener(visit, CurrentTask(run, number - 1, route_to, turn))


class TaskScreen(Screen, Generic[T]):
    def __init__(self, visit: Visit, current: CurrentTask[T]) -> None:
        super().__init__(visit)
        self._current, self._task = current, current.task
        self._room = visit.shared.session.code if visit.shared.session else ""
        #: This is the work as the screen last left it, and the version that it was asking in.
        self._seen: tuple[TaskWork, int] | None = None
        self._number, self._round = 0, Round()

    def start(self) -> None:
        self._seen = None
        self._current.run.open(self._current.index)

    def update(self) -> None:
        current = self._current
        current.run.refresh()
        if self._seen != (current.work, current.run.shift):
            try:
                self._resume()
            except ValueError:
                current.run.start_again(current.index)
                self._resume()
            self._up_to_date()

    def _resume(self) -> None:
        """Go to where the work has got to, or raise ValueError if it cannot be followed."""

    def _go_to(self, number: int) -> T:
        """Make a round the one on show, and return the version of the task that it is in."""
        self._number, self._round = number, self._current.round(number)
        return self._task.shifted(self._round.shift)

    @property
    def _last(self) -> bool:
        return self._number + 1 == self._task.goal

    def _keep(self, answer: str, right: bool = True, misses: int = 0) -> None:
        """Add an answer to the round on show. After a few misses, more would say nothing new."""
        if right or misses < STUCK:
            current, self._round = self._current, self._round.plus(answer)
            current.run.keep(current.index, current.work.with_round(self._number, self._round))
            self._up_to_date()

    def _up_to_date(self) -> None:
        """Note that the screen has changed the work itself, and so need not resume."""
        self._seen = self._current.work, self._current.run.shift
