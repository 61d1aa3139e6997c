"""Only what has changed is applied. The Tablet checks, at every step, that the result is right."""

from dothall_page.actions import Preview, Tap
from tests.support.tablet import Tablet


def test_a_move_is_drawn_first_by_itself_and_then_the_words_that_changed():
    tablet = Tablet("?help=on#ariadne:7x7").tap("d4", "d3", "e4", "c3")
    tablet.app.dispatch(Tap((5, 4)))
    move = str(tablet.display.patches)
    assert (tablet.code, tablet.address[-2:]) == ("ariadne:7x7:d4,d3,e4,c3,f5", "c3")
    words = str(tablet.settle().display.patches)
    assert tablet.address.endswith(tablet.code)
    assert ("to-f5" in move, "turn" in move, "turn" in words) == (True, False, True)
    for unchanged in "floor", "pillars", "data-point=", "Undo", "spool-at":
        assert unchanged not in move + words


def test_a_second_move_before_the_frame_loses_none_of_the_first():
    tablet = Tablet("#ariadne:5x5")
    for point in (2, 2), (1, 1):
        tablet.app.dispatch(Tap(point))
    assert "Sun’s turn" in tablet.settle().text


def test_a_reload_before_the_address_has_caught_up_loses_no_move():
    tablet = Tablet("#ariadne:5x5").tap("c3")
    tablet.app.dispatch(Tap((1, 1)))
    assert tablet.address.endswith(":c3")
    assert tablet.reloaded().code == "ariadne:5x5:c3,b2"


def test_what_changes_nothing_sends_nothing():
    tablet = Tablet()
    tablet.display.patches = None
    assert tablet.act(Preview(None, (1, 1))).wait().display.patches is None


def test_a_target_stays_the_same_element_so_that_it_keeps_the_focus():
    tablet = Tablet("?help=on#ariadne:5x5")
    before = tablet.find(data_point="c3")
    assert tablet.tap("c3", "b2", "c4").press("Undo", "New game").find(data_point="c3") == before
