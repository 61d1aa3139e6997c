"""What a child does in one tab never moves another child, or the teacher, in another."""

import pytest

from tests.page.features.classes.test_class_games import private_link
from tests.page.features.classes.test_class_lists import SHORT, code_of, teacher  # noqa: F401
from tests.page.features.learners.test_learners import fish_and_bee, to_who
from tests.page.features.lesson_player.test_lesson_from_a_link import report_of, rows_of
from tests.page.features.teachers.test_backup import ANA, pupils_page
from tests.support.tablet import Tablet

# ruff: noqa: F811


def link_of(teacher):
    return private_link(pupils_page(teacher, code_of(teacher)))


def reset(tab):
    tab.another_tab("?screen=more").press("Reset", "Yes")


def clear(tab):
    tab.another_tab("?screen=backup").press("Clear this browser", "Yes")


def add_a_player(tab):
    tab.another_tab("?screen=who").press("New player", "Kite")


def remove_the_player(tab):
    tab.another_tab("?screen=who").press("New player", "Kite")
    to_who(tab.another_tab().press("Rocket")).press("Remove", "Yes")


def rockets_tablet(server=None):
    return Tablet("?screen=who", server=server).press("Rocket")


def test_a_tab_that_a_link_opened_stays_with_its_learner_through_a_reload():
    tab = rockets_tablet().another_tab("?lesson=longer&task=2").answer(1).go("?lesson=longer")
    add_a_player(tab)
    tab = tab.reloaded().wait()
    assert ("Carry on" in tab.buttons(), "Playing as Rocket" in tab.notice) == (True, True)


@pytest.mark.parametrize("change", [reset, add_a_player, remove_the_player])
@pytest.mark.parametrize("wakes", [Tablet.settle, Tablet.reloaded])
def test_a_lent_class_and_the_way_back_to_it_outlast_what_a_child_does(teacher, change, wakes):
    lent = rockets_tablet(teacher.server).another_tab(link_of(teacher))
    home = lent.screen
    change(lent.press("Pupils and cards"))
    lent = wakes(lent)
    assert "Anastasia" in lent.text
    assert lent.press("Back").screen == home


@pytest.mark.parametrize("change", [reset, add_a_player, remove_the_player])
def test_her_editor_and_her_report_outlast_what_a_child_does(change):
    tablet = rockets_tablet()
    editor = tablet.another_tab(f"?screen=edit-lesson&lesson=own#{SHORT.code}")
    pasting = tablet.another_tab("?screen=report&lesson=longer").press("Add or mend").type(ANA)
    change(tablet)
    assert editor.reloaded().screen == editor.screen != "play"
    assert len(rows_of(pasting.settle().press("Mark them").wait())) == 1


def test_back_does_not_lead_to_her_lesson_after_a_clearing():
    tab = Tablet(f"?screen=lesson-notes&lesson=own#{SHORT.code}").go("?screen=teachers")
    clear(tab)
    assert tab.settle().back().screen == "play"


def test_back_does_not_lead_the_next_child_into_her_report():
    tab = report_of(ANA).go("?screen=who").press("Rocket").go("?screen=who")
    tab.press("New player", "Kite")
    screens = [tab.back().screen for _ in range(tab.history.at)]
    assert "report" not in screens


@pytest.mark.parametrize("change", [reset, clear])
def test_back_does_not_lead_to_a_childs_own_map_once_it_is_removed(change):
    tab = Tablet("?pit=map").press("Play!")
    change(tab)
    assert tab.reloaded().screen == "play"


@pytest.mark.parametrize("change", [reset, clear])
@pytest.mark.parametrize("wakes", [Tablet.settle, Tablet.reloaded])
def test_a_frame_forgets_the_addresses_of_work_that_is_removed(change, wakes):
    frame = Tablet("#ariadne:5x5", frame="0").tap("c3", "a1").press("Games", "Saved games")
    change(frame)
    frame = wakes(frame)
    assert "c3,a1" not in str([frame.tab, frame.history.entries])


@pytest.mark.parametrize("change", [reset, add_a_player, remove_the_player, clear])
def test_a_reloaded_host_finds_her_frame_where_it_was_unless_the_browser_was_cleared(change):
    frame = Tablet("?screen=teachers", rockets_tablet().stored, frame="0").press("Backup")
    change(frame)
    frame = (frame if change is clear else frame.settle()).reloaded("?screen=teachers")
    assert frame.screen == ("teachers" if change is clear else "backup")


def test_a_reloaded_host_starts_a_childs_frame_afresh_after_a_reset():
    frame = Tablet("#snake:4x4", frame="0").tap("a1-b2").press("Games")
    reset(frame)
    frame = frame.reloaded("#snake:4x4")
    assert (frame.code, "a1-b2" in str(frame.tab)) == ("snake:4x4", False)


@pytest.mark.parametrize("waiting_for", ["its download", "the server"])
def test_a_private_link_keeps_its_names_through_a_reload_while_it_waits(teacher, waiting_for):
    link, server = link_of(teacher), teacher.server
    if waiting_for == "its download":
        lent = Tablet(link, server=server, wifi="slow")
    else:
        lent = Tablet("?screen=privacy", server=server)
        lent.connection.held = []
        lent.go(link)
    assert lent.screen != teacher.screen
    assert "Anastasia" in lent.reloaded().press("Pupils and cards").text


def test_a_learner_who_is_removed_leaves_no_picture_behind():
    tablet = to_who(fish_and_bee().press("Skip")).press("Remove", "Yes")
    assert "bee" not in tablet.stored["start/device/learners.1/"]
