"""A pupil's answers to a printed closing check are kept as an ordinary hand-in code.

The code's pupil is a number that no browser's seed can be, and its work has the sheet's seed.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple, Self

from dothall.lessons.hand_in import HandIn
from dothall.lessons.lesson import Lesson, task_seed
from dothall.tasks.one_try import Blank
from dothall.work import PAPER, Round, TaskWork, read_work, write_work

PAPER_PUPILS = range(10**11, 10**12)


class PaperSheet(NamedTuple):
    """The lesson must have a closing check."""

    lesson: Lesson
    seed: int
    #: These answer the check's first blanks, in order.
    answers: tuple[str, ...] = ()

    @classmethod
    def read(cls, lesson: Lesson, code: str) -> Self:
        work = read_work(HandIn.read(code).work, len(lesson.tasks))[_place_of_check(lesson)]
        return cls(lesson, work.seed, tuple(each for one in work.rounds for each in one.answers))

    @property
    def number(self) -> int:
        """This is the set number in its heading."""
        return self.seed // len(self.lesson.sheet_letters)

    @property
    def letter(self) -> str:
        return self.lesson.sheet_letters[self.seed % len(self.lesson.sheet_letters)]

    @property
    def questions(self) -> Sequence[Sequence[Blank]]:
        return _questions(self.lesson, self.seed)

    @property
    def blanks(self) -> list[Blank]:
        return [blank for question in self.questions for blank in question]

    def with_answer(self, place: int, answer: str) -> Self:
        """Give the next answer, or change an earlier one."""
        return self._replace(answers=(*self.answers[:place], answer, *self.answers[place + 1 :]))

    def code(self, pupil: int) -> str:
        left = iter(self.answers)
        rounds = (Round(0, tuple(islice(left, len(one)))) for one in self.questions)
        begun = tuple(one for one in rounds if one.answers)
        work = [TaskWork()] * len(self.lesson.tasks)
        work[_place_of_check(self.lesson)] = TaskWork(len(self.answers), begun, PAPER, self.seed)
        return HandIn(self.lesson.fingerprint, pupil, False, write_work(tuple(work))).code


def _place_of_check(lesson: Lesson) -> int:
    return max(place for place, task in enumerate(lesson.tasks) if task == lesson.closing_check)


@lru_cache(maxsize=16)
def _questions(lesson: Lesson, seed: int) -> list[Sequence[Blank]]:
    check, own = lesson.closing_check, task_seed(lesson, seed, _place_of_check(lesson))
    assert check
    return [check.blanks(own, number) for number in range(check.goal)]
