"""A class as its teacher and pupils see it, against the real room logic."""

import csv
from itertools import islice, product

import pytest

from dothall.rooms.activities.class_games import REST_SECONDS
from dothall.rooms.protocol import MOST_LISTED
from dothall_page.actions import read_action
from dothall_page.features.classes.screens.pairs import PickPupil
from dothall_page.features.play.routes import WatchRoute
from dothall_page.features.rooms.routes import OpenClassRoute
from dothall_page.state.learners import Learners
from dothall_page.state.room.seats import Seats
from tests.page.features.rooms.test_friendly_rooms import joining, play
from tests.support.fake_network import RoomServer
from tests.support.tablet import SITE, Tablet

THESEUS_WINS = ("b3", "c1", "a4", "b5", "b2", "e2")
DRAWN = ("snakes:2x2", "b1-b2", "a1-a2")


@pytest.fixture
def lobby():
    return Tablet("?screen=new-class", server=RoomServer()).press("Open the class")


@pytest.fixture
def teacher(lobby):
    return lobby.press("Start")


@pytest.fixture
def finished(teacher):
    pupils = joining(teacher), joining(teacher)
    play(pupils, THESEUS_WINS)
    return pupils


def code_of(teacher):
    return teacher.address.removeprefix("?room=")


def private_link(teacher):
    """From the screen with her pupils, or by way of it."""
    if teacher.screen == "class":
        link = private_link(teacher.press("Pupils and cards"))
        return teacher.press("Back") and link
    return teacher.press("Private link").find(id="private")[0].text.removeprefix(SITE)


def test_pupils_wait_in_a_lobby_with_things_to_do_and_then_the_code_shrinks(lobby):
    one, two = joining(lobby), joining(lobby)
    name = one.text.partition("You are ")[2].partition(".")[0]
    assert name in lobby.settle().find(**{"class": "name-list"})[0].text
    assert (one.press("Puzzle").wait().screen, two.press("Rules").screen) == ("puzzle", "rules")
    assert not lobby.press("Start").find(**{"class": "qr"})
    assert (one.settle().code, two.settle().code) == ("ariadne:5x5", "ariadne:5x5")
    assert lobby.press("Room code").find(**{"class": "qr"})


def test_a_teacher_runs_a_class():
    server = RoomServer()
    teacher, one = Tablet(server=server), Tablet(server=server)
    teacher.press("Games", "Open a class", "3×3 + 2×2 = 13", "Open the class")
    code = teacher.select(".room-code")[0].text
    one.press("Games", "Join a room").type(code.lower(), enter=True)
    assert "Waiting for the teacher to start" in one.text
    teacher.press("Start")
    assert "Saver" in one.settle().select(".badges")[0].text
    two = Tablet(f"?room={code}", server=server)
    assert "Saver" not in one.settle().select(".badges")[0].text
    for number, move in enumerate(THESEUS_WINS):
        pupil = (one, two)[number % 2].settle()
        assert "Your turn" in pupil.line
        pupil.tap(move)
    assert "3×3 + 3×3 = 18" in one.settle().find(data_code=one.code)[0].text

    teacher = teacher.reloaded()
    link = private_link(teacher)
    teacher.connection.close()
    teacher = Tablet(link, server=server)
    (board,) = teacher.find(data_do="watch")
    assert "Winner" in board.text
    assert "teacher=" not in teacher.address
    assert "gave it away" in teacher.press(board.label, "Where did it turn?").wait().line
    assert one.press("Puzzle").screen == "puzzle"
    teacher.press("Close", "Back", "Pause")
    assert "Eyes on the teacher" in one.settle().text
    teacher.press("Pause", "Next round")
    assert "Your turn" in two.settle().line
    assert one.settle().screen == "room"
    ((_, results),) = teacher.press("Results (CSV)").downloads.files
    rows = list(csv.DictReader(results.decode("utf-8-sig").splitlines()))
    assert [row["result"] for row in rows] == ["loss", "win", "unfinished", "unfinished"]
    teacher.press(f"Remove {rows[0]['name']}", "Yes")
    assert "taken you out" in one.settle().text
    teacher.press("Pupils and cards", "End the class", "Yes")
    assert "This class has ended" in two.settle().text


