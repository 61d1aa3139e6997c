"""What a class allows with its default settings: who gets in, and what can be lost."""

import json
import re
from types import SimpleNamespace

import pytest

from dothall.lessons.built_in import LESSONS
from dothall.rooms import protocol
from dothall.rooms.activities.class_games import SEAT_KEPT_SECONDS
from dothall.rooms.room import DAY
from dothall_host.rooms import health, rooms
from tests.support.fake_network import RoomServer, at_once
from tests.support.simulated_pupils import Simulated

LESSON = LESSONS["longer"]


class Browser:
    """It speaks the protocol as it likes."""

    def __init__(self, server, name, address="school"):
        self.server, self.token, self.address = server, name.ljust(32, "0"), address
        self.line, self.heard = name, []
        self.connect()

    def connect(self):
        self.server.connect(self.line, self)
        self.server.service.connect(self.line, self.address)

    def hear(self, push):
        self.heard.append(push)

    def ask(self, command):
        return json.loads(json.dumps(self.server.answer(self.line, command.written())))

    def create(self, **choices):
        return self.ask(protocol.Create(token=self.token, **choices))

    def join(self, code, card="", again=False):
        return self.ask(protocol.Join(code, card=card, again=again, token=self.token))

    @property
    def view(self):
        return self.ask(protocol.Look())["view"]

    @property
    def lesson(self):
        return self.view["roll"]["assignments"]["1"]

    def work(self):
        """Do the whole lesson, and return the work as the server then has it."""
        seed = self.lesson["seed"]
        for task, work in enumerate(Simulated(seed).work(LESSON)):
            assert "view" in self.ask(protocol.SendWork(1, seed, task, str(work)))
        return self.lesson["work"]


class School:
    def __init__(self, **choices):
        self.server = RoomServer()
        self.teacher = Browser(self.server, "teacher")
        self.code = self.teacher.create(teacher=True, **choices)["room"]

    def card(self, member):
        return self.teacher.view["roll"]["cards"][str(member)]

    def pupil(self, member, name=""):
        browser = Browser(self.server, name or f"pupil{member}")
        assert browser.join(self.code, self.card(member)["code"])["view"]["you"] == member
        return browser

    def newcomer(self, name):
        browser = Browser(self.server, name)
        browser.join(self.code)
        return browser

    def marks(self):
        return self.teacher.ask(protocol.AskForMarks(0))["marks"]["by_lesson"]["1"]

    def undo(self):
        (*_, last) = self.teacher.view["roll"]["set_aside"]
        assert "view" in self.teacher.ask(protocol.BringBack(last["number"]))

    def stored_parts(self, start):
        return [
            name for name in self.server.store.stored_parts[self.code] if name.startswith(start)
        ]


@pytest.fixture
def school():
    return School(cards=3, lesson=LESSON.code)


# Getting in


def test_the_code_and_a_picture_open_nobodys_place(school):
    absent = school.pupil(1)
    absent.work()
    school.server.hang_up(absent.line)
    school.server.run_for(7 * DAY)
    stranger = Browser(school.server, "stranger")
    assert stranger.join(school.code) == {"error": "which-card"}
    assert stranger.join(school.code, "1")["view"].keys() == {
        "waiting",
        "name",
        "language",
        "attended",
    }
    assert stranger.ask(protocol.SendWork(1, 0, 0, "999")) == {"error": "not-joined"}
    assert stranger.ask(protocol.AnswerTheDoor([1], True)) == {"error": "not-joined"}
    school.teacher.ask(protocol.AnswerTheDoor([1], False))
    assert (stranger.heard, stranger.view) == ([{"gone": "turned-away"}], {"gone": "turned-away"})
    assert stranger.join(school.code) == {"error": "which-card"}


def test_a_whole_queue_is_let_in_at_once_and_those_devices_are_then_theirs(school):
    pupils = [Browser(school.server, f"pupil{member}") for member in (1, 2, 3)]
    for member, pupil in enumerate(pupils, 1):
        pupil.join(school.code, str(member)), pupil.join(school.code, str(member))
    school.server.hang_up(pupils[2].line)
    queue = school.teacher.view["roll"]["queue"]
    assert [knock["member"] for knock in queue] == [1, 2]
    school.teacher.ask(protocol.AnswerTheDoor([knock["number"] for knock in queue], True))
    assert [pupil.join(school.code)["view"]["you"] for pupil in pupils[:2]] == [1, 2]
    pupils[2].connect()
    assert pupils[2].join(school.code) == {"error": "which-card"}


