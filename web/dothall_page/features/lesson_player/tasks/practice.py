"""The pupil answers a set number of their own questions, for practice or as an exit ticket."""

from dothall.core.words import say
from dothall.questions.attempts import Attempt
from dothall.questions.marking import mark
from dothall.questions.question import Exercise, answered
from dothall.tasks.kinds.practice import QuestionsTask
from dothall_page.actions import Action
from dothall_page.board.answering import NextQuestion, answering
from dothall_page.board.cursor import Cursor
from dothall_page.features.lesson_player.current_task import CurrentTask
from dothall_page.features.lesson_player.task_screen import TASK_SCREENS, TaskScreen
from dothall_page.routing import Region, Visit
from dothall_page.widgets.controls import tool


@TASK_SCREENS.register(QuestionsTask)
class QuestionsScreen(TaskScreen[QuestionsTask]):
    def __init__(self, visit: Visit, current: CurrentTask[QuestionsTask]) -> None:
        super().__init__(visit, current)
        self._cursor = Cursor(self._display)

    def _resume(self) -> None:
        """Go to the first unfinished question, since merged work may have later ones done."""
        for number in range(self._task.goal):
            if not (exercise := self._go_to_exercise(number)).done:
                break
        self._show(exercise)

    def _go_to_exercise(self, number: int) -> Exercise:
        question = self._go_to(number).question(self._current.seed, number)
        return answered(question, self._round.answers, self._task.one_try)[0]

    def _show(self, exercise: Exercise) -> None:
        self._part = self._answering = answering(exercise, self._cursor, self._took)

    def act(self, action: Action) -> None:
        if isinstance(action, NextQuestion):
            self._resume()
        else:
            super().act(action)

    def _took(self, attempt: Attempt) -> None:
        self._keep(attempt.answer, mark(attempt).right, attempt.misses)
        if self._task.one_try:
            self._show(self._go_to_exercise(self._number))

    def view(self) -> Region:
        current, done = self._current, self._answering.exercise.done
        if done and self._task.one_try:
            return current.thanks(self._number + 1)
        progress = say(
            "Question {number} of {count}", number=self._number + 1, count=current.task.goal
        )
        advice = "" if self._number else current.words
        following = tool(say("Next"), NextQuestion(), "next", cls="main")
        return self._answering.stage(
            "questions",
            current.task.title,
            self._settings.draw_options,
            top=[current.badge(progress)],
            onward=[current.onward() if self._last else following],
            way_out=current.out,
            praise=say("Yes! That task is done.") if done and self._last else "",
            advice=advice or (say("You have one try, so take care.") if self._task.one_try else ""),
        )
