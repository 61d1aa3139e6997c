"""What a teacher asks of all the lessons that her class has been set."""

from collections.abc import Sequence

from dothall.rooms.history import Past
from dothall.rooms.replies import Listed, Marks, PieceOfWork
from dothall.rooms.roll import Assignment, Roll


def marks_of(roll: Roll, history: Sequence[Past], number: int) -> Marks:
    """Of one assignment or, with 0, of them all. One that was closed with no work is left out."""
    every = [
        one
        for one in _every(roll, history)
        if one.efforts or one.mode != "closed" or one.number == number
    ]
    return Marks(
        lessons=[Listed(number=one.number, lesson=one.lesson, set_at=one.set_at) for one in every],
        by_lesson={
            str(one.number): {str(member): effort.summary for member, effort in one.efforts.items()}
            for one in every
            if number in (0, one.number)
        },
    )


def work_of(roll: Roll, history: Sequence[Past], number: int, member: int) -> list[PieceOfWork]:
    return [
        PieceOfWork(lesson=one.lesson, seed=one.seed_of(member), work=one.efforts[member].work)
        for one in _every(roll, history)
        if number in (0, one.number) and member in one.efforts
    ]


def _every(roll: Roll, history: Sequence[Past]) -> list[Assignment]:
    filed = [past.assignment for past in history if past.assignment]
    return sorted([*filed, *roll.assignments], key=lambda one: one.number)
