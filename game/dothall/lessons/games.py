"""A round on a board. Its answers are the moves of both sides, with the pupil's tries between.

c3      a move
!c3     a step that was refused as too short
s13@c3  13 was typed for the sum of the step to c3; `a` is its across, and `u` its up
"""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from dothall.codes import load
from dothall.core.cache import Cache
from dothall.core.errors import Unsolved
from dothall.core.grid import name_of
from dothall.core.pausable import Pausable
from dothall.core.position import Position
from dothall.lessons.tasks import Task
from dothall.questions.attempts import Attempt, Kind, read_steps, write_steps
from dothall.questions.marking import mark
from dothall.registry import GAMES
from dothall.work import LONGEST_TASK, Round

MOST_GAMES = 6
# However many tries there have been, a game's moves must still fit.
_LONGEST_WITH_TRIES = LONGEST_TASK // MOST_GAMES - 250
# Enough for any game on 5×5. A server marks as it answers, so it must stay at tens of milliseconds.
_NODES = 5000
_PARTS: dict[str, Kind] = {"a": "across", "u": "up", "s": "sum"}


class Played(NamedTuple):
    positions: tuple[Position, ...]
    #: The sums that were typed and the steps that were too short.
    attempts: tuple[Attempt, ...]


_played = Cache[tuple[Task, Round], Played](megabytes=4)


def seat_in(number: int) -> int:
    """The pupil starts a task's first game, and then sides swap."""
    return number % 2


def new_round(task: Task, board: str) -> Round:
    """In a table, a round starts by naming its board's length. An empty one is the table."""
    return Round(0, (board.rpartition("x")[2],) if task.kind == "table" else ())


def answer_for(attempt: Attempt) -> str:
    """Empty for a refusal that says nothing about lengths."""
    if attempt.kind == "refused":
        return f"!{attempt.answer}" if mark(attempt).skill == "comparing" else ""
    return f"{attempt.kind[0]}{attempt.answer}@{name_of(read_steps(attempt.question)[0][1])}"


def is_a_try(answer: str) -> bool:
    """Whether an answer is a typed number or a refused step, rather than a move."""
    return answer.startswith("!") or "@" in answer


def has_room_for_a_try(one: Round) -> bool:
    return len(str(one)) < _LONGEST_WITH_TRIES


def played(task: Task, one: Round) -> Played:
    """Raises ValueError if it breaks the rules."""
    if not (game := _played.get((task, one))):
        game = _play(task, one)
        # A position has a bit for each pair of its board's points.
        position = 1500 + len(game.positions[0].grid.points()) ** 2 // 7
        size = 1500 + position * len(game.positions) + 500 * len(game.attempts)
        _played.keep((task, one), game, size)
    return game


def _play(task: Task, one: Round) -> Played:
    board, answers = task.board, one.answers
    if task.kind == "table" and answers:
        board, answers = f"{board.rpartition('x')[0]}x{answers[0]}", answers[1:]
        if board not in task.boards:
            raise ValueError(f"{board} is not in the table.")
    positions, attempts, tries = [load(board)], [], Counter[tuple[str, str]]()
    for answer in answers:
        if is_a_try(answer):
            kind, question, given = _tried(positions[-1], answer)
            attempts.append(Attempt(kind, question, given, tries[kind, question]))
            tries[kind, question] += 1
        else:
            positions.append(positions[-1].play(answer))
    return Played(tuple(positions), tuple(attempts))


def end_of(task: Task, one: Round) -> Position:
    return played(task, one).positions[-1]


def showing(task: Task, earlier: Sequence[Round], shown: Round) -> tuple[Round, ...]:
    """Return what a task for one keeps: each board's best and unfinished games, then that on show.

    A game on show takes the place of its board's unfinished one.
    """
    bests, begun = dict[str, Round](), dict[str, Round]()
    for one in (*earlier, shown):
        end = end_of(task, one)
        best = end_of(task, bests.get(end.board, one))
        if end.over and (end.score or 0) >= (best.score or 0):
            bests[end.board] = one
        elif not end.over and end.moves:
            begun[end.board] = one
    if shown.answers or task.kind != "table":
        begun.pop(end_of(task, shown).board, None)
    return *(one for one in bests.values() if one != shown), *begun.values(), shown


def _tried(position: Position, answer: str) -> tuple[Kind, str, str]:
    if position.over:
        raise ValueError(f"{answer} comes after the end of the game.")
    if answer.startswith("!"):
        return "refused", position.code, answer[1:]
    typed = re.fullmatch(r"([aus])([0-9]{1,3})@([a-l](?:1[0-2]|[1-9]))", answer)
    if not (typed and (step := GAMES[position.game].guide.measured(position, typed[3]))):
        raise ValueError(f"{answer} measures no step.")
    return _PARTS[typed[1]], write_steps(step), typed[2]


def wins_kept(positions: Sequence[Position], seat: int) -> Pausable[list[tuple[Attempt, bool]]]:
    """Each move that a player chose in a won position of a finished game, and if it still wins.

    The solver works back from the end for as long as it can, and never to a player's first move.
    """
    last, kept = positions[-1], list[tuple[Attempt, bool]]()
    solver, winning_after = GAMES[last.game].solver(last.grid, _NODES), last.winners == (seat,)
    for position in reversed(positions[last.players : -1]):
        try:
            value = yield from solver.value(position)
        except Unsolved:
            break
        winning = value == (1 if position.player == seat else -1)
        if winning and position.player == seat and len(position.legal_moves()) > 1:
            move = last.moves[len(position.moves)]
            kept.append((Attempt("move", position.code, move), winning_after))
        winning_after = winning
        yield
    return kept[::-1]
