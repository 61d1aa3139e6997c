"""The unit's new screens take real touches, and axe finds nothing wrong with them."""

import pytest
from playwright.sync_api import expect

from dothall.core.grid import name_of
from e2e.shell.test_accessibility import faults_on
from e2e.support.lesson_driver import BrowserHands
from tests.support.problem_answers import answer_from_the_screen

BOXES = """(selector) => [...document.querySelectorAll(selector)]
  .map((one) => one.getBoundingClientRect().toJSON())"""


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


@pytest.mark.parametrize("task", ["longer&task=7", "slant-2&task=9", "slant-5&task=8"])
def test_nothing_that_spends_the_only_try_appears_where_next_was(child, task):
    def at_each_size(selector):
        boxes = []
        for width, height in (768, 1024), (1024, 768), (375, 667), (667, 375), (462, 400):
            child.page.set_viewport_size({"width": width, "height": height})
            child.wait_for_words()
            boxes.append(child.frame.evaluate(BOXES, selector))
        return boxes

    hands, questions = BrowserHands(child.open(f"?lesson={task}")), 0
    while "Thank you" not in hands.line:
        if "Next" not in hands.buttons():
            hands.step()
            continue
        before, questions = at_each_size("[data-do=next-question]"), questions + 1
        hands.press("Next")
        for (was,), answers in zip(before, at_each_size(".hall, .offers button"), strict=True):
            assert answers
            for one in answers:
                across = min(was["right"], one["right"]) - max(was["left"], one["left"])
                down = min(was["bottom"], one["bottom"]) - max(was["top"], one["top"])
                assert min(across, down) <= 0, hands.line
    assert questions >= 3


def test_a_pair_is_drawn_by_finger_and_keys_and_a_double_tap_answers_nothing(new_child):
    child = new_child(reduced_motion="reduce").open("?lesson=slant-1&task=7").is_on("making")
    start, end = child.centre("b2"), child.centre("f2")
    child.touches([start], [((start[0] + end[0]) / 2, start[1])], [end], [])
    expect(child.line).to_contain_text("step B starts")
    child.tap("c5")
    child.point("c5").focus()
    for key in "ArrowRight", "Enter", "Backspace", *["ArrowRight", "ArrowUp"] * 2, "Enter":
        child.page.keyboard.press(key)
    faults = faults_on(child)
    child.double_tap(child.frame.locator("[data-do=check-puzzle]"))
    expect(child.line).to_contain_text("Solve it yourself first")
    child.press("A")
    child.press("Gallery")
    faults += faults_on(child.is_on("lesson-gallery"))
    child.double_tap(child.frame.locator(".puzzle-gallery button").last)
    expect(child.line).to_contain_text("Which step is longer?")
    expect(child.frame.locator(".line.missed")).to_have_count(0)
    assert faults == []


@pytest.mark.parametrize("task", ["slant-5&task=3", "slant-5-home&task=2"])
def test_a_growing_sentence_always_fits_its_line(new_child, task):
    child = new_child(reduced_motion="reduce").open(f"?lesson={task}").is_on("problem")
    hands = BrowserHands(child)
    while "Next task" not in hands.buttons():
        hands.step()
        for width, height in () if "data-point" in hands.html else ((360, 640), (462, 400)):
            child.page.set_viewport_size({"width": width, "height": height})
            line, words = child.frame.evaluate(BOXES, ".line, .line > span")
            assert words["height"] <= line["height"], hands.line
    assert faults_on(child) == []
