"""From an attempt to its mark, wherever the attempt came from."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from dothall.codes import load
from dothall.core.errors import IllegalMove
from dothall.core.grid import Stretch, legs, point_named
from dothall.core.pausable import finish
from dothall.games.ariadne.rules import Hall
from dothall.questions.attempts import Attempt, Kind, read_steps
from dothall.questions.comparing import (
    WRONG_MEASURES,
    beating_mistake,
    in_order,
    longer_of,
    wrong_measure,
)
from dothall.questions.mistakes import Mistake, wrong_counts, wrong_sums
from dothall.questions.quiz import answer_to, mistake_in
from dothall.registry import GAMES

Skill = Literal["counting", "sum", "comparing", "planning", "rules"]


class Mark(NamedTuple):
    skill: Skill
    right: bool
    mistake: Mistake | None = None


def mark(attempt: Attempt) -> Mark:
    """Raises ValueError if the attempt cannot be read."""
    kind, question, answer, _ = attempt
    if kind == "refused":
        return _refused(question, answer)
    if kind in ("puzzle", "move"):
        position = load(question)
        solved = finish(GAMES[position.game].solver(position.grid).answer(position))
        return Mark("planning", answer in solved.best_moves)
    steps = read_steps(question)
    if kind in ("longer", "order"):
        judge = longer_of if kind == "longer" else in_order
        right = answer == judge(steps)
        return Mark("comparing", right, None if right else wrong_measure(judge, steps, answer))
    (step,) = steps
    if kind == "beat":
        (other,) = read_steps(answer)
        mistake = beating_mistake(step, other)
        return Mark("comparing", not mistake, mistake)
    right, mistake = int(answer) == answer_to(kind, step), mistake_in(kind, step, int(answer))
    return Mark("sum" if kind == "sum" else "counting", right, mistake)


def tempting(kind: Kind, steps: Sequence[Stretch]) -> set[Mistake]:
    """The mistakes that would show on this question: each gives a wrong answer of its own."""
    named: list[Mistake | None] = []
    if kind in ("longer", "order"):
        judge = longer_of if kind == "longer" else in_order
        answers = {judge(steps, way) for way in WRONG_MEASURES.values()} - {judge(steps)}
        named += (wrong_measure(judge, steps, answer) for answer in answers)
    elif kind == "sum" or kind == "across" or kind == "up":
        across, up = legs(*steps[0])
        counts = wrong_counts(across, up) if kind == "across" else wrong_counts(up, across)
        wrong = wrong_sums(steps[0]) if kind == "sum" else counts
        named += (mistake_in(kind, steps[0], number) for each in wrong.values() for number in each)
    return {mistake for mistake in named if mistake}


def _refused(code: str, move: str) -> Mark:
    position = load(code)
    try:
        position.play(move)
    except IllegalMove as error:
        if error.reason != "short" or not isinstance(position, Hall):
            return Mark("rules", False)
        thread, pillar = position.threads[position.player], point_named(move)
        if pillar == thread[-1]:
            return Mark("rules", False)
        return Mark(
            "comparing", False, beating_mistake((thread[-2], thread[-1]), (thread[-1], pillar))
        )
    raise ValueError(f"{move} is not refused in {code}.")
