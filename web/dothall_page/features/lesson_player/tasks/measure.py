"""The pupil goes back and forth between the table and the next square that it needs."""

from contextlib import suppress

from dothall.core.markup import Markup, tag
from dothall.core.pausable import finish
from dothall.core.words import say
from dothall.lessons.lesson import task_seed
from dothall.lessons.marking import mark_task
from dothall.tasks.kinds.measure import CELLS, MeasureTask
from dothall_page.actions import Action
from dothall_page.board.answering import NextQuestion
from dothall_page.features.lesson_player.lesson_run import LessonRun
from dothall_page.features.lesson_player.task_screen import TASK_SCREENS
from dothall_page.features.lesson_player.tasks.problems import ProblemsScreen
from dothall_page.routing import Region
from dothall_page.widgets.controls import button, tool
from dothall_page.widgets.square_table import square_table
from dothall_page.widgets.stage import status_line

#: With no class to help, a pupil needs this much of the table before looking for a rule.
_ENOUGH_ALONE = 10


class MeasureNext(Action):
    once = True


def own_squares(run: LessonRun) -> dict[str, int]:
    """Return the tiles that the pupil has found in this lesson, by their cell in the table."""
    found: dict[str, int] = {}
    for number, (task, work) in enumerate(zip(run.lesson.tasks, run.work, strict=True)):
        # The task's own screen sets aside work that cannot be followed.
        with suppress(ValueError):
            if task.pools_squares:
                marks = finish(mark_task(task, task_seed(run.lesson, run.seed, number), work))
                found |= {one.board: one.number for one in marks.rounds if one.finished}
    return found


@TASK_SCREENS.register(MeasureTask)
class MeasureScreen(ProblemsScreen[MeasureTask]):
    _measuring = False

    def _resume(self) -> None:
        super()._resume()
        self._measuring = bool(self._solving.part and self._round.answers)
        self._part = self._solving if self._measuring else None

    def act(self, action: Action) -> None:
        if isinstance(action, MeasureNext):
            self._measuring, self._part = True, self._solving
        else:
            super().act(action)

    def _progress(self) -> str:
        return super()._progress() if self._number < self._task.goal else ""

    def _onward(self) -> Markup:
        return tool(say("Put it in the table"), NextQuestion(), "next", cls="main")

    def view(self) -> Region:
        if self._measuring:
            return super().view()
        current, own = self._current, own_squares(self._current.run)
        found = {**current.run.bests, **own}
        count = sum(name.startswith("square:") for name in found)
        owed = self._task.goal - len(own)
        ready = owed <= 0 and (current.run.in_class or count >= _ENOUGH_ALONE)
        words = current.words or say("Measure squares to fill the table.")
        if ready:
            words = say("What patterns can you see?")
        elif owed <= 0:
            words = say("A rule needs more of the table. These squares come ready boxed.")
        more = button(
            say("Measure another square") if own else say("Measure a square"),
            MeasureNext(),
            cls=None if ready and count == len(CELLS) else "main",
        )
        progress = say("Squares in the table: {count} of {all}.", count=count, all=len(CELLS))
        ways = more if self._solving.part else None, current.onward() if ready else None
        return current.page(
            "lesson-squares",
            status_line(words, progress),
            square_table(found, own),
            tag("div", ways, cls="choices"),
        )