def test_reloading_while_joining_makes_one_pupil(teacher):
    teacher.server.losing = {"answers"}
    tablet = joining(teacher).reloaded().reloaded()
    teacher.server.losing = set()
    assert (tablet.reloaded().screen, teacher.server.members(code_of(teacher))) == ("room", 2)


def test_closing_one_of_two_tabs_leaves_a_pupil_in_the_class(teacher):
    one, two = joining(teacher), joining(teacher)
    for tablet in teacher, one:
        tablet.another_tab(teacher.address).connection.close()
    assert "away" not in teacher.settle().text.lower()
    teacher.press("Next round", "Yes")
    assert two.tap("c3").code == one.settle().code == "ariadne:5x5:c3"
    assert teacher.settle().press(teacher.find(data_do="watch")[0].label).code == one.code


ASIDES = [
    ["Rules"],
    ["Puzzle"],
    ["Puzzle", "Rules"],
    ["Where did it turn?"],
    ["Where did it turn?", "Earlier", "Play on from here"],
]


@pytest.mark.parametrize("way", ASIDES, ids="/".join)
def test_a_pause_a_rematch_and_a_new_round_reach_a_pupil_on_any_screen(teacher, finished, way):
    one, two = finished
    screen = one.press(*way).screen
    one = one.reloaded()
    assert (teacher.press("Pause").screen, one.settle().screen) == ("class", "paused")
    teacher.press("Pause"), two.press("Rematch")
    assert (one.settle().screen, "asks for a rematch" in one.notice) == (screen, True)
    assert "asks for a rematch" in one.wait(9000).notice
    one.press("Back to the game", "No", *way), teacher.press("Next round")
    assert (one.settle().code, one.notice) == ("ariadne:5x5", "Your new game has begun. OK")
    assert "away" not in teacher.text.lower()


def test_playing_on_from_a_review_changes_no_game(teacher, finished):
    one = finished[0].press("Where did it turn?", "? 0", "Play on from here").tap("c3", "a1")
    assert one.press("Undo").code == "ariadne:5x5:c3"
    assert one.press("Back", "Close").code == finished[1].code
    assert one.game.code == "ariadne:7x7:b2"


def test_a_pupil_in_the_rules_hears_that_it_is_their_turn(teacher):
    one, two = joining(teacher), joining(teacher).press("Rules")
    one.tap("c3")
    assert two.settle().notice == "Your turn. Back to the game"


def test_every_way_out_asks_first_and_then_goes_where_it_was_going(teacher):
    pupil = Tablet("?screen=games", server=teacher.server).press("Join a room")
    pupil.type(code_of(teacher), enter=True)
    assert (pupil.press("Leave").screen, pupil.press("Stay").screen) == ("leave", "room")
    assert (pupil.back().screen, "away" in teacher.settle().text) == ("leave", False)
    assert pupil.press("Leave for now").screen == "home"
    assert "away" in teacher.settle().text
    assert pupil.press("Go back in").go("#snake:4x4").press("Leave for now").code == "snake:4x4"


def test_a_teacher_who_leaves_a_paused_class_is_told_and_her_pupils_are_not_trapped(teacher):
    pupil = joining(teacher)
    assert "stays paused" in teacher.press("Pause", "Leave").text
    assert (pupil.settle().screen, pupil.buttons()) == ("paused", [])
    teacher.press("Leave for now")
    assert pupil.settle().press("Leave").screen == "leave"
    teacher.press("Go back in", "Leave", "Unpause and leave")
    assert (teacher.screen, pupil.press("Stay").screen) == ("home", "room")


def test_the_teacher_projects_a_board_reviews_it_and_goes_back_the_way_she_came(teacher):
    play([joining(teacher), joining(teacher)], THESEUS_WINS[:3])
    teacher.press(teacher.find(data_do="watch")[0].label, "Where did it turn?")
    assert teacher.reloaded().press("Close").code == "ariadne:5x5:b3,c1,a4"


def test_a_pupil_who_opens_a_teachers_screen_gets_their_own(teacher):
    for screen in "watch&member=1", "schedule", "contest-pit", "pairs":
        assert Tablet(f"{teacher.address}&screen={screen}", server=teacher.server).screen == "room"


