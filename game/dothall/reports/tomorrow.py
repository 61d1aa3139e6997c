"""Decide what each pupil needs next: to go on, to meet an idea again, or to show more work.

An idea is a mistake or a skill. Five minutes on one that was not needed cost less than going on
with a wrong method, so a doubt is settled in favour of a follow-up.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from dothall.lessons.follow_ups import FOLLOW_UPS, idea_of
from dothall.lessons.lesson import Lesson
from dothall.questions.marking import HABITS
from dothall.reports.growth import Sitting
from dothall.reports.rating import ENOUGH, Cell, mostly_right
from dothall.reports.summary import Summary, combined, habits, suspected, traps_in, without_shared

#: A failed follow-up is "still-there" if the pupil made its mistake, and otherwise "not-yet".
#: One that was set is "not-done". With "none-in", nothing shows whether it was given to them.
Outcome = Literal["passed", "still-there", "not-yet", "not-done", "none-in"]
_FAILED = "still-there", "not-yet"


class Piece(NamedTuple):
    """A piece is a pupil's work on one lesson. It is empty if they have only been set it."""

    lesson: Lesson
    #: It was set or handed in at this time, in seconds since 1970, and under this number.
    when: tuple[int, int]
    summary: Summary


class NextStep(NamedTuple):
    """A pupil who is not ready, and needs no idea again, has too little work to tell."""

    ready: bool = False
    #: They need these ideas again. The first is their group's.
    needs: tuple[str, ...] = ()
    #: This says how each follow-up that they were given went, by its idea.
    outcomes: Mapping[str, Outcome] = {}


class _Verdict(NamedTuple):
    #: Whether there is enough work for a pupil to be ready, once they need nothing again.
    enough: bool
    needs: tuple[str, ...]


def closing_score(lesson: Lesson | None, summary: Summary | None) -> Sitting | None:
    """Return how a pupil did in a lesson's closing check, if they answered any of it."""
    check = lesson and lesson.closing_check
    score = summary.get("scores", {}).get(check.identifier) if check and summary else None
    return Sitting(*score) if score else None


def next_step(lesson: Lesson | None, summary: Summary | None, pieces: Sequence[Piece]) -> NextStep:
    """Plan from a lesson's summary or, with no lesson, the year's.

    `pieces` has the pupil's follow-ups, and with those or for the year, the work in the summary.
    """
    if not summary:
        return NextStep()
    followed = {idea_of(one.lesson) for one in pieces} - {""}
    if lesson:
        enough, needs = _from_the_work(lesson, summary)
    else:
        taught = [one for one in pieces if not idea_of(one.lesson)]
        # A follow-up speaks through its outcome, and must not water down what came after it.
        summary = combined(one.summary for one in taught) if followed else summary
        assessed = (one for one in taught if not comes_before_teaching(one.lesson))
        enough = any(_from_the_work(one.lesson, one.summary).enough for one in assessed)
        enough, needs = _judged(summary, _stand_in(summary) if enough else None)
    relevant = {*needs, idea_of(lesson)} if lesson else followed
    found = {idea: _outcome(idea, pieces) for idea in sorted(followed & relevant)}
    outcomes = {idea: outcome for idea, outcome in found.items() if outcome}
    failed = (idea for idea, outcome in outcomes.items() if outcome in _FAILED)
    left = tuple(idea for idea in dict.fromkeys((*needs, *failed)) if found.get(idea) != "passed")
    return NextStep(enough and not left, left, outcomes)


def comes_before_teaching(lesson: Lesson | None) -> bool:
    """Whether a lesson ends in a check on what has yet to be taught."""
    return bool(lesson and lesson.closing_check and not lesson.closing_check.is_assessed)


def _from_the_work(lesson: Lesson, summary: Summary) -> _Verdict:
    score = closing_score(lesson, summary)
    finished = bool(score and score.finished)
    if comes_before_teaching(lesson):
        # Taking part is all that it takes to be ready.
        return _Verdict(finished or 2 * summary["done"] > len(lesson.tasks), ())
    if idea := idea_of(lesson):
        return _Verdict(finished, (idea,) if score and score.failed else ())
    return _judged(summary, score if lesson.closing_check else _stand_in(summary))


