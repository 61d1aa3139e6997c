"""Two pupils share one tablet."""

import pytest

from dothall.lessons.lesson import Lesson
from dothall.rooms import protocol
from dothall.rooms.partners import SCAN_SECONDS, TOGETHER_SECONDS
from dothall.tasks.kinds.check import CheckTask
from dothall.tasks.kinds.lab import LabTask
from dothall.tasks.kinds.practice import PracticeTask
from dothall.work import TaskWork
from tests.page.features.classes.test_class_lists import (  # noqa: F401
    alias,
    card_of,
    code_of,
    scanning,
    set_lesson,
    teacher,
    tile,
)
from tests.page.features.classes.test_class_talk import bars, send
from tests.support.fake_network import RoomServer
from tests.support.lesson_driver import TabletHands
from tests.support.tablet import Tablet

# ruff: noqa: F811

TOGETHER = Lesson("Together", (PracticeTask(amount=4), LabTask(), CheckTask(which="rule")))
BOTH = f"You are {alias(1)} and {alias(2)}."


def typed_code(teacher, member):
    return teacher.server.view_of(code_of(teacher), 0)["roll"]["cards"][str(member)]["code"]


def adding(teacher, tablet, member):
    return tablet.press("Add a partner").type(typed_code(teacher, member), enter=True).wait(0)


def pair(teacher):
    return adding(teacher, scanning(teacher, 1), 2)


def marks(teacher):
    room = teacher.server.room(code_of(teacher))
    return room.findings(protocol.AskForMarks(1))["marks"]["by_lesson"]["1"]


def answers(tablet, count, mistake=None):
    for _ in range(count):
        while "Next" not in tablet.buttons():
            TabletHands(tablet, mistake).step()
        tablet.press("Next")
    return tablet


def a_day_passes(teacher, tablet):
    teacher.server.run_for(TOGETHER_SECONDS + 1)
    teacher.app.page_shown()
    tablet.app.page_shown()
    return tablet.settle()


def test_a_partner_signs_in_by_a_code_a_scan_or_a_picture(teacher):
    assert BOTH in pair(teacher).text
    teacher.press("Pupils and cards", "Anastasia", "Free the card", "Back", "Back")
    tablet = scanning(teacher, 1).press("Add a partner")
    assert BOTH in tablet.another_tab(card_of(teacher, 2)).text
    assert BOTH in tablet.settle().wait(0).text
    tablet.press("Who is here?", f"Only {alias(1)}", "Add a partner", alias(3), "Yes")
    assert "Wait for your teacher" in tablet.text
    teacher.settle().press("Let them in")
    assert f"You are {alias(1)} and {alias(3)}." in tablet.settle().wait(0).text
    assert "Here: 2 of 3." in teacher.settle().text


def test_a_partner_who_is_new_gets_a_place_of_their_own():
    teacher = Tablet(server=RoomServer()).press("Teachers", "Teach: ")
    tablet = Tablet(f"?room={code_of(teacher)}", server=teacher.server)
    assert BOTH in tablet.press("Add a partner", "I am new here").wait(0).text
    assert f"with {alias(1)}" in tile(teacher, 2)


def test_a_wrong_card_or_a_refusal_at_the_door_costs_the_first_pupil_nothing(teacher):
    tablet = scanning(teacher, 1).press("Add a partner").type(typed_code(teacher, 1), enter=True)
    assert "No other pupil" in tablet.notice
    tablet.press(alias(2), "Yes")
    teacher.settle().press(f"No: {alias(2)}")
    assert f"You are {alias(1)}." in tablet.settle().press("Back").text


@pytest.mark.parametrize("gave_up", [True, False])
def test_a_card_that_is_scanned_later_takes_the_tablet_as_usual(teacher, gave_up):
    tablet = scanning(teacher, 1).press("Add a partner")
    if gave_up:
        tablet.press("Back")
    else:
        teacher.server.run_for(SCAN_SECONDS)
    assert f"You are {alias(2)}." in tablet.reloaded(card_of(teacher, 2)).text


