"""Add marks up into skills, and find the mistakes that a pupil keeps making."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import Final, NamedTuple, NotRequired, TypedDict, cast

from dothall.core.words import phrase
from dothall.lessons.marking import TaskMarks
from dothall.questions.marking import HABITS, marker_for
from dothall.tasks.task import FIRST, STUCK, LessonTask, RoundMarks
from dothall.work import SHARED

SKILLS = {
    "counting": phrase("Counting across and up"),
    "building": phrase("Building squares"),
    "area": phrase("Area of a tilted square"),
    "sum": phrase("Using the rule"),
    "comparing": phrase("Comparing two steps"),
    "planning": phrase("Planning ahead"),
}
# With fewer traps than this, a guess or two could pass for a habit.
_FEWEST_TRAPS = 3
# A mistake passes for a slip once its traps have been right this many times more than it was made.
_CLEAR_LEAD = 2


class Summary(TypedDict):
    """A summary counts first tries. It is sent and stored as JSON.

    Version 2 has neither `scores` nor `shared`. Version 1 also lacks `avoided` and `checks`, and
    counts a guess in the Length Lab as an answer. Both have `examples`, which nothing reads.
    """

    #: These two are keyed by skill.
    right: dict[str, int]
    tried: dict[str, int]
    #: For each `skill/mistake`, these count how often it was made and how often it could have been.
    made: dict[str, int]
    chances: dict[str, int]
    #: This counts the right answers at those chances.
    avoided: NotRequired[dict[str, int]]
    #: Each checkpoint has how many were right, how many were answered, and how many it asks.
    checks: NotRequired[dict[str, list[int]]]
    #: Each check or exit ticket has the same three numbers, under its task's `identifier`.
    scores: NotRequired[dict[str, list[int]]]
    #: This much of each count came from shared work. A key is like `right:sum`.
    shared: NotRequired[dict[str, int]]
    #: These two are keyed by board.
    bests: dict[str, int]
    guesses: dict[str, int]
    #: This counts the rounds that were `easier` or `harder` than the lesson as it was set, and the
    #: tasks that were `shared` or came from `paper`.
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
    avoided: dict[str, int]


class Traps(NamedTuple):
    """A mistake's traps are the questions on which it gives a wrong answer of its own."""

    tried: int
    right: int
    made: int

    @property
    def show_a_habit(self) -> bool:
        often = 2 * self.made >= self.tried and self.made > self.right
        return often and self.tried >= _FEWEST_TRAPS

    @property
    def leave_a_doubt(self) -> bool:
        return self.made > 0 and self.right - self.made < _CLEAR_LEAD


_KEYS = Summary.__required_keys__
_VERSIONS = _KEYS, _KEYS | {"avoided", "checks"}, _KEYS | Summary.__optional_keys__
_COUNTS: Final = "right", "tried", "made", "chances"
_EVIDENCE: Final = "right", "tried", "made", "chances", "avoided"
_SITTINGS: Final = "checks", "scores"


def summarise(tasks: Sequence[TaskMarks]) -> Summary:
    return added_up(
        standing(task, [tally_of(task, one) for one in rounds], source)[0]
        for task, rounds, source in tasks
    )


def tally_of(task: LessonTask, marks: RoundMarks) -> Tally:
    """Count one round of a task, so that it need never be marked again."""
    counts = combined([])
    counted = (one for one in marks.marked if one.counts and task.is_assessed)
    for attempt, (skill, right, mistake) in counted:
        _add(counts["tried"], {skill: 1})
        _add(counts["right"], {skill: int(right)})
        traps = {
            f"{skill}/{one}": 1 for one in HABITS.keys() & marker_for(attempt).possible_mistakes()
        }
        _add(counts["chances"], traps)
        _add(counts["avoided"], traps if right else {})
        if mistake and mistake in HABITS:
            _add(counts["made"], {f"{skill}/{mistake}": 1})
    whole = {**marks._asdict(), "marked": None, "misses": marks.misses, **counts}
    if task.has_long_rounds:
        whole["in_a_row"] = len([*takewhile(lambda one: not one.mark.right, marks.marked[::-1])])
    return cast(Tally, {key: value for key, value in whole.items() if value})


def standing(task: LessonTask, tallies: Sequence[Tally], source: str = "") -> tuple[Summary, bool]:
    """Return a task's summary, from its rounds' tallies, and whether the pupil is stuck on it."""
    summary = combined([])
    if source and tallies:
        summary["versions"][source] = 1
    scores = summary["guesses"] if task.predicts else summary["bests"]
    for tally in tallies:
        for key in _COUNTS:
            if key in tally:
                _add(summary[key], tally[key])
        _add(summary["avoided"], tally.get("avoided", {}))
        if shift := tally.get("shift"):
            _add(summary["versions"], {"easier" if shift < 0 else "harder": 1})
        if "finished" in tally and "board" in tally:
            _keep_highest(scores, {tally["board"]: tally.get("number", 0)})
    if source == SHARED:
        summary["shared"] = {
            f"{part}:{key}": count for part in _EVIDENCE for key, count in summary[part].items()
        }
    finished = [tally.get("board", "") for tally in tallies if "finished" in tally]
    summary["done"] = int(task.progress(finished) >= task.goal)
    if task.one_try and finished:
        right = sum("finished" in tally and "misses" not in tally for tally in tallies)
        summary["scores"][task.identifier] = [right, len(finished), task.goal]
        if task.checkpoint:
            summary["checks"][task.checkpoint] = [right, len(finished), task.goal]
    return summary, bool(tallies) and not summary["done"] and _is_stuck(task, tallies)


