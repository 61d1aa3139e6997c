"""The unit is offered as one thing, and its notes give nothing away until they are asked to."""

import pytest

from dothall.lessons.notes import NOTES
from dothall.lessons.reading import read_lesson
from dothall.lessons.unit import UNIT
from dothall.lessons.unit_pages import FOR_TEACHERS
from dothall.tasks.registry import TASK_KINDS
from tests.support.fake_network import RoomServer
from tests.support.tablet import Tablet

EVERY = [lesson for day in UNIT.days for lesson in day]
every_lesson = pytest.mark.parametrize("lesson", EVERY, ids=lambda lesson: lesson.name)


@pytest.mark.parametrize("screen", ["teachers", "lessons", "files"])
def test_the_unit_comes_first_as_one_thing(screen):
    text = Tablet(f"?screen={screen}", server=RoomServer()).text
    assert text.index(UNIT.title) < text.index("Snake numbers")
    assert not [lesson for lesson in EVERY if lesson.heading in text]


def test_its_screen_leads_to_every_day_and_homework_and_back_skips_the_leafing():
    teacher = Tablet("?screen=teachers").press(UNIT.title)
    assert {lesson.name for lesson in EVERY} <= {
        vars(one).get("lesson") for one in teacher.routes()
    }
    assert all(passage.text in teacher.text for passage in FOR_TEACHERS)
    teacher.press("Day 1", "Day 2", "Homework")
    assert teacher.address.endswith("lesson=slant-2-home")
    assert teacher.press("Back").screen == "unit"


def test_any_day_or_homework_can_be_made_into_a_file():
    teacher = Tablet("?screen=files").press(UNIT.title, "4", "Homework for day 4")
    assert teacher.address.endswith("lesson=slant-4-home")


def test_the_units_name_gives_a_pupil_its_first_day_and_a_teacher_its_screen():
    pupil = Tablet("?lesson=slant&for=pupils").wait()
    assert (pupil.screen, UNIT.days[0].lesson.heading in pupil.text) == ("lesson", True)
    assert not [route for route in pupil.routes() if route.for_teachers]
    assert Tablet("?screen=unit&for=pupils").screen != "unit"
    assert Tablet("?screen=lesson-notes&lesson=slant").screen == "unit"


@every_lesson
def test_the_notes_have_everything_and_hide_the_answers_each_time_that_they_come_up(lesson):
    notes, teacher = NOTES[lesson.name], Tablet(f"?screen=lesson-notes&lesson={lesson.name}")
    plain = [notes.goal, notes.standards, *(one.text for one in notes.before)]
    plain += (words for step in notes.steps for words in (step.do, step.phase))
    telling = [notes.answer, *(one.expect for one in notes.steps), *(p.text for p in notes.after)]
    telling = [words for words in telling if words]
    assert all(words in teacher.text for words in plain)
    assert not [words for words in telling if words in teacher.text]
    if telling:
        text = teacher.press("Show the answers").text
        assert all(words in text for words in telling)
        text = teacher.press("Launch 1").wait().back().text
        assert (teacher.screen, [one for one in telling if one in text]) == ("lesson-notes", [])


def test_one_tasks_answers_can_be_seen_alone():
    text = Tablet("?screen=lesson-notes&lesson=slant-3").press("What to expect: 2.").text
    shown = [
        n for n, one in enumerate(NOTES["slant-3"].steps, 1) if one.expect and one.expect in text
    ]
    assert shown == [2]


@every_lesson
def test_a_copy_has_the_same_tasks_and_settings(lesson):
    teacher = Tablet(f"?screen=lesson-notes&lesson={lesson.name}").press("Copy and change")
    teacher.press("Change: 1.", "Minutes: more", "Minutes: fewer")
    copy = read_lesson(teacher.press("Done").address)
    assert (copy.name, copy.tasks, copy.settings) == ("", lesson.tasks, lesson.settings)


def test_the_editor_offers_each_kind_once_and_keeps_a_yes_or_no():
    teacher = Tablet("?screen=edit-lesson&lesson=longer")
    offered = [button.label for button in teacher.find(data_do="add-task")]
    assert sorted(offered) == sorted(kind.label for kind in TASK_KINDS.values())
    teacher.press(TASK_KINDS["area"].label)
    for label, near_tie in ("The near tie first", True), ("The usual ones", False):
        assert read_lesson(teacher.press(label).address).tasks[-1].near_tie is near_tie
