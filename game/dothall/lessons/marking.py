"""Mark a pupil's work on a lesson, in the same way on a tablet and on a teacher's page."""

from typing import NamedTuple

from dothall.core.cache import Cache
from dothall.core.pausable import Pausable
from dothall.lessons.lesson import Lesson, task_seed
from dothall.tasks.one_try import OneTryTask
from dothall.tasks.task import LessonTask, RoundMarks
from dothall.work import PAPER, LessonWork, Round, TaskWork


class TaskMarks(NamedTuple):
    task: LessonTask
    rounds: tuple[RoundMarks, ...]
    #: This is the work's `source`.
    source: str = ""

    @property
    def finished(self) -> int:
        """This many rounds count towards the goal."""
        return self.task.progress([one.board for one in self.rounds if one.finished])

    @property
    def done(self) -> bool:
        return self.finished >= self.task.goal

    @property
    def earned(self) -> int:
        """A gradebook gives this many points, out of the task's goal."""
        if self.task.marks_every_answer and self.task.is_assessed:
            return sum(one.finished and not one.misses for one in self.rounds[: self.task.goal])
        return min(self.finished, self.task.goal)


_known = Cache[tuple[LessonTask, str, int, Round], RoundMarks](megabytes=4)


def mark_work(lesson: Lesson, pupil: int, work: LessonWork) -> Pausable[list[TaskMarks]]:
    """Mark work, given its pupil's seed, or raise ValueError if nobody could have done it."""
    marks = []
    for number, (task, done) in enumerate(zip(lesson.tasks, work, strict=True)):
        seed = task_seed(lesson, done.seed_for(pupil), number)
        marks.append((yield from mark_task(task, seed, done)))
    return marks


def mark_task(task: LessonTask, seed: str, work: TaskWork) -> Pausable[TaskMarks]:
    task.check_size(work)
    if work.source == PAPER and isinstance(task, OneTryTask):
        marks_of = (task.mark_paper(seed, number, one) for number, one in enumerate(work.rounds))
        return TaskMarks(task, tuple(marks_of), PAPER)
    rounds = []
    for number, one in enumerate(work.rounds):
        # Work is marked again at each answer, and only one round of it is new.
        if not (marks := _known.get(key := (task, seed, number, one))):
            marks = yield from task.mark_round(seed, number, one)
            answers = len(one.answers) + len(marks.marked)
            _known.keep(key, marks, 1500 + len(repr(task)) + 300 * answers)
            yield
        rounds.append(marks)
    return TaskMarks(task, tuple(rounds), work.source)