def _stand_in(summary: Summary) -> Sitting | None:
    """Count all of a pupil's own answers as one check, if there are enough of them."""
    alone = without_shared(summary)
    right, tried = (
        sum(counts.get(one, 0) for one in FOLLOW_UPS) for counts in (alone["right"], alone["tried"])
    )
    return Sitting(right, tried, tried) if tried >= ENOUGH else None


def _judged(summary: Summary, score: Sitting | None) -> _Verdict:
    # A partner's right answers could hide a mistake, and their wrong ones could pass for one.
    summary = without_shared(summary)
    right, finished = summary["right"], bool(score and score.finished)
    taught = {skill: tried for skill, tried in summary["tried"].items() if skill in FOLLOW_UPS}
    needs = habits(summary)
    # One wrong answer from a pupil who has only just begun says too little.
    if score and (finished or score.failed):
        needs = needs or suspected(summary)
    explained = {skill for one in needs if one in FOLLOW_UPS for skill in FOLLOW_UPS[one].skills}
    others = [one for one in FOLLOW_UPS if one in taught and one not in explained]
    needs += [skill for skill in others if Cell.of(summary, skill).band == "needs-help"]
    if finished:
        never_right = {skill for (skill, _), traps in traps_in(summary).items() if not traps.right}
        needs += [skill for skill in others if skill in never_right and skill not in needs]
    if not needs and score and score.failed and taught:
        needs = [min(taught, key=lambda skill: right.get(skill, 0) / taught[skill])]
    return _Verdict(finished and bool(needs or (score and score.passed)), tuple(needs))


def _outcome(idea: str, pieces: Sequence[Piece]) -> Outcome | None:
    """Judge by the latest follow-up that has a result, of those since the idea was last needed."""
    taught = [one for one in pieces if not idea_of(one.lesson)]
    needed = (one.when for one in taught if idea in _from_the_work(one.lesson, one.summary).needs)
    since = max(needed, default=min((one.when for one in taught), default=(0, 0)))
    given = [one for one in pieces if idea_of(one.lesson) == idea and one.when >= since]
    for lesson, _, summary in sorted(given, key=lambda one: one.when)[::-1]:
        if (score := closing_score(lesson, summary)) and score.passed:
            return "passed"
        if score and score.failed:
            made = any(key.endswith(f"/{idea}") for key in summary["made"])
            return "still-there" if made else "not-yet"
    return "not-done" if given else None


def groups(steps: Mapping[int, NextStep]) -> dict[str, list[int]]:
    """Return the pupils who need each idea. Mistakes come before skills, the commonest first."""
    found: dict[str, list[int]] = {}
    for key, step in steps.items():
        if step.needs:
            found.setdefault(step.needs[0], []).append(key)
    return dict(sorted(found.items(), key=lambda one: (one[0] not in HABITS, -len(one[1]))))


def firm_needs(summary: Summary | None, step: NextStep) -> list[str]:
    """List the needs that rest on more than one wrong answer, and so are fit to tell a family.

    A mistake that was made only once gives way to those of its skills that went badly.
    """
    alone = without_shared(summary or combined([]))

    def went_badly(skill: str) -> bool:
        right, tried = alone["right"].get(skill, 0), alone["tried"].get(skill, 0)
        is_weak = not mostly_right(right, tried) or Cell.of(alone, skill).band == "needs-help"
        return is_weak and tried - right > 1

    firm = []
    for idea in (one for one in step.needs if one in FOLLOW_UPS):
        skills = FOLLOW_UPS[idea].skills if idea in HABITS else (idea,)
        made = sum(traps.made for (_, one), traps in traps_in(alone).items() if one == idea)
        if made > 1 or step.outcomes.get(idea) == "still-there":
            firm.append(idea)
        else:
            firm += skills[:1] if step.outcomes.get(idea) in _FAILED else filter(went_badly, skills)
    return [*dict.fromkeys(firm)]
