"""A contest as its teacher and pupils see it, against the real room logic."""

import pytest

from tests.fake_network import RoomServer
from tests.tablet import Tablet
from tests.test_rooms_on_tablets import joining


@pytest.fixture
def teacher():
    return Tablet("?pit=menu", server=RoomServer()).press("Open a class for contests")


@pytest.fixture
def pupil(teacher):
    teacher.press("New contest", "Drifter", "1 s", "OK")
    return joining(teacher).press("Enter the contest", "J: jump")


def test_a_contest_from_a_bad_start_time_to_a_reloaded_replay(teacher):
    pupil = joining(teacher)
    teacher.press("New contest", "Drifter", "Puzzle to qualify: more", "At a set time")
    assert "13 days" in teacher.type("999999999", enter=True).problems[0]
    assert "It starts in 1:40" in teacher.type("1100", enter=True).text
    assert "not last long enough" in pupil.press("Enter the contest").problems[0]
    pupil.type("j", enter=True).press("J: jump")
    assert "Entered: 1 of 4" in teacher.settle().text
    teacher.server.run_for(9999)
    assert "Winner: 1 You" in pupil.settle().text
    assert "Tick 3." in pupil.reloaded().type("3").text


def test_the_pit_opens_at_every_tick_and_the_replay_says_died_only_once_it_has(teacher, pupil):
    idle = joining(teacher).press("Enter the contest")
    joining(teacher).press("Enter the contest", "J: jump")
    teacher.press("Start now"), teacher.server.run_for(4)
    while "Winner" not in (idle := idle.reloaded()).text:
        teacher.server.run_for(1)
    assert ["has died" in idle.type(str(tick)).text for tick in (0, 11, 12)] == [False, False, True]


def test_a_changed_contest_keeps_its_entrants_and_their_screens_follow(teacher, pupil):
    teacher.press("Change the contest", "Snakes: more", "OK")
    assert "You are still in the contest" in pupil.settle().notice
    assert (len(pupil.find(data_do="find-snake")), pupil.boxes()[0].attributes["value"]) == (5, "J")


@pytest.mark.parametrize("way", [[], ["Rules"]])
def test_a_cancelled_contest_leaves_no_screen_claiming_a_snake(teacher, pupil, way):
    pupil.press(*way), teacher.press("Cancel the contest", "Yes")
    assert "called off" in pupil.settle().notice
    teacher.press("New contest", "OK")
    joining(teacher).press("Enter the contest", "J: jump"), teacher.press("Start now")
    teacher.server.run_for(9999)
    assert "You" not in pupil.settle().press(*["Back"] * len(way)).text


def test_a_paused_contest_does_not_tick(teacher, pupil):
    teacher.press("Start now"), teacher.server.run_for(7), teacher.press("Pause")
    teacher.server.run_for(600)
    assert (pupil.settle().screen, "is paused" in teacher.text) == ("paused", True)
    teacher.press("Pause"), teacher.server.run_for(0)
    assert "Tick 3." in pupil.settle().text


def test_an_entrant_in_the_rules_hears_of_the_start(teacher, pupil):
    pupil.press("Rules"), teacher.press("Start now"), teacher.server.run_for(5)
    assert "The contest has started" in pupil.settle().notice
    assert pupil.press("Go to the pit").screen == "pit"


def test_a_new_contest_takes_a_pupil_from_the_last_ones_replay(teacher, pupil):
    teacher.press("Start now"), teacher.server.run_for(9999)
    pupil.settle().type("3"), teacher.settle().press("New contest", "OK")
    assert "Enter the contest" in pupil.settle().buttons()


def test_a_queue_that_the_server_could_not_keep_does_not_stay_on_the_screen(teacher, pupil):
    teacher.server.store.full = True
    assert "did not count" in pupil.press("B: bump").notice
    assert pupil.boxes()[0].attributes["value"] == "J"


def test_after_a_pause_the_pit_is_scrolled_to_the_pupils_snake_again(teacher, pupil):
    pupil.wait(10), teacher.press("Pause"), pupil.settle().display.revealed.clear()
    teacher.press("Pause")
    assert pupil.settle().wait(10).display.revealed == [".pit .found"]


def test_the_window_follows_a_snake_at_each_tick_and_in_the_replay_but_not_at_a_tap(teacher, pupil):
    revealed = pupil.wait(10).display.revealed
    revealed.clear(), pupil.press("B: bump", "Rub out").wait(10)
    assert revealed == []
    teacher.press("Start now"), teacher.server.run_for(7), pupil.settle().wait(10)
    assert ".pit .found" in revealed
    teacher.server.run_for(9999), pupil.settle().wait(10), revealed.clear()
    assert "Tick 3." in pupil.type("3").wait(10).text
    assert revealed == [".pit .found"]


def test_news_of_a_change_ends_when_the_contest_starts(teacher, pupil):
    teacher.press("Change the contest", "Snakes: more", "OK", "Start now")
    teacher.server.run_for(5)
    assert not pupil.settle().notice


def test_the_countdown_runs_on_every_screen_that_shows_it(teacher, pupil):
    teacher.press("Change the contest", "At a set time").type("1100", enter=True)
    watcher = joining(teacher)
    for tablet in teacher, pupil.settle().press("Rules", "Back"), watcher:
        assert "It starts in 1:38" in tablet.wait(2500).text


def test_a_contest_that_starts_while_it_is_being_changed_says_so(teacher, pupil):
    teacher.press("Start now", "Change the contest"), teacher.server.run_for(7)
    for tablet in teacher.settle(), teacher.reloaded():
        assert "The contest has started" in tablet.text
        assert "OK" not in tablet.buttons()
    assert tablet.press("Go to the pit").screen == "pit"
