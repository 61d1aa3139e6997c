"""The pupil goes back and forth between the table and the next square that it needs."""

from contextlib import suppress

from dothall.core.markup import tag
from dothall.core.pausable import finish
from dothall.core.words import say
from dothall.lessons.marking import mark_task
from dothall.problems.table import CELLS, cell_answer, cell_name, is_placing
from dothall.tasks.kinds.measure import MeasureTask
from dothall_page.actions import Action
from dothall_page.board.answering import PickAnswer
from dothall_page.features.lesson_player.lesson_run import LessonRun
from dothall_page.features.lesson_player.task_screen import TASK_SCREENS
from dothall_page.features.lesson_player.tasks.problems import ProblemsScreen
from dothall_page.routing import Region
from dothall_page.widgets.controls import button
from dothall_page.widgets.square_table import square_table
from dothall_page.widgets.stage import status_line
from dothall_page.widgets.task_picture import figure_markup

#: With no class to help, a pupil needs this much of the table before looking for a rule.
ENOUGH_FOR_A_RULE = 10


class MeasureNext(Action):
    once = True


def own_squares(run: LessonRun) -> dict[str, int]:
    """Return the tiles that the pupil has found in this lesson, by their cell in the table."""
    found: dict[str, int] = {}
    for number, (task, work) in enumerate(zip(run.lesson.tasks, run.work, strict=True)):
        # The task's own screen sets aside work that cannot be followed.
        with suppress(ValueError):
            if task.pools_squares:
                marks = finish(mark_task(task, run.seed_of(number), work))
                found |= {one.board: one.number for one in marks.rounds if one.finished}
    return found


def with_the_class(run: LessonRun, own: dict[str, int]) -> dict[str, int]:
    names = (cell_name(*cell) for cell in CELLS)
    return {name: run.bests[name] for name in names if name in run.bests} | own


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

    def _answer(self, answer: str) -> None:
        super()._answer(answer)
        if not self._solving.part:
            self._resume()

    def view(self) -> Region:
        working = self._solving.working
        if self._measuring and not is_placing(working):
            return super().view()
        current, own = self._current, own_squares(self._current.run)
        found = with_the_class(current.run, own)
        if not self._measuring:
            return self._table(own, found)
        table = square_table(found, own, lambda *cell: PickAnswer(cell_answer(*cell)))
        both = tag("div", figure_markup(working.figure), table, cls="square-and-table")
        return current.page("lesson-squares", self._solving.line(), both)

    def _table(self, own: dict[str, int], found: dict[str, int]) -> Region:
        current, count = self._current, len(found)
        owed = self._task.goal - len(own)
        ready = owed <= 0 and (current.run.in_class or count >= ENOUGH_FOR_A_RULE)
        words = current.words or say("Measure squares to fill the table.")
        if ready:
            words = say("What patterns can you see?")
        elif owed <= 0:
            words = say(
                "A rule needs {count} squares in the table. The rest come ready boxed.",
                count=ENOUGH_FOR_A_RULE,
            )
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
