"""Practice and the exit ticket: a set number of the pupil's own questions."""

from dothall.core.words import say
from dothall.lessons.questions import answered, question_for
from dothall.questions.attempts import Attempt
from dothall.questions.marking import mark
from dothall_page.actions import Action
from dothall_page.board.answering import Answering, NextQuestion
from dothall_page.board.cursor import Cursor
from dothall_page.board.exercise_stage import exercise_stage
from dothall_page.features.lesson_player.current_task import CurrentTask
from dothall_page.features.lesson_player.task_screen import TaskScreen
from dothall_page.routing.regions import Region
from dothall_page.routing.screen import Visit
from dothall_page.widgets.controls import art, tool
from dothall_page.widgets.stage import status_line


class QuestionsScreen(TaskScreen):
    def __init__(self, visit: Visit, current: CurrentTask) -> None:
        super().__init__(visit, current)
        self._cursor, self._one_try = Cursor(self._display), current.task.kind == "ticket"

    def _take_up(self) -> None:
        """Go to the first unfinished question, since merged work may have later ones done."""
        for number in range(self._current.task.goal):
            self._ask(number)
            if not self._answering.exercise.done:
                break

    def _ask(self, number: int) -> None:
        current = self._current
        self._number, self._round = number, current.round(number)
        question = question_for(current.task.shifted(self._round.shift), current.seed, number)
        exercise, _ = answered(question, self._round.answers, self._one_try)
        self._part = self._answering = Answering(exercise, self._cursor, self._took)

    @property
    def _last(self) -> bool:
        return self._number + 1 == self._current.task.goal

    def act(self, action: Action) -> None:
        if isinstance(action, NextQuestion):
            self._take_up()
        else:
            super().act(action)

    def _took(self, attempt: Attempt) -> None:
        misses = None if mark(attempt).right else attempt.misses
        self._round = self._current.tried(self._number, self._round, attempt.answer, misses)
        self._up_to_date()
        if self._one_try:
            self._take_up()

    def view(self) -> Region:
        current, done = self._current, self._answering.exercise.done
        if done and self._one_try:
            thanks = status_line(say("That was the last question. Thank you!"))
            return current.page("task-done", thanks, art("star"), current.onward())
        progress = say(
            "Question {number} of {count}", number=self._number + 1, count=current.task.goal
        )
        advice = "" if self._number else current.words
        following = tool(say("Next"), NextQuestion(), "next", cls="main")
        return exercise_stage(
            "questions",
            current.task.title,
            self._answering,
            self._settings.draw_options,
            top=[current.badge(progress)],
            onward=[current.onward() if self._last else following],
            way_out=current.out,
            praise=say("Yes! That task is done.") if done and self._last else "",
            advice=advice or (say("You have one try, so take care.") if self._one_try else ""),
        )
