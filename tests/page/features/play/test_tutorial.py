"""A newcomer's first minute."""

import re

import pytest

import dothall
from dothall.core.grid import name_of
from dothall.games.ariadne.tutorial import START
from tests.support.tablet import Tablet


def follow_the_hand(tablet):
    return tablet.tap(re.search(r"The hand is at (\w+)", tablet.wait().line)[1])


def up_to_the_trap(tablet, spool="a1"):
    tablet.tap(spool)
    for _ in range(4):
        follow_the_hand(tablet)
    return tablet


@pytest.mark.parametrize("spool", START.legal_moves())
def test_from_any_spool_a_child_meets_the_circle_and_a_thread_and_traps_the_minotaur(spool):
    tablet = Tablet()
    assert "Trap the Minotaur" in tablet.line
    tablet.tap(spool)
    met = [re.findall(r'data-refusal="(\w+)"', follow_the_hand(tablet).html) for _ in range(4)]
    assert met == [[], ["short"], [], ["touch"]]
    hall = dothall.load(tablet.code)
    assert len(hall.reachable(0)) == 1
    assert "finger" not in tablet.html
    tablet.tap(next(move for move in hall.legal_moves() if hall.play(move).over))
    assert "You trapped the Minotaur!" in tablet.line
    assert tablet.progress == {"tutorial": 2}


@pytest.mark.slow
@pytest.mark.parametrize("spool", ["a1", "b1", "c1", "b2", "c2"])
def test_a_child_who_taps_every_pillar_in_turn_still_gets_through(spool):
    tablet = Tablet("?sums=counted&notation=squares").tap(spool)
    for point in START.grid.points() * 6:
        if not dothall.load(tablet.wait().code).over:
            tablet.tap(name_of(point))
    assert tablet.progress == {"tutorial": 2}


def test_the_hand_shows_the_trap_to_a_child_who_misses_it():
    tablet = up_to_the_trap(Tablet(), "b1")
    hall = dothall.load(tablet.code)
    tablet.tap("c5", "a1")
    assert (tablet.code, "finger" in tablet.html) == (hall.code, True)
    assert dothall.load(follow_the_hand(tablet).code).winners == (1,)


def test_once_skipped_it_is_not_offered_again():
    tablet = Tablet().press("Skip")
    assert (tablet.code, tablet.game.seats) == ("ariadne:7x7:b2", ("hopper", "you"))
    assert tablet.another_tab().screen == "play"


@pytest.mark.parametrize(
    "link", ["#ariadne:5x5", "?rival=saver", "?only=snake", "?puzzle=1-1", "?screen=games", "#oops"]
)
def test_a_link_goes_straight_there(link):
    assert Tablet(link).screen != "tutorial"


def test_the_minotaur_still_moves_after_a_look_at_another_screen():
    tablet = Tablet().tap("a1").press("Games").wait().press("Back").wait()
    assert tablet.code == "ariadne:5x5:c3,a1,b5"


def test_its_sums_are_written_one_way_and_it_ends_by_saying_how_the_game_writes_them():
    tablet = Tablet()
    for pillar in "a1", "b3", "b1", "d1", "e4":
        tablet.tap(pillar).wait(2000)
    assert "1×1 + 1×1 = 2" in tablet.tap("c2").line
    assert "2×2 as 2²" in tablet.tap("b4").text