def test_setting_a_pair_by_hand_asks_before_it_stops_a_game(teacher):
    pupils = [joining(teacher) for _ in range(4)]
    pupils[0].tap("c3"), teacher.press("Set pairs")
    for answer, code in ("No", "ariadne:5x5:c3"), ("Yes", "ariadne:5x5"):
        for member in 3, 1:
            teacher.act(PickPupil(member))
        teacher.press(answer)
        assert pupils[1].settle().code == code
    assert "That game was stopped" in pupils[1].notice
    assert "Your turn" in pupils[2].settle().text


def test_pupils_who_finish_are_told_that_another_game_is_coming(teacher, finished):
    teacher.press("Pair again as they finish")
    assert "Your next game is coming" in finished[0].settle().text
    teacher.server.run_for(REST_SECONDS)
    assert "Your turn" in finished[1].settle().text


def test_a_pupil_is_told_when_a_rival_takes_their_partners_seat(teacher):
    one, two = joining(teacher), joining(teacher)
    two.press("Leave", "Give up my seat", "Yes")
    assert "has left the game" in one.settle().notice


@pytest.mark.parametrize("labels", [["Pause"], ["Next round"], ["Results"], ["End the game"]])
@pytest.mark.parametrize("outage", ["wifi", "disk"])
def test_a_teachers_tap_that_does_not_count_is_owned_up_to(teacher, labels, outage):
    server, before = teacher.server, dict(teacher.server.store.rooms)
    teacher.connection.working, server.store.full = outage != "wifi", outage == "disk"
    teacher.wait(9000).press(*labels).wait(6500)
    assert "Try again" in teacher.notice or "try again" in teacher.notice or teacher.downloads.files
    assert server.store.rooms == before


def test_a_private_link_lends_control_to_one_tab_until_it_leaves(teacher):
    pupil, link = joining(teacher), private_link(teacher) + "?authuser=0"
    lent = pupil.reloaded(link)
    assert (lent.screen, lent.address, lent.reloaded().screen) == (
        "class",
        teacher.address,
        "class",
    )
    assert lent.another_tab(teacher.address).screen == "room"
    assert lent.reloaded(teacher.address).screen == "room"
    lent = pupil.reloaded(link).press("Leave", "Give up control")
    assert "no longer controls" in lent.notice
    assert lent.reloaded(teacher.address).screen == "room"
    assert teacher.server.members(code_of(teacher)) == 2


def test_control_can_be_kept_on_another_device_and_given_up_in_all_its_tabs(teacher):
    other = Tablet(private_link(teacher), server=teacher.server).press("Keep it on this device")
    tab = other.another_tab(teacher.address)
    assert tab.screen == "class"
    other.press("Leave", "Give up control", "Yes")
    assert "no longer controls" in tab.settle().notice
    assert other.reloaded(teacher.address).screen == "room"


@pytest.mark.slow
def test_a_private_link_with_any_one_character_wrong_or_missing_makes_no_pupil(teacher):
    link = private_link(teacher)
    for at in range(link.index("#"), len(link)):
        for slip in {"", "0", "z", "!"} - {link[at]}:
            wrong = link[:at] + slip + link[at + 1 :]
            tablet = Tablet(wrong, server=teacher.server)
            said = tablet.notice + "".join(tablet.problems)
            assert tablet.screen == "class" or "not right" in said or "no room" in said, wrong
    assert teacher.server.members(code_of(teacher)) == 1


def test_my_classes_lists_those_that_are_open_and_asks_for_each_link_to_be_kept(lobby):
    first = code_of(lobby)
    assert "can forget a class" in lobby.text
    assert (
        "can forget"
        not in lobby.press("Cards and file", "Private link", "I have kept", "Back").text
    )
    assert "can forget" not in lobby.reloaded().text
    second = code_of(lobby.reloaded("?pit=menu").press("Open a class for contests"))
    lobby.reloaded("?screen=new-class").press(
        "Open the class", "Pupils and", "End the class", "Yes", "Erase it", "Yes"
    )
    lobby.reloaded("?room=new#snake:4x4")
    listed = lobby.reloaded("?screen=games").press("My classes")
    assert {*listed.buttons()} >= {f"Open {first}", f"Open {second}"}
    assert (len(listed.find(data_do="room")), listed.text.count("somewhere safe")) == (2, 1)
    assert "somewhere safe" not in listed.press(f"Private link {second}", "I have kept it").text
    assert listed.press(f"Open {first}").screen == "class"


