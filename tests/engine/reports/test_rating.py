"""How a skill is rated, when a mistake is named, and what never counts against a pupil."""

import json

import pytest

from dothall.core.pausable import finish
from dothall.lessons.built_in import LESSONS
from dothall.lessons.marking import mark_task
from dothall.reports.growth import ClassGrowth, Growth, Sitting
from dothall.reports.rating import Cell
from dothall.reports.summary import (
    combined,
    habits,
    is_outdated,
    is_summary,
    standing,
    summarise,
    tally_of,
)
from dothall.tasks.kinds.check import CheckTask
from dothall.tasks.kinds.lab import LabTask
from dothall.work import TaskWork
from tests.support.paths import SAVES
from tests.support.planted_mistakes import REPORTS, SKILLS_OF, outcomes
from tests.support.simulated_pupils import Simulated

#: These answer the six questions of the first or the last check, mostly wrongly.
GUESSES = "6;same;A;same;-;-;-"


def comparing(right, tried, **traps):
    """Each mistake's traps are given as tried, right and made."""
    summary = combined([]) | {"right": {"comparing": right}, "tried": {"comparing": tried}}
    for mistake, counts in traps.items():
        for key, count in zip(("chances", "avoided", "made"), counts, strict=True):
            summary[key][f"comparing/{mistake.replace('_', '-')}"] = count
    return summary


def marked(task, text):
    marks = finish(mark_task(task, "seed", TaskWork.read(text)))
    return marks, *standing(task, [tally_of(task, one) for one in marks.rounds])


@pytest.mark.parametrize(
    ("summary", "cell"),
    [
        (comparing(3, 3), (3, 3, "too-few", "")),
        (comparing(1, 4), (1, 4, "needs-help", "")),
        (comparing(12, 12), (12, 12, "unclear", "")),
        (comparing(9, 12, added=(4, 3, 0), longest_leg=(4, 4, 0)), (9, 12, "secure", "")),
        (comparing(8, 12, added=(4, 4, 0), longest_leg=(4, 4, 0)), (8, 12, "nearly", "")),
        (comparing(10, 12, added=(5, 3, 2), longest_leg=(5, 5, 0)), (10, 12, "unclear", "")),
        (comparing(5, 9, added=(4, 1, 0), longest_leg=(2, 2, 0)), (1, 4, "needs-help", "added")),
        (comparing(7, 9, added=(3, 1, 0), longest_leg=(4, 4, 0)), (7, 9, "unclear", "")),
        (comparing(36, 40, added=(11, 7, 4), longest_leg=(5, 5, 0)), (7, 11, "nearly", "added")),
        (comparing(35, 40, added=(5, 0, 5), longest_leg=(5, 5, 0)), (0, 5, "needs-help", "added")),
    ],
)
def test_right_answers_that_a_wrong_method_also_gives_earn_no_rating(summary, cell):
    assert Cell.of(summary, "comparing") == cell


def test_a_pupil_who_always_adds_needs_help_in_comparing():
    summary = Simulated(1, "added", slips=0).summary(LESSONS["longer"])
    right, tried, band, traps_for = Cell.of(summary, "comparing")
    assert 2 * summary["right"]["comparing"] >= summary["tried"]["comparing"] - 1
    assert (right, tried >= 5, band, traps_for) == (0, True, "needs-help", "added")


@pytest.mark.slow
@pytest.mark.parametrize("planted", SKILLS_OF)
def test_a_planted_mistake_is_named_and_never_rated_secure_or_nearly(planted):
    """`./run bench mistakes` does this with hundreds."""
    found = outcomes(planted, range(20))
    assert {name for name, one in found.items() if one.wrongly > 0.05 * 20 or one.passed} == set()
    named = [one.named for name, one in found.items() if planted in REPORTS[name]]
    assert sum(named) >= 0.95 * 20 * len(named) > 0


