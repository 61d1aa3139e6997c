"""A contest as its teacher and pupils see it, against the real room logic."""

import pytest

from tests.page.features.pit.test_pit_screens import podium_on, queue_on
from tests.page.features.rooms.test_friendly_rooms import joining
from tests.support.fake_network import RoomServer
from tests.support.tablet import Tablet


@pytest.fixture
def teacher():
    return Tablet("?pit=menu", server=RoomServer()).press("Open a class for contests")


@pytest.fixture
def pupil(teacher):
    teacher.press("New contest", "Drifter", "1 s", "OK")
    return joining(teacher).press("Enter the contest", "Jump")


def test_a_contest_from_a_bad_start_time_to_a_reloaded_replay(teacher):
    pupil = joining(teacher)
    teacher.press("New contest", "Drifter", "Puzzle to qualify: more", "At a set time")
    assert "13 days" in teacher.type("999999999", enter=True).problems[0]
    assert "It starts in 1:40" in teacher.type("1100", enter=True).text
    assert "not last long enough" in pupil.press("Enter the contest").problems[0]
    pupil.press("Jump", "Enter the contest", "Jump")
    assert "Entered: 1 of 4" in teacher.settle().text
    teacher.server.run_for(9999)
    assert "You win!" in pupil.settle().text
    assert "Tick 3." in pupil.reloaded().type("3").text


@pytest.mark.slow
def test_the_pit_opens_at_every_tick_and_the_replay_says_died_only_once_it_has(teacher, pupil):
    idle = joining(teacher).press("Enter the contest")
    joining(teacher).press("Enter the contest", "Jump")
    teacher.press("Start now"), teacher.server.run_for(4)
    while "Results" not in (idle := idle.reloaded()).buttons():
        teacher.server.run_for(1)
    assert ["has died" in idle.type(str(tick)).text for tick in (0, 11, 12)] == [False, False, True]


def test_a_changed_contest_keeps_its_entrants_and_their_screens_follow(teacher, pupil):
    teacher.press("Change the contest", "Snakes: more", "OK")
    assert "You are still in the contest" in pupil.settle().notice
    assert (len(pupil.find(data_do="find-snake")), queue_on(pupil)) == (5, "J")


@pytest.mark.parametrize("way", [[], ["Rules"]])
def test_a_cancelled_contest_leaves_no_screen_claiming_a_snake(teacher, pupil, way):
    pupil.press(*way), teacher.press("Cancel the contest", "Yes")
    assert "called off" in pupil.settle().notice
    teacher.press("New contest", "OK")
    joining(teacher).press("Enter the contest", "Jump"), teacher.press("Start now")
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
    assert "did not count" in pupil.press("Bump").notice
    assert queue_on(pupil) == "J"


def test_after_a_pause_the_pit_is_scrolled_to_the_pupils_snake_again(teacher, pupil):
    pupil.wait(10), teacher.press("Pause"), pupil.settle().display.revealed.clear()
    teacher.press("Pause")
    assert pupil.settle().wait(10).display.revealed == [".pit .found"]


def test_the_window_follows_a_snake_at_each_tick_and_in_the_replay_but_not_at_a_tap(teacher, pupil):
    revealed = pupil.wait(10).display.revealed
    revealed.clear(), pupil.press("Bump", "Rub out").wait(10)
    assert revealed == [".queue > :last-child"]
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


def test_the_qualifying_puzzle_has_the_buttons_and_the_rules(teacher):
    teacher.press("New contest", "Puzzle to qualify: more", "OK")
    pupil = joining(teacher).press("Bump")
    assert "you get to tick 5" in pupil.line
    assert "you make it" in pupil.press("1. Bump", "Rules", "Back").line
    assert pupil.press("Enter the contest").screen == "pit"


def test_everyone_is_named_on_the_podium_which_keeps_you(teacher, pupil):
    idle = joining(teacher).press("Enter the contest")
    names = [
        name.text.partition(" ")[2]
        for name in teacher.settle().find(**{"class": "name-list"})[0].children
    ]
    teacher.press("Start now"), teacher.server.run_for(9999)
    assert f"{names[0]} The last one alive." in podium_on(idle.settle())[0]
    assert f"{names[1]} (you) Lasted 11 ticks. A tie." in podium_on(idle)[3]
    assert "Your place: 4 of 4. In a tie, the lower number" in idle.line
    assert f"Winner: {names[0]}." in teacher.settle().press("Go to the pit").line


def test_the_teacher_can_pause_from_the_pit(teacher, pupil):
    teacher.press("Start now"), teacher.server.run_for(7)
    assert "is paused" in teacher.settle().press("Go to the pit", "Pause").line
    assert pupil.settle().screen == "paused"
    assert "Tick 3." in teacher.press("Pause").line


def test_a_contest_can_be_skipped_to_its_end_once_only_computers_are_left(teacher):
    teacher.press("New contest", "Hermit", "1 min", "OK")
    idle, keen = (joining(teacher).press("Enter the contest") for _ in range(2))
    keen.press("Jump"), teacher.press("Start now"), teacher.server.run_for(12 * 60)
    assert "Your place: 4 of 4" in idle.settle().line
    assert "Skip to the end" not in idle.buttons()
    teacher.press("Cancel the contest", "Yes", "New contest", "1 min", "OK")
    idle.settle().press("Enter the contest"), teacher.press("Start now")
    teacher.server.run_for(12 * 60), idle.settle().press("Skip to the end")
    teacher.server.run_for(1)
    assert "Winner: Hermit" in idle.settle().line


def test_a_stray_letter_hides_neither_the_countdown_nor_the_result(teacher, pupil):
    teacher.press("Start now"), pupil.settle().press("Type").type("jx")
    assert "It starts in" in pupil.line
    assert "“x” is left out" in pupil.line
    teacher.server.run_for(9999)
    assert ("You win!" in pupil.settle().line, "left out" in pupil.text) == (True, False)


def test_the_forecast_supposes_that_others_pass_the_initial_test_and_warns_those_who_will_not(
    teacher,
):
    teacher.press("New contest", "Hermit", "OK")
    pupil = joining(teacher).press("Enter the contest")
    assert "Queue a Jump first" in pupil.line
    pupil.press("Jump", "Bump")
    assert "The dots show your way. Any snake’s commands can change it." in pupil.line
    assert not pupil.find(**{"class": "chip spare"})


def test_against_drifters_alone_a_contests_forecast_is_exact(teacher, pupil):
    assert "On the dots, you win. Only you can change it." in pupil.line


def test_those_who_have_not_entered_are_taken_to_the_pit_as_it_starts(teacher, pupil):
    watcher = joining(teacher)
    teacher.press("Start now", "Go to the pit"), teacher.server.run_for(6)
    assert [tablet.settle().wait(10).screen for tablet in (teacher, watcher)] == ["pit", "pit"]
    assert "You are watching." in watcher.line
    assert (watcher.press("Back").wait(10).screen, teacher.press("Back").screen) == (
        "entry",
        "class",
    )


def test_an_answer_to_the_qualifying_puzzle_outlasts_a_reload(teacher):
    teacher.press("New contest", "Puzzle to qualify: more", "OK")
    assert queue_on(joining(teacher).press("Bump", "Jump").reloaded()) == "BJ"
