"""Add marks up into four skills, and find the mistakes that a pupil keeps making."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import Final, TypedDict, cast

from dothall.core.words import phrase
from dothall.lessons.marking import TaskMarks
from dothall.questions.marking import HABITS, marker_for
from dothall.tasks.task import STUCK, LessonTask, RoundMarks

SKILLS = {
    "counting": phrase("Counting across and up"),
    "sum": phrase("Using the rule"),
    "comparing": phrase("Comparing two steps"),
    "planning": phrase("Planning ahead"),
}
#: With fewer tries than this, there are too few to tell.
ENOUGH = 4


class Summary(TypedDict):
    """A summary counts first tries. It is sent and stored as JSON."""

    #: These two are keyed by skill.
    right: dict[str, int]
    tried: dict[str, int]
    #: For each `skill/mistake`, these count how often it was made and how often it could have been.
    made: dict[str, int]
    chances: dict[str, int]
    #: Each mistake has the kind, question and answer of one attempt.
    examples: dict[str, list[str]]
    #: These two are keyed by board.
    bests: dict[str, int]
    guesses: dict[str, int]
    #: This counts the rounds that were `easier` or `harder` than the lesson as it was set.
    versions: dict[str, int]
    #: This counts the tasks that are done.
    done: int


class Tally(TypedDict, total=False):
    """A tally holds what a summary needs of one round, and leaves out whatever is empty or 0."""

    finished: bool
    board: str
    misses: int
    #: This many of the last answers were missed, one after another.
    in_a_row: int
    number: int
    shift: int
    right: dict[str, int]
    tried: dict[str, int]
    made: dict[str, int]
    chances: dict[str, int]
    examples: dict[str, list[str]]


_KEYS = Summary.__required_keys__
_COUNTS: Final = "right", "tried", "made", "chances"


def summarise(tasks: Sequence[TaskMarks]) -> Summary:
    return added_up(
        standing(task, [tally_of(task, one) for one in rounds])[0] for task, rounds in tasks
    )


def tally_of(task: LessonTask, marks: RoundMarks) -> Tally:
    """Count one round of a task, so that it need never be marked again."""
    counts = combined([])
    for attempt, (skill, right, mistake) in (one for one in marks.marked if one.counts):
        _add(counts["tried"], {skill: 1})
        _add(counts["right"], {skill: int(right)})
        possible = marker_for(attempt).possible_mistakes()
        _add(counts["chances"], {f"{skill}/{one}": 1 for one in possible if one})
        if mistake and mistake in HABITS:
            _add(counts["made"], {f"{skill}/{mistake}": 1})
            counts["examples"].setdefault(mistake, [*attempt[:3]])
    whole = {**marks._asdict(), "marked": None, "misses": marks.misses, **counts}
    if task.has_long_rounds:
        whole["in_a_row"] = len([*takewhile(lambda one: not one.mark.right, marks.marked[::-1])])
    return cast(Tally, {key: value for key, value in whole.items() if value})


def standing(task: LessonTask, tallies: Sequence[Tally]) -> tuple[Summary, bool]:
    """Return a task's summary, from its rounds' tallies, and whether the pupil is stuck on it."""
    summary = combined([])
    scores = summary["guesses"] if task.predicts else summary["bests"]
    for tally in tallies:
        for key in _COUNTS:
            if key in tally:
                _add(summary[key], tally[key])
        for mistake, example in tally.get("examples", {}).items():
            summary["examples"].setdefault(mistake, example)
        if shift := tally.get("shift"):
            _add(summary["versions"], {"easier" if shift < 0 else "harder": 1})
        if "finished" in tally and "board" in tally:
            _keep_highest(scores, {tally["board"]: tally.get("number", 0)})
    finished = [tally.get("board", "") for tally in tallies if "finished" in tally]
    summary["done"] = int(task.progress(finished) >= task.goal)
    return summary, bool(tallies) and not summary["done"] and _is_stuck(task, tallies)


def _is_stuck(task: LessonTask, tallies: Sequence[Tally]) -> bool:
    if task.has_long_rounds:
        return tallies[-1].get("in_a_row", 0) >= STUCK
    missed = [tally.get("misses", 0) for tally in tallies[-STUCK:]]
    now = missed[-1] >= STUCK and "finished" not in tallies[-1]
    return now or (len(missed) == STUCK and all(missed))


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


def _add(total: dict[str, int], more: dict[str, int]) -> None:
    for key, count in more.items():
        total[key] = total.get(key, 0) + count


def _keep_highest(highest: dict[str, int], more: dict[str, int]) -> None:
    for key, number in more.items():
        highest[key] = max(number, highest.get(key, 0))


def combined(summaries: Iterable[Summary]) -> Summary:
    """Add up one pupil's summaries of several lessons, given the oldest first."""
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
        for key in _COUNTS:
            _add(total[key], one[key])
        _add(total["versions"], one["versions"])
        total["examples"] |= one["examples"]
        total["guesses"] |= one["guesses"]
        total["done"] += one["done"]
        _keep_highest(total["bests"], one["bests"])
    return total


def habits(summary: Summary) -> list[str]:
    """List each mistake that, in one skill, was made twice or more and at over half its chances.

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


def pooled_guesses(summaries: Iterable[Summary]) -> dict[str, list[int]]:
    """Return the guesses for each board in order of size, which hides whose each is."""
    guesses: dict[str, list[int]] = {}
    for summary in summaries:
        for board, guess in summary["guesses"].items():
            guesses.setdefault(board, []).append(guess)
    return {board: sorted(numbers) for board, numbers in guesses.items()}


def is_summary(stored: object) -> bool:
    """Whether something has a summary's shape, as far as adding up and drawing need."""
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