def test_guessing_a_partners_card_is_as_slow_as_guessing_any_card(teacher):
    tablet = scanning(teacher, 1)
    errors = [send(tablet, protocol.AddPartner("AAAAAAAAA")) for _ in range(2)]
    assert errors == ["no-such-partner", "too-many-guesses"]


def test_shared_work_counts_for_both_and_votes_and_checks_are_each_pupils_own(teacher):
    tablet = pair(teacher)
    set_lesson(teacher, TOGETHER)
    TabletHands(tablet.settle().press("Start")).do_task()
    first, second = marks(teacher).values()
    assert first == second
    assert (first["tried"], first["versions"]) == ({"sum": 4}, {"shared": 1})

    assert "A" not in tablet.press("Next task", "A").buttons()
    tablet.press("My turn", "B", "Next task")
    assert bars(teacher.press("Votes and work", "2. ", "Show the votes")) == [
        "A 1",
        "B 1",
        "The same 0",
    ]

    questions = []
    for member, mistake in (2, "added"), (1, None):
        assert alias(member) in tablet.press(alias(member)).text
        questions.append(tablet.line)
        tablet.press(TabletHands(tablet, mistake).do_task())
    assert questions[0] != questions[1]
    assert "You have finished the lesson!" in tablet.press("Done").wait().text
    first, second = marks(teacher)["1"], marks(teacher)["2"]
    assert (first["right"], second["right"], second["made"]) == (
        {"sum": 8},
        {"sum": 4},
        {"sum/added": 4},
    )
    assert first["versions"] == second["versions"] == {"shared": 1}


def test_the_list_is_not_finished_until_both_have_had_their_turn(teacher):
    tablet = pair(teacher)
    set_lesson(teacher, TOGETHER).press("3. ")
    tablet.settle().press(alias(1))
    tablet.press(TabletHands(tablet).do_task())
    assert [*filter(tablet.buttons().__contains__, map(alias, (1, 2)))] == [alias(2)]
    assert not tablet.press("Back").wait().select(".won")


def test_a_pair_that_splits_carries_on_from_where_it_was_and_nothing_counts_twice(teacher):
    tablet = pair(teacher)
    set_lesson(teacher, TOGETHER)
    question = answers(tablet.settle().press("Start"), 2).line
    other = scanning(teacher, 2).press("Together").wait().press("Carry on")
    assert other.line == question
    assert tablet.settle().screen == "who-is-here"
    tablet.press(f"Only {alias(1)}", "Together").wait().press("Carry on")
    answers(tablet, 1, "added")
    TabletHands(other).do_task()
    first, second = marks(teacher)["1"], marks(teacher)["2"]
    assert (first["right"], first["tried"], first["done"]) == ({"sum": 2}, {"sum": 3}, 0)
    assert (second["right"], second["tried"], second["done"]) == ({"sum": 4}, {"sum": 4}, 1)


def test_what_a_pupil_did_alone_still_counts_after_they_join_someone_who_is_further_on(teacher):
    first, second = scanning(teacher, 1), scanning(teacher, 2)
    set_lesson(teacher, TOGETHER)
    answers(first.settle().press("Start"), 2)
    answers(second.settle().press("Start"), 1, "added")
    adding(teacher, first.press("Lesson", "Back"), 2).press("Together").wait().press("Carry on")
    TabletHands(first).do_task()
    own = marks(teacher)["2"]
    assert (own["tried"], own["made"], own["done"]) == ({"sum": 5}, {"sum/added": 1}, 1)
    assert second.settle().wait(9000).line.startswith("Yes! That task is done.")
    assert len(teacher.press("Report").wait().press("4/5").wait().select(".attempt")) == 5


def test_a_task_that_only_one_of_them_has_finished_is_still_to_be_done(teacher):
    first = scanning(teacher, 1)
    set_lesson(teacher, TOGETHER)
    TabletHands(first.settle().press("Start")).do_task()
    adding(teacher, first.press("Lesson", "Back"), 2)
    first.press("Together").wait().press("Start")
    TabletHands(first).do_task()
    assert [marks(teacher)[member]["done"] for member in "12"] == [1, 1]


