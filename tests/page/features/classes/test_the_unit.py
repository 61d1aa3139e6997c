"""A class follows the unit for a week, and homework has a day on which it is due."""

import pytest

from dothall.lessons.unit import UNIT
from dothall.rooms import protocol
from dothall_page.features.lesson_player.routes import ClassLessonRoute
from dothall_page.features.rooms.routes import RoomRoute
from dothall_page.platform.clock import Clock
from tests.page.features.classes.test_class_lists import (
    SHORT,
    alias,
    code_of,
    scanning,
    set_lesson,
    teacher,  # noqa: F401
    tile,
)
from tests.support.fake_network import RoomServer
from tests.support.lesson_driver import TabletHands
from tests.support.tablet import Tablet

# ruff: noqa: F811

DAYS = [day.lesson.heading for day in UNIT.days]
HOMEWORK = [day.homework.heading for day in UNIT.days]
TABLE = {"class": "square-table"}
END = "End, and set the homework"


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    """It is Monday 4 January 2027, until a test turns to another day of that month."""

    def turn_to(day):
        monkeypatch.setattr(Clock, "today", lambda _: 2027_01_00 + day)

    turn_to(4)
    return turn_to


def with_the_unit(teacher):
    return teacher.press("Choose a lesson", "Set the unit").wait(0)


def listed(pupil):
    """Return the titles on a pupil's list, with a rule where their earlier work begins."""
    pupil.settle().act(RoomRoute(code_of(pupil)))
    titles = [*DAYS, *HOMEWORK, "Earlier work", *(f"Sheet {letter}" for letter in "ABCD")]
    shown = sorted((title for title in titles if title in pupil.text), key=pupil.text.index)
    return ["---" if title == "Earlier work" else title for title in shown]


def sheet(letter):
    return SHORT._replace(title=f"Sheet {letter}", tasks=SHORT.tasks[:1])


# Setting it


def test_one_tap_gives_a_new_teacher_a_class_with_the_unit_and_no_day_open():
    teacher = Tablet("?screen=teachers", server=RoomServer()).press("Set the unit")
    pupil = Tablet(f"?room={code_of(teacher)}", server=teacher.server)
    assert (listed(pupil), "Teach day 1" in teacher.reloaded().buttons()) == ([], True)
    assert len(teacher.server.store.rooms) == 1
    assert teacher.server.room(code_of(teacher)).days == 400


def test_a_live_days_notes_leave_ending_it_to_the_class_screen_which_sets_its_homework(teacher):
    notes = with_the_unit(teacher).press("Teach day 1", "Notes")
    assert "Finish as homework" not in notes.buttons()
    assert END in notes.press("Back to the class").buttons()


def test_day_3s_sheet_starts_with_enough_versions_to_fill_the_table():
    sheet = Tablet("?screen=lesson-notes&lesson=slant-3").press("Pupil’s sheet and key").wait()
    assert "pages=4" in sheet.address


def test_with_a_class_she_picks_it_and_setting_it_twice_changes_nothing(teacher):
    code = code_of(teacher)
    for next_day in "Teach day 1", "Teach day 2":
        teacher = teacher.reloaded("?screen=unit").press("Set it for a class", code).wait(0)
        teacher.press(next_day, "End the lesson")
    assert teacher.server.room(code).coursework.count == 2


@pytest.mark.slow
def test_a_whole_week_takes_two_taps_a_day_beside_four_other_open_lessons(teacher, calendar):
    for letter in "ABCD":
        set_lesson(teacher, sheet(letter), how="Set as homework")
    with_the_unit(teacher)
    for day in range(1, 6):
        calendar(3 + day)
        teacher.server.restart()
        teacher = teacher.reloaded().press(f"Teach day {day}")
        assert listed(scanning(teacher, 1))[0] == DAYS[day - 1]
        assert not {*DAYS[day:], *HOMEWORK[day - 1 :]} & {*listed(scanning(teacher, 1))}
        assert not teacher.press(END).notice
    assert "Due on 2027-01-11." in teacher.text
    assert not [label for label in teacher.buttons() if label.startswith("Teach day")]
    in_order = [title for both in zip(DAYS, HOMEWORK, strict=True) for title in both]
    assert listed(scanning(teacher, 2))[:10] == in_order


def test_following_the_days_from_their_notes_is_following_the_unit(teacher):
    for day in UNIT.days:
        set_lesson(teacher, day.lesson)
        assert not set_lesson(teacher, day.homework, how="Set as homework").notice
    assert len(listed(scanning(teacher, 1))) == 10


def test_an_absent_pupil_catches_up_on_a_day_that_was_left_live(teacher):
    with_the_unit(teacher).press("Teach day 1", f"Teach: {DAYS[1]}", END)
    TabletHands(scanning(teacher, 1).press(DAYS[0], "Start")).do_task()
    assert "has done task 1" in tile(teacher.settle().press(f"{DAYS[0]}: Open"), 1)


def test_days_to_catch_up_on_stay_in_order_when_a_deadline_moves(teacher):
    with_the_unit(teacher).press("Teach day 1", END, "Due date", "2027-01-07", "Teach day 2", END)
    assert listed(scanning(teacher, 1)) == [*DAYS[:2], HOMEWORK[1], HOMEWORK[0]]


def test_a_first_check_taken_after_a_later_day_shows_no_growth(teacher):
    with_the_unit(teacher).press("Teach day 1", END, "Teach day 2", "End the lesson")
    first, later = (ClassLessonRoute(code_of(teacher), *task) for task in ((1, 9), (3, 1)))
    for member, tasks in (1, (first, later, first)), (2, (later, first)):
        for task in tasks:
            TabletHands(scanning(teacher, member).act(task)).do_task()
    marks = teacher.server.answer(teacher.connection.line, protocol.AskForMarks(1).written())
    assert [[*one["checks"]] for one in marks["marks"]["by_lesson"]["1"].values()] == [
        ["first"],
        [],
    ]


