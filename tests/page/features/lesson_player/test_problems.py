"""A pupil works on the problems about tilted squares, by touch and by keyboard."""

import re

import pytest

from dothall.core.grid import point_named
from dothall.core.pictures.shapes import Group, Label
from dothall.lessons.lesson import Lesson
from dothall.problems.gaps import Seeking
from dothall.problems.problem import worked
from dothall.tasks.kinds.measure import MeasureTask
from dothall.tasks.kinds.rule import RuleTask
from dothall_page.actions import Drag, Preview, Tap
from tests.page.features.classes.test_class_lists import code_of, set_lesson
from tests.support.fake_network import RoomServer
from tests.support.lesson_driver import TabletHands
from tests.support.problem_answers import answer_from_the_screen
from tests.support.tablet import Tablet


def at(day, task):
    return Tablet(f"?lesson=slant-{day}&task={task}", {"dothall.pupil.1": "7"})


def keys(pupil, *pressed, point=None):
    for key in pressed:
        pupil.act(pupil.app.router.screen.action_for_key(key, point and point_named(point)))
    return pupil


def table(pupil):
    return [int(cell) for cell in re.findall(r"<td[^>]*>(\d+)</td>", pupil.html)]


def test_a_square_is_built_by_two_taps_in_either_order_and_a_tap_can_be_taken_back():
    pupil = at(2, 2)
    first, second = answer_from_the_screen(pupil.line, pupil.html)
    pupil.tap("a1")
    assert "Now tap the last corner." in pupil.line
    pupil.tap("a1").act(Tap(second)).act(Tap(second, echo=True)).act(Tap(first))
    assert "Yes, that is a square!" in pupil.line


def test_a_rhombus_stays_on_the_board_with_a_question():
    pupil = at(2, 2)
    TabletHands(pupil, "rhombus").step()
    assert pupil.find(data_mistake="rhombus")
    assert '"tried"' in pupil.html
    assert "Are your corners square" in pupil.reloaded().line


def test_a_square_is_cut_up_by_keyboard_and_its_working_outlasts_a_reload():
    pupil = at(2, 5).press("Cut it up")
    TabletHands(pupil).step()
    for corner in "f3", "f6", "c6":
        keys(pupil, "Enter", point=corner)
    keys(pupil, "2", "Enter", "9", "Enter")
    pupil = pupil.reloaded()
    assert re.findall(r"<text[^>]*>(\w+)<", pupil.html) == ["2", "tiles"] * 4 + ["9", "tiles"]
    keys(pupil, "1", "7", "Enter")
    assert "(4×2) + 9 = 17" in pupil.line
    keys(pupil, "Enter").press("Cut it up").tap("e5")
    keys(pupil, "4", ".", "5", "Enter", "1", "8", "Enter")
    assert "4×4½ = 18" in pupil.line


def test_a_tap_in_the_wrong_place_while_cutting_is_not_held_against_the_pupil():
    pupil = at(2, 5).press("Box it in").tap("a1")
    assert "Where would they meet?" in pupil.line
    assert "Where would they meet?" not in pupil.reloaded().line


def test_a_triangle_follows_a_finger_and_moves_by_a_drag_or_by_two_taps():
    pupil = at(3, 4).press("It grows")
    start, end = answer_from_the_screen(pupil.line, pupil.html)
    assert "lifted" in pupil.act(Preview(start, end)).html
    assert "lifted" not in pupil.act(Preview()).html
    assert pupil.act(Drag(start, end)).html.count('"handle"') == 2
    TabletHands(pupil).step()
    assert pupil.html.count('"handle"') == 1


@pytest.mark.slow
def test_a_pupil_alone_fills_the_table_from_further_squares_of_their_own():
    pupil = at(3, 2)
    hands = TabletHands(pupil)
    hands.do_task()
    assert len(table(pupil)) == 10
    while (
        "Measure another square" in pupil.buttons() or pupil.screen == "problem" or not table(pupil)
    ):
        hands.step()
    assert table(pupil) == [a * a + u * u for u in range(4) for a in range(1, 5)]


