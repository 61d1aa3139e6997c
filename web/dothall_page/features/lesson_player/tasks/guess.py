"""The pupil looks at the scores so far, and guesses the best score on another board."""

from dothall.core.markup import Content, tag
from dothall.core.words import say
from dothall.tasks.kinds.guess import GuessTask
from dothall_page.actions import Action, Choose, Submit
from dothall_page.features.lesson_player.task_screen import TASK_SCREENS, TaskScreen
from dothall_page.features.lesson_player.tasks.solitaire import tables_so_far
from dothall_page.routing import Region
from dothall_page.widgets.controls import button
from dothall_page.widgets.stage import status_line


@TASK_SCREENS.register(GuessTask)
class GuessScreen(TaskScreen[GuessTask]):
    def _resume(self) -> None:
        self._chosen = "".join(self._current.round(0).answers)

    def act(self, action: Action) -> None:
        match action:
            case Choose(_, number):
                self._chosen = number
            case Submit():
                self._current.answered(self._chosen)
            case _:
                super().act(action)

    def view(self) -> Region:
        current = self._current
        numbers = (
            button(
                n, Choose("guess", str(n)), pressed=str(n) == self._chosen, enabled=not current.done
            )
            for n in range(1, 13)
        )
        ending: Content = button(
            say("That is my guess"), Submit(), cls="main", enabled=bool(self._chosen)
        )
        if current.done:
            ending = (
                tag("p", say("Your guess: {number}.", number=self._chosen), role="status"),
                current.onward(),
            )
        return current.page(
            "lesson-guess",
            status_line(self._task.asking, current.words),
            tables_so_far(current),
            tag("div", numbers, cls="numbers"),
            ending,
        )
