"""The gradebook answers a teacher's requests for marks and work, from any lesson ever set."""

from collections.abc import Collection
from contextlib import suppress
from itertools import zip_longest

from dothall.lessons.lesson import task_seed
from dothall.lessons.reading import read_lesson
from dothall.reports.summary import added_up, is_outdated
from dothall.rooms.coursework import Assignment, Coursework
from dothall.rooms.parts import LESSON, WORK, Parts, part_name
from dothall.rooms.pupil_work import MarkedTask, mark_task
from dothall.rooms.replies import ListedLesson, Marks, PieceOfWork
from dothall.work import TaskWork


def parts_to_read(number: int, member: int | None = None) -> list[str]:
    """Return the prefixes of the parts to read for one assignment or, with 0, for them all."""
    if not number:
        return [LESSON, WORK]
    return [LESSON, part_name(WORK, number) if member is None else part_name(WORK, number, member)]


def mark_again(work: Coursework, parts: Parts, number: int) -> None:
    """Mark again whatever an earlier release marked in one assignment.

    A year's would hold the server up, so nothing is done for 0, and the page asks for each in turn.
    """
    for assignment in (one for one in _every(work, parts) if one.number == number):
        for key, tasks in _by_try(parts).items():
            outdated = any(is_outdated(task.summary) for task in tasks.values())
            if outdated and key == assignment.key_of(member := key[1]):
                with suppress(ValueError, IndexError):
                    _mark_again(assignment, member, tasks, parts)


def _mark_again(
    assignment: Assignment, member: int, tasks: dict[int, MarkedTask], parts: Parts
) -> None:
    """Store all of a pupil's tasks or none, since one of them may carry the marks of the rest."""
    lesson, marked = read_lesson(assignment.lesson), {}
    for number, old in tasks.items():
        done = TaskWork.read(old.work)
        seed = task_seed(lesson, done.seed_for(assignment.seed_of(member)), number)
        marked[number] = mark_task(lesson.tasks[number], seed, done, None, old.at, old.order)
    for number, task in marked.items():
        parts.put(part_name(WORK, *assignment.key_of(member), number), task)


def marks_of(work: Coursework, parts: Parts, pupils: Collection[int], number: int) -> Marks:
    """List every assignment, and give the marks of one or, with 0, of them all."""
    every, done = _every(work, parts), _by_try(parts)
    return Marks(
        lessons=[
            ListedLesson(number=one.number, lesson=one.lesson, set_at=one.set_at, pupils=one.pupils)
            for one in every
        ],
        by_lesson={
            str(one.number): {
                str(pupil): added_up(task.whole_summary for task in tasks.values())
                for pupil in pupils
                if (tasks := done.get(one.key_of(pupil)))
            }
            for one in every
            if number in (0, one.number)
        },
    )


def work_of(work: Coursework, parts: Parts, number: int, member: int) -> list[PieceOfWork]:
    done, pieces = _by_try(parts), []
    for one in _every(work, parts):
        if number in (0, one.number) and (tasks := done.get(one.key_of(member))):
            size = len(read_lesson(one.lesson).tasks)
            tries = ([tasks[n], *tasks[n].others] if n in tasks else [] for n in range(size))
            for layer in zip_longest(*tries):
                text = "|".join(task.work if task else "0" for task in layer)
                pieces.append(PieceOfWork(lesson=one.lesson, seed=one.seed_of(member), work=text))
    return pieces


def _every(work: Coursework, parts: Parts) -> list[Assignment]:
    filed = (assignment for _, assignment in parts.every(Assignment))
    return sorted([*filed, *work.in_hand], key=lambda one: one.number)


def _by_try(parts: Parts) -> dict[tuple[int, ...], dict[int, MarkedTask]]:
    found: dict[tuple[int, ...], dict[int, MarkedTask]] = {}
    for numbers, marked in parts.every(MarkedTask):
        found.setdefault(numbers[:-1], {})[numbers[-1]] = marked
    return found