def test_a_cards_code_never_changes_until_the_card_is_replaced(school):
    card = school.card(1)
    assert card == {"secret": "2721c28645", "code": "296TC8MCF", "held": False, "made_as": 0}
    school.teacher.ask(protocol.ReplaceCard(1))
    assert Browser(school.server, "finder").join(school.code, card["code"])["error"] == "wrong-card"
    assert re.fullmatch("[A-Z2-9]{9}", school.card(1)["code"])


def test_a_connection_can_try_only_two_cards_in_ten_seconds(school):
    guesser, right = Browser(school.server, "guesser"), school.card(1)["code"]
    errors = [guesser.join(school.code, card)["error"] for card in ("C" * 9, "1-0", right)]
    assert errors == ["wrong-card", "wrong-card", "too-many-guesses"]


def test_wrong_codes_from_the_schools_address_lock_out_no_card_and_no_device(school):
    seated, guesser = school.pupil(3), Browser(school.server, "guesser")
    for _ in range(school.server.service.limits.wrong_codes.most):
        assert guesser.join("CCCCCC") == {"error": "no-room"}
    for code, card in (school.code, ""), (school.code, "C" * 9), ("CCCCCC", "C" * 9):
        assert guesser.join(code, card) == {"error": "too-many-guesses"}
    scanned = Browser(school.server, "scanner").join(school.code, f"1-{school.card(1)['secret']}")
    assert (scanned["view"]["you"], seated.join(school.code)["view"]["you"]) == (1, 3)
    assert school.pupil(2)


def test_with_no_list_the_code_gives_only_a_new_empty_place():
    school = School(lesson=LESSON.code)
    school.newcomer("first").work()
    second = school.newcomer("second")
    assert (second.view["you"], second.lesson["work"]) == (2, {})
    assert "waiting" in Browser(school.server, "third").join(school.code, "1")["view"]


def test_a_place_that_is_put_down_stays_with_its_card_when_the_tablet_is_passed_on():
    school = School(lesson=LESSON.code)
    tablet = school.newcomer("tablet")
    card = school.card(1)["code"]
    tablet.ask(protocol.GiveUpSeat())
    assert tablet.join(school.code) == {"error": "which-card"}
    assert tablet.join(school.code, protocol.NEW_HERE)["view"]["you"] == 2
    tablet.work(), tablet.ask(protocol.GiveUpSeat())
    assert tablet.join(school.code, card)["view"]["you"] == 1
    assert [*school.teacher.view["roll"]["cards"]] == ["1", "2"]


def test_a_year_of_changing_tablets_does_not_use_up_a_classes_places():
    school = School(lesson=LESSON.code)
    school.newcomer("first").work()
    card = school.card(1)["code"]
    for day in range(600):
        tablet = school.newcomer(f"tablet{day}-")
        tablet.ask(protocol.GiveUpSeat()), tablet.join(school.code, card)
        school.server.hang_up(tablet.line)
    assert [*school.teacher.view["roll"]["cards"]] == ["1"]


@pytest.mark.parametrize("cards", [0, 3])
def test_a_removed_pupils_tablet_serves_the_next_child(cards):
    school = School(cards=cards, lesson=LESSON.code)
    tablet = school.pupil(1) if cards else school.newcomer("tablet")
    school.teacher.ask(protocol.Remove(1))
    assert tablet.join(school.code, again=True) == {"error": "removed"}
    assert tablet.join(school.code, school.card(2)["code"] if cards else "")["view"]["you"] == 2
    school.undo()
    assert tablet.view["you"] == 2


# Work


def test_no_message_from_a_pupil_shortens_their_work(school):
    pupil = school.pupil(1)
    pupil.work()
    before, seed = school.marks(), pupil.lesson["seed"]
    assert before["1"]["done"] == len(LESSON.tasks)
    for task in range(len(LESSON.tasks)):
        for text in "999", "9999;", "99999;1", "999999;B;;":
            pupil.ask(protocol.SendWork(1, seed, task, text))
    pupil.ask(protocol.GiveUpSeat())
    assert school.marks() == before


def test_an_answer_writes_one_small_paper_and_is_pushed_to_the_teacher_alone(school):
    pupil, neighbour = school.pupil(1), school.pupil(2)
    seed = pupil.lesson["seed"]
    pupil.work(), school.teacher.heard.clear(), neighbour.heard.clear()
    pupil.ask(protocol.SendWork(1, seed, 1, "0"))
    written = school.server.store.written
    assert (written.text, [*written.parts]) == (None, ["work.1.1.0.1."])
    assert (len(school.teacher.heard), neighbour.heard) == (1, [])


