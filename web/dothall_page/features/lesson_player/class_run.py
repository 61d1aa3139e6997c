"""A pupil in a class, or two who share a tablet, work on a lesson whose work the server keeps."""

from collections.abc import Sequence

from dothall.lessons.reading import read_lesson
from dothall.lessons.votes import Vote, new_vote, vote_in_round, votes_in
from dothall.rooms.views import AssignmentView
from dothall.work import SHARED, TaskWork
from dothall_page.features.lesson_player.lesson_run import LessonRun
from dothall_page.routing import SharedState
from dothall_page.state.lesson_work import class_work_name
from dothall_page.state.room.partners import PupilHere, pupils_at


class ClassRun(LessonRun):
    """This is one pupil's run. The browser keeps their work only until the server has it too."""

    in_class = True

    def __init__(self, shared: SharedState, number: int, pupil: PupilHere) -> None:
        assert shared.session
        assert shared.outbox
        self._session, self._outbox = shared.session, shared.outbox
        self._number, self.pupil = number, pupil
        self._assignment: AssignmentView = pupil.assignments[str(number)]
        lesson, seed = read_lesson(self._assignment["lesson"]), self._assignment["seed"]
        name = class_work_name(self._session.code, number, seed)
        super().__init__(lesson, seed, shared.saves.class_work, name)

    def refresh(self) -> None:
        """A task's work here is carried on until it has been sent, and then the server's is."""
        here = (one for one in pupils_at(self._session.view) if one.member == self.pupil.member)
        pupil = next(here, None)
        assignment = pupil.assignments.get(str(self._number)) if pupil else None
        if not (pupil and assignment and assignment["seed"] == self.seed):
            return
        unsent, received = self._store.tasks(self._name), assignment["work"]
        self.work = tuple(
            unsent.get(task) or TaskWork.read(received.get(str(task), "0"))
            for task in range(len(self.work))
        )
        self._assignment, self.unsent, self.shift = assignment, bool(unsent), pupil.shift
        self.pace, self.revealed = assignment["pace"], assignment["revealed"]
        self.bests = assignment["bests"]
        self.gallery = {int(task): each for task, each in assignment["gallery"].items()}
        vote = self.vote_on(self.pace - 1)
        self.owes_a_vote = bool(
            self.pace
            and self.lesson.tasks[self.pace - 1].is_a_vote
            and not (
                vote["revealed"]
                or vote_in_round(votes_in(self.work[self.pace - 1]), vote["rounds"] - 1)
            )
        )

    @property
    def is_live(self) -> bool:
        return self._assignment["mode"] == "live"

    def has_finished(self, task: int) -> bool:
        progress = self._assignment["progress"].get(str(self.pupil.member))
        return bool(progress and task in progress["done"])

    def vote_on(self, task: int) -> Vote:
        """Return how far a vote has got. Only a live lesson holds its answer back."""
        vote = self._assignment["votes"].get(str(task), new_vote())
        return vote if self.is_live else {**vote, "revealed": True}

    def open(self, task: int) -> None:
        self._outbox.send(self._number, [self.pupil.member], task)

    def keep(self, task: int, work: TaskWork) -> None:
        self.work = (*self.work[:task], work, *self.work[task + 1 :])
        self._store.keep_task(self._name, task, work)
        self.open(task)


class PairRun(LessonRun):
    """Two pupils answer one set of questions together, and each is given the work, as shared."""

    in_class = True

    def __init__(self, shared: SharedState, both: Sequence[ClassRun]) -> None:
        self._both = both
        super().__init__(both[0].lesson, both[0].seed, shared.saves.class_work)

    def refresh(self) -> None:
        for run in self._both:
            run.refresh()
        first = self._both[0]
        self.work = tuple(map(self._together, range(len(self.work))))
        self.pace, self.revealed, self.bests = first.pace, first.revealed, first.bests
        self.gallery, self.shift = first.gallery, min(run.shift for run in self._both)
        self.unsent = any(run.unsent for run in self._both)
        self.owes_a_vote = any(run.owes_a_vote for run in self._both)

    def _together(self, task: int) -> TaskWork:
        """Return the work that the two carry on with, which is the furthest that is unfinished.

        A task that they take in turn is only as far on as the one who has done less of it.
        """

        def progress(run: ClassRun) -> tuple[bool, int]:
            work = run.work[task]
            return bool(work.source), sum(len(one.answers) for one in work.rounds)

        runs = [run for run in self._both if not run.has_finished(task)] or self._both
        lead = (min if self.lesson.tasks[task].is_taken_in_turn else max)(runs, key=progress)
        return lead.work[task]._replace(source=SHARED, seed=lead.work[task].seed_for(lead.seed))

    @property
    def other_try(self) -> None:
        return None

    def open(self, task: int) -> None:
        for run in self._both:
            run.open(task)

    def keep(self, task: int, work: TaskWork) -> None:
        self.work = (*self.work[:task], work, *self.work[task + 1 :])
        for run in self._both:
            run.keep(task, work)

    def start_again(self, task: int) -> None:
        for run in self._both:
            run.start_again(task)
        self.refresh()
