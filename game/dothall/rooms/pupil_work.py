"""The server keeps pupils' work on lessons as one stored part for each pupil and task."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from dothall.core.pausable import finish
from dothall.reports.summary import Summary, Tally, is_outdated, standing, tally_of
from dothall.rooms.views import Progress
from dothall.tasks.task import LessonTask
from dothall.work import TaskWork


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


class PupilWork(NamedTuple):
    """This holds as much of one pupil's work on one lesson as the live screens show."""

    #: The keys are task numbers, written as text as they are in a view.
    work: Mapping[str, str] = {}
    progress: Progress | None = None
    #: The best scores and the guesses are keyed by board.
    bests: Mapping[str, int] = {}
    guesses: Mapping[str, int] = {}

    def plus(self, task: int, marked: MarkedTask) -> "PupilWork":
        """Return a copy that includes a marked task. Tasks may be added in any order."""
        summary, before = marked.summary, self.progress
        done = sorted({*(before["done"] if before else ()), *([task] if summary["done"] else ())})
        progress = Progress(
            task=task, done=done, stuck=marked.stuck, at=marked.at, order=marked.order
        )
        if before and marked.order < before["order"]:
            progress = {**before, "done": done}
        bests = {one: max(n, self.bests.get(one, 0)) for one, n in summary["bests"].items()}
        return PupilWork(
            {**self.work, str(task): marked.work},
            progress,
            {**self.bests, **bests} if bests else self.bests,
            {**self.guesses, **summary["guesses"]} if summary["guesses"] else self.guesses,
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
    return MarkedTask(str(work), *standing(task, tallies, work.source), at, order, text)