def test_a_day_that_a_pupil_was_at_makes_way_for_its_homework(teacher):
    hands = TabletHands(pupil := scanning(with_the_unit(teacher).press("Teach day 1"), 1))
    pupil.press(DAYS[0], "Start")
    for _ in range(5):
        hands.press(hands.do_task())
    teacher.settle().press(END)
    assert listed(pupil) == [HOMEWORK[0], "---", DAYS[0]]
    assert listed(scanning(teacher, 2)) == [DAYS[0], HOMEWORK[0]]


def test_a_class_that_works_alone_is_given_each_day_and_its_homework_in_a_tap(teacher):
    pupil = scanning(with_the_unit(teacher), 1)
    teacher.press("Pupils work alone")
    assert (pupil.settle().screen, listed(pupil)) == ("pupil-home", DAYS[:1])
    teacher.press("Set the homework", "Pupils work alone")
    assert listed(pupil) == [DAYS[0], HOMEWORK[0], DAYS[1]]


def test_two_devices_cannot_both_begin_the_next_day(teacher):
    other = with_the_unit(teacher).another_tab(f"?room={code_of(teacher)}")
    teacher.server.losing.add("pushes")
    teacher.press("Teach day 1"), other.press("Teach day 1")
    teacher.server.losing.clear()
    assert teacher.server.room(code_of(teacher)).coursework.count == 1
    assert END in other.reloaded().buttons()


def test_putting_it_away_closes_it_and_setting_it_again_finds_its_place(teacher):
    with_the_unit(teacher).press("Teach day 1", END, "Teach day 2", END, "Teach day 3")
    teacher.press("Put it away", "Yes")
    assert (listed(scanning(teacher, 1)), "Put it away" in teacher.buttons()) == ([], False)
    assert "Teach day 4" in with_the_unit(teacher).buttons()
    set_lesson(teacher.press("Put it away", "Yes"))
    assert len(teacher.server.room(code_of(teacher)).coursework.in_hand) == 4
    marks = teacher.server.answer(teacher.connection.line, protocol.AskForMarks(0).written())
    assert len(marks["marks"]["lessons"]) == 6


def test_the_table_of_squares_fills_on_her_screen_and_the_reports_pass_over_it(teacher):
    set_lesson(teacher, UNIT.days[2].lesson).press("2. ")
    empty = teacher.find(**TABLE)[0].text
    TabletHands(scanning(teacher, 1).act(ClassLessonRoute(code_of(teacher), 1, 2))).do_task()
    (table,) = teacher.settle().find(**TABLE)
    bests = teacher.server.view_of(code_of(teacher), 0)["roll"]["assignments"]["1"]["bests"]
    assert (len(bests), table.text != empty) == (4, True)
    assert all(str(tiles) in table.text for tiles in bests.values())
    for report in "Report", "The year’s report":
        teacher.press(report).wait().press("CSV")
        assert not teacher.notice
        teacher.press("Back")


# Due dates


def test_pupils_read_when_homework_is_due_with_the_soonest_first(teacher):
    for letter, day in zip("ABC", ("2027-01-05", "No date", "2027-01-07"), strict=True):
        set_lesson(teacher, sheet(letter), how="Set as homework").press("Due date", day)
    pupil = scanning(teacher, 1)
    assert listed(pupil) == ["Sheet A", "Sheet C", "Sheet B"]
    assert ("Due tomorrow." in pupil.text, "Due on 2027-01-07." in pupil.text) == (True, True)
    teacher.press("Due date")
    for typed in "2027-01-04", "", "0002-01-04":
        teacher.type(typed)
    assert (listed(pupil)[0], "Due today." in pupil.settle().text) == ("Sheet C", True)
    teacher.press("No date")
    assert listed(pupil) == ["Sheet A", "Sheet C", "Sheet B"]


def test_late_work_is_taken_and_she_sees_who_has_not_finished(teacher, calendar):
    set_lesson(teacher, sheet("A"), how="Set as homework").press("Due date", "2027-01-05")
    assert "Not finished" not in teacher.text
    calendar(9)
    pupil = scanning(teacher, 2)
    assert "It was due on 2027-01-05. You can still do it." in pupil.text
    TabletHands(pupil.press("Sheet A", "Start")).do_task()
    late = teacher.settle().find(**{"class": "prompt"})[-1].text
    assert [alias(member) in late for member in (1, 2, 3)] == [True, False, True]
    assert listed(pupil) == ["---", "Sheet A"]
    assert "was due" not in teacher.press("Teach", "Finish as homework").text


@pytest.mark.parametrize(
    "day", ["2027-02-29", "2027-13-01", "2027-01-00", "2027-1-5", "1999-01-01", 5]
)
def test_the_server_takes_only_real_days(teacher, day):
    set_lesson(teacher, how="Set as homework")
    for command in protocol.SetDue(1, day), protocol.Assign(2, "longer", "homework", day):
        answer = teacher.server.answer(teacher.connection.line, command.written())
        assert answer == {"error": "malformed"}
    assert teacher.server.room(code_of(teacher)).coursework.count == 1
    leap_day = protocol.SetDue(1, "2028-02-29")
    assert "error" not in teacher.server.answer(teacher.connection.line, leap_day.written())


def test_a_pupil_can_change_neither_a_day_nor_the_unit(teacher):
    pupil = scanning(set_lesson(teacher, how="Set as homework"), 1)
    for command in protocol.SetDue(1, "2099-01-01"), protocol.SetUnit(True):
        answer = teacher.server.answer(pupil.connection.line, command.written())
        assert answer == {"error": "not-teacher"}
