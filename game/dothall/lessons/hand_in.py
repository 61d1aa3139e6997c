"""Where there is no server, a pupil hands in their work as a code like `DOT1-…-END`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from dothall.core.errors import BadCode
from dothall.core.packing import pack, unpack
from dothall.core.words import say
from dothall.lessons.lesson import Lesson
from dothall.lessons.marking import TaskMarks
from dothall.work import LessonWork, Round, TaskWork, write_work

VERSION = 1
LONGEST_CODE = 1000
#: A learning platform has room for a longer code, but none is as long as this.
LONGEST_READ = 100_000


class HandIn(NamedTuple):
    #: This is the lesson's fingerprint.
    lesson: str
    #: This is the pupil's seed, which lasts from lesson to lesson in their browser.
    pupil: int
    #: Whether some first tries had to be left out.
    trimmed: bool
    work: str

    @classmethod
    def read(cls, code: str) -> "HandIn":
        """Read a code, or raise BadCode."""
        code = code.upper() if len(code) <= LONGEST_READ else ""
        found = re.fullmatch(r"DOT([0-9]{1,4})-([A-Z2-7]+)(?:-(?:END|EN|E)?)?", code)
        if found and int(found[1]) > VERSION:
            raise BadCode(say("It is from a newer Dot Hall."))
        try:
            lesson, pupil, trimmed, work = unpack(found[2] if found else "").split(" ")
            return cls(lesson, int(pupil[:12]), trimmed == "1", work)
        except ValueError:
            raise BadCode(say("It is damaged or cut short.")) from None

    @property
    def code(self) -> str:
        return (
            f"DOT{VERSION}-{pack(f'{self.lesson} {self.pupil} {self.trimmed:d} {self.work}')}-END"
        )


def hand_in_code(
    lesson: Lesson,
    pupil: int,
    work: LessonWork,
    marks: Sequence[TaskMarks],
    longest_code: int = LONGEST_CODE,
) -> str:
    """Write the code. To fit, it drops repeated misses first, and then the longest tasks' ends."""

    def code(tasks: Sequence[TaskWork], trimmed: bool = False) -> str:
        return HandIn(lesson.fingerprint, pupil, trimmed, write_work(tuple(tasks))).code

    if len(whole := code(work)) <= longest_code:
        return whole
    tasks, trimmed = [*map(_first_tries, work, marks)], False
    while len(code(tasks, trimmed)) > longest_code:
        longest = max(range(len(tasks)), key=lambda n: _spare(tasks[n], marks[n]))
        tasks[longest], trimmed = tasks[longest]._replace(rounds=tasks[longest].rounds[:-1]), True
    return code(tasks, trimmed)


def _spare(work: TaskWork, marks: TaskMarks) -> tuple[bool, int]:
    """Rank a task by how well it can spare a round. Rounds past its goal go first."""
    return len(work.rounds) > marks.task.goal, sum(len(str(one)) + 1 for one in work.rounds)


def _first_tries(work: TaskWork, marks: TaskMarks) -> TaskWork:
    if not marks.task.marks_every_answer:
        return work
    rounds = (
        Round(
            one.shift,
            tuple(each.attempt.answer for each in marked.marked if each.counts or each.mark.right),
        )
        for one, marked in zip(work.rounds, marks.rounds, strict=True)
    )
    return work._replace(rounds=tuple(rounds))
