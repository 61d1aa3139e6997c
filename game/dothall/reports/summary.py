"""What marks add up to: four skills, and the mistakes that are habits and not slips."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypedDict, cast

from dothall.core.words import phrase
from dothall.lessons.marking import Marked, RoundMarks, RoundResult, TaskMarks, is_done, is_stuck
from dothall.lessons.tasks import Task
from dothall.questions.attempts import read_steps
from dothall.questions.marking import tempting

SKILLS = {
    "counting": phrase("Counting across and up"),
    "sum": phrase("The sum"),
    "comparing": phrase("Comparing two steps"),
    "planning": phrase("Planning ahead"),
}
HABITS = {
    "added": phrase("Adds the sides"),
    "doubled": phrase("Doubles instead of squaring"),
    "squared-total": phrase("Adds first, then squares"),
    "counted-pillars": phrase("Counts pillars, not gaps"),
    "other-leg": phrase("Mixes up across and up"),
    "longest-leg": phrase("Looks only at the long side"),
}
#: With fewer tries than this, there are too few to tell.
ENOUGH = 4


class Summary(TypedDict):
    """It is JSON, as it is sent and stored. Only first tries are counted."""

    #: By skill.
    right: dict[str, int]
    tried: dict[str, int]
    #: By `skill/mistake`: how often it was made, and on how many questions it would have shown.
    made: dict[str, int]
    chances: dict[str, int]
    #: By mistake: an attempt's kind, question and answer.
    examples: dict[str, list[str]]
    #: By board.
    bests: dict[str, int]
    guesses: dict[str, int]
    #: How many rounds were `easier` or `harder` than the lesson as set.
    versions: dict[str, int]
    #: How many tasks.
    done: int


class Tally(TypedDict, total=False):
    """All that a summary needs of one round. It is JSON, with whatever is empty or 0 left out."""

    #: As in `RoundResult` and `RoundMarks`.
    finished: bool
    board: str
    misses: int
    in_a_row: int
    number: int
    shift: int
    #: As in `Summary`.
    right: dict[str, int]
    tried: dict[str, int]
    made: dict[str, int]
    chances: dict[str, int]
    examples: dict[str, list[str]]


_KEYS = Summary.__required_keys__


def summarise(tasks: Sequence[TaskMarks]) -> Summary:
    return added_up(
        standing(task, [tally_of(task, one) for one in rounds])[0] for task, rounds in tasks
    )


def tally_of(task: Task, marks: RoundMarks) -> Tally:
    """Count one round of a task, so that it need never be marked again."""
    counts = combined([])
    for marked in marks.marked:
        if marked.counts:
            _count(marked, counts)
    whole = {**marks.result._asdict(), "number": marks.number, "shift": marks.shift, **counts}
    if task.kind not in ("game", "solitaire"):
        del whole["in_a_row"]
    return cast(Tally, {key: value for key, value in whole.items() if value})


def standing(task: Task, tallies: Sequence[Tally]) -> tuple[Summary, bool]:
    """Return a task's summary, from its rounds' tallies, and whether the pupil is stuck on it."""
    summary, results = combined([]), []
    scores = summary["guesses"] if task.kind == "guess" else summary["bests"]
    for tally in tallies:
        _add(summary["right"], tally.get("right", {}))
        _add(summary["tried"], tally.get("tried", {}))
        _add(summary["made"], tally.get("made", {}))
        _add(summary["chances"], tally.get("chances", {}))
        for mistake, example in tally.get("examples", {}).items():
            summary["examples"].setdefault(mistake, example)
        if shift := tally.get("shift"):
            _add(summary["versions"], {"easier" if shift < 0 else "harder": 1})
        finished, board = tally.get("finished", False), tally.get("board", "")
        if finished and board:
            _keep_highest(scores, {board: tally.get("number", 0)})
        misses, in_a_row = tally.get("misses", 0), tally.get("in_a_row", 0)
        results.append(RoundResult(finished, board, misses, in_a_row))
    summary["done"] = int(is_done(task, results))
    return summary, is_stuck(task, results)


def added_up(summaries: Iterable[Summary]) -> Summary:
    """Return one lesson's summary, from those of its tasks in order.

    Unlike `combined`, it keeps the first example of each mistake and the highest of two guesses.
    """
    tasks = [*summaries]
    total = combined(tasks)
    for one in reversed(tasks):
        total["examples"] |= one["examples"]
        _keep_highest(total["guesses"], one["guesses"])
    return total


def _count(marked: Marked, summary: Summary) -> None:
    (kind, question, answer, _), (skill, right, mistake) = marked
    _add(summary["tried"], {skill: 1})
    _add(summary["right"], {skill: int(right)})
    if skill == "planning":
        return
    for possible in tempting(kind, read_steps(question)):
        _add(summary["chances"], {f"{skill}/{possible}": 1})
    if mistake and mistake in HABITS:
        _add(summary["made"], {f"{skill}/{mistake}": 1})
        summary["examples"].setdefault(mistake, [kind, question, answer])


def _add(total: dict[str, int], more: dict[str, int]) -> None:
    for key, count in more.items():
        total[key] = total.get(key, 0) + count


def _keep_highest(highest: dict[str, int], more: dict[str, int]) -> None:
    for key, number in more.items():
        highest[key] = max(number, highest.get(key, 0))


def combined(summaries: Iterable[Summary]) -> Summary:
    """One pupil's, over several lessons, the oldest first."""
    total = Summary(
        right={},
        tried={},
        made={},
        chances={},
        examples={},
        bests={},
        guesses={},
        versions={},
        done=0,
    )
    for one in summaries:
        _add(total["right"], one["right"])
        _add(total["tried"], one["tried"])
        _add(total["made"], one["made"])
        _add(total["chances"], one["chances"])
        _add(total["versions"], one["versions"])
        total["examples"] |= one["examples"]
        total["guesses"] |= one["guesses"]
        total["done"] += one["done"]
        _keep_highest(total["bests"], one["bests"])
    return total


