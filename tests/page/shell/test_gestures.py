"""Fingers, as children use them."""

import pytest

from dothall_page.actions import Drag, Press, Preview, Tap
from dothall_page.shell.gestures import Gestures, Landing, Pointer, Unclicked
from tests.support.tablet import Tablet

EDGE, BESIDE = (5, 900), (300, 900)


class Hand:
    """The board is the top 700 pixels, with a point every hundred."""

    def __init__(self):
        self.gestures, self.time, self.fingers, self.done = Gestures(), 0, {}, []

    def _pointer(self, finger, wait):
        self.time += wait
        x, y = self.fingers[finger]
        return Pointer(finger, x, y, self.time, (x // 100, y // 100) if y < 700 else None)

    def _note(self, action):
        if action and not isinstance(action, Preview | Press):
            self.done.append(action)
        return self

    def down(self, finger, place, wait=1000, control="", pen=False):
        first, self.fingers[finger] = not self.fingers, place
        landing = Landing(not pen, first, place[0] < 32, control)
        return self._note(self.gestures.down(self._pointer(finger, wait), landing))

    def move(self, finger, place):
        self.fingers[finger] = place
        return self._note(self.gestures.move(self._pointer(finger, 20)))

    def up(self, finger, wait=80):
        self._note(self.gestures.up(self._pointer(finger, wait)))
        del self.fingers[finger]
        return self

    def clicks(self, control, wait, once=False, place=BESIDE):
        self.down(9, place, wait, control).up(9)
        return self.gestures.takes_click(control, once, self.time)


@pytest.mark.parametrize(
    ("resting", "wait"),
    [(EDGE, 10), ((5, 350), 10), (EDGE, 60_000), (BESIDE, 500), ((550, 550), 500)],
)
def test_a_resting_finger_blocks_no_tap_and_makes_no_move_of_its_own(resting, wait):
    hand = Hand().down(0, resting).down(1, (250, 250), wait).up(1).down(2, (450, 150)).up(2).up(0)
    assert hand.done == [Tap((2, 2)), Tap((4, 1))]


def test_a_thumb_that_takes_hold_in_mid_tap_does_not_spoil_it():
    assert Hand().down(0, (250, 250)).down(1, EDGE, 20).up(0).up(1).done == [Tap((2, 2))]


def test_a_hand_that_rests_alone_on_the_board_makes_no_move_as_it_lifts():
    assert Hand().down(0, (250, 250)).up(0, 5000).down(1, (5, 250)).up(1, 1000).done == []


def test_a_pen_and_a_drag_work_beside_a_resting_hand():
    hand = Hand().down(0, (550, 550)).down(1, (250, 250), 50, pen=True).up(1).up(0)
    hand.down(0, EDGE).down(1, (150, 150)).move(1, (350, 350)).up(1)
    assert hand.done == [Tap((2, 2)), Drag((1, 1), (3, 3))]


@pytest.mark.parametrize("resting", [EDGE, (550, 550)])
def test_a_button_is_pressed_beside_a_resting_finger(resting):
    hand = Hand().down(0, resting).down(1, (20, 990), control="undo").up(1)
    assert hand.done == [Unclicked()]


@pytest.mark.parametrize("gap", [10, 2000])
@pytest.mark.parametrize("moving", [[0], [1], [0, 1]])
@pytest.mark.parametrize("order", [[0, 1], [1, 0]])
def test_a_pinch_makes_no_move(gap, moving, order):
    hand = Hand().down(0, (250, 250)).down(1, (450, 450), gap)
    for finger in moving:
        hand.move(finger, ((150, 150), (550, 550))[finger])
    assert hand.up(order[0]).up(order[1]).done == []


def test_two_fingers_that_tap_together_make_no_move():
    assert Hand().down(0, (250, 250)).down(1, (450, 450), 30).up(0).up(1).done == []


def test_a_release_that_was_never_heard_is_forgotten():
    hand = Hand().down(0, (550, 550))
    hand.fingers.clear()
    assert hand.down(1, (150, 150)).move(1, (350, 350)).up(1).done == [Drag((1, 1), (3, 3))]


def test_a_control_that_has_just_appeared_under_a_finger_takes_no_tap():
    hand = Hand()
    assert hand.clicks("cover", 1000)
    assert [hand.clicks("start", wait) for wait in (100, 100, 500)] == [False, False, True]
    assert hand.clicks("elsewhere", 100, place=(500, 900))
    hand.down(1, BESIDE, control="hint").up(1)
    assert not hand.gestures.takes_click("rematch", False, hand.time)


def test_a_board_that_has_just_appeared_under_a_finger_takes_no_move():
    hand = Hand()
    hand.down(0, (250, 690), control="start").fingers[0] = (250, 701)
    assert hand.up(0).down(1, (250, 690), 100).up(1).done == [Tap((2, 6), echo=True)]


def test_a_board_that_has_replaced_a_button_takes_a_deliberate_tap_on_that_spot():
    hand = Hand()
    hand.down(0, (250, 690), control="next").fingers[0] = (250, 701)
    assert hand.up(0).down(1, (250, 690), 800).up(1).done == [Tap((2, 6))]


def test_a_tap_on_the_board_does_not_also_press_the_button_that_replaces_it():
    hand = Hand().down(0, (250, 250)).up(0)
    assert not hand.gestures.takes_click("next", True, hand.time)


def test_the_same_button_takes_quick_taps_unless_it_is_for_once():
    hand = Hand()
    assert [hand.clicks("undo", wait) for wait in (1000, 100, 100)] == [True] * 3
    assert [hand.clicks("save", wait, once=True) for wait in (1000, 100, 500)] == [
        True,
        False,
        True,
    ]


def test_a_thread_is_pulled_from_its_head_with_a_preview():
    tablet = Tablet("#ariadne:5x5:a1,e4").act(Preview((0, 0), (1, 2)))
    assert tablet.find(**{"class": "pulled"})[0].attributes["points"] == "0,0 100,-200"
    assert tablet.act(Drag((0, 0), (1, 2))).code == "ariadne:5x5:a1,e4,b3"
    assert "pulled" not in tablet.act(Preview((2, 2), (4, 4))).html
    assert tablet.act(Drag((2, 2), (4, 4))).code == "ariadne:5x5:a1,e4,b3"
    assert "No touching" in tablet.act(Drag((4, 3), (0, 0))).text


def test_a_pulled_step_still_asks_for_its_sum():
    assert "1² + 2² = ?" in Tablet("?sums=asked#ariadne:5x5:a1,e4").act(Drag((0, 0), (1, 2))).text


def test_a_near_miss_that_the_browser_gives_to_a_button_counts():
    hand = Hand().down(0, BESIDE).up(0)
    assert hand.gestures.takes_click("undo", False, hand.time)