def test_start_again_can_be_undone_and_later_work_is_kept_too(school):
    pupil = school.pupil(1)
    first = pupil.work()
    school.teacher.ask(protocol.Restart(1, 1))
    assert (pupil.lesson["work"], school.marks()) == ({}, {})
    second = pupil.work()
    school.server.run_for(29 * DAY), school.teacher.join(school.code)
    for work in first, second, first:
        school.undo()
        assert pupil.lesson["work"] == work != {}


def test_work_on_a_lesson_that_has_been_filed_can_still_be_brought_back(school):
    school.pupil(1).work()
    before = school.marks()
    school.teacher.ask(protocol.Restart(1, 1))
    for number in range(2, 7):
        school.teacher.ask(protocol.Assign(number, LESSON.code, "live"))
    school.undo()
    assert (school.marks(), school.teacher.view["roll"]["set_aside"]) == (before, [])


def test_a_removed_pupil_comes_back_with_their_work_supports_and_card(school):
    work, card = school.pupil(1).work(), school.card(1)
    school.teacher.ask(protocol.SetSupport(1, -1, "es", True))
    school.teacher.ask(protocol.Remove(1))
    assert Browser(school.server, "home").join(school.code, card["code"])["error"] == "wrong-card"
    assert school.marks() == {}
    school.undo()
    pupil = school.pupil(1, "again")
    assert (pupil.lesson["work"], pupil.view["roll"]["supports"]["1"]["shift"]) == (work, -1)


def test_a_removed_pupils_score_leaves_the_classes_table_with_its_report():
    school = School(cards=2, lesson=LESSONS["snake-numbers"].code)
    pupil = school.pupil(1)
    seed = pupil.lesson["seed"]
    pupil.ask(protocol.SendWork(1, seed, 1, str(Simulated(seed).work(LESSONS["snake-numbers"])[1])))
    assert school.teacher.lesson["bests"] == school.marks()["1"]["bests"] != {}
    school.teacher.ask(protocol.Remove(1))
    assert school.teacher.lesson["bests"] == school.marks() == {}


@pytest.mark.parametrize("command", [protocol.Remove(1), protocol.Restart(1, 1)], ids=repr)
def test_what_was_set_aside_goes_after_thirty_days_but_not_for_a_jump_of_the_clock(school, command):
    school.pupil(1).work(), school.pupil(2).work()
    school.teacher.ask(command)
    school.server.now += 365 * DAY
    assert school.teacher.join(school.code)["view"]["roll"]["set_aside"]
    assert school.stored_parts("work.1.1.")
    school.server.run_for(30 * DAY)
    assert school.teacher.join(school.code)["view"]["roll"]["set_aside"] == []
    assert (school.stored_parts("work.1.1."), [*school.marks()]) == ([], ["2"])


def test_erasing_a_pupil_deletes_their_work_and_own_games_at_once(school):
    pupils = [school.pupil(member) for member in (1, 2, 3)]
    pupils[0].work(), pupils[1].work()
    school.teacher.ask(protocol.Restart(1, 1))
    school.teacher.ask(protocol.SetGame("snake:4x4"))
    for members in [1, 2], [1]:
        school.teacher.ask(protocol.Pair(members)), school.teacher.ask(protocol.Start())
        pupils[0].ask(protocol.Resign(pupils[0].view["table"]["turn"]))
    school.teacher.ask(protocol.ErasePupil(1))
    assert (school.stored_parts("work.1.1."), school.stored_parts("past.")) == ([], ["past.000001"])
    assert school.teacher.view["roll"]["set_aside"] == []
    rows = school.teacher.ask(protocol.Results())["results"]
    assert [row["member"] for row in rows if row["result"] != "unfinished"] == [2]


def test_an_ended_class_shuts_pupils_out_and_comes_back_whole(school):
    pupil, card = school.pupil(1), school.card(2)
    work = pupil.work()
    school.teacher.ask(protocol.End())
    assert pupil.heard[-1] == {"gone": "ended"}
    assert Browser(school.server, "late").join(school.code, card["code"]) == {"error": "ended"}
    assert school.server.store.rooms[school.code].expires == 30 * DAY
    school.teacher.ask(protocol.End(on=False))
    assert (pupil.join(school.code)["view"]["paused"], pupil.lesson["work"]) == (False, work)
    school.teacher.ask(protocol.EraseClass())
    assert (school.server.store.rooms, school.server.store.stored_parts) == ({}, {})


