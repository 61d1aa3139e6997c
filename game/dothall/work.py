"""Work is what a pupil did, with no questions or verdicts. `2;7,25|0|3;<B,A` is three tasks."""

import re
from typing import NamedTuple

LONGEST_TASK = 4000
_SHIFTS = {-1: "<", 0: "", 1: ">"}
_ROUND = r"([<>]?)((?:[A-Za-z0-9!@+=-]{1,16}(?:,|\Z))*)"


class Round(NamedTuple):
    """A round holds the answers or moves that were given in one question, puzzle or game."""

    #: This is -1 if it began in an easier version of the task, and 1 if in a harder one.
    shift: int = 0
    answers: tuple[str, ...] = ()

    def plus(self, answer: str) -> "Round":
        return self._replace(answers=(*self.answers, answer))

    def continues(self, earlier: "Round") -> bool:
        """Whether this round has all of another's answers, and perhaps more after them."""
        begins_alike = self.answers[: len(earlier.answers)] == earlier.answers
        return begins_alike and (self.shift == earlier.shift or not earlier.answers)

    def __str__(self) -> str:
        return _SHIFTS[self.shift] + ",".join(self.answers)


class TaskWork(NamedTuple):
    #: It goes up with every change, so the later of two copies is known without a clock.
    edits: int = 0
    rounds: tuple[Round, ...] = ()

    @classmethod
    def read(cls, text: str) -> "TaskWork":
        """Read one task's work, or raise ValueError."""
        if len(text) > LONGEST_TASK:
            raise ValueError("too long")
        edits, *written = text.split(";")
        found = [re.fullmatch(_ROUND, one) for one in written]
        if not (re.fullmatch(r"[0-9]{1,15}", edits) and all(found)):
            raise ValueError("not a task's work")
        rounds = (
            Round("<=>".index(one[1] or "=") - 1, tuple(one[2].split(",")) if one[2] else ())
            for one in found
            if one
        )
        return cls(int(edits), tuple(rounds))

    def with_round(self, number: int, changed: Round) -> "TaskWork":
        """Return the work with a round changed, or added after the last."""
        rounds = (*self.rounds[:number], changed, *self.rounds[number + 1 :])
        return TaskWork(self.edits + 1, rounds)

    def __str__(self) -> str:
        return ";".join((str(self.edits), *map(str, self.rounds)))


LessonWork = tuple[TaskWork, ...]


def read_work(text: str, tasks: int) -> LessonWork:
    """Read a lesson's work, or raise ValueError. Empty text means that none has been done."""
    if not text:
        return (TaskWork(),) * tasks
    if len(text) > tasks * (LONGEST_TASK + 1) or text.count("|") + 1 != tasks:
        raise ValueError("not this lesson's work")
    return tuple(map(TaskWork.read, text.split("|")))


def write_work(work: LessonWork) -> str:
    return "|".join(map(str, work))


def latest(one: LessonWork, other: LessonWork) -> LessonWork:
    """Take each task from the later of two copies of a pupil's work. The first wins a tie."""
    return tuple(max(both, key=lambda task: task.edits) for both in zip(one, other, strict=True))
