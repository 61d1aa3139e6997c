"""After a wrong try at a puzzle, the next tap on the board is another try."""

import pytest

import dothall
from dothall.core.grid import point_named
from dothall.lessons.lesson import Lesson
from dothall.tasks.kinds.puzzle import PuzzleTask
from dothall.tasks.task import STUCK
from dothall_page.actions import Drag, Preview, Tap
from tests.support.tablet import Tablet


def first_puzzle():
    return Tablet("?puzzle=1-1").wait(60_000)


def lesson_puzzle():
    link = "?lesson=own#" + Lesson("", (PuzzleTask(),)).code
    return Tablet(link).press("Start").wait(60_000)


def answer_and_others(tablet):
    position = dothall.load(tablet.code)
    (answer,) = dothall.solve(position).best_moves
    return answer, [move for move in position.legal_moves() if move != answer]


@pytest.mark.parametrize("opened", [first_puzzle, lesson_puzzle])
@pytest.mark.parametrize("pause", [0, 60_000], ids=["before the reply", "after the reply"])
def test_the_right_pillar_solves_it_straight_after_a_wrong_one(opened, pause):
    tablet = opened()
    start, (answer, others) = tablet.code, answer_and_others(tablet)
    tablet.tap(others[0]).wait(pause).tap(answer).wait(60_000)
    assert (tablet.code, "Yes!" in tablet.line) == (f"{start},{answer}", True)


def test_every_other_pillar_means_what_it_would_have_meant_at_first():
    tablet = first_puzzle()
    for pillar in {*dothall.load(tablet.code).grid.points()} - {*map(point_named, ("d1", "e5"))}:
        at_first = tablet.go("?puzzle=1-1").wait(60_000).act(Tap(pillar)).line
        tablet.go("?puzzle=1-1").wait(60_000).tap("d1").wait(60_000)
        assert tablet.act(Tap(pillar)).line == at_first


def test_tapping_the_same_wrong_pillar_or_the_echo_of_a_tap_changes_nothing():
    tablet = first_puzzle().tap("d1").wait(60_000)
    before = tablet.html
    assert tablet.tap("d1").act(Tap(point_named("e5"), echo=True)).html == before


def test_a_drag_from_where_the_thread_was_is_another_try():
    tablet = first_puzzle()
    (head,), end = dothall.load(tablet.code).anchors, point_named("e5")
    tablet.tap("d1").wait(60_000).act(Preview(head, end)).act(Drag(head, end))
    assert "Yes!" in tablet.line


def test_a_pupil_who_never_presses_try_again_still_gets_the_hints():
    tablet, seen = lesson_puzzle(), []
    while len((found := answer_and_others(tablet))[1]) < 2:
        tablet = lesson_puzzle()
    answer, others = found
    for miss in range(STUCK):
        seen.append(tablet.tap(others[miss % 2]).wait(60_000).line)
    assert "shaded part" in seen[-2]
    assert f"Try the star: {answer}" in seen[-1]
    assert tablet.select(".suggestion")
