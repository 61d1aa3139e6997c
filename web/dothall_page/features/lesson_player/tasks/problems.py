"""The pupil works through a task's problems, one part at a time."""

from typing import TypeVar

from dothall.core.markup import Markup
from dothall.core.words import say
from dothall.problems.problem import worked
from dothall.tasks.problems import ProblemsTask
from dothall_page.actions import Action
from dothall_page.board.answering import NextQuestion
from dothall_page.board.cursor import Cursor
from dothall_page.board.solving import Solving
from dothall_page.features.lesson_player.current_task import CurrentTask
from dothall_page.features.lesson_player.task_screen import TASK_SCREENS, TaskScreen
from dothall_page.routing import Region, Visit
from dothall_page.widgets.controls import tool

P = TypeVar("P", bound=ProblemsTask)


@TASK_SCREENS.register(ProblemsTask)
class ProblemsScreen(TaskScreen[P]):
    def __init__(self, visit: Visit, current: CurrentTask[P]) -> None:
        super().__init__(visit, current)
        self._cursor = Cursor(self._display)

    def _resume(self) -> None:
        """Go to the first unfinished problem, since merged work may have later ones done."""
        for number in range(1 if self._task.is_a_vote else self._task.most_rounds):
            problem = self._go_to(number).problem(self._current.seed, number)
            working, _ = worked(problem, self._round.answers, self._task.one_try)
            if working.part:
                break
        self._part = self._solving = Solving(working, self._cursor, self._answer)

    def act(self, action: Action) -> None:
        if isinstance(action, NextQuestion):
            self._resume()
        else:
            super().act(action)

    def _answer(self, answer: str) -> None:
        part, one_try = self._solving.part, self._task.one_try
        working, attempt = self._solving.working.given(answer, one_try)
        if not working.wrong or (part and part.keeps_misses):
            self._keep(answer, not working.wrong, attempt.misses)
        self._solving.show(working)

    def _progress(self) -> str:
        return f"{self._number + 1}/{self._task.goal}" if self._task.goal > 1 else ""

    def _onward(self) -> Markup:
        following = tool(say("Next"), NextQuestion(), "next", cls="main")
        return self._current.onward() if self._last else following

    def view(self) -> Region:
        current, task, solving = self._current, self._task, self._solving
        if task.one_try and not solving.part:
            return current.thanks(self._number + 1)
        advice = "" if self._number or solving.working.passed else current.words
        if task.one_try and not self._number:
            advice = advice or say("You have one try, so take care.")
        return solving.stage(
            task.title,
            top=[current.badge(self._progress())],
            onward=[self._onward()],
            way_out=current.out,
            advice=advice,
            cheer=self._last,
        )