def test_my_classes_says_when_it_cannot_reach_the_server_and_keeps_trying(lobby):
    lobby.server.losing = {"asks"}
    listed = lobby.reloaded("?screen=my-classes").wait(6500)
    assert "Out of touch" in listed.text
    lobby.server.losing = set()
    assert listed.wait(6500).find(data_do="room")


def test_no_number_of_rooms_pushes_out_a_seat_or_a_class():
    tablet = Tablet()
    seats = Seats(tablet.store, Learners(tablet.store))
    for number in range(200):
        seats.take_control(f"C{number}", "a" * 32), seats.note_seat(f"S{number}", "b" * 32, False)
    store = tablet.wait().reloaded().store
    seats = Seats(store, Learners(store))
    assert {seats.token_for(f"C{number}") for number in range(200)} == {"a" * 32}
    assert {seats.token_for(f"S{number}") for number in range(200)} == {"b" * 32}


def test_my_classes_finds_a_class_among_more_than_the_server_lists_at_once(lobby):
    seats = Seats(lobby.store, Learners(lobby.store))
    for letters in islice(product("CDGHJM", repeat=6), MOST_LISTED + 5):
        seats.note_class("".join(letters), "a" * 32)
    listed = lobby.wait().reloaded("?screen=my-classes")
    assert f"Open {code_of(lobby)}" in listed.buttons()
    assert f"{MOST_LISTED + 5} classes with no list are no longer on the server" in listed.text
    assert "no longer" not in listed.press("Forget").reloaded().text


@pytest.mark.parametrize(
    ("address", "locale", "heading", "half"),
    [
        ("", "en-GB", "round,name,seat,against,result,total,code,game,note", ",draw,0.5,"),
        ("", "fr-FR", "manche;nom;place;contre;résultat;total;code;partie;", ";égalité;0,5;"),
        ("?lang=es", "en-GB", "ronda;nombre;asiento;contra;resultado;", ";empate;0,5;"),
        ("", "es-MX", "ronda,nombre,asiento,contra,resultado,", ",empate,0.5,"),
        ("", "de-DE", "round;name;seat;against;result;total;code;", ";draw;0,5;"),
    ],
)
def test_the_results_file_follows_the_locale(address, locale, heading, half):
    teacher = Tablet("?screen=new-class", server=RoomServer()).act(OpenClassRoute(DRAWN[0]))
    play([joining(teacher.press("Start")), joining(teacher)], DRAWN[1:])
    query = teacher.address + address.replace("?", "&")
    teacher = teacher.reloaded(query, locale=locale).act(read_action("save-results", None))
    ((_, content),) = teacher.downloads.files
    lines = content.decode("utf-8").splitlines()
    assert (lines[0].startswith("\ufeff" + heading), half in lines[1]) == (True, True)
    assert {len(row) for row in csv.reader(lines, delimiter=half[0])} == {9}


def test_in_a_frame_the_results_can_be_copied_too(teacher, finished):
    assert not teacher.press("Results").find(id="results")
    framed = teacher.reloaded(teacher.address, frame="0").press("Results")
    (text,) = framed.find(id="results")[0].nodes
    assert [line.split("\t")[4] for line in text.splitlines()] == ["result", "loss", "win"]


def test_a_teacher_who_ends_a_class_is_not_asked_to_join_one(teacher):
    pupil = joining(teacher)
    teacher.press("Pupils and cards", "End the class", "Yes")
    assert (teacher.screen, "has ended" in teacher.text) == ("ended", True)
    assert "has ended" in pupil.settle().text


def test_a_double_tap_does_not_undo_itself(teacher):
    joining(teacher)
    switches = teacher.find(**{"aria-pressed": "false"})
    askers = [teacher.find(data_do="back-to-lessons")[0], teacher.buttons_that_send("remove")[0]]
    for control in (*switches, *askers):
        assert read_action(control.attributes["data-do"], control.attributes.get("data-with")).once