def test_in_a_game_the_pupil_who_is_playing_gets_a_question_after_their_partner_has_gone(teacher):
    tablet = pair(teacher)
    a_day_passes(teacher, tablet)
    send(teacher, protocol.SetGame("ariadne:5x5"))
    send(teacher, protocol.AskTheClass("lab:1:b2-f2,c5-f7", "longer"))
    assert "You said: A" in tablet.settle().press("A").line


@pytest.mark.parametrize("present", [(1,), (2,), (1, 2)])
def test_tomorrow_the_tablet_asks_who_is_here_and_only_they_are_credited(teacher, present):
    tablet = pair(teacher)
    set_lesson(teacher, TOGETHER)
    assert a_day_passes(teacher, tablet.settle().press("Start")).screen == "who-is-here"
    assert "Here: 1 of 3." in teacher.settle().text
    tablet = tablet.reloaded().press("Both" if present[1:] else f"Only {alias(present[0])}")
    answers(tablet.press("Together").wait().press("Start"), 1)
    assert tuple(int(n) for n, own in marks(teacher).items() if own["tried"]) == present


def test_work_done_out_of_touch_reaches_both_even_if_they_have_parted(teacher):
    tablet = pair(teacher)
    set_lesson(teacher, TOGETHER)
    tablet.settle().press("Start").server.losing.add("asks")
    answers(tablet, 2).server.losing.clear()
    send(tablet, protocol.WorkAlone())
    tablet.reloaded().wait()
    assert [own["tried"] for own in marks(teacher).values()] == [{"sum": 2}] * 2


def test_a_lesson_for_one_of_the_pair_is_theirs_alone(teacher):
    tablet = pair(teacher)
    send(teacher, protocol.Assign(1, TOGETHER.code, "homework", pupils=[2, 3]))
    assert f"For {alias(2)} only." in tablet.settle().text
    answers(tablet.press("Together", "Start"), 1)
    assert {n: own["versions"] for n, own in marks(teacher).items()} == {"2": {}}


@pytest.mark.parametrize(
    "command", [protocol.FreeCard(2), protocol.Remove(2), protocol.ErasePupil(2)]
)
def test_a_partner_whose_card_is_withdrawn_is_off_the_tablet(teacher, command):
    tablet = pair(teacher)
    set_lesson(teacher, TOGETHER)
    seed = tablet.settle().app.shared.session.roll["partner"]["assignments"]["1"]["seed"]
    send(teacher, command)
    assert f"You are {alias(1)}." in tablet.settle().text
    assert send(tablet, protocol.SendWork(1, seed, 0, "1;5")) == "stale"


def test_a_partner_who_is_changed_in_another_tab_does_not_inherit_the_open_task(teacher):
    tablet = pair(teacher)
    set_lesson(teacher, TOGETHER)
    answers(tablet.settle(), 1)
    other_tab = tablet.another_tab(f"?room={code_of(teacher)}").settle()
    assert send(other_tab, protocol.AddPartner(typed_code(teacher, 3))) is None
    assert tablet.settle().screen == "pupil-home"
    assert f"You are {alias(1)} and {alias(3)}." in tablet.text


def test_nobody_can_choose_their_own_questions_or_share_a_check(teacher):
    tablet = pair(teacher)
    set_lesson(teacher, TOGETHER)
    seed = tablet.settle().app.shared.session.roll["assignments"]["1"]["seed"]
    for task, source, other in (0, "shared", 7), (0, "paper", seed), (2, "shared", seed):
        work = TaskWork.read("1;5")._replace(source=source, seed=other)
        assert send(tablet, protocol.SendWork(1, seed, task, str(work))) == "illegal"
    assert send(tablet, protocol.SendWork(1, seed + 2, 0, "1;5")) == "stale"
