"""The store: closing and killing a page, two tabs, a full disk, and who may touch the browser."""

import ast
import json
from pathlib import Path

import pytest

import dothall_page
from dothall_page.actions import Tap
from tests.page.features.lesson_player.test_lesson_from_a_link import code_of, report_of
from tests.page.features.teachers.test_backup import ANA, BEN, names_in, opening
from tests.page.storage.test_saves import export, in_the_database, saved_games
from tests.support.lesson_driver import TabletHands
from tests.support.paths import SAVES
from tests.support.tablet import Tablet

PAGE = Path(dothall_page.__file__).parent


def test_no_python_but_the_stores_takes_the_browsers_storage_from_the_device():
    users = {
        file.relative_to(PAGE).as_posix()
        for file in PAGE.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_bytes()))
        if (
            isinstance(node, ast.Attribute)
            and node.attr in ("storage", "localStorage", "indexedDB")
        )
        or (isinstance(node, ast.Constant) and node.value in ("localStorage", "sessionStorage"))
    }
    # The first two only hand it to a `Store`.
    assert users == {
        "shell/app.py",
        "features/lesson_player/hooks.py",
        "platform/browser/storage.py",
    }


def test_no_script_but_the_loaders_own_touches_the_browsers_storage():
    words = "localStorage", "sessionStorage", "indexedDB", "idb-keyval"
    users = {
        f.name for f in PAGE.glob("static/*.js") if any(w in f.read_text("utf-8") for w in words)
    }
    assert users == {"database.js", "visitor.js", "snapshots.js", "early-taps.js", "offline.js"}


@pytest.mark.parametrize("lost", ["nothing", "dothall.journal", "start/journal"])
def test_a_move_is_there_after_the_page_is_killed_even_if_one_journal_is_lost(lost):
    tablet = Tablet("#ariadne:5x5").tap("c3")
    tablet.app.dispatch(Tap((1, 1)))
    left = {key: text for key, text in tablet.stored.items() if not key.startswith(lost)}
    later = Tablet("", left)
    assert (later.code, saved_games(later)) == ("ariadne:5x5:c3,b2", ["ariadne:5x5:c3,b2"])
    assert [key for key in left if "journal" in key] == []


def test_a_journal_that_is_played_twice_undoes_nothing_later():
    tablet = Tablet("#ariadne:5x5").tap("c3")
    tablet.app.dispatch(Tap((1, 1)))
    journals = {key: text for key, text in tablet.stored.items() if "journal" in key}
    tablet.settle().tap("c4").stored.update(journals)
    assert saved_games(tablet.another_tab()) == ["ariadne:5x5:c3,b2,c4"]


def test_two_tabs_that_do_not_hear_each_other_both_keep_their_work():
    one = report_of(ANA).press("Add or mend")
    two = one.another_tab("?screen=add-hand-ins&lesson=longer")
    one.database.asleep = two.database.asleep = True
    two.press("Ana").type("Anna", box=1).press("OK").wait()
    one.type(BEN).press("Mark them").wait()
    assert names_in(one) == ["Anna", "Ben"]


def test_two_tabs_that_play_on_from_one_game_both_keep_their_way():
    one = Tablet("#ariadne:5x5").tap("c3")
    two = one.another_tab()
    one.database.asleep = two.database.asleep = True
    one.tap("b2"), two.tap("d4")
    assert saved_games(one.another_tab()) == ["ariadne:5x5:c3,b2", "ariadne:5x5:c3,d4"]


def test_work_that_cannot_be_stored_is_offered_until_it_is_in_a_file_or_stored():
    tablet = Tablet("#ariadne:5x5")
    tablet.storage.full = True
    assert tablet.tap("c3").press("Games").wait(20_000).notice.endswith("Save a file")
    ((_, content),) = tablet.press("Save a file", "OK").downloads.files
    assert (tablet.notice, saved_games(Tablet("?screen=more").open_file(content))) == (
        "",
        ["ariadne:5x5:c3"],
    )
    assert tablet.press("Back").tap("b2").notice.endswith("Save a file")
    tablet.storage.full = False
    assert (tablet.wait(6000).notice, tablet.another_tab().code) == ("", "ariadne:5x5:c3,b2")


