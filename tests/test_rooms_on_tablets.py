"""Rooms and classes as the page shows them, against the real room logic."""

import pytest

from dothall_page.actions import read_action
from tests.fakes import RoomServer
from tests.tablet import SITE, Tablet

THESEUS_WINS = ("b3", "c1", "a4", "b5", "b2", "e2")


def joining(host):
    return Tablet(host.address, server=host.server)


def play(tablets, moves):
    for number, move in enumerate(moves):
        tablets[number % len(tablets)].tap(move)


@pytest.fixture
def teacher():
    return Tablet("?screen=new-class", server=RoomServer()).press("Open the class")


def test_two_tablets_play_take_back_resign_and_swap_sides():
    one = Tablet("?room=new#ariadne:5x5", server=RoomServer())
    two = joining(one)
    play([one, two], ["b3", "c1"])
    assert "Waiting" not in one.press("Undo").text
    assert two.press("Yes").code == "ariadne:5x5"
    one.press("Resign", "No", "Resign", "Yes")
    assert "resigned" in two.text
    two.press("Rematch"), one.press("Yes")
    assert "Your turn" in two.text


def test_a_move_made_out_of_touch_is_sent_again():
    tablet = Tablet("?room=new#snake:4x4", server=RoomServer())
    tablet.connection.working = False
    assert "Out of touch" in tablet.tap("a1-a2").text
    tablet.connection.working = True
    tablet.connection.caller.connected()
    assert tablet.settle().code == "snake:4x4:a1-a2"


@pytest.mark.parametrize(("label", "screen"), [("Rules", "rules"), ("Invite", "invite")])
def test_a_rooms_other_screens_reload_and_go_back_without_leaving_it(label, screen):
    tablet = Tablet("?room=new#snake:4x4", server=RoomServer()).tap("a1-a2").press(label).reloaded()
    assert tablet.screen == screen
    assert "(you)" in tablet.back().text
    assert (tablet.code, len(tablet.server.rooms)) == ("snake:4x4:a1-a2", 1)


def test_leaving_closes_the_connection_and_back_returns_to_the_seat():
    tablet = Tablet("?room=new#snake:4x4", server=RoomServer()).press("Leave")
    assert (tablet.screen, tablet.connection.caller) == ("play", None)
    assert "Your turn" in tablet.back().text


@pytest.mark.parametrize(
    "typed",
    [
        "{lower}",
        " {code}. ",
        "Room code: {code}",
        "<{site}?room={code}&amp;authuser=0>, see you there",
    ],
)
def test_the_box_takes_a_code_or_a_link_as_it_was_passed_on(teacher, typed):
    code = teacher.address.removeprefix("?room=")
    pupil = Tablet("?screen=join", server=teacher.server)
    pupil.type(
        typed.format(code=code, lower=f"{code[:3]} {code[3:]}".lower(), site=SITE), enter=True
    )
    assert (pupil.screen, pupil.address) == ("room", teacher.address)


def test_the_private_link_survives_additions_and_stays_out_of_the_address_bar(teacher):
    link = teacher.press("Private link").find(id="private")[0].text
    other = Tablet(link.removeprefix(SITE) + "?authuser=0", server=teacher.server)
    assert (other.screen, other.address) == ("class", teacher.address)


def test_a_pause_and_a_new_round_reach_a_pupil_on_any_screen(teacher):
    one, two = joining(teacher), joining(teacher)
    play([one, two], THESEUS_WINS)
    one.press("Where did it turn?"), two.press("Rules")
    teacher.press("Pause")
    assert (one.screen, two.screen) == ("paused", "paused")
    teacher.press("Pause")
    assert (one.screen, two.screen) == ("review", "rules")
    teacher.press("Next round")
    assert one.settle().code == two.settle().code == "ariadne:5x5"


def test_the_teacher_projects_a_board_reviews_it_and_goes_back_the_way_she_came(teacher):
    play([joining(teacher), joining(teacher)], THESEUS_WINS[:3])
    teacher.press(teacher.find(data_do="watch")[0].label, "Where did it turn?")
    assert teacher.reloaded().press("Close").code == "ariadne:5x5:b3,c1,a4"


def test_a_pupil_who_opens_a_teachers_screen_gets_their_own(teacher):
    for screen in "watch&member=1", "schedule", "contest-pit":
        assert Tablet(f"{teacher.address}&screen={screen}", server=teacher.server).screen == "room"


def test_a_contest_from_a_bad_start_time_to_a_reloaded_replay():
    teacher = Tablet("?pit=menu", server=RoomServer()).press("Open a class for contests")
    pupil = joining(teacher)
    teacher.press("New contest", "Drifter", "Puzzle to qualify: more").type("999999999", enter=True)
    assert "13 days" in teacher.problems[0]
    assert teacher.type("100", enter=True).screen == "class"
    assert "not last long enough" in pupil.press("Enter the contest").problems[0]
    pupil.type("j", enter=True).press("J: jump")
    teacher.server.run_contest(teacher.address.removeprefix("?room="))
    assert "Winner: 1 You" in pupil.settle().text
    assert "Tick 3." in pupil.reloaded().type("3").text


def test_a_site_with_no_room_server_says_so_and_stays_where_it_is():
    tablet = Tablet().press("Games", "Join a room")
    assert (tablet.screen, "no room server" in tablet.notice) == ("home", True)


def test_whoever_leaves_a_class_is_told_and_has_a_way_back(teacher):
    one, two = joining(teacher), joining(teacher)
    play([one, two], THESEUS_WINS)
    one.press("Where did it turn?").wait().press("Play on from here")
    for leaver in (one, teacher.press("Back")):
        assert "You have left the room" in leaver.notice
        assert leaver.press("Go back in").address == two.address
        assert not leaver.notice
    assert teacher.screen == "class"
    assert "away" not in teacher.text


def test_a_teacher_who_ends_a_class_is_not_asked_to_join_one(teacher):
    pupil = joining(teacher)
    teacher.press("End the class", "Yes")
    assert (teacher.screen, "has ended" in teacher.notice) == ("home", True)
    assert "has ended" in pupil.settle().text


def test_a_room_link_may_end_a_sentence_and_then_be_added_to(teacher):
    for added in (".?authuser=0", ").&authuser=0"):
        assert Tablet(teacher.address + added, server=teacher.server).screen == "room"


def test_a_double_tap_does_not_undo_itself(teacher):
    joining(teacher)
    switches = teacher.find(**{"aria-pressed": "false"})
    askers = [teacher.find(**{"data-do": verb})[0] for verb in ("end-class", "remove-pupil")]
    for control in (*switches, *askers):
        assert read_action(control.attributes["data-do"], control.attributes.get("data-with")).once
