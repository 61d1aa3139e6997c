"""From work to marks. A tablet, a class's server and a teacher's page all use this."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from dothall.core.cache import Cache
from dothall.core.pausable import Pausable
from dothall.lab.lab import Lab
from dothall.lessons.games import MOST_GAMES, played, seat_in, wins_kept
from dothall.lessons.lesson import Lesson
from dothall.lessons.questions import answered, puzzle_for, question_for, task_seed
from dothall.lessons.tasks import Task
from dothall.questions.attempts import Attempt, write_steps
from dothall.questions.dealing import Question
from dothall.questions.marking import Mark, mark
from dothall.work import LessonWork, Round, TaskWork

#: The one answer of a task that is only to be gone through.
DONE = "done"
#: Misses of one question, or missed questions in a row, that mean a child needs someone.
STUCK = 3


class Marked(NamedTuple):
    attempt: Attempt
    mark: Mark

    @property
    def counts(self) -> bool:
        """A step that is long enough leaves no attempt, so one that is too short cannot count."""
        return not self.attempt.misses and self.attempt.kind != "refused"


class RoundResult(NamedTuple):
    """As much of a round's marks as decides whether a task is done and a pupil is stuck."""

    finished: bool
    board: str
    misses: int
    #: How many of the last answers were missed, one after another.
    in_a_row: int


class RoundMarks(NamedTuple):
    finished: bool
    marked: tuple[Marked, ...] = ()
    #: A board for one that was played out or guessed about, with its score or the guess.
    board: str = ""
    number: int = 0
    #: 0 unless it differed from the task as set.
    shift: int = 0

    @property
    def misses(self) -> int:
        return sum(not one.mark.right for one in self.marked)

    @property
    def result(self) -> RoundResult:
        lately = takewhile(lambda one: not one.mark.right, reversed(self.marked))
        return RoundResult(self.finished, self.board, self.misses, len([*lately]))


class TaskMarks(NamedTuple):
    task: Task
    rounds: tuple[RoundMarks, ...]

    @property
    def finished(self) -> int:
        """How many rounds count towards the goal."""
        return _towards_goal(self.task, self._results)

    @property
    def done(self) -> bool:
        return is_done(self.task, self._results)

    @property
    def stuck(self) -> bool:
        return is_stuck(self.task, self._results)

    @property
    def _results(self) -> list[RoundResult]:
        return [one.result for one in self.rounds]


def _towards_goal(task: Task, rounds: Sequence[RoundResult]) -> int:
    finished = [one for one in rounds if one.finished]
    return len({one.board for one in finished} if task.kind == "table" else finished)


def is_done(task: Task, rounds: Sequence[RoundResult]) -> bool:
    return _towards_goal(task, rounds) >= task.goal


def is_stuck(task: Task, rounds: Sequence[RoundResult]) -> bool:
    if is_done(task, rounds) or not rounds:
        return False
    if task.kind in ("game", "solitaire"):
        return rounds[-1].in_a_row >= STUCK
    missed = [one.misses for one in rounds[-STUCK:]]
    now = missed[-1] >= STUCK and not rounds[-1].finished
    return now or (len(missed) == STUCK and all(missed))


_known = Cache[tuple[Task, str, int, Round], RoundMarks](megabytes=4)


def mark_work(lesson: Lesson, pupil: int, work: LessonWork) -> Pausable[list[TaskMarks]]:
    """`pupil` is their seed. Raises ValueError if no pupil could have done this."""
    marks = []
    for number, (task, done) in enumerate(zip(lesson.tasks, work, strict=True)):
        marks.append((yield from mark_task(task, task_seed(lesson, pupil, number), done)))
    return marks


def mark_task(task: Task, seed: str, work: TaskWork) -> Pausable[TaskMarks]:
    check_size(task, work)
    rounds = []
    for number, one in enumerate(work.rounds):
        # Work is marked again at each answer, and only one round of it is new.
        if not (marks := _known.get(key := (task, seed, number, one))):
            marks = yield from mark_round(task, seed, number, one)
            answers = len(one.answers) + len(marks.marked)
            _known.keep(key, marks, 1500 + len(task.picture) + 300 * answers)
            yield
        rounds.append(marks)
    return TaskMarks(task, tuple(rounds))


def check_size(task: Task, work: TaskWork) -> None:
    """Raise ValueError if the work has more rounds than its task allows."""
    most = {"game": MOST_GAMES, "solitaire": 2, "table": 2 * len(task.boards) + 1}
    if len(work.rounds) > most.get(task.kind, task.goal):
        raise ValueError("too many rounds")


def mark_round(task: Task, seed: str, number: int, one: Round) -> Pausable[RoundMarks]:
    """Mark a round in the version that it began in. Raises ValueError if no pupil could do it."""
    version = task.shifted(one.shift)
    marks = yield from _mark_version(version, seed, number, one)
    return marks._replace(shift=one.shift if version != task else 0)


def _mark_version(task: Task, seed: str, number: int, one: Round) -> Pausable[RoundMarks]:
    match task.kind:
        case "practice" | "ticket":
            return _of_a_question(question_for(task, seed, number), one, task.kind == "ticket")
        case "puzzle":
            return (yield from _of_a_puzzle(task, seed, number, one))
        case "game" | "solitaire" | "table":
            return (yield from _of_a_game(task, number, one))
    match task.kind, one.answers:
        case _, ():
            return RoundMarks(False)
        case "guess", (guess,) if re.fullmatch(r"[0-9]{1,2}", guess):
            return RoundMarks(True, (), task.board, int(guess))
        case "lab", ("A" | "B" | "same" as answer,):
            attempt = Attempt("longer", write_steps(*Lab.read(task.picture).steps), answer)
            return RoundMarks(True, (Marked(attempt, mark(attempt)),))
        case "tutorial" | "lab", (answer,) if answer == DONE:
            return RoundMarks(True)
    raise ValueError(f"{one} does not answer that task.")


def _of_a_question(question: Question, one: Round, one_try: bool) -> RoundMarks:
    exercise, attempts = answered(question, one.answers, one_try)
    return RoundMarks(exercise.done, tuple(Marked(each, mark(each)) for each in attempts))


def _of_a_puzzle(task: Task, seed: str, number: int, one: Round) -> Pausable[RoundMarks]:
    _, _, position, answer = yield from puzzle_for(task, seed, number)
    if not {*one.answers} <= {*position.legal_moves()} or answer in one.answers[:-1]:
        raise ValueError(f"{one} cannot be tried in that puzzle.")
    marked = (
        Marked(Attempt("puzzle", position.code, move, misses), Mark("planning", move == answer))
        for misses, move in enumerate(one.answers)
    )
    return RoundMarks(answer in one.answers, tuple(marked))


def _of_a_game(task: Task, number: int, one: Round) -> Pausable[RoundMarks]:
    positions, attempts = played(task, one)
    last, marked = positions[-1], [Marked(attempt, mark(attempt)) for attempt in attempts]
    if last.score is not None:
        return RoundMarks(last.over, tuple(marked), last.board, last.score)
    if last.over and task.game.search:
        kept = yield from wins_kept(positions, seat_in(number))
        marked += (Marked(attempt, Mark("planning", right)) for attempt, right in kept)
    return RoundMarks(last.over, tuple(marked))
