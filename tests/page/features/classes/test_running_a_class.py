"""One class on tablets: Teach, the ways in, a list that comes later, and second thoughts."""

import copy
import json
import re

import pytest

from dothall.lessons.built_in import LESSONS
from dothall.rooms import protocol
from dothall.rooms.names import alias_of, give_names_in, spoken_name
from dothall_page.features.lesson_editor.routes import TeachRoute
from tests.page.features.classes.test_class_lists import (
    SHORT,
    alias,
    at_the_door,
    card_of,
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

LONGER = LESSONS["longer"].heading


def teaching(**settings):
    """A new teacher, from the first screen to a live lesson."""
    return Tablet(server=RoomServer(), **settings).press("Teachers", f"Teach: {LONGER}")


def newcomer(teacher, **settings):
    return Tablet(f"?room={code_of(teacher)}", server=teacher.server, **settings)


def typed_code(teacher, member):
    return teacher.server.view_of(code_of(teacher), 0)["roll"]["cards"][str(member)]["code"]


# Teach


def test_a_new_teacher_has_a_live_lesson_and_its_code_on_the_screen_in_two_taps():
    teacher = teaching()
    assert teacher.find(**{"class": "card invitation"})
    assert "Now, in class" in teacher.text
    TabletHands(newcomer(teacher).press(LONGER, "Start")).do_task()
    assert "has done task 1" in tile(teacher, 1)
    assert teacher.find(**{"class": "card invitation"})
    assert len(teacher.reloaded().server.store.rooms) == 1


def test_a_teacher_with_a_class_opens_on_it_but_not_in_a_frame_or_from_a_pupils_link():
    teacher = teaching()
    code = code_of(teacher)
    assert teacher.reloaded("").address == f"?room={code}"
    assert teacher.reloaded("", frame="0").screen == "tutorial"
    assert teacher.reloaded("?for=pupils").screen == "tutorial"
    ended = teacher.reloaded("").press("Pupils and cards", "End the class", "Yes")
    assert ended.reloaded("").screen == "my-classes"
    assert ended.reloaded("").screen == "tutorial"


def test_a_teacher_whose_class_has_gone_is_told_so_and_can_still_teach(teacher):
    teacher.connection.close(), teacher.server.store.rooms.clear()
    teacher = teacher.reloaded("")
    assert (teacher.screen, "no longer has" in teacher.notice) == ("my-classes", True)
    assert "Hedgehogs" in teacher.text
    assert "Now, in class" in teacher.reloaded("?screen=teachers").press(f"Teach: {LONGER}").text


def test_teach_asks_which_class_and_ends_a_game_that_was_left_on(teacher):
    code, pupil = code_of(teacher), scanning(teacher, 1)
    teacher.press("Play a game", "Go on")
    teacher = teacher.reloaded("?screen=lessons").press(f"Teach: {LONGER}")
    assert teacher.screen == "which-class"
    teacher.press(f"{code} · Hedgehogs").wait(0)
    assert ("Now, in class" in teacher.text, pupil.settle().screen) == (True, "lesson")
    other = teacher.reloaded("?screen=lessons").press("Teach: ", "A new class")
    assert code_of(other) != code


def test_a_class_that_was_opened_for_a_game_can_be_taught_a_lesson():
    teacher = Tablet("?screen=new-class", server=RoomServer()).press("Open the class")
    pupil = newcomer(teacher)
    teacher.press("End the game", "Choose a lesson", f"Teach: {LONGER}").wait(0)
    assert pupil.settle().screen == "lesson"


def test_with_no_server_there_is_no_teach_button():
    assert not [one for one in Tablet("?screen=lessons").buttons() if one.startswith("Teach")]


# The ways in


def test_a_card_can_be_typed_as_a_child_would(teacher):
    code = typed_code(teacher, 2)
    assert " ".join((code[:3], code[3:6], code[6:])) in teacher.press("Pupils", "Print").wait().text
    pupil = at_the_door(teacher).type(code[:5], enter=True)
    assert "nine letters" in pupil.problems[0]
    pupil.type(code[1:] + code[0], enter=True)
    assert ("Check it again" in pupil.notice, pupil.screen) == (True, "pick-card")
    pupil.type(f" {code[:3].lower()} - {code[3:]}", enter=True)
    assert f"You are {alias(2)}." in pupil.reloaded().text


def test_she_lets_in_a_queue_at_once_but_for_the_pictures_in_doubt(teacher):
    here = scanning(teacher, 3)
    first, second, twin, copycat = (
        at_the_door(teacher).press(alias(member), "Yes") for member in (1, 2, 2, 3)
    )
    assert "Wait for your teacher" in first.text
    teacher.settle().press("Let them in")
    screens = [tablet.settle().screen for tablet in (first, second, twin, copycat, here)]
    assert screens == ["pupil-home", *["at-the-door"] * 3, "pupil-home"]
    assert "Number 2. Another tapped" in teacher.text
    teacher.press(f"Let in: {alias(2)}", f"No: {alias(2)}")
    assert (second.settle().screen, twin.settle().screen) == ("pupil-home", "pick-card")
    assert "did not let you in" in twin.notice


def test_she_hears_of_the_queue_on_any_screen_and_the_pupil_hears_that_she_is_away(teacher):
    pupil = at_the_door(teacher.press("Pupils and cards")).press(alias(1), "Yes")
    assert "Waiting to be let in: 1" in teacher.settle().notice
    teacher.press("Back to the class", "Play a game", "Go on").connection.close()
    assert "Your card lets you in" in pupil.settle().text
    teacher.server.restart()
    teacher.reloaded().press("Let them in")
    assert pupil.settle().screen == "between"


def test_with_no_list_a_pupil_on_another_tablet_gets_their_own_place_back():
    teacher = teaching()
    TabletHands(first := newcomer(teacher).press(LONGER, "Start")).do_task()
    first.connection.close()
    second = newcomer(teacher).press("Not me", alias(1), "Yes")
    teacher.settle().press("Let them in")
    assert "Tasks done: 1" in second.settle().text
    assert "Here: 1 of 1." in teacher.settle().text
    assert "Tasks done: 0" in second.press("Not me", "I am new here").text


def test_a_child_has_the_alias_that_is_on_the_wall_in_any_language():
    teacher = Tablet("?screen=teachers", server=RoomServer(), locale="es")
    teacher.act(TeachRoute("", "longer"))
    pupil = newcomer(teacher, locale="fr")
    give_names_in("es")
    name = spoken_name(alias_of(1))
    assert (name in teacher.settle().text, name in pupil.text) == (True, True)


def test_no_button_leads_a_pupil_to_the_teachers_pages(teacher):
    """Every screen that can be reached is tried, but for the tasks and the games."""
    set_lesson(teacher)
    pupil, seen = scanning(teacher, 1), set()
    waiting = [pupil.address, "?screen=games", "?screen=tutorial", "?lesson=longer"]
    while waiting:
        pupil = pupil.reloaded(address := waiting.pop())
        for route in pupil.routes():
            hers = re.search(r"\.(lesson_editor|reports|teachers)\.", route.screen_module)
            assert not hers, f"{address} leads to {route}"
            assert not route.for_teachers, f"{address} leads to {route}"
            if type(route) not in seen:
                seen.add(type(route))
                waiting.append(pupil.app.shared.addresses.of(route).removeprefix(pupil.site))
    assert len(seen) > 15
    assert "For teachers" in pupil.reloaded("?screen=teachers").reloaded("?screen=games").buttons()


def test_a_lock_keeps_out_only_newcomers():
    teacher = teaching()
    newcomer(teacher).connection.close()
    teacher.press("Pupils and cards", "Lock")
    pupil = newcomer(teacher)
    assert ("locked" in pupil.notice, "I am new here" in pupil.buttons()) == (True, False)
    assert f"You are {alias(1)}." in pupil.type(typed_code(teacher, 1), enter=True).text


def test_a_place_whose_card_has_been_printed_stays_when_its_tablet_is_passed_on():
    teacher = teaching()
    _, second = newcomer(teacher), newcomer(teacher)
    teacher.settle().press("Pupils and cards", "Print the cards")
    second.press("Not me").type(typed_code(teacher, 1), enter=True)
    assert len(teacher.wait().find(**{"class": "pupil-card"})) == 2


def test_a_place_that_was_made_by_mistake_in_a_game_strands_no_partner():
    teacher = teaching()
    own, partner = newcomer(teacher), newcomer(teacher)
    own.connection.close()
    teacher.settle().press("Play a game", "Go on", "Start")
    elsewhere = newcomer(teacher).press("Leave", "Not me").type(typed_code(teacher, 1), enter=True)
    assert (alias(1) in partner.settle().text, alias(2) in elsewhere.text) == (True, True)
    assert [*teacher.server.view_of(code_of(teacher), 0)["roll"]["cards"]] == ["1", "2"]


def test_neither_a_reload_nor_back_after_not_me_makes_a_new_pupil():
    teacher = teaching()
    pupil = newcomer(teacher).press("Not me").reloaded()
    assert pupil.screen == pupil.reloaded(f"?room={code_of(teacher)}").screen == "pick-card"
    assert teacher.server.members(code_of(teacher)) == 2


def test_a_pupil_finds_their_class_again_without_its_code_and_hears_that_work_is_safe(teacher):
    pupil = scanning(set_lesson(teacher), 1).reloaded("?screen=games")
    pupil.press("My class", "Short", "Start").connection.working = False
    assert "safe on this tablet" in pupil.answer(999).press("Lesson", "Back").text
    teacher.server.losing.add("asks")
    assert "safe on this tablet" in pupil.reloaded().text


# A list that comes later


def test_a_list_is_added_later_and_matched_to_those_who_came():
    teacher = teaching()
    first, _ = newcomer(teacher), newcomer(teacher)
    TabletHands(first.press(LONGER, "Start")).do_task()
    teacher.settle().press("Pupils and cards", "Add a list").type("Otters")
    teacher.type("Ana Paz\nBen Wu\nCleo Ross", box=1).press("Use these names")
    assert f"Who is {alias(1)}?" in teacher.text
    teacher.press("Ana Paz", "Back", "Cleo Ross", "Ana Paz", "Back", "Names")
    assert "Otters" in teacher.text
    tiles = [label for label in teacher.buttons() if label.endswith("○")]
    assert [label.split(" ")[0] for label in tiles] == ["Cleo", "Ana", "Ben"]
    assert "has done task 1" in tiles[0]
    assert (newcomer(teacher).screen, first.reloaded().screen) == ("pick-card", "ballot")
    assert "Cleo" not in json.dumps([teacher.server.store.rooms, teacher.server.store.stored_parts])


# Second thoughts


def test_a_removed_pupil_is_brought_back_with_their_name_and_work(teacher):
    TabletHands(scanning(set_lesson(teacher), 2).press("Short", "Start")).do_task()
    teacher.press("Names", "Benedikt", "Settings", "Remove", "Yes").wait()
    assert "Benedikt" not in teacher.text
    teacher = teacher.reloaded().press("Names", "Pupils and cards", "Bring back: Benedikt", "Back")
    assert "Benedikt Ross has done task 1" in " ".join(teacher.buttons())


def test_a_tablet_takes_up_the_work_that_is_brought_back(teacher):
    pupil = scanning(set_lesson(teacher), 1).press("Short", "Start")
    TabletHands(pupil).do_task()
    teacher.press(alias(1), "Settings", "Short", "Yes", "Back")
    assert "fresh start" in pupil.settle().notice
    teacher.press("Pupils and cards", "Bring back")
    assert ("is back" in pupil.settle().notice, "Carry on" in pupil.wait().buttons()) == (
        True,
        True,
    )


def test_an_ended_class_is_brought_back_from_my_classes(teacher):
    code, pupil = code_of(teacher), scanning(set_lesson(teacher), 1)
    teacher.press("Pupils and cards", "End the class", "Yes")
    assert "has ended" in pupil.settle().text
    teacher = teacher.reloaded("?screen=my-classes").press(f"Open {code}", "Bring the class back")
    assert "Now, in class" in teacher.text
    assert pupil.reloaded(f"?room={code}").screen == "pupil-home"


def test_the_projector_does_not_wait_for_a_pupil_who_has_been_removed():
    teacher = Tablet("?screen=new-class", server=RoomServer()).press("Open the class")
    _pupils = newcomer(teacher), newcomer(teacher)
    teacher.settle().press("Start").act_on(
        "watch", json.dumps({"room": code_of(teacher), "member": 1})
    )
    other = teacher.another_tab(f"?room={code_of(teacher)}").press(f"Remove {alias(1)}", "Yes")
    assert (teacher.settle().screen, teacher.app.router.route.member) == ("room", 2)
    other.press(f"Remove {alias(2)}", "Yes")
    assert teacher.settle().screen == "class"


# Mishaps


def test_two_tablets_work_on_one_task_is_merged(teacher):
    set_lesson(teacher)
    at_school, at_home = (scanning(teacher, 1).press("Short", "Start") for _ in "ab")
    at_home.connection.working = False
    TabletHands(at_home).do_task()
    at_school.answer(991, 992, 993, 994)
    for _ in range(10):
        at_school.answer(995)
    at_home.connection.working = True
    at_home.reloaded()
    assert "has done task 1" in tile(teacher, 1)
    (work,) = teacher.server.view_of(code_of(teacher), 1)["roll"]["assignments"]["1"][
        "work"
    ].values()
    assert ";991," in work
    assert "Next task" in at_school.settle().buttons()


def test_a_tablet_that_missed_a_change_catches_up_when_it_wakes_or_within_a_minute(teacher):
    set_lesson(teacher)
    waking, waiting = scanning(teacher, 1), scanning(teacher, 2)
    teacher.server.losing.add("pushes")
    teacher.press("Pause").server.losing.clear()
    waking.app.page_shown()
    assert (waking.settle().screen, waiting.wait(40_000).screen) == ("paused", "pupil-home")
    assert waiting.wait(17_000).screen == "paused"


@pytest.mark.parametrize("lost", ["asks", "answers"])
def test_after_a_blip_a_command_is_done_once_and_nothing_untrue_is_said(teacher, lost):
    scanning(set_lesson(teacher), 1).press("Short", "Start").answer(999)
    teacher.settle().press(alias(1), "Settings", "Short")
    teacher.server.losing.add(lost)
    teacher.press("Yes").wait(6500)
    teacher.server.losing.clear()
    assert "get through" not in teacher.notice + teacher.wait(9000).wait(9000).notice
    assert len(teacher.server.view_of(code_of(teacher), 0)["roll"]["set_aside"]) == 1


def restored_to(server, backup):
    server.store.rooms, server.store.stored_parts = copy.deepcopy(backup)
    server.restart()


def test_after_a_restore_an_open_tablet_sends_again_what_the_backup_lacks(teacher):
    pupil, store = scanning(set_lesson(teacher), 1).press("Short", "Start"), teacher.server.store
    backup = copy.deepcopy((store.rooms, store.stored_parts))
    TabletHands(pupil).do_task()
    restored_to(teacher.server, backup)
    assert "Next task" in pupil.settle().buttons()
    assert "has done task 1" in tile(teacher, 1)


def test_after_a_restore_no_newcomer_gets_the_name_or_the_card_of_a_pupil_who_was_lost():
    teacher = teaching()
    backup = copy.deepcopy((teacher.server.store.rooms, teacher.server.store.stored_parts))
    newcomer(teacher).connection.close()
    card = card_of(teacher, 1)
    teacher.settle().press("Pupils and", "Add a list").type("Hana Ito", box=1).press("Use", "Hana")
    teacher.connection.close()
    restored_to(teacher.server, backup)
    newcomer(teacher)
    assert "Hana" not in json.dumps(teacher.reloaded().stored)
    assert Tablet(card, server=teacher.server).screen == "pick-card"


def test_a_page_that_the_server_has_outgrown_says_to_reload_and_loses_nothing(teacher, monkeypatch):
    pupil = Tablet(card_of(set_lesson(teacher, SHORT), 1), server=teacher.server)
    pupil.press("Short", "Start")
    with monkeypatch.context() as upgrade:
        upgrade.setattr("dothall_host.rooms.validation.VERSION", protocol.VERSION + 1)
        teacher.server.restart()
        TabletHands(pupil.settle()).do_task()
        assert "Reload the page" in pupil.notice
    pupil.reloaded()
    assert "has done task 1" in tile(teacher.reloaded(), 1)
