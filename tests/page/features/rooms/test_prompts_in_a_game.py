"""A question that waits for a player's answer is shown, whatever they are in the middle of."""

import pytest

from tests.support.fake_network import RoomServer
from tests.support.tablet import Tablet


@pytest.fixture
def players():
    """The first is to move, and has to do the sum."""
    one = Tablet("?room=new&sums=asked#ariadne:5x5", server=RoomServer())
    two = Tablet(one.address, server=one.server)
    one.tap("b3"), two.settle().tap("c1")
    return one.settle(), two


def test_a_request_to_undo_is_shown_beside_a_sum_that_is_being_typed(players):
    one, two = players
    asked = one.tap("c5").press("5").line
    two.press("Undo")
    assert "asks to take a move back" in one.settle().line
    assert "= 5" in one.line
    assert one.press("No").line == asked
    assert one.press("OK").code == "ariadne:5x5:b3,c1,c5"


def test_agreeing_to_undo_puts_the_sum_away(players):
    one, two = players
    one.tap("c5"), two.press("Undo")
    assert one.settle().press("Yes").code == "ariadne:5x5:b3"
    assert "Rub out" not in one.buttons()


def test_a_refused_move_does_not_hide_a_question(players):
    one, two = players
    refusal = one.tap("b3").line
    assert "Give up this game?" in one.press("Resign").line
    one.press("No"), two.press("Undo")
    assert "asks to take a move back" in one.settle().line
    assert refusal in one.line


def test_a_line_that_is_half_drawn_does_not_hide_a_question():
    one = Tablet("?room=new#snake:4x4", server=RoomServer())
    two = Tablet(one.address, server=one.server)
    one.tap("a1-a2"), two.settle().tap("a2"), one.press("Undo")
    assert "asks to take a move back" in two.settle().line


def test_the_sum_can_still_be_read_while_out_of_touch(players):
    one, _ = players
    one.tap("c5").connection.working = False
    one.wait(30_000)
    assert "Out of touch" in one.press("5").line
    assert "= 5" in one.line
