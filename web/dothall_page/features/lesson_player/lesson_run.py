"""A run is one pupil's way through one lesson: on their own, in a class, or only as a trial."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from dothall.core.pausable import Pausable
from dothall.core.words import phrase, say
from dothall.lessons.lesson import Lesson, task_seed
from dothall.lessons.marking import TaskMarks, mark_task
from dothall.lessons.reading import read_lesson
from dothall.work import LessonWork, TaskWork, latest, read_work
from dothall_page.features.lesson_player.routes import (
    ClassLessonRoute,
    HandInRoute,
    InLesson,
    LessonRoute,
    TryLessonRoute,
)
from dothall_page.routing import SharedState
from dothall_page.state.lesson_work import WorkStore, is_open

if TYPE_CHECKING:
    from dothall.rooms.views import AssignmentView, GalleryEntry, RollView


class LessonRun:
    #: Whether there is a class, whose scores and teacher count.
    in_class = False
    about_other_try = phrase("You began this lesson on two tablets. Both tries are kept.")

    def __init__(self, lesson: Lesson, seed: int, store: WorkStore, name: str = "") -> None:
        self.lesson, self.seed = lesson, seed
        self._store, self._name = store, name or f"{lesson.fingerprint}.{seed}"
        self.work: LessonWork = read_work("", len(lesson.tasks))
        #: In a class, these come from the `AssignmentView`.
        self.shift = self.pace = self.revealed = 0
        self.bests: dict[str, int] = {}
        self.gallery: dict[int, list[GalleryEntry]] = {}
        #: Whether someone here has yet to vote, in the round that is open at the teacher's pace.
        self.owes_a_vote = False
        #: Whether some of the work has yet to reach the teacher.
        self.unsent = False
        self.refresh()

    def refresh(self) -> None:
        """Take in what another tab, another tablet or the teacher has done."""
        self.work = latest(self._store.read(self._name, len(self.work)), self.work)

    @property
    def delivered(self) -> bool:
        """Whether the work goes to the teacher by itself, with no code to hand in."""
        return self.in_class

    @property
    def receipt(self) -> str:
        """This tells a pupil who has finished how far their work has got, if it is delivered."""
        if self.unsent:
            return say("Stay on this page, and your work will be sent.")
        return say("Your teacher has your work.")

    @property
    def other_try(self) -> int | None:
        """This is the seed of another try at the lesson, if one was begun on another tablet."""
        others = sorted({*self._store.seeds_of(self.lesson.fingerprint)} - {self.seed})
        return next((seed for seed in others if seed > self.seed), others[0] if others else None)

    def change_to(self, seed: int) -> None:
        """Have the lesson open with the work under that seed from now on."""
        self._store.choose_seed(self.lesson.fingerprint, seed)

    def seed_of(self, task: int) -> str:
        return task_seed(self.lesson, self.work[task].seed_for(self.seed), task)

    def open(self, task: int) -> None:
        """Tell the class, if there is one, that the pupil has come to a task."""

    def keep(self, task: int, work: TaskWork) -> None:
        self.work = (*self.work[:task], work, *self.work[task + 1 :])
        self._store.keep(self._name, self.work)

    def marks(self) -> Pausable[list[TaskMarks]]:
        """Mark the work. A task whose stored work cannot be followed starts again."""
        marks = []
        for number, task in enumerate(self.lesson.tasks):
            try:
                marks.append((yield from mark_task(task, self.seed_of(number), self.work[number])))
            except ValueError:
                self.start_again(number)
                marks.append(TaskMarks(task, ()))
        return marks

    def start_again(self, task: int) -> None:
        self._store.set_aside(self._name)
        self.keep(task, self.work[task].with_rounds(()))


class ProjectedRun(LessonRun):
    """A teacher tries a task. While her class is at that lesson, she sees their table."""

    def __init__(
        self, lesson: Lesson, seed: int, store: WorkStore, roll: Callable[[], "RollView | None"]
    ) -> None:
        self._roll = roll
        super().__init__(lesson, seed, store)

    def refresh(self) -> None:
        super().refresh()
        roll = self._roll()
        for one in roll["assignments"].values() if roll else ():
            if one["mode"] != "closed" and read_lesson(one["lesson"]) == self.lesson:
                self.in_class, self.bests, self.revealed = True, one["bests"], one["revealed"]


def open_assignment(route: ClassLessonRoute, shared: SharedState) -> "AssignmentView | None":
    """Return the assignment that a route names, if the pupil may work on it now."""
    session = shared.session
    if not (session and session.roll) or session.teaching:
        return None
    from dothall_page.state.room.partners import assignments_at

    assignment = assignments_at(session.view).get(str(route.number))
    return assignment if assignment and is_open(assignment, session.roll) else None


def lesson_of(route: InLesson, shared: SharedState) -> Lesson | None:
    """Return the lesson that a route opens, or raise BadCode if its code cannot be read."""
    if isinstance(route, LessonRoute | HandInRoute | TryLessonRoute):
        return read_lesson(route.lesson)
    assignment = open_assignment(route, shared) if isinstance(route, ClassLessonRoute) else None
    return read_lesson(assignment["lesson"]) if assignment else None