def test_a_class_fills_one_table_and_chooses_a_rule_from_it():
    teacher = Tablet(server=RoomServer()).press("Teachers", "Teach: ")
    set_lesson(teacher, Lesson("Squares", (MeasureTask(), RuleTask())))
    pupils = []
    for count in 4, 8, 12:
        pupils.append(Tablet(f"?room={code_of(teacher)}", server=teacher.server))
        TabletHands(pupils[-1].press("Squares", "Start")).do_task()
        assert len(table(pupils[0].wait())) == count
    assert pupils[0].html.count('"own"') == 4
    assert len(table(pupils[0].press("Next task"))) == 12


def test_a_false_rule_fails_its_test_and_is_not_offered_again():
    pupil = at(3, 3).press("across + up")
    across, up = map(int, re.search(r"goes (\d) across and (\d) up", pupil.html).groups())
    pupil.answer(across + up, (across + up) ** 2, "7½", across**2 + up**2)
    assert "the same as" in pupil.press("Yes").line
    assert "A rule that fails once is out." in pupil.press("No").line
    assert "across + up" not in pupil.buttons()


def test_a_check_gives_no_feedback_and_takes_not_sure_for_an_answer():
    pupil = at(1, 9)
    for answer in "A", "A", "A", "Not sure", "Not sure":
        assert not re.search("Yes|tiles", pupil.press(answer).text)
        pupil.press("Next")
    assert "square garden" in pupil.line
    assert "Thank you!" in pupil.answer(3).line


@pytest.mark.parametrize(("address", "parts"), [("slant-5&task=8", 1), ("longer&task=7", 2)])
def test_a_second_tap_cannot_answer_a_question_that_has_one_try(address, parts):
    pupil = Tablet(f"?lesson={address}", {"dothall.pupil.1": "7"})
    for _ in range(parts):
        TabletHands(pupil).step()
    assert "Your answer is in." in pupil.line
    assert not pupil.find(data_do="pick-answer")
    assert re.search(r"2/6|Question 2 of", keys(pupil, "Enter").text)


def test_a_triangle_that_is_picked_up_by_a_tap_asks_for_a_second_one():
    pupil = at(3, 4).press("It grows")
    start, _ = answer_from_the_screen(pupil.line, pupil.html)
    assert "Now tap the space" in pupil.act(Tap(start)).line


def test_a_hunt_writes_no_row_of_numbers_along_a_straight_thread():
    working, _ = worked(Seeking.of(25), ["f1", "none"])
    tags = [one.shapes[-1] for one in working.figure.shapes if isinstance(one, Group)]
    rows = [one.centre[1] for one in tags if isinstance(one, Label) and one.text.isdigit()]
    assert (len(rows), min(rows) > 0.5) == (5, True)


def test_the_lab_of_day_1_has_no_button_that_takes_next_task_away():
    assert "Compare" not in at(1, 4).press("A").buttons()


def test_the_rule_can_be_worked_in_two_products_before_the_total():
    pupil = at(3, 7)
    keys(pupil, "1", "6", "+", "9", "Enter")
    assert "16 + 9 =" in pupil.line
    assert "Now add the two parts." in pupil.line
    assert "2/4" in keys(pupil, "2", "5", "Enter").press("Next").text


def test_no_key_moves_between_one_number_and_the_next():
    pupil = at(2, 5).press("Box it in").tap("g2", "g7", "b7", "b2")
    before = [key.text for key in pupil.find(data_do="key-in")]
    assert [key.text for key in pupil.answer(25).find(data_do="key-in")] == before
    assert "one triangle" in pupil.line


def test_a_side_taken_in_a_discussion_is_not_cheered():
    pupil = at(2, 1).press("No, it is a diamond")
    assert "make it a square" in pupil.line
    assert not re.search("ended|celebration", pupil.html)