@pytest.mark.slow
def test_slips_are_seldom_taken_for_a_mistake_and_most_who_only_slip_are_secure():
    found = outcomes(None, range(20))
    assert max(one.wrongly for one in found.values()) <= 1
    for skill in "building", "area", "sum", "comparing":
        assert found["week"].bands[skill, "secure"] > 10


def test_a_summary_of_version_1_is_rated_from_what_it_has():
    old = json.loads((SAVES / "lessons-1.json").read_text("utf-8"))["work"]["longer"]["summary"]
    assert (is_summary(old), habits(old)) == (True, ["added"])
    for summary in old, combined([old]):
        assert Cell.of(summary, "comparing") == (1, 5, "needs-help", "added")


def test_summaries_of_version_2_open_with_their_checks():
    saved = json.loads((SAVES / "summaries-2.json").read_text("utf-8"))
    assert all(map(is_summary, saved.values()))
    assert Growth.of(combined(saved.values())).gain is not None
    for damage in {"checks": {"first": [1, 2]}}, {"checks": []}, {"avoided": {"sum/added": "1"}}:
        assert not is_summary(saved["slant-1"] | damage)


def test_summaries_of_version_3_open_and_only_earlier_ones_are_marked_again():
    old, new = (json.loads((SAVES / f"summaries-{n}.json").read_text("utf-8")) for n in (2, 3))
    for name, summary in new.items():
        assert (is_summary(summary), is_outdated(summary)) == (True, False)
        assert is_outdated(old[name])
        assert combined([old[name]]) == summary | {"scores": {}}
    assert not is_summary(new["longer"] | {"scores": {"ticket": [1, 2]}})


@pytest.mark.parametrize("guess", ["A", "B", "same"])
def test_a_guess_in_the_lab_is_done_and_never_marked(guess):
    marks, summary, stuck = marked(LabTask(), f"1;{guess}")
    assert (summary, marks.earned, stuck) == (combined([]) | {"done": 1}, 1, False)


def test_the_first_check_counts_only_towards_growth():
    marks, summary, _ = marked(CheckTask(which="first"), GUESSES)
    assert summary == combined([]) | {
        "done": 1,
        "checks": {"first": [0, 6, 6]},
        "scores": {"check-first": [0, 6, 6]},
    }
    assert marks.earned == 6
    marks, summary, _ = marked(CheckTask(which="last"), GUESSES)
    assert (marks.earned, sum(summary["tried"].values())) == (0, 6)


@pytest.mark.parametrize("which", ["first", "last"])
def test_nobody_is_stuck_in_a_check(which):
    assert marked(CheckTask(which=which), "4;same;A;same;-")[2] is False


def test_a_check_that_is_taken_twice_counts_once():
    def sat(*sittings):
        summaries = (combined([]) | {"checks": {"first": one, "last": one}} for one in sittings)
        return tuple(one.right for one in Growth.of(combined(summaries)))

    assert sat([1, 6, 6], [5, 6, 6]) == (1, 5)
    assert sat([2, 2, 6], [4, 6, 6], [3, 3, 6]) == (4, 4)


def test_an_unfinished_check_gives_no_gain():
    last = summarise([marked(CheckTask(), "2;same;A")[0]])
    growth = Growth.of(last)._replace(first=Sitting(1, 6, 6))
    assert (growth.last, growth.gain) == ((0, 2, 6), None)


def test_the_classs_growth_compares_the_same_pupils():
    one, two, five, begun = Sitting(1, 6, 6), Sitting(2, 6, 6), Sitting(5, 6, 6), Sitting(0, 1, 6)
    partly = [Growth(five, None), Growth(None, one), Growth(five, begun)]
    assert ClassGrowth.of([Growth(one, five), Growth(two, five), *partly]) == (2, 6, 1.5, 5)
    assert ClassGrowth.of(partly) == (1, 6, None, 1)
    assert ClassGrowth.of(partly[:1]) == (1, 6, 5, None)
    assert ClassGrowth.of([Growth(begun)]) is None
    assert ClassGrowth.of([Growth(one), Growth(one), Growth(two), Growth(five)]).first == 2.3
