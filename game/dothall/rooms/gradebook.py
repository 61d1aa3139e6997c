"""What a teacher asks of all the lessons that her class has been set."""

from collections.abc import Collection

from dothall.lessons.reading import read_lesson
from dothall.reports.summary import added_up
from dothall.rooms.coursework import Assignment, Coursework
from dothall.rooms.efforts import Answered
from dothall.rooms.papers import LESSON, WORK, Papers, named
from dothall.rooms.replies import Listed, Marks, PieceOfWork


def papers_for(number: int, member: int | None = None) -> list[str]:
    """What has to be read for one assignment or, with 0, for them all."""
    if not number:
        return [LESSON, WORK]
    return [LESSON, named(WORK, number) if member is None else named(WORK, number, member)]


def marks_of(work: Coursework, papers: Papers, pupils: Collection[int], number: int) -> Marks:
    """List every assignment, and give the marks of one or, with 0, of them all."""
    every, done = _every(work, papers), _by_try(papers)
    return Marks(
        lessons=[Listed(number=one.number, lesson=one.lesson, set_at=one.set_at) for one in every],
        by_lesson={
            str(one.number): {
                str(pupil): added_up(task.summary for task in tasks.values())
                for pupil in pupils
                if (tasks := done.get(one.key_of(pupil)))
            }
            for one in every
            if number in (0, one.number)
        },
    )


def work_of(work: Coursework, papers: Papers, number: int, member: int) -> list[PieceOfWork]:
    done, pieces = _by_try(papers), []
    for one in _every(work, papers):
        if number in (0, one.number) and (tasks := done.get(one.key_of(member))):
            size = len(read_lesson(one.lesson).tasks)
            text = "|".join(tasks[n].work if n in tasks else "0" for n in range(size))
            pieces.append(PieceOfWork(lesson=one.lesson, seed=one.seed_of(member), work=text))
    return pieces


def _every(work: Coursework, papers: Papers) -> list[Assignment]:
    filed = (assignment for _, assignment in papers.every(Assignment))
    return sorted([*filed, *work.in_hand], key=lambda one: one.number)


def _by_try(papers: Papers) -> dict[tuple[int, ...], dict[int, Answered]]:
    found: dict[tuple[int, ...], dict[int, Answered]] = {}
    for numbers, answered in papers.every(Answered):
        found.setdefault(numbers[:-1], {})[numbers[-1]] = answered
    return found
