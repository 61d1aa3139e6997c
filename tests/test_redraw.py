"""Only what has changed is applied. The Tablet checks, at every step, that the result is right."""

from dothall_page.actions import Preview
from tests.tablet import Tablet


def test_a_move_sends_no_floor_no_pillars_no_targets_and_no_tools():
    tablet = Tablet("?help=on#ariadne:7x7").tap("d4", "d3", "e4", "c3")
    sent = str(tablet.tap("f5").display.patches)
    assert "to-f5" in sent
    assert [
        kept for kept in ("floor", "pillars", "data-point=", "Undo", "spool-at") if kept in sent
    ] == []


def test_what_changes_nothing_sends_nothing():
    tablet = Tablet()
    tablet.display.patches = None
    assert tablet.act(Preview(None, (1, 1))).wait().display.patches is None


def test_a_target_stays_the_same_element_so_that_it_keeps_the_focus():
    tablet = Tablet("?help=on#ariadne:5x5")
    before = tablet.find(data_point="c3")
    assert tablet.tap("c3", "b2", "c4").press("Undo", "New game").find(data_point="c3") == before
