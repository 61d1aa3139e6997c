"""Work is what a pupil did, with no questions or verdicts. `2;7,25|0|3;<B,A` is three tasks."""

import re
from typing import NamedTuple

LONGEST_TASK = 4000
#: Work may have been done by two pupils on one tablet, or typed in from a printed sheet.
SHARED, PAPER = "shared", "paper"
_SOURCES = {"s": SHARED, "p": PAPER, None: ""}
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
    #: Work that is `SHARED` or from `PAPER` answers the questions of this seed, not of its pupil's.
    source: str = ""
    seed: int = 0

    @classmethod
    def read(cls, text: str) -> "TaskWork":
        """Read one task's work, or raise ValueError."""
        if len(text) > LONGEST_TASK:
            raise ValueError("too long")
        first, *written = text.split(";")
        head = re.fullmatch(r"([0-9]{1,15})(?:([sp])([0-9]{1,15}))?", first)
        found = [re.fullmatch(_ROUND, one) for one in written]
        if not (head and all(found)):
            raise ValueError("not a task's work")
        rounds = (
            Round("<=>".index(one[1] or "=") - 1, tuple(one[2].split(",")) if one[2] else ())
            for one in found
            if one
        )
        return cls(int(head[1]), tuple(rounds), _SOURCES[head[2]], int(head[3] or 0))

    def seed_for(self, pupil: int) -> int:
        """Return the seed whose questions this answers, given the seed of its pupil."""
        return self.seed if self.source else pupil

    def with_rounds(self, rounds: tuple[Round, ...]) -> "TaskWork":
        return self._replace(edits=self.edits + 1, rounds=rounds)

    def with_round(self, number: int, changed: Round) -> "TaskWork":
        """Return the work with a round changed or added, and with empty ones in any gap."""
        gap = (Round(),) * (number - len(self.rounds))
        return self.with_rounds((*self.rounds[:number], *gap, changed, *self.rounds[number + 1 :]))

    def __str__(self) -> str:
        source = f"{self.source[0]}{self.seed}" if self.source else ""
        return ";".join((f"{self.edits}{source}", *map(str, self.rounds)))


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
