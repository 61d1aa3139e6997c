"""What each release stored moves into the store by itself, and on to another browser by file."""

import json
import re

import pytest

from dothall.lessons.built_in import LESSONS
from dothall.lessons.reading import read_lesson
from dothall_page.state.own_lessons import OwnLessons
from dothall_page.state.progress import stars_in
from tests.page.features.lesson_player.test_lesson_from_a_link import rows_of
from tests.page.features.pit.test_map_editor import text_on
from tests.page.features.pit.test_pit_screens import queue_on
from tests.page.storage.test_saves import export, in_the_database, saved_games
from tests.support.released_saves import FIRST, MADE, SECOND, server_with_the_releases_rooms
from tests.support.simulated_pupils import Simulated
from tests.support.tablet import Tablet

CLASS = MADE["listed-class"]
PUPILS_PAGE = f"?screen=class-pupils&room={CLASS['room']}"
LONGER_REPORT = "dothall.hand-ins.1.e5765c79"


def laptop(address="?screen=teachers"):
    return Tablet(address, dict(SECOND["teacher"]), server=server_with_the_releases_rooms())


def as_moodle_does(tablet):
    """Clear `localStorage`, and come back."""
    return Tablet("?screen=teachers", in_the_database(tablet), server=tablet.server)


def by_her_copy(teacher):
    content = teacher.press("Save a copy").downloads.files[0][1]
    return Tablet("?screen=backup", server=teacher.server).open_file(content)


def check_the_teachers_work(teacher):
    classes = teacher.another_tab("?screen=my-classes")
    assert {f"Open {CLASS['room']}", f"Open {MADE['unlisted-class']['room']}"} <= {
        *classes.buttons()
    }
    assert CLASS["title"] in classes.text
    pupils = teacher.another_tab(PUPILS_PAGE).text
    assert [name for name in CLASS["pupils"] if name not in pupils] == []
    assert CLASS["taken-off"] not in str(teacher.stored)
    own = [read_lesson(one["code"]) for one in reversed(MADE["lessons"])]
    assert OwnLessons(teacher.another_tab().store).lessons() == own
    for report, code in zip(MADE["reports"], ("longer", f"own#{own[0].code}"), strict=True):
        rows = rows_of(teacher.another_tab(f"?screen=report&lesson={code}"))
        with_work = (row.partition(" Tasks:")[0] for row in rows if "Tasks: 0/" not in row)
        assert sorted(with_work) == sorted(report["rows"])
    mending = teacher.another_tab("?screen=add-hand-ins&lesson=longer").text
    assert "Yusuf Çelik You removed it" in mending
    assert "João Brandão It is damaged" in mending
    assert MADE["print"]["title"] in teacher.another_tab("?sheet=blank").wait().html


@pytest.mark.parametrize("way", [lambda teacher: teacher, as_moodle_does, by_her_copy])
def test_a_teachers_work_is_whole(way):
    teacher = laptop()
    assert teacher.notice == ""
    assert "Not in any copy yet: 2 classes, 2 lessons, 2 reports." in teacher.text
    check_the_teachers_work(way(teacher))


def check_a_childs_work(tablet, made):
    assert made["progress"].items() <= tablet.progress.items()
    assert (stars_in(tablet.progress), tablet.app.saves.settings) == (
        made["stars"],
        made["settings"],
    )
    assert saved_games(tablet) == sorted(made["games"])
    assert tablet.reloaded("").code == made["on-the-board"]
    handing_in = tablet.reloaded(made["lesson"]["address"]).wait().press("Hand in").wait().text
    assert made["lesson"]["line"] in handing_in
    assert made["lesson"]["alias"] in handing_in
    for game in made["pit-games"]:
        pit = tablet.reloaded(game["address"])
        assert (queue_on(pit), bool(re.search(rf"Ticks?:? {game['ticks']}\b", pit.line))) == (
            game["queue"],
            True,
        )
    if made["map"]:
        assert text_on(tablet.reloaded("?pit=map")) == made["map"]


@pytest.mark.parametrize("picture", ["fish", "bee"])
def test_each_childs_work_is_whole_here_and_on_another_tablet(picture):
    made, server = MADE["learners"][picture], server_with_the_releases_rooms()
    tablet = Tablet("", dict(SECOND["tablet"]), server=server).press(picture.title())
    check_a_childs_work(tablet, made)
    assert made["seat"]["alias"] in tablet.reloaded(f"?room={made['seat']['room']}").text
    content = tablet.reloaded("?screen=more").press("Export").downloads.files[0][1]
    other = Tablet("?screen=more", server=server).open_file(content)
    assert f"{picture.title()}’s work" in other.text
    check_a_childs_work(other, made)
    # A card stands for whoever showed one last on that tablet, so it is scanned again.
    in_class = made["seat"]["alias"] in other.reloaded(f"?room={made['seat']['room']}").html
    assert (
        in_class if picture == "bee" else "Tap your picture" in other.reloaded("?room=JFFDRW").text
    )


