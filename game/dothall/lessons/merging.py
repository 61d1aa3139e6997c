"""Two copies of a pupil's work on a task as one, so that what a server holds only grows."""

from collections.abc import Sequence
from itertools import zip_longest

from dothall.core.pausable import finish
from dothall.lessons.games import MOST_GAMES, end_of, has_room_for_a_try, is_a_try, showing
from dothall.lessons.marking import STUCK, check_size, mark_round
from dothall.lessons.tasks import Task
from dothall.work import Round, TaskWork

# No pupil is this far ahead of the server. The count has room for a billion such leaps.
_MOST_NEW_EDITS = 1_000_000
# A question has up to three parts, and a screen keeps each one's first misses and right answer.
_MOST_ANSWERS = 3 * (STUCK + 1)


def merged(task: Task, seed: str, held: TaskWork, sent: TaskWork) -> TaskWork:
    """Return the work that is held, with whatever the copy that was sent adds to it.

    A copy that simply continues the work is returned unmarked, so the caller must mark the rounds
    that changed. Otherwise this raises ValueError if the copy could not be a pupil's.
    """
    check_size(task, sent)
    if sent.edits > held.edits + _MOST_NEW_EDITS:
        raise ValueError("too many edits")
    match task.kind:
        case "game":
            rounds = _games(held.rounds, sent.rounds)
        case "solitaire" | "table":
            rounds = _boards(task, held, sent)
        case _:
            pairs = enumerate(zip_longest(held.rounds, sent.rounds, fillvalue=Round()))
            rounds = tuple(_question(task, seed, number, *pair) for number, pair in pairs)
    if sent == held or (rounds == sent.rounds and sent.edits > held.edits):
        return sent
    for number, one in enumerate(sent.rounds):
        if not any(_continues(other, one) for other in held.rounds):
            finish(mark_round(task, seed, number, one))
    if rounds == held.rounds and sent.edits < held.edits:
        return held
    # Reading it back raises if it has grown too long to be read.
    return TaskWork.read(str(TaskWork(max(held.edits, sent.edits) + 1, rounds)))


def _continues(later: Round, earlier: Round) -> bool:
    """Whether a round has all of another's answers, and perhaps more after them."""
    begins_alike = later.answers[: len(earlier.answers)] == earlier.answers
    return begins_alike and (later.shift == earlier.shift or not earlier.answers)


def _question(task: Task, seed: str, number: int, held: Round, sent: Round) -> Round:
    """Keep the held answers, and add the other copy's right answers and its later parts."""
    if _continues(held, sent):
        return held
    if _continues(sent, held) and len(sent.answers) <= _MOST_ANSWERS:
        return sent
    if not held.answers:
        held = Round(sent.shift)
    ours, theirs = (finish(mark_round(task, seed, number, one)) for one in (held, sent))
    if ours.finished or task.shifted(held.shift) != task.shifted(sent.shift):
        return held
    tried = {attempt.kind for attempt, _ in ours.marked}
    passed = {attempt.kind for attempt, mark in ours.marked if mark.right or task.kind == "ticket"}
    for attempt, mark in theirs.marked:
        new_miss = attempt.kind not in tried and attempt.misses < STUCK
        if attempt.kind not in passed and (mark.right or new_miss):
            held = held.plus(attempt.answer)
    return held


def _games(held: Sequence[Round], sent: Sequence[Round]) -> tuple[Round, ...]:
    """Give each game that was sent the first round with its seat that holds no different game.

    Seats alternate, so an empty round may be left before it. With no such round, it is left out.
    """
    rounds = [*held, *[Round()] * (MOST_GAMES - len(held))]
    free, count = [*range(MOST_GAMES)], len(held)
    for number, game in enumerate(sent):
        tries = [place for place, answer in enumerate(game.answers) if is_a_try(answer)]
        if tries and not has_room_for_a_try(game._replace(answers=game.answers[: tries[-1]])):
            raise ValueError("too many tries")
        for place in (place for place in free if place % 2 == number % 2):
            if _continues(rounds[place], game) or _continues(game, rounds[place]):
                rounds[place] = max(rounds[place], game, key=lambda one: len(one.answers))
                count = max(count, place + 1)
                free.remove(place)
                break
    return tuple(rounds[:count])


def _boards(task: Task, held: TaskWork, sent: TaskWork) -> tuple[Round, ...]:
    """Take the newer copy, with any finished game of the older one that beats it on its board."""
    if any(is_a_try(answer) for one in sent.rounds for answer in one.answers):
        raise ValueError("a board for one has only moves")
    # A merge puts the held copy one ahead, so the same tablet's next copy ties with it.
    older, newer = (held.rounds, sent.rounds)[:: 1 if sent.edits >= held.edits else -1]
    dropped = (one for one in older if not any(_continues(other, one) for other in newer))
    better = [one for one in dropped if _beats(task, one, newer)]
    if not better:
        return newer
    return showing(task, [*better, *newer[:-1]], newer[-1] if newer else Round())


def _beats(task: Task, one: Round, others: Sequence[Round]) -> bool:
    """Whether a game is finished, with a higher score than any of the others on its board."""
    end, ends = end_of(task, one), (end_of(task, other) for other in others)
    scores = (other.score or 0 for other in ends if other.over and other.board == end.board)
    return end.over and (end.score or 0) > max(scores, default=-1)
