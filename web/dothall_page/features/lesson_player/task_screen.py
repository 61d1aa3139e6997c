"""What the screens of a lesson's tasks share."""

from abc import abstractmethod

from dothall.work import TaskWork
from dothall_page.features.lesson_player.current_task import CurrentTask
from dothall_page.routing.screen import Screen, Visit


class TaskScreen(Screen):
    def __init__(self, visit: Visit, current: CurrentTask) -> None:
        super().__init__(visit)
        self._current, self._room = (
            current,
            visit.shared.session.code if visit.shared.session else "",
        )
        #: The work as this screen last left it, and the version that it was asking in.
        self._seen: tuple[TaskWork, int] | None = None

    def start(self) -> None:
        self._seen = None
        self._current.run.open(self._current.index)

    def update(self) -> None:
        current = self._current
        current.run.refresh()
        if self._seen != (current.work, current.run.shift):
            try:
                self._take_up()
            except ValueError:
                current.run.start_again(current.index)
                self._take_up()
            self._up_to_date()

    def _up_to_date(self) -> None:
        """For after its own change to the work, which needs no taking up."""
        self._seen = self._current.work, self._current.run.shift

    @abstractmethod
    def _take_up(self) -> None:
        """Go to where the work has got to. Raises ValueError if that cannot be followed."""
