"""Two pupils who share a tablet take a check one after the other, each with their own questions."""

from collections.abc import Sequence
from dataclasses import replace

from dothall.core.markup import Markup, tag
from dothall.core.pausable import finish
from dothall.core.words import say
from dothall.lessons.marking import mark_task
from dothall.rooms.names import spoken_name
from dothall.tasks.task import LessonTask
from dothall_page.features.lesson_player.class_run import ClassRun
from dothall_page.features.lesson_player.current_task import CurrentTask
from dothall_page.features.lesson_player.routes import ClassLessonRoute
from dothall_page.routing import Region, Screen, Visit
from dothall_page.widgets.controls import button
from dothall_page.widgets.portraits import portrait
from dothall_page.widgets.stage import status_line


class TurnsScreen(Screen):
    def __init__(
        self,
        visit: Visit,
        current: CurrentTask[LessonTask],
        runs: Sequence[ClassRun],
        route: ClassLessonRoute,
    ) -> None:
        super().__init__(visit)
        self._current, self._runs, self._route = current, runs, route

    def start(self) -> None:
        self._current.run.open(self._current.index)

    def update(self) -> None:
        self._current.refresh()
        task, index = self._current.task, self._current.index
        marks = (mark_task(task, run.seed_of(index), run.work[index]) for run in self._runs)
        self._done = [finish(marking).done for marking in marks]

    def view(self) -> Region:
        current, over = self._current, all(self._done)
        line = status_line(
            say("Whose turn is it?"), say("Do this one alone, while your partner looks away.")
        )
        if over:
            line = status_line(say("You have both finished. Thank you!"))
        turns = tag("div", map(self._turn, self._runs, self._done), cls="turns")
        return current.page("turns", line, turns, current.onward() if over else None)

    def _turn(self, run: ClassRun, done: bool) -> Markup:
        name, route = run.pupil.name, replace(self._route, member=run.pupil.member)
        words = (
            portrait(name),
            tag("b", spoken_name(name)),
            " ",
            tag("small", "✓ ", say("done")) if done else None,
        )
        return button(words, route, enabled=not done, cls="learner")
