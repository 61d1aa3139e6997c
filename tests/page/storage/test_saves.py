"""What the browser keeps: opening it, damage to it, two tabs, files and Reset."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dothall_page.state.learners import Learners
from dothall_page.state.progress import stars_in
from dothall_page.state.records.learner import SAVED_GAMES
from dothall_page.state.room.seats import Seats
from tests.support.fake_network import RoomServer
from tests.support.paths import SAVES
from tests.support.tablet import Tablet

VERSION_1 = (SAVES / "version-1.json").read_text()
TIMELINE_1 = (SAVES / "timeline-1.json").read_text()
KEY = "dothall.save"
#: What the examples have earned: a star, and a game that two people finished.
STAR = {"pack/ariadne:5x5/strider/0": 2, "together/ariadne": 1}


def saved_games(tablet):
    tablet.store.fetch([SAVED_GAMES], lambda whole: None)
    return sorted(game.code for game in tablet.settle().app.games.saved())


def in_the_database(tablet):
    return {key: text for key, text in tablet.stored.items() if not key.startswith("dothall.")}


def export(tablet):
    return tablet.another_tab("?screen=more").press("Export").downloads.files[0][1]


@pytest.mark.parametrize("visits", [1, 2])
def test_a_version_1_save_opens_whole(visits):
    stored = {KEY: VERSION_1}
    *_, tablet = (Tablet(stored=stored) for _ in range(visits))
    assert tablet.address == "?rival=saver#ariadne:6x6:c3,b2"
    assert (tablet.progress, tablet.notice) == (STAR, "")
    assert "help-circle" in tablet.html
    assert tablet.press("Redo").code == "ariadne:6x6:c3,b2,c4,b1"
    assert tablet.press("Undo", "Undo", "Undo").code == "ariadne:5x5:b3,c1,a4,b5,b2,e2"
    assert "2 won" in tablet.text
    # The first release, in a tab that is still open, can go on reading it.
    assert stored[KEY] == VERSION_1


def test_a_version_1_timeline_opens_whole():
    tablet = Tablet(stored={"dothall.games.0123456789ab": TIMELINE_1})
    assert (tablet.address, tablet.notice) == ("?rival=saver#ariadne:6x6:c3,b2", "")
    assert tablet.press("Undo", "Undo").code == "ariadne:5x5:b3,c1,a4,b5,b2,e2"


def test_with_no_room_to_move_them_the_first_releases_games_stay_where_they_are():
    tablet = Tablet("?screen=more")
    tablet.stored[KEY], tablet.storage.full = VERSION_1, True
    tablet.app.old_keys_changed()
    assert (len(saved_games(tablet)), "not saving" in tablet.notice) == (2, True)
    assert tablet.press("Reset", "Yes").stored[KEY] == VERSION_1
    assert len(saved_games(tablet.another_tab())) == 2


@pytest.mark.parametrize("key", [KEY, "dothall.games.0"])
@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("", "damaged"),
        ("null", "damaged"),
        ("[" * 100_000, "damaged"),
        ('{"dothall":1,"x":"]]]","y":' + "[" * 20_000, "damaged"),
        (VERSION_1[:200], "damaged"),
        ('{"dothall": 99, "future": true}', "newer"),
    ],
    ids=range(6),
)
def test_an_unreadable_save_is_set_aside_with_a_message(key, text, word):
    tablet = Tablet(stored={key: text, "dothall.aside.1": "an older one"})
    assert word in tablet.notice
    tablet.tap("c3")
    assert sorted(tablet.set_aside) == sorted(["an older one", text])
    assert tablet.reloaded().notice == ""


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [('"ariadne:6x6"', '"chess:8x8"'), ('"c4"', '"b2"'), ('"saver"', '"nobody"')],
)
def test_damage_to_one_game_costs_only_that_game(sound, damaged):
    text = VERSION_1.replace(sound, damaged)
    tablet = Tablet(stored={KEY: text})
    assert "damaged" in tablet.notice
    assert (tablet.progress, tablet.code) == (STAR, "ariadne:5x5:b3,c1,a4,b5,b2,e2")
    assert tablet.set_aside == [text]
    again = tablet.reloaded()
    assert (again.progress, again.notice) == (STAR, "")


def test_damage_to_one_mark_costs_only_that_mark():
    tablet = Tablet(stored={KEY: VERSION_1.replace('"progress": {', '"progress": {"x": null, ')})
    assert (tablet.progress, len(saved_games(tablet))) == (STAR, 2)


def test_a_stored_game_that_breaks_the_rules_is_set_aside_when_it_is_shown():
    text = TIMELINE_1.replace('"c4"', '"b2"')
    tablet = Tablet(stored={"dothall.games.0": text})
    assert (tablet.code, '"b2","b2"' in tablet.set_aside[0]) == ("ariadne:6x6", True)
    assert tablet.press("Undo").code == "ariadne:5x5:b3,c1,a4,b5,b2,e2"


def test_an_unreadable_record_with_no_room_for_a_copy_is_not_overwritten():
    tablet, marks = Tablet("#string:2x2"), "start/learner-/marks.1/"
    tablet.stored[marks], tablet.storage.full = "damaged", True
    tablet.tap("a1", "a2", "b1")
    assert tablet.stored == {marks: "damaged"}
    tablet.storage.full = False
    tablet.press("New game").tap("b2")
    again = tablet.reloaded("")
    assert again.set_aside == ["damaged"]
    assert (again.code, again.progress) == ("string:2x2:b2", {"best/string:2x2": 2})


def places(value):
    for key in range(len(value)) if isinstance(value, list) else value:
        yield value, key
        if isinstance(value[key], list | dict):
            yield from places(value[key])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("key", "text"), [(KEY, VERSION_1), ("dothall.games.0", TIMELINE_1)], ids="ab"
)
@given(st.data(), st.sampled_from([None, -1, 99, 1e99, "x", "", [], {}, True, ["a1"]]))
def test_no_damage_to_a_save_can_stop_the_game(key, text, data, junk):
    save = json.loads(text)
    holder, field = data.draw(st.sampled_from(list(places(save))))
    holder[field] = junk
    tablet = Tablet(stored={key: json.dumps(save)})
    while "Undo" in tablet.buttons():
        tablet.press("Undo")
    assert tablet.code.startswith("ariadne:")
    tablet.press("Games", "Saved games")


def test_two_tabs_each_keep_their_own_game():
    one = Tablet("#ariadne:5x5").tap("c3")
    two = one.another_tab("#ariadne:7x7").tap("d4")
    assert one.reloaded().game.given == 0
    one.tap("b2")
    two.tap("a1")
    for tab in one, two:
        game = tab.reloaded().game
        assert (game.code, game.given) == (tab.code, 0)
    assert saved_games(one) == ["ariadne:5x5:c3,b2", "ariadne:7x7:d4,a1"]


def test_boards_that_are_only_looked_at_change_nothing_in_the_save():
    child = Tablet("#ariadne:6x6").tap("c3", "b2")
    before = dict(child.stored)
    for game in "snake", "snakes", "string", "solitaire":
        child.another_tab(f"?only={game}")
    assert child.stored == before
    child.another_tab("?only=snake&seats=peeker,you").wait()
    assert child.another_tab().code == "ariadne:6x6:c3,b2"


@pytest.mark.slow
def test_no_number_of_other_games_or_tabs_pushes_out_any_game():
    child = Tablet("#ariadne:6x6").tap("c3", "b2")
    for _ in range(12):
        child.go("#string:2x2").tap("a1", "a2", "b1")
    embed = "?only=snake#snake:4x4"
    Tablet(embed, child.stored, frame="0").tap("a1-a2")
    for tab in [child.another_tab("?only=string#string:2x2") for _ in range(40)]:
        tab.tap("a1", "a2", "b1")
    assert len(saved_games(child)) == 54
    assert Tablet(embed, child.stored, frame="0").code == "snake:4x4:a1-a2"
    later = child.another_tab("?screen=saved-games").press("Ariadne’s String 6×6")
    assert later.code == "ariadne:6x6:c3,b2"


def test_a_move_in_an_earlier_game_keeps_the_games_that_came_after_it():
    child = Tablet("#ariadne:5x5").tap("c3", "b2").press("New game").tap("d4")
    child.press("Undo", "Undo").tap("c4")
    assert len(saved_games(child)) == 2
    assert "ariadne:5x5:c3,b2,c4" in saved_games(child)


def test_two_spools_stays_marked_as_played_after_any_number_of_games():
    child = Tablet("#ariadne:5x5").tap("b3", "c1", "a4", "b5", "b2", "e2")
    for _ in range(12):
        child.go("#snake:4x4").tap("a1-a2")
    assert "Two Spools ✓" in child.another_tab("?screen=map").buttons()
    assert stars_in(child.progress) == 0


def test_import_adds_everything_displaces_nothing_and_adds_nothing_twice():
    sender = Tablet(stored={KEY: VERSION_1}).press("Settings", "Draw the squares", "Projector")
    sender.another_tab("?only=snake").tap("a1-a2")
    child = Tablet("#string:4x4").tap("b2").press("Settings", "3×3 + 2×2 = 13")
    child.open_file(export(sender))
    assert "Added: 1 star, 3 games." in child.text
    assert saved_games(child) == sorted([*saved_games(sender), "string:4x4:b2"])
    assert child.progress == STAR
    assert child.app.saves.settings == {"help": "on", "view": "projector", "notation": "times"}
    assert child.press("Back").code == child.another_tab().code == "string:4x4:b2"

    child.press("Games", "Saved games", "Ariadne’s String 6×6", "Redo")
    before = in_the_database(child)
    child.press("Settings").open_file(export(sender))
    assert "here already" in child.text
    assert in_the_database(child) == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_progress_file_is_read_however_an_editor_saved_it(encoding):
    content = VERSION_1.replace("\n", "\r\n").encode(encoding)
    assert Tablet("?screen=more").open_file(content).progress == STAR


@pytest.mark.parametrize("content", [b"", b"\xff\xfe\x00", b"%PDF", b"[" * 20_000], ids=range(4))
def test_a_bad_progress_file_changes_nothing(content):
    tablet = Tablet("?screen=more", {KEY: VERSION_1})
    before = in_the_database(tablet)
    assert "Nothing was changed" in tablet.open_file(content).problems[0]
    assert in_the_database(tablet) == before


def test_a_file_with_one_damaged_game_gives_the_rest_and_says_so():
    tablet = Tablet("?screen=more").open_file(VERSION_1.replace('"e2"', '"b3"').encode())
    assert (stars_in(tablet.progress), saved_games(tablet)) == (1, ["ariadne:6x6:c3,b2"])
    assert "left out" in tablet.problems[0]


def a_teacher_who_also_plays():
    stored = {KEY: VERSION_1, "dothall.aside.1": "old", "other-site": "kept"}
    teacher = Tablet("?screen=new-class", stored, server=RoomServer()).press("Open the class")
    room = teacher.address
    return teacher.press("Leave", "Leave for now", "Saved games", "Ariadne", "Settings"), room


def test_reset_names_what_it_removes_and_leaves_the_settings_and_the_teachers_class():
    tablet, room = a_teacher_who_also_plays()
    assert "This will go: 1 star, 2 games." in tablet.press("Reset").text
    assert "All clear" in tablet.press("Yes, remove them").notice
    assert (tablet.progress, saved_games(tablet)) == ({}, [])
    assert "ariadne:6x6" not in str(tablet.wait().stored)
    assert KEY not in tablet.stored
    assert tablet.app.saves.settings == {"help": "on"}
    assert tablet.back().code == "ariadne:7x7:b2"
    assert tablet.another_tab(room).screen == "class"


def test_the_file_that_reset_offers_brings_everything_back():
    tablet = Tablet("?screen=more", {KEY: VERSION_1}).press("Reset", "Export first", "Yes")
    tablet.open_file(tablet.downloads.files[0][1])
    assert (tablet.progress, len(saved_games(tablet))) == (STAR, 2)


def test_clearing_the_browser_says_what_will_go_and_the_next_child_is_no_teacher():
    tablet, room = a_teacher_who_also_plays()
    tablet.window_name.stored["dothall.window/tab/last-seat.1/"] = "a token"
    tablet.go("?screen=backup").press("Clear this browser")
    assert "Your work: 1 class. The stars, games and lesson work of: Fish." in tablet.text
    assert {"Save a copy first", "Export Fish"} <= {*tablet.buttons()}
    assert "All clear" in tablet.press("Yes, remove it all").notice
    left = {key.split("/")[2] for key in tablet.stored if "/" in key}
    assert left == {"settings.1", "learners.1", "retired.1", "last-learner.1", "moved.1"}
    assert ([key for key in tablet.stored if "/" not in key], tablet.window_name.stored) == (
        ["other-site"],
        {},
    )
    assert tablet.another_tab(room).screen == "between"


@pytest.mark.parametrize("hears", [True, False])
def test_after_a_reset_no_other_tab_writes_anything_back(hears):
    server = RoomServer()
    playing = Tablet("#ariadne:6x6", {KEY: VERSION_1}, server=server).tap("d4")
    teaching = playing.another_tab("?screen=new-class").press("Open the class")
    playing.another_tab("?screen=backup").press("Clear this browser", "Yes")
    after = in_the_database(playing)
    if not hears:
        playing.database.asleep = True
        playing.tap("a1").database.asleep = False
    for tab in playing, teaching:
        assert tab.wait(20_000).code == "ariadne:7x7:b2"
        assert (tab.progress, in_the_database(tab).keys()) == ({}, after.keys())


def test_version_1_seat_tokens_open_whole():
    store = Tablet(stored={"dothall.seats.1": (SAVES / "seats-1.json").read_text()}).store
    assert Seats(store, Learners(store)).token_for("CDGHJM") == "1" * 32
