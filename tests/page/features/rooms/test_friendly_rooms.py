"""Joining, and friendly rooms, as the page shows them, against the real room logic."""

import pytest

from tests.support.fake_network import RoomServer
from tests.support.tablet import SITE, Tablet


def joining(host):
    return Tablet(host.address, server=host.server)


def play(tablets, moves):
    for number, move in enumerate(moves):
        tablets[number % len(tablets)].tap(move)


@pytest.fixture
def teacher():
    return Tablet("?screen=new-class", server=RoomServer()).press("Open the class", "Start")


def test_two_tablets_play_take_back_resign_and_swap_sides():
    one = Tablet("?room=new#ariadne:5x5", server=RoomServer())
    two = joining(one)
    play([one, two], ["b3", "c1"])
    assert "You asked to take a move back" in one.press("Undo").text
    assert "asks to take a move back" in two.settle().text
    assert "said no" not in two.press("No").text
    assert "said no" in one.settle().text
    assert "said no" not in one.press("Undo", "Never mind").text
    one.press("Undo")
    assert two.press("Yes").code == "ariadne:5x5"
    one.press("Resign", "No", "Resign", "Yes")
    assert "resigned. Winner" in two.text
    assert [badge.attributes["class"] for badge in two.find() if badge.name == "li"] == [
        "badge p0",
        "badge p1 won",
    ]
    two.press("Rematch"), one.press("Yes")
    assert "Your turn" in two.text


def test_a_move_made_out_of_touch_is_sent_again():
    tablet = Tablet("?room=new#snake:4x4", server=RoomServer())
    tablet.connection.working = False
    assert "Out of touch" in tablet.tap("a1-a2").text
    assert (tablet.tap("c1-c2").code, "will be sent" in tablet.text) == ("snake:4x4:a1-a2", True)
    tablet.connection.working = True
    tablet.connection.reopen()
    assert tablet.settle().code == "snake:4x4:a1-a2"


@pytest.mark.parametrize(("label", "screen"), [("Rules", "rules"), ("Invite", "invite")])
def test_a_rooms_other_screens_reload_and_go_back_without_leaving_it(label, screen):
    tablet = Tablet("?room=new#snake:4x4", server=RoomServer()).tap("a1-a2").press(label).reloaded()
    assert tablet.screen == screen
    assert "(you)" in tablet.back().text
    assert (tablet.code, len(tablet.server.store.rooms)) == ("snake:4x4:a1-a2", 1)


def test_leaving_closes_the_connection_and_keeps_the_seat():
    tablet = Tablet("?room=new#snake:4x4", server=RoomServer()).press("Leave", "Leave for now")
    assert (tablet.screen, tablet.connection.caller) == ("play", None)
    assert "You have left the room" in tablet.notice
    assert "Your turn" in tablet.press("Go back in").text
    assert not tablet.notice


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


def test_a_room_link_may_end_a_sentence_and_then_be_added_to(teacher):
    for added in (".?authuser=0", ").&authuser=0"):
        assert Tablet(teacher.address + added, server=teacher.server).screen == "room"


@pytest.mark.parametrize("typed", ["cdg hjm", "CDGHJ", "hello"])
def test_a_wrong_code_stays_in_the_box_and_leaves_no_token(typed):
    tablet = Tablet("?screen=join", server=RoomServer()).type(typed, enter=True)
    assert "no room with that code" in tablet.problems[0]
    assert tablet.boxes()[0].attributes["value"] in (typed, "CDGHJM")
    assert "CDGHJM" not in str(tablet.stored)


def test_a_site_with_no_room_server_says_so_and_stays_where_it_is():
    tablet = Tablet().press("Games", "Join a room")
    assert (tablet.screen, "no room server" in tablet.notice) == ("home", True)


def test_a_push_that_follows_a_lost_one_fetches_the_whole_view():
    one = Tablet("?room=new#snake-3p:4x4", server=RoomServer())
    two, three = joining(one), joining(one)
    three.connection.working = False
    one.tap("a1-a2")
    three.connection.working = True
    assert two.tap("a2-a3").code == three.settle().code == "snake-3p:4x4:a1-a2,a2-a3"


def test_a_page_follows_a_store_that_was_put_back_from_a_backup():
    tablet = Tablet("?room=new#snake:4x4", server=(server := RoomServer()))
    backup = dict(server.store.rooms)
    joining(tablet).connection.close(), tablet.tap("a1-a2")
    server.store.rooms = backup
    server.restart()
    assert tablet.settle().code == "snake:4x4"


def test_a_join_that_meets_a_full_disk_is_tried_again(teacher):
    teacher.server.store.full = True
    pupil = joining(teacher)
    teacher.server.store.full = False
    assert (pupil.screen, pupil.wait(8500).screen) == ("calling", "room")


def test_a_seat_that_is_given_up_lets_the_next_child_have_the_tablet():
    one = Tablet("?room=new#ariadne:5x5", server=RoomServer())
    two = joining(one)
    tab = two.another_tab(one.address)
    two.press("Leave", "Give up my seat", "No", "Give up my seat", "Yes")
    assert ["given up your seat" in tablet.settle().notice for tablet in (two, tab)] == [True] * 2
    assert "has left the game" in one.settle().notice
    assert "(you)" in two.reloaded(one.address).text
    assert one.server.members(one.address.removeprefix("?room=")) == 3