# Mishaps


def test_a_command_that_is_sent_again_is_obeyed_once_even_after_a_restart(school):
    school.pupil(1).work()
    command = protocol.Restart(1, 1, id="0123abcd")
    school.teacher.ask(command)
    school.server._lines.clear(), school.server.restart(), school.teacher.connect()
    school.teacher.join(school.code)
    assert len(school.teacher.ask(command)["view"]["roll"]["set_aside"]) == 1


def test_a_create_that_is_sent_again_opens_one_room():
    browser = Browser(RoomServer(), "maker")
    codes = {browser.create(board="snake:4x4", id=one)["room"] for one in ("0a", "0a", "0b")}
    assert len(codes) == len(browser.server.store.rooms) == 2


def test_a_latecomer_after_a_restart_takes_no_seat_that_was_in_use():
    school = School(board="ariadne:5x5")
    first, second = school.newcomer("first"), school.newcomer("second")
    school.teacher.ask(protocol.Start())
    first.ask(protocol.Move(first.view["table"]["turn"], "c3"))
    school.server._lines.clear(), school.server.restart()
    school.server.now += 10 * SEAT_KEPT_SECONDS
    first.connect(), first.join(school.code), school.newcomer("late")
    second.connect()
    assert second.join(school.code)["view"]["table"]["code"] == "ariadne:5x5:c3"


@pytest.mark.parametrize("board", ["ariadne:5x5", "string:4x4"])
def test_the_results_say_that_a_pupil_left_a_game_that_had_no_other_pupil(board):
    school = School(board=board)
    pupil = school.newcomer("only")
    school.teacher.ask(protocol.Start())
    pupil.ask(protocol.Move(pupil.view["table"]["turn"], "c3"))
    school.teacher.ask(protocol.Remove(1))
    (row,) = school.teacher.ask(protocol.Results())["results"]
    assert (row["note"], row["code"]) == ("left", f"{board}:c3")
    assert row["against"] == (["saver"] if board == "ariadne:5x5" else [])


def test_a_page_that_is_up_to_date_is_told_so_without_the_store_being_read(school):
    pupil = school.pupil(1)
    revision = pupil.view["revision"]
    school.server.store.is_current = None
    assert pupil.ask(protocol.Look(revision)) == {"up_to_date": school.server.now}
    assert pupil.ask(protocol.Look(revision - 1))["view"]["revision"] == revision


@pytest.mark.parametrize("version", [{}, {"version": 2}, {"version": 4}])
def test_another_releases_page_is_told_to_reload_and_changes_nothing(school, version):
    before = dict(school.server.store.rooms)
    for message in {"do": "join", "room": school.code}, {"do": "create", "lobby": True}:
        reply = school.server.answer(school.teacher.line, message | {"token": "a" * 32} | version)
        assert (reply["room"], reply["view"]) == (message.get("room", ""), {"gone": "malformed"})
    assert school.server.store.rooms == before


# A full server


def test_rooms_that_nobody_used_give_way_and_a_full_server_is_unhealthy(school, monkeypatch):
    monkeypatch.setattr(rooms, "MOST_ROOMS", 4), monkeypatch.setattr(health, "MOST_ROOMS", 4)
    server, flood = school.server, Browser(school.server, "flood", "elsewhere")
    school.pupil(1)
    prepared = school.teacher.create(teacher=True, cards=30)["room"]
    server.hang_up("teacher"), server.hang_up("pupil1")
    assert at_once(health.Health(server.store)._try()) == 2
    for _ in range(10):
        assert "room" in flood.create(board="snake:4x4")
    assert {school.code, prepared} < server.store.rooms.keys()
    assert at_once(health.Health(server.store)._try()) is None
    for number in range(3):
        Browser(server, f"friend{number}").join(flood.create(board="snake:4x4")["room"])
    assert flood.create(board="snake:4x4") == {"error": "server-full"}
    assert school.code in server.store.rooms


def test_one_address_opens_a_schools_worth_of_classes_in_a_day_and_no_more():
    server = RoomServer()
    server.connect("line", SimpleNamespace(hear=lambda push: None))
    order = protocol.Create(teacher=True, token="a" * 32).written()
    errors = [server.answer("line", order).get("error") for _ in range(101)]
    assert errors == [None] * 100 + ["too-many-rooms"]
