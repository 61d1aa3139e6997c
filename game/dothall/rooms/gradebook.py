"""The gradebook answers a teacher's requests for marks and work, from any lesson ever set."""

from collections.abc import Collection

from dothall.lessons.reading import read_lesson
from dothall.reports.summary import added_up
from dothall.rooms.coursework import Assignment, Coursework
from dothall.rooms.parts import LESSON, WORK, Parts, part_name
from dothall.rooms.pupil_work import MarkedTask
from dothall.rooms.replies import ListedLesson, Marks, PieceOfWork


def parts_to_read(number: int, member: int | None = None) -> list[str]:
    """Return the prefixes of the parts to read for one assignment or, with 0, for them all."""
    if not number:
        return [LESSON, WORK]
    return [LESSON, part_name(WORK, number) if member is None else part_name(WORK, number, member)]


def marks_of(work: Coursework, parts: Parts, pupils: Collection[int], number: int) -> Marks:
    """List every assignment, and give the marks of one or, with 0, of them all."""
    every, done = _every(work, parts), _by_try(parts)
    return Marks(
        lessons=[
            ListedLesson(number=one.number, lesson=one.lesson, set_at=one.set_at) for one in every
        ],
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


def work_of(work: Coursework, parts: Parts, number: int, member: int) -> list[PieceOfWork]:
    done, pieces = _by_try(parts), []
    for one in _every(work, parts):
        if number in (0, one.number) and (tasks := done.get(one.key_of(member))):
            size = len(read_lesson(one.lesson).tasks)
            text = "|".join(tasks[n].work if n in tasks else "0" for n in range(size))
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
