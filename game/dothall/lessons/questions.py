"""A pupil's own questions and puzzles. A task and a seed name them for ever."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from dothall.chance import Chance
from dothall.game import Puzzle
from dothall.grid import legs
from dothall.learning.attempts import Attempt, Kind, read_steps
from dothall.learning.comparing import LETTERS, SAME
from dothall.learning.exercise import Exercise
from dothall.learning.marking import tempting
from dothall.learning.mistakes import Mistake
from dothall.learning.practice import Question, make_question
from dothall.learning.quiz import Quiz
from dothall.lessons.lesson import Lesson
from dothall.lessons.tasks import TICKET, Task
from dothall.slices import Work

# Left to chance, too few questions would show these mistakes. By topic: the kind of attempt, and
# the mistake that each question in turn has to be able to show.
_TRAPS: dict[str, tuple[Kind, tuple[Mistake | None, ...]]] = {
    "longer": ("longer", ("longest-leg", "added", "longest-leg", "added", None)),
    "count": ("across", ("other-leg",)),
}
_FARTHEST_LOOK = 40
# A puzzle is slow to make, and marking makes it again. So a class shares these.
_PUZZLE_SEEDS = range(5001, 5041)
_puzzles: dict[tuple[int, int], Puzzle[Any]] = {}


def task_seed(lesson: Lesson, pupil: int, number: int) -> str:
    return f"{lesson.fingerprint}/{pupil}/{number}"


def question_for(task: Task, seed: str, number: int) -> Question:
    """Of practice or an exit ticket."""
    topics = TICKET if task.kind == "ticket" else (task.topic,) * task.amount
    topic = topics[number]
    return _dealt(topic, task.level, seed, topics[:number].count(topic))[-1]


@lru_cache(maxsize=256)
def _dealt(topic: str, level: int, seed: str, number: int) -> tuple[Question, ...]:
    """As far as that one. None repeats an earlier one's steps, if that can be helped."""
    earlier = _dealt(topic, level, seed, number - 1) if number else ()
    asked, first = [*map(_forms, earlier)], Chance(f"{seed}/{number}").below(10**6)
    kind, traps = _TRAPS.get(topic, ("sum", (None,)))
    trap = traps[number % len(traps)] if level > 1 else None

    def faults(question: Question) -> tuple[bool, int]:
        return bool(trap) and trap not in tempting(kind, question.steps), asked.count(
            _forms(question)
        )

    best = make_question(topic, level, first)
    for place in range(first + 1, first + _FARTHEST_LOOK):
        if not any(faults(best)):
            break
        best = min(best, make_question(topic, level, place), key=faults)
    return *earlier, best


def _forms(question: Question) -> list[list[int]]:
    return sorted(sorted(legs(*step)) for step in question.steps)


def puzzle_for(task: Task, seed: str, number: int) -> Work[Puzzle[Any]]:
    key = task.level, Chance(seed).shuffled(_PUZZLE_SEEDS)[number]
    if key not in _puzzles:
        assert task.game.puzzles
        _puzzles[key] = yield from task.game.puzzles.make(*key)
    return _puzzles[key]


def answered(
    question: Question, answers: Sequence[str], one_try: bool
) -> tuple[Exercise, list[Attempt]]:
    """Where these answers leave a question. Raises ValueError if they could not be given."""
    exercise, attempts = Exercise.of(question), []
    for answer in answers:
        if exercise.done or not _fits(answer, exercise):
            raise ValueError(f"{answer!r} is no answer to that.")
        if quiz := exercise.quiz:
            exercise, attempt = exercise._replace(quiz=quiz._replace(typed=answer)).keyed("Enter")
            if one_try:
                rest = Quiz(quiz.step, quiz.parts[1:])
                exercise = Exercise(question, rest, done=not rest.parts)
        else:
            exercise, attempt = exercise.answered(answer)
            exercise = exercise._replace(done=exercise.done or one_try)
        assert attempt
        attempts.append(attempt)
    return exercise, attempts


def _fits(answer: str, exercise: Exercise) -> bool:
    topic, _, grid, steps = exercise.question
    if exercise.quiz:
        return bool(re.fullmatch(r"[0-9]{1,3}", answer))
    if topic == "longer":
        return answer in ("A", "B", SAME)
    if topic == "order":
        return sorted(answer) == [*LETTERS[: len(steps)]]
    start, end = read_steps(answer)[0]
    return start == steps[0][0] and grid.holds(end)
