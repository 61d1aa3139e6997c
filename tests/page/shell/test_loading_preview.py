"""The copy of the play screen that the loader shows on the next visit."""

import json

import pytest

from tests.support.dom import parse
from tests.support.tablet import Tablet

KEY = "dothall.local/learner-/first-screen.1/"


def kept_still(tablet):
    return json.loads(tablet.stored[KEY])["still"][1]


def still(tablet):
    return kept_still(tablet.wait().wait())


def test_it_is_the_screen_that_the_next_visit_opens_with():
    tablet = Tablet("?rival=strider").tap("c3").wait().tap("c3")
    assert "here already" in tablet.line
    kept = still(tablet)
    assert str(parse(kept["markup"])) == tablet.another_tab().html
    assert kept["links"] == ["#", f"you,strider#{tablet.code}"]
    assert kept["embeds"] == ["you,strider#ariadne:5x5", "you,strider#"]


def test_a_page_that_is_closed_straight_after_a_move_keeps_that_move():
    tablet = Tablet("#snake:4x4").tap("a1-b2")
    tablet.app.page_hidden(for_good=True)
    assert "snake:4x4:a1-b2" in kept_still(tablet)["markup"]


def test_a_link_that_was_only_looked_at_does_not_take_its_place():
    tablet = Tablet("#snake:4x4").tap("a1-b2")
    assert still(tablet) == still(tablet.another_tab("#ariadne:7x7"))


def test_it_follows_the_language_from_any_screen():
    kept = still(Tablet("#snake:4x4").tap("a1-b2").press("Settings", "Español"))
    assert (kept["language"], "Juegos" in kept["markup"]) == ("es", True)


def test_a_newcomer_has_none_and_a_reset_leaves_none():
    assert KEY not in Tablet().wait().stored
    tablet = Tablet("#snake:4x4").tap("a1-b2").wait()
    other = tablet.another_tab().tap("b2-c3")
    tablet.press("Settings", "Reset", "Yes, remove them").wait()
    assert "snake:4x4" not in str(other.wait().stored)


@pytest.mark.parametrize("wakes", [Tablet.settle, Tablet.reloaded])
def test_one_that_a_tab_keeps_before_it_hears_of_a_reset_is_removed_too(wakes):
    late = Tablet("#snake:4x4").tap("a1-b2")
    late.database.asleep = True
    late.another_tab("?screen=more").press("Reset", "Yes, remove them").wait()
    assert "snake:4x4" in still(late)["markup"]
    late.database.asleep = False
    late = wakes(late)
    assert (late.code, "snake:4x4" in str(late.stored)) == ("ariadne:7x7:b2", False)


def test_it_is_not_worth_a_notice_that_there_is_no_room_for_it():
    tablet = Tablet("#snake:4x4").tap("a1-b2")
    tablet.storage.full = True
    assert (tablet.wait().notice, KEY in tablet.stored) == ("", False)