def habits(summary: Summary) -> list[str]:
    """Each mistake that, in one skill, was made twice or more and at over half of its chances.

    The commonest comes first.
    """
    shown = {
        key: count
        for key, count in summary["made"].items()
        if count >= 2 and 2 * count > summary["chances"].get(key, 0)
    }
    made = Counter[str]()
    for key, count in shown.items():
        made[key.partition("/")[2]] += count
    # Doubling and squaring the total put steps in the same order as adding does.
    if "sum/added" not in shown and (cause := {"doubled", "squared-total"} & {*made}):
        made[min(cause)] += made.pop("added", 0)
    return [mistake for mistake, _ in made.most_common() if mistake in HABITS]


def pooled(summaries: Iterable[Summary]) -> dict[str, int]:
    """A class's best score on each board."""
    return combined(summaries)["bests"]


def pooled_guesses(summaries: Iterable[Summary]) -> dict[str, list[int]]:
    """By board, in order of size, so that they do not say whose each is."""
    guesses: dict[str, list[int]] = {}
    for summary in summaries:
        for board, guess in summary["guesses"].items():
            guesses.setdefault(board, []).append(guess)
    return {board: sorted(numbers) for board, numbers in guesses.items()}


def is_summary(stored: object) -> bool:
    """Whether it has a summary's shape, as far as adding up and drawing need."""
    if not (isinstance(stored, dict) and stored.keys() == _KEYS and type(stored["done"]) is int):
        return False
    try:
        numbers = (sum(stored[key].values()) for key in _KEYS - {"done", "examples"})
        examples = (
            len(example) == 3 and "".join(example) for example in stored["examples"].values()
        )
        return type(sum(numbers)) is int and all(examples)
    except (AttributeError, TypeError):
        return False
