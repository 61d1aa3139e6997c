"""A pupil's own questions and puzzles. A task and a seed name them for ever."""

import re
import sys
from array import array
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from dothall.core.cache import Cache
from dothall.core.chance import Chance
from dothall.core.game import Puzzle
from dothall.core.grid import legs
from dothall.core.pausable import Pausable
from dothall.lessons.lesson import Lesson
from dothall.lessons.tasks import TICKET, Task
from dothall.questions.attempts import Attempt, Kind, read_steps
from dothall.questions.comparing import LETTERS, SAME
from dothall.questions.dealing import Question, make_question
from dothall.questions.exercise import Exercise
from dothall.questions.marking import tempting
from dothall.questions.mistakes import Mistake
from dothall.questions.quiz import Quiz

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


class _Hand(NamedTuple):
    """The questions on one topic that a pupil has been dealt so far, in as few bytes as will do."""

    #: Each one's seed for `make_question`.
    places: "array[int]"
    forms: list[str]


# There is room for 20,000 pupils.
_hands = Cache[str, _Hand](megabytes=14)
_HAND_BYTES = 700
# A question is made to choose it, and again to ask it or to mark each answer.
_made = lru_cache(maxsize=64)(make_question)


def task_seed(lesson: Lesson, pupil: int, number: int) -> str:
    return f"{lesson.fingerprint}/{pupil}/{number}"


def question_for(task: Task, seed: str, number: int) -> Question:
    """Of practice or an exit ticket."""
    topics = TICKET if task.kind == "ticket" else (task.topic,) * task.amount
    topic = topics[number]
    key, turn = f"{topic}/{task.level}/{seed}", topics[:number].count(topic)
    if not (hand := _hands.get(key)):
        _hands.keep(key, hand := _Hand(array("I"), []), _HAND_BYTES)
    while len(hand.places) <= turn:
        place = _next_place(topic, task.level, seed, hand.forms)
        hand.places.append(place)
        hand.forms.append(sys.intern(_forms(_made(topic, task.level, place))))
    return _made(topic, task.level, hand.places[turn])


def _next_place(topic: str, level: int, seed: str, asked: Sequence[str]) -> int:
    """Choose the next question. It repeats none of the forms asked, if that can be helped."""
    first = Chance(f"{seed}/{len(asked)}").below(10**6)
    kind, traps = _TRAPS.get(topic, ("sum", (None,)))
    trap = traps[len(asked) % len(traps)] if level > 1 else None
    faults: dict[int, tuple[bool, int]] = {}
    for place in range(first, first + _FARTHEST_LOOK):
        question = _made(topic, level, place)
        hides_the_trap = bool(trap) and trap not in tempting(kind, question.steps)
        faults[place] = hides_the_trap, asked.count(_forms(question))
        if not any(faults[place]):
            break
    return min(faults, key=faults.__getitem__)


def _forms(question: Question) -> str:
    return str(sorted(sorted(legs(*step)) for step in question.steps))


def puzzle_for(task: Task, seed: str, number: int) -> Pausable[Puzzle[Any]]:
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