def _is_stuck(task: LessonTask, tallies: Sequence[Tally]) -> bool:
    if task.one_try:
        return False  # nothing holds them up, and help would spoil the check
    if task.has_long_rounds:
        return tallies[-1].get("in_a_row", 0) >= STUCK
    missed = [tally.get("misses", 0) for tally in tallies[-STUCK:]]
    now = missed[-1] >= STUCK and "finished" not in tallies[-1]
    return now or (len(missed) == STUCK and all(missed))


def added_up(summaries: Iterable[Summary]) -> Summary:
    """Return one lesson's summary, from those of its tasks in order.

    Unlike `combined`, it keeps the highest of two guesses. It is as old as the oldest of them.
    """
    tasks = [*summaries]
    total = combined(tasks)
    for one in tasks:
        _keep_highest(total["guesses"], one["guesses"])
    if any(map(is_outdated, tasks)):
        del total["scores"], total["shared"]
    if any("avoided" not in one for one in tasks):
        del total["avoided"], total["checks"]
    return total


def is_outdated(summary: Summary) -> bool:
    """Whether a summary is of an earlier version, so that its work should be marked again."""
    return "scores" not in summary


def _avoided(summary: Summary) -> dict[str, int]:
    """Version 1 does not say which traps were right, so it is given as many as may be."""
    if "avoided" in summary:
        return summary["avoided"]
    return {
        key: min(count - summary["made"].get(key, 0), summary["right"].get(key.split("/")[0], 0))
        for key, count in summary["chances"].items()
    }


def _keep_checks(kept: dict[str, list[int]], later: dict[str, list[int]]) -> None:
    """Choose between two sittings of each check. The one with more answers counts.

    After that the later counts, except that growth runs from the earliest first check.
    """
    for name, new in later.items():
        old = kept.get(name, new)
        kept[name] = max((old, new) if name == FIRST else (new, old), key=lambda one: one[1])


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
        avoided={},
        checks={},
        scores={},
        shared={},
        bests={},
        guesses={},
        versions={},
        done=0,
    )
    for one in summaries:
        for key in _COUNTS:
            _add(total[key], one[key])
        _add(total["avoided"], _avoided(one))
        _keep_checks(total["checks"], one.get("checks", {}))
        _keep_checks(total["scores"], one.get("scores", {}))
        _add(total["shared"], one.get("shared", {}))
        _add(total["versions"], one["versions"])
        total["guesses"] |= one["guesses"]
        total["done"] += one["done"]
        _keep_highest(total["bests"], one["bests"])
    return total


def without_shared(summary: Summary) -> Summary:
    """Return a summary of the answers that a pupil gave alone."""
    if not (shared := summary.get("shared")):
        return summary
    alone = combined([summary])
    for part in _EVIDENCE:
        left = {key: count - shared.get(f"{part}:{key}", 0) for key, count in alone[part].items()}
        alone[part] = {key: count for key, count in left.items() if count > 0}
    alone["shared"] = {}
    return alone


def traps_in(summary: Summary) -> dict[tuple[str, str], Traps]:
    """Return how a pupil did on the traps that they met, by skill and mistake."""
    avoided, found = _avoided(summary), {}
    for key, tried in sorted(summary["chances"].items()):
        skill, _, mistake = key.partition("/")
        if mistake in HABITS:
            found[skill, mistake] = Traps(tried, avoided.get(key, 0), summary["made"].get(key, 0))
    return found


def habits(summary: Summary) -> list[str]:
    """List each mistake that a pupil keeps making in some skill. The commonest comes first."""
    return _causes({key: one for key, one in traps_in(summary).items() if one.show_a_habit})


def suspected(summary: Summary) -> list[str]:
    """List each mistake that a pupil has made, and has not avoided often enough to be clear of."""
    return _causes({key: one for key, one in traps_in(summary).items() if one.leave_a_doubt})


def _causes(shown: dict[tuple[str, str], Traps]) -> list[str]:
    """List the mistakes that these traps show, leaving out any that another one explains."""
    made = Counter[str]()
    for (_, mistake), traps in shown.items():
        made[mistake] += traps.made
    # Each of these mistakes in the rule puts steps in much the same order as adding does.
    causes = [
        one for one in ("doubled", "squared-total", "counted-pillars") if ("sum", one) in shown
    ]
    if causes and ("sum", "added") not in shown:
        made[causes[0]] += made.pop("added", 0)
    # Four triangles that are counted whole, and the middle, also add up to the box.
    if "triangle-whole" in made and "box-given" in made and shown["area", "box-given"].right:
        made["triangle-whole"] += made.pop("box-given")
    return [mistake for mistake, _ in made.most_common()]


def pooled_guesses(summaries: Iterable[Summary]) -> dict[str, list[int]]:
    """Return the guesses for each board in order of size, which hides whose each is."""
    guesses: dict[str, list[int]] = {}
    for summary in summaries:
        for board, guess in summary["guesses"].items():
            guesses.setdefault(board, []).append(guess)
    return {board: sorted(numbers) for board, numbers in guesses.items()}


def is_summary(stored: object) -> bool:
    """Whether something has a summary's shape, as far as adding up and drawing need."""
    if not (isinstance(stored, dict) and stored.keys() - {"examples"} in _VERSIONS):
        return False
    try:
        counts = stored.keys() - {"done", "examples", *_SITTINGS}
        numbers = [stored["done"], *(sum(stored[key].values()) for key in counts)]
        for part in _SITTINGS:
            for right, answered, asked in stored.get(part, {}).values():
                numbers += right, answered, asked
        return type(sum(numbers)) is int
    except (AttributeError, TypeError, ValueError):
        return False