def test_a_pupil_whose_partner_is_away_is_told_and_can_take_a_puzzle_meanwhile(teacher):
    one, two = joining(teacher), joining(teacher)
    one.tap("c3"), two.connection.close()
    assert "is away" in one.settle().text
    one.press("Puzzle"), two.reloaded().tap("b1")
    assert one.settle().notice == "Your turn. Back to the game"


def test_a_pupil_who_takes_a_rivals_seat_is_said_to_have_joined_until_the_game_ends(teacher):
    one, two = joining(teacher), joining(teacher)
    assert "has joined" in one.settle().notice
    two.press("Resign", "Yes")
    assert not one.settle().notice


def test_a_paused_pupil_who_is_out_of_touch_does_not_blame_the_teacher(teacher):
    pupil = joining(teacher)
    teacher.press("Pause"), pupil.connection.caller.disconnected()
    assert ("Out of touch" in pupil.settle().text, pupil.buttons()) == (True, ["Leave"])


@pytest.mark.parametrize("damage", ['{"round":1,"tab', '{"round":1,"table":{"game":"x"}}'])
def test_a_damaged_game_in_the_history_costs_only_its_own_rows(teacher, finished, caplog, damage):
    stored_parts = teacher.server.store.stored_parts
    stored_parts[code_of(teacher)]["past.000001"] = 1, damage
    teacher.settle().press("Next round")
    play(finished[::-1], THESEUS_WINS)
    teacher.settle().press("Results").wait(1000).press("Results")
    rows = csv.DictReader(teacher.downloads.files[0][1].decode("utf-8-sig").splitlines())
    assert [(row["game"], row["total"]) for row in rows] == [("2", "1")] * 2
    assert (teacher.screen, "1 game could not be read" in teacher.notice) == ("class", True)
    assert (stored_parts[code_of(teacher)]["past.000001"][1], caplog.text.count("is damaged")) == (
        damage,
        1,
    )


def test_half_points_read_the_same_in_any_language():
    teacher = Tablet("?screen=new-class", server=RoomServer()).act(OpenClassRoute(DRAWN[0]))
    play([joining(teacher.press("Start")), joining(teacher)], DRAWN[1:])
    assert (teacher.settle().text.count("½"), "0.5" in teacher.text) == (2, False)


def test_the_projector_writes_sums_as_the_class_does_and_keeps_its_own_help():
    settings = ("notation", "times"), ("help", "on")
    teacher = Tablet(server=RoomServer()).act(OpenClassRoute("ariadne:5x5", settings))
    play([joining(teacher.press("Start")), joining(teacher)], THESEUS_WINS[:4])
    projector = teacher.settle().act(WatchRoute(code_of(teacher), 1))
    assert "1×1 + 4×4 = 17" in projector.text
    assert projector.app.settings.current["help"] == "off"


def test_nobody_is_left_waiting_for_a_rematch_with_a_partner_who_has_gone(teacher, finished):
    one, two = finished
    one.settle().press("Rematch"), two.connection.close()
    assert "is away" in one.settle().text
    assert "Puzzle" in one.buttons()
    assert "is away. New game" in one.press("Rematch").notice


def test_set_pairs_does_not_pair_a_pupil_with_someone_who_has_moved_on(teacher, finished):
    one, two = finished
    two.connection.close(), one.settle().press("Rematch"), two.reloaded()
    assert teacher.settle().press("Set pairs").text.count("with ") == 1


def test_yes_and_no_always_have_their_question(teacher):
    pupil, _ = joining(teacher), joining(teacher)
    pupil.settle().connection.caller.disconnected()
    assert "Give up this game?" in pupil.settle().press("Resign").text
    assert "Remove?" in teacher.settle().press("Remove").text


def test_word_that_a_pause_stopped_a_move_ends_with_the_pause(teacher):
    pupil, _ = joining(teacher), joining(teacher)
    pupil.settle().connection.working = False
    pupil.tap("c3"), teacher.press("Pause")
    pupil.connection.working = True
    pupil.connection.reopen()
    assert "did not count" in pupil.settle().notice
    teacher.press("Pause")
    assert not pupil.settle().notice
