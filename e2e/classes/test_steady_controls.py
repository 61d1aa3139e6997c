"""What other people do in a room moves nothing that is under a child's finger."""

import pytest
from playwright.sync_api import expect

SIZES = [(768, 1024), (1024, 768), (360, 640), (1366, 650), (462, 400)]


def places(child, element):
    """Where an element is, at each size of screen."""
    boxes = []
    for width, height in SIZES:
        child.page.set_viewport_size({"width": width, "height": height})
        boxes.append(element.bounding_box())
    return boxes


@pytest.mark.parametrize("puzzle", [True, False])
def test_the_way_into_a_contest_stays_still_as_others_enter(new_child, puzzle):
    teacher, pupil, other = new_child(), new_child(), new_child()
    teacher.open("?pit=menu").press("Open a class for contests", "New contest")
    teacher.press(*["Puzzle to qualify: more"] * puzzle, "OK")
    address = f"?room={teacher.page.locator('.room-code').inner_text()}"
    enter = pupil.open(address).button("Enter the contest")
    before = places(pupil, enter)
    other.open(address).press(*["Jump"] * puzzle, "Enter the contest")
    expect(pupil.page.locator(".contest")).to_contain_text("Entered: 1 of")
    assert places(pupil, enter) == before
    for key in "BBJJBJBJBBx" * puzzle:
        pupil.page.keyboard.press(key)
        assert places(pupil, enter) == before


def test_a_request_to_undo_can_be_answered_with_the_keypad_where_it_was(new_child):
    one, two = new_child(), new_child()
    one.open("?room=new&sums=asked#ariadne:5x5").is_on("room")
    two.open("?" + one.page.url.partition("?")[2])
    expect(one.line).to_contain_text("Your turn")
    one.tap("b3")
    two.sees("ariadne:5x5:b3")
    two.tap("c1")
    one.sees("ariadne:5x5:b3,c1")
    one.tap("c5")
    before = places(one, one.button("OK")), places(one, one.board)
    two.press("Undo")
    expect(one.line).to_contain_text("asks to take a move back")
    assert (places(one, one.button("OK")), places(one, one.board)) == before
    for width, height in SIZES:
        one.page.set_viewport_size({"width": width, "height": height})
        for name in ("Yes", "No", "1", "OK"):
            one.button(name).click(trial=True)
    one.press("Yes")
    one.sees("ariadne:5x5:b3")