@pytest.mark.parametrize("stored", ["full", "denied"])
def test_a_teachers_work_that_cannot_be_stored_is_offered_as_her_copy(stored):
    laptop = Tablet("?screen=add-hand-ins&lesson=longer", {} if stored == "full" else None)
    laptop.storage.full = True
    laptop.type(ANA).press("Mark them").wait().press("Save a copy")
    assert names_in(opening(Tablet(), laptop.downloads.files[0][1])) == ["Ana"]


def test_a_setting_that_cannot_be_stored_is_not_passed_over_in_silence():
    tablet = Tablet("?screen=more")
    tablet.storage.full = True
    assert "not saving" in tablet.press("Projector").notice


def test_a_frame_with_no_storage_keeps_offering_since_it_cannot_tell_if_a_file_was_saved():
    frame = (
        Tablet("#ariadne:5x5", None, frame="0").tap("c3").press("Save a file", "Copy it as text")
    )
    assert "Save a file" in frame.buttons()
    text = frame.find(id="export")[0].text
    assert saved_games(Tablet("?screen=more").open_file(text.encode())) == ["ariadne:5x5:c3"]


def test_a_record_of_a_later_release_is_left_as_it_is():
    later = {"start/learner-/marks.2/": "[1]", "start/teacher/unheard-of.1/x": "?"}
    tablet = Tablet("#string:2x2", dict(later)).tap("a1", "a2", "b1")
    assert (tablet.notice, later.items() <= in_the_database(tablet).items()) == ("", True)


def halfway_through_longer(tasks=3):
    hands = TabletHands(Tablet("?lesson=longer").press("Start"))
    for _ in range(tasks):
        hands.press(hands.do_task())
    return hands.tablet


def test_a_child_who_is_halfway_through_a_lesson_carries_on_from_a_file():
    child = halfway_through_longer()
    other = Tablet("?lesson=longer").go("?screen=more").open_file(export(child))
    assert "work on 1 lesson" in other.text
    assert code_of(other.go("?lesson=longer")) == code_of(child.another_tab("?lesson=longer"))


def test_a_lesson_that_was_begun_on_two_tablets_keeps_both_tries():
    here, there = halfway_through_longer(1), halfway_through_longer(3)
    codes = [code_of(one.another_tab("?lesson=longer")) for one in (there, here)]
    tab = here.another_tab("?screen=more").open_file(export(there)).go("?lesson=longer")
    assert code_of(tab) == codes[0]
    assert code_of(tab.press("Back", "Show my other try").reloaded()) == codes[1]


def test_another_childs_file_is_named_and_can_be_taken_out_again():
    bee = Tablet("?screen=who").press("Bee").go("#string:2x2").tap("a1", "a2", "b1")
    fish = Tablet("#ariadne:5x5").tap("c3").go("?screen=more")
    before = export(fish)
    assert "That file is Bee’s." in fish.open_file(export(bee)).text
    assert (fish.press("Undo").progress, saved_games(fish)) == ({}, ["ariadne:5x5:c3"])
    assert len(export(fish)) == len(before)


def test_a_version_1_journal_opens_whole():
    tablet = Tablet("", json.loads((SAVES / "journal-1.json").read_text("utf-8")))
    assert (tablet.code, saved_games(tablet)) == ("ariadne:5x5:c3", ["ariadne:5x5:c3"])


def test_another_pictures_file_is_not_added_until_the_child_says_so():
    content = export(Tablet("#string:2x2").tap("a1", "a2", "b1"))
    bee = Tablet("?screen=who").press("Bee").go("?screen=more").open_file(content)
    assert "That file is Fish’s, and Bee is playing." in bee.text
    assert bee.press("No").progress == {}
    assert bee.open_file(content).press("Yes").progress == {"best/string:2x2": 2}


def test_on_a_full_disk_a_childs_screen_offers_the_childs_work_and_names_the_teachers():
    tablet = Tablet("?screen=add-hand-ins&lesson=longer", full=True)
    tablet.type(ANA).press("Mark them").wait().go("#ariadne:5x5").tap("c3")
    ((_, content),) = tablet.press("Save a file", "OK").downloads.files
    assert (b"Ana" in content, b"c3" in content) == (False, True)
    assert tablet.notice == "This browser is not saving the teacher’s work. Save a copy"