def test_the_releases_files_and_links_still_open():
    server = server_with_the_releases_rooms()
    by_file = Tablet("?screen=backup", server=server).open_file(SECOND["class-file"].encode())
    in_its_tab = Tablet(
        f"?room={CLASS['room']}", server=server, tab=dict(SECOND["borrowed-tab"]), past=None
    )
    assert "Added: 1 class." in by_file.text
    assert CLASS["added"] in by_file.another_tab(PUPILS_PAGE).text
    by_link = Tablet(SECOND["private-link"], server=server)
    assert CLASS["added"] in by_link.press("Pupils and cards").text
    assert in_its_tab.app.settings.shows_names(projected=False) is False
    for release, games in (FIRST, FIRST["made"]), (SECOND, MADE["learners"]["fish"]):
        child = Tablet("?screen=more").open_file(release["export"].encode())
        assert (saved_games(child), child.problems) == (sorted(games["games"]), [])


def test_a_borrowed_tab_keeps_control_through_the_reload_that_updates_it():
    server = server_with_the_releases_rooms()
    past = Tablet(SECOND["private-link"], server=server).history.entries, 0
    tab = Tablet(server=server, tab=dict(SECOND["borrowed-tab"]), past=past)
    assert CLASS["added"] not in tab.press("Pupils and cards").text
    assert CLASS["added"] in tab.press("Names").text


def test_the_first_releases_browser_is_whole_and_its_class_is_in_no_childs_file():
    made, tablet = FIRST["made"], Tablet("", dict(FIRST["browser"]))
    assert (tablet.code, tablet.progress) == (made["unfinished"], made["progress"])
    assert (saved_games(tablet), tablet.app.saves.settings) == (
        sorted(made["games"]),
        made["settings"],
    )
    token = json.loads(FIRST["browser"]["dothall.seats.1"])[made["class"]]
    assert token.encode() not in export(tablet)
    hers = tablet.another_tab("?screen=backup").press("Save a copy").downloads.files[0][1]
    assert token.encode() in hers


def test_a_childs_file_from_the_teachers_own_browser_holds_nothing_of_hers():
    teacher = laptop(PUPILS_PAGE)
    teacher.another_tab("#ariadne:5x5").tap("c3")
    tokens = json.loads(SECOND["teacher"]["dothall.seats.1"]).values()
    secrets = *tokens, "Anastasia", "Hedgehogs", "DOT1", "lesson:1"
    assert [one for one in secrets if one.encode() in export(teacher)] == []


def test_a_second_visit_moves_nothing_again():
    teacher = laptop()
    before = in_the_database(teacher)
    assert in_the_database(teacher.reloaded()) == before


def test_what_an_old_tab_writes_later_arrives_and_undoes_nothing():
    teacher = laptop("?screen=add-hand-ins&lesson=longer")
    teacher.press("Farid Okonde").type("Farid O.", box=1).press("OK").wait()
    teacher.reloaded(f"?screen=lesson-notes&lesson=own#{MADE['lessons'][0]['code']}").press(
        "Remove from", "Yes"
    )
    teacher.reloaded(f"?screen=class-pupil&room={CLASS['room']}&member=1").type("Stasia López")

    heading, _, rows = teacher.stored[LONGER_REPORT].partition("\n")
    rows = json.loads(rows)
    late = ["Late Lee", Simulated(999).code(LESSONS["longer"]), "", 999, 1, rows[0][5], None]
    greta = next(row for row in rows if row[0] == "Greta Lindqvist")
    greta[0], greta[6] = "Greta L.", greta[0]
    names = json.loads(teacher.stored["dothall.names.1"])
    names[CLASS["room"]]["pupils"][1] = "Ben Roß"
    names[CLASS["room"]]["edits"] += 1
    teacher.stored[LONGER_REPORT] = f"{heading}\n{json.dumps([*rows, late])}"
    teacher.stored["dothall.names.1"] = json.dumps(names)
    teacher.stored["dothall.lessons.1"] += (
        "\n" + LESSONS["longer"]._replace(name="", title="New").code
    )

    teacher.app.old_keys_changed()
    report = " ".join(rows_of(teacher.settle().another_tab("?screen=report&lesson=longer")))
    assert [name for name in ("Farid O.", "Greta L.", "Late Lee") if name not in report] == []
    pupils = teacher.another_tab(PUPILS_PAGE).text
    assert ("Stasia López" in pupils, "Ben Roß" in pupils) == (True, True)
    assert [one.title for one in OwnLessons(teacher.store).lessons()] == ["New", "Half-term"]


@pytest.mark.parametrize(
    ("address", "labels", "gone"),
    [
        ("?screen=add-hand-ins&lesson=longer", ["Remove this lesson’s", "Yes"], "dimi"),
        (f"?room={CLASS['room']}", ["Leave", "Give up control", "Yes"], CLASS["title"]),
        ("?screen=backup", ["Clear this browser", "Yes"], "Anastasia"),
    ],
)
def test_what_is_removed_on_purpose_is_not_left_behind_in_an_old_key(address, labels, gone):
    teacher = laptop(address)
    assert gone in str(teacher.stored)
    assert gone not in str(teacher.press(*labels).reloaded("").stored)


def test_a_childs_reset_leaves_the_keys_that_a_teachers_old_tab_is_using():
    both = Tablet(
        "?screen=more", SECOND["teacher"] | {"dothall.save": FIRST["browser"]["dothall.save"]}
    )
    old = {key: text for key, text in both.press("Reset", "Yes").stored.items() if "/" not in key}
    assert old == SECOND["teacher"]
