"""The unit's new screens take real touches, and axe finds nothing wrong with them."""

from playwright.sync_api import expect

from dothall.core.grid import name_of
from e2e.shell.test_accessibility import faults_on
from e2e.support.lesson_driver import BrowserHands
from tests.support.problem_answers import answer_from_the_screen


def test_a_finger_drags_a_triangle_and_a_square_goes_into_the_table(new_child):
    child = new_child(reduced_motion="reduce").open("?lesson=slant-3&task=4").is_on("problem")
    hands, faults = BrowserHands(child), faults_on(child)
    child.press("It grows")
    handles = child.frame.locator(".handle")
    expect(handles).to_have_count(3)
    expect(child.frame.locator(".space")).to_have_count(1)
    drag = answer_from_the_screen(hands.line, hands.html)
    start, end = (child.centre(name_of(point)) for point in drag)
    child.touches([start], [((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)], [end], [])
    expect(handles).to_have_count(2)
    expect(child.frame.locator(".space")).to_have_count(2)
    faults += faults_on(child)

    hands.press("Lesson")
    hands.press(next(label for label in hands.buttons() if label.startswith("2. ")))
    while "Measure another square" not in hands.buttons():
        faults += faults_on(child)
        hands.step()
    expect(child.frame.locator(".square-table .own")).to_have_count(1)
    assert faults == []
