"""The server keeps pupils' work on lessons as one stored part for each pupil and task."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from dothall.core.pausable import finish
from dothall.lessons.lesson import Lesson, task_seed
from dothall.lessons.merging import merged
from dothall.reports.summary import Summary, Tally, added_up, is_outdated, standing, tally_of
from dothall.rooms.views import Progress
from dothall.tasks.scenes import Offering
from dothall.tasks.task import LessonTask
from dothall.work import TaskWork

# A pupil can work on one task with this many different sets of questions.
_MOST_TRIES = 6


@dataclass
class MarkedTask:
    """This holds one pupil's work on one task, with its marks."""

    work: str
    summary: Summary
    stuck: bool
    #: The pupil was last heard from at this task at this time, in seconds since 1970.
    at: int
    #: Of a pupil's tasks in one lesson, the one that they were at last has the highest order.
    order: int
    #: This has a `Tally` for each round, so that an answer needs only its own round to be marked.
    #: It is kept as JSON text, which a report can pass over quickly.
    tallies: str = "[]"
    #: These two are the work's `Offering` to the gallery.
    made: str = ""
    tried: dict[str, bool] = field(default_factory=dict)
    #: A pupil who changes partners may begin a task on other questions too. That work is kept here.
    others: list["MarkedTask"] = field(default_factory=list)

    @property
    def whole_summary(self) -> Summary:
        if not self.others:
            return self.summary
        total = added_up(one.summary for one in (self, *self.others))
        return {**total, "done": self.summary["done"]}


class PupilWork(NamedTuple):
    """This holds as much of one pupil's work on one lesson as the live screens show."""

    #: The keys are task numbers, written as text as they are in a view.
    work: dict[str, str] = {}  # noqa: RUF012
    progress: Progress | None = None
    #: The best scores and the guesses are keyed by board.
    bests: Mapping[str, int] = {}
    guesses: Mapping[str, int] = {}
    #: The keys are the tasks that add something to the gallery.
    offerings: Mapping[int, Offering] = {}

    def plus(self, task: int, marked: MarkedTask) -> "PupilWork":
        """Return a copy that includes a marked task. Tasks may be added in any order."""
        summary, before = marked.whole_summary, self.progress
        done = sorted({*(before["done"] if before else ()), *([task] if summary["done"] else ())})
        progress = Progress(
            task=task, done=done, stuck=marked.stuck, at=marked.at, order=marked.order
        )
        if before and marked.order < before["order"]:
            progress = {**before, "done": done}
        bests = {one: max(n, self.bests.get(one, 0)) for one, n in summary["bests"].items()}
        offering = Offering(marked.made, marked.tried)
        return PupilWork(
            {**self.work, str(task): marked.work},
            progress,
            {**self.bests, **bests} if bests else self.bests,
            {**self.guesses, **summary["guesses"]} if summary["guesses"] else self.guesses,
            {**self.offerings, task: offering} if any(offering) else self.offerings,
        )


#: Each key is a lesson's number, a member, and which of their tries it is.
WorkByTry = dict[tuple[int, ...], PupilWork]
NO_WORK = PupilWork()


def mark_task(
    task: LessonTask, seed: str, work: TaskWork, before: MarkedTask | None, at: int, order: int
) -> MarkedTask:
    """Mark the rounds that are new, or raise ValueError if no pupil could have done them."""
    task.check_size(work)
    rounds = TaskWork.read(before.work).rounds if before else ()
    earlier = json.loads(before.tallies) if before and not is_outdated(before.summary) else []
    known = dict(zip(enumerate(rounds), earlier, strict=False))
    tallies: list[Tally] = [
        known[number, one]
        if (number, one) in known
        else tally_of(task, finish(task.mark_round(seed, number, one)))
        for number, one in enumerate(work.rounds)
    ]
    text = json.dumps(tallies, separators=(",", ":"))
    made, tried = task.for_gallery(seed, work)
    summary, stuck = standing(task, tallies, work.source)
    return MarkedTask(str(work), summary, stuck, at, order, text, made, dict(tried))


def taken_in(
    lesson: Lesson,
    number: int,
    pupil: int,
    held: MarkedTask | None,
    sent: TaskWork,
    at: int,
    order: int,
) -> MarkedTask:
    """Merge work into what is held on the same questions, and mark it, or raise ValueError.

    `pupil` is their own seed. Of their tries on different questions, the one to carry on with is
    the first to be finished, or else the latest.
    """
    tries = {
        TaskWork.read(one.work).seed_for(pupil): replace(one, others=[])
        for one in ([held, *held.others] if held else [])
    }
    # Work with no rounds only says where the pupil is.
    questions = sent.seed_for(pupil) if sent.rounds else next(iter(tries), pupil)
    before, task = tries.get(questions), lesson.tasks[number]
    seed, kept = task_seed(lesson, questions, number), TaskWork.read(before.work if before else "0")
    work = merged(task, seed, kept, sent if sent.rounds else TaskWork(sent.edits))
    tries[questions] = latest = mark_task(task, seed, work, before, at, order)
    main = next((one for one in tries.values() if one.summary["done"]), latest)
    others = [one for one in tries.values() if one is not main and ";" in one.work]
    if len(others) >= _MOST_TRIES:
        raise ValueError("too many partners")
    return replace(main, at=at, order=order, others=others)
