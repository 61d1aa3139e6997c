"""A teacher's copy, and what happens when two laptops have each changed her work."""

import json

import pytest

from dothall.core.links import read_link
from dothall.lessons.built_in import LESSONS
from dothall.lessons.differences import differences
from dothall.tasks.kinds.practice import PracticeTask
from dothall_page.routing.reading import read_route
from dothall_page.state.opening_copies import LARGEST_COPY
from dothall_page.state.room.class_names import ClassNames
from tests.page.features.classes.test_class_games import private_link
from tests.page.features.classes.test_class_lists import (  # noqa: F401
    PUPILS,
    SHORT,
    code_of,
    scanning,
    set_lesson,
    teacher,
)
from tests.page.features.lesson_player.test_lesson_from_a_link import report_of, rows_of
from tests.page.storage.test_saves import export
from tests.support.paths import SAVES
from tests.support.simulated_pupils import Simulated
from tests.support.tablet import Tablet

# ruff: noqa: F811

LONGER = LESSONS["longer"]
ANA, BEN, CLEO = (
    f"{name}\t{Simulated(seed).code(LONGER)}" for seed, name in enumerate(("Ana", "Ben", "Cleo"), 1)
)


def copy_of(laptop):
    return laptop.another_tab("?screen=backup").press("Save a copy").downloads.files[0][1]


def opening(laptop, content):
    return laptop.another_tab("?screen=backup").open_file(content)


def class_file(teacher):
    return (
        pupils_page(teacher, code_of(teacher)).press("Save the class’s file").downloads.files[0][1]
    )


def pupils_page(laptop, room):
    return laptop.another_tab(f"?screen=class-pupils&room={room}")


def add(tab, name):
    return tab.press("Add pupils").type(name).press("Use these names")


def names_in(laptop):
    return [row.split()[0] for row in rows_of(laptop.another_tab("?screen=report&lesson=longer"))]


def mend(laptop, name, to=None):
    tab = laptop.another_tab("?screen=add-hand-ins&lesson=longer").press(name)
    return (tab.type(to, box=1).press("OK") if to else tab.press("Remove")).wait()


def test_two_laptops_that_each_add_a_pupil_merge_by_pupil_in_either_order(teacher):
    room = code_of(teacher)
    other = Tablet("?screen=my-classes", server=teacher.server).open_file(class_file(teacher))
    add(pupils_page(teacher, room), "Dorothea Vance")
    add(pupils_page(other, room), "Emil Stone").press("Anastasia").type("Stasia López")
    files = class_file(teacher), class_file(other)
    for laptop, content in (teacher, files[1]), (other, files[0]):
        text = laptop.another_tab("?screen=my-classes").open_file(content).press("Pupils and").text
        assert [n for n in ("Dorothea", "Emil", "Stasia", "Benedikt") if n not in text] == []
    assert class_file(teacher.settle()) == class_file(other.settle())


def test_a_laptop_that_is_behind_gives_no_pupil_anothers_card(teacher):
    room = code_of(teacher)
    other = Tablet("?screen=my-classes", server=teacher.server).open_file(class_file(teacher))
    behind = pupils_page(other, room).press("Add pupils").type("Emil Stone")
    teacher.server.losing = {"pushes"}
    add(pupils_page(teacher, room), "Dorothea Vance")
    assert behind.press("Use these names").screen == "roster"
    teacher.server.losing = set()
    behind.wait(9000).press("Use these names")
    text = opening(other, copy_of(teacher)).another_tab(behind.address).text
    assert ("Dorothea" in text, "Emil" in text) == (True, True)


@pytest.mark.parametrize("way", ["file", "link"])
def test_a_pupil_who_is_added_outlasts_the_tab_however_the_class_was_opened(teacher, way):
    link = private_link(pupils_page(teacher, code_of(teacher)))
    address = link if way == "link" else "?screen=my-classes"
    tab = Tablet(address, server=teacher.server)
    if way == "file":
        tab.open_file(class_file(teacher))
    add(tab.press("Pupils and cards"), "Dorothea Vance")
    again = tab.another_tab(address)
    assert "Dorothea" in (again.press("Open ") if way == "file" else again).press("Pupils and").text
    # A tablet that only borrowed the class is not left with control of it.
    assert (tab.another_tab(teacher.address).screen == "class") == (way == "file")


@pytest.mark.parametrize("later_lessons", [0, 5])
@pytest.mark.parametrize("way", ["file", "link"])
def test_a_class_that_was_set_her_own_lesson_arrives_with_it(teacher, way, later_lessons):
    for number in range(later_lessons + 1):
        set_lesson(teacher, SHORT._replace(title=f"Week {number}"))
        if number == 0:
            scanning(teacher, 1).press("Week 0", "Start").answer(1)
    link = private_link(pupils_page(teacher, code_of(teacher)))
    other = Tablet(link if way == "link" else "?screen=backup", server=teacher.server)
    if way == "file":
        other.open_file(class_file(teacher))
    assert "Week 0" in other.another_tab("?screen=lessons").text


def test_a_class_that_the_server_has_lost_keeps_its_names_for_a_new_one(teacher):
    teacher.server.store.rooms.clear()
    teacher.wait(9000)
    listed = teacher.reloaded("?screen=my-classes")
    assert "Names kept here: 3." in listed.text
    assert PUPILS[2] in listed.press("New class with these names", "Pupils and cards").text


def test_teachers_says_when_there_is_work_that_no_copy_has_and_saves_it_in_one_tap():
    laptop = Tablet("?screen=teachers")
    assert "Save a copy" not in laptop.buttons()
    report_of(ANA, stored=laptop.stored)
    assert "Not in any copy yet: 1 report." in laptop.settle().text
    ((_, content),) = laptop.press("Save a copy").downloads.files
    assert "Not in any copy" not in laptop.reloaded().text
    other = opening(Tablet(), content)
    assert (names_in(other), "Not in any copy" in other.text) == (["Ana"], False)
    mend(laptop, "Ana", "Anna")
    assert "Not in any copy yet: 1 report." in laptop.reloaded().text


def test_a_frame_does_not_take_it_for_granted_that_a_copy_was_saved():
    laptop = Tablet("?screen=backup", report_of(ANA).stored, frame="0").press("Save a copy")
    assert "Not in any copy" in laptop.text
    assert names_in(opening(Tablet(), laptop.find(id="export")[0].text.encode())) == ["Ana"]
    assert "Not in any copy" not in laptop.press("I have kept it").text


def test_reports_merge_with_every_mending_in_either_order():
    one = report_of(f"{ANA}\n{BEN}")
    two = opening(Tablet(), copy_of(one))
    mend(one, "Ana", "Anna"), mend(two, "Ben")
    report_of(CLEO, stored=two.stored)
    files = copy_of(one), copy_of(two)
    opening(one, files[1]), opening(two, files[0])
    assert names_in(one) == names_in(two) == ["Anna", "Cleo"]
    assert copy_of(one) == copy_of(two)
    assert "here already" in opening(one, files[1]).text


def test_a_pupil_who_handed_in_to_two_laptops_counts_once():
    pupil = Tablet("?lesson=longer").press("Start")
    codes = []
    for _ in range(2):
        pupil.press(next(one for one in pupil.buttons() if one in ("A", "Next task", "1")))
        codes.append(
            pupil.another_tab("?screen=hand-in&lesson=longer")
            .wait()
            .find(id="hand-in-code")[0]
            .text
        )
        pupil = pupil.reloaded("?lesson=longer&task=2").answer(1)
    assert codes[0] != codes[1]
    one, two = (report_of(f"Ana\t{code}") for code in codes)
    assert names_in(opening(one, copy_of(two))) == ["Ana"]


def test_an_older_copy_does_not_undo_a_removal_unless_she_asks():
    laptop = report_of(f"{ANA}\n{BEN}")
    laptop.another_tab(f"?screen=lesson-notes&lesson=own#{SHORT.code}")
    older = copy_of(laptop)
    other = opening(Tablet(), older)
    laptop.another_tab("?screen=add-hand-ins&lesson=longer").press("Remove this lesson’s", "Yes")
    laptop.another_tab(f"?screen=lesson-notes&lesson=own#{SHORT.code}").press("Remove from", "Yes")
    told = opening(other, copy_of(laptop))
    assert (
        "Removed, as it is in that copy: 1 lesson, 1 report, 2 hand-in codes." in told.text,
        names_in(other),
    ) == (True, [])
    assert names_in(told.press("Undo")) == ["Ana", "Ben"]
    tab = opening(laptop, older)
    assert (
        "because you removed it here: 1 lesson, 1 report, 2 hand-in codes." in tab.text,
        names_in(tab),
    ) == (
        True,
        [],
    )
    assert names_in(tab.press("Bring it back")) == ["Ana", "Ben"]
    assert "Short" in " ".join(tab.another_tab("?screen=lessons").buttons())


def test_codes_that_a_copy_removes_from_a_report_are_named_and_can_be_brought_back():
    one = report_of(f"{ANA}\n{BEN}")
    older = copy_of(one)
    two = report_of(CLEO, stored=opening(Tablet(), older).stored)
    one.another_tab("?screen=add-hand-ins&lesson=longer").press("Remove this lesson’s", "Yes")
    assert "Removed, as it is in that copy: 2 hand-in codes." in opening(two, copy_of(one)).text
    assert names_in(two) == ["Cleo"]
    assert names_in(opening(two, older).press("Bring it back")) == ["Ana", "Ben", "Cleo"]


def test_a_copy_that_only_mends_a_report_says_that_it_is_brought_up_to_date():
    one = report_of(ANA)
    two = opening(Tablet(), copy_of(one))
    mend(one, "Ana", "Anna")
    assert "Brought up to date: 1 report." in opening(two, copy_of(one)).text


def test_codes_are_kept_if_she_leaves_while_they_are_being_marked():
    tab = Tablet("?screen=report&lesson=longer").press("Add or mend").type(f"{ANA}\n{BEN}")
    assert len(rows_of(tab.press("Mark them").back())) == 2


def test_a_childs_reset_in_another_tab_leaves_her_where_she_is(teacher):
    pasting = teacher.another_tab("?screen=add-hand-ins&lesson=longer").type(ANA)
    teacher.another_tab("?screen=more").press("Reset", "Yes")
    assert (teacher.settle().screen, teacher.reloaded().screen) == ("class", "class")
    assert names_in(pasting.settle().press("Mark them").wait()) == ["Ana"]


@pytest.mark.parametrize("wakes", [Tablet.settle, Tablet.reloaded])
def test_clearing_the_browser_takes_a_private_links_class_from_another_tab(teacher, wakes):
    room = code_of(teacher)
    lent = Tablet(private_link(pupils_page(teacher, room)), server=teacher.server)
    assert "Anastasia" in lent.reloaded().go(f"?screen=class-pupils&room={room}").text
    lent.another_tab("?screen=backup").press("Clear this browser", "Yes")
    lent = wakes(lent)
    assert "Anastasia" not in str([lent.tab, lent.stored])
    assert "Anastasia" not in lent.go(f"?screen=class-pupils&room={room}").text


def test_a_tab_that_sleeps_through_a_clearing_and_a_reset_still_leaves_her_report():
    sleeper = report_of(ANA)
    sleeper.database.asleep = True
    other = sleeper.another_tab("?screen=backup").press("Clear this browser", "Yes")
    other.go("?screen=more").press("Reset", "Yes")
    sleeper.database.asleep = False
    assert (sleeper.settle().screen, "Ana" in sleeper.text) == ("play", False)


def test_the_file_of_a_class_that_was_erased_shows_its_names_are_kept(teacher):
    content = class_file(teacher)
    teacher.press("Pupils and cards", "End the class", "Yes", "Erase it for good", "Yes")
    other = Tablet("?screen=my-classes", server=teacher.server).open_file(content)
    assert "The server no longer has this class" in other.text


def test_removing_a_report_can_be_undone():
    tab = report_of(ANA).press("Add or mend", "Remove this lesson’s", "Yes")
    assert names_in(tab) == []
    assert names_in(tab.press("Undo")) == ["Ana"]


def test_a_childs_reset_leaves_the_teachers_work():
    laptop = report_of(ANA)
    laptop.another_tab(f"?screen=lesson-notes&lesson=own#{SHORT.code}")
    before = copy_of(laptop)
    assert copy_of(laptop.another_tab("?screen=more").press("Reset", "Yes")) == before


def test_the_copy_that_clearing_offers_brings_everything_back(teacher):
    tab = report_of(ANA, stored=teacher.stored, server=teacher.server).go("?screen=backup")
    before = tab.press("Clear this browser", "Save a copy first").downloads.files[0][1]
    assert names_in(tab.press("Yes, remove it all")) == []
    assert copy_of(tab.open_file(before)) == before


def test_two_versions_of_a_lesson_show_their_dates_and_what_differs():
    laptop = Tablet(f"?screen=lesson-notes&lesson=own#{SHORT.code}").press("Copy and change")
    laptop.press("Drop: 2.", "Puzzles", "Done")
    newer, older = (one for one in laptop.go("?screen=lessons").buttons() if "Short" in one)
    assert ("Made" in newer, "With “Puzzles” Without “Exit ticket”" in newer) == (True, True)
    assert "With “Exit ticket” Without “Puzzles”" in older


@pytest.mark.parametrize(
    ("changed", "words"),
    [
        (SHORT._replace(tasks=SHORT.tasks[::-1]), "In another order"),
        (SHORT._replace(help="on"), "With other settings"),
        (
            SHORT._replace(tasks=(PracticeTask(amount=9), *SHORT.tasks[1:])),
            "9 questions",
        ),
    ],
)
def test_any_change_to_a_lesson_has_words(changed, words):
    assert words in differences(changed, SHORT)[0]


def test_removing_her_own_lesson_asks_and_can_be_undone_then_or_later():
    notes = Tablet(f"?screen=lesson-notes&lesson=own#{SHORT.code}")
    assert "Remove “Short” from your lessons?" in notes.press("Remove from").text
    assert "Remove from my lessons" in notes.press("Yes", "Undo").buttons()
    shelf = notes.press("Remove from", "Yes").reloaded().go("?screen=lessons")
    assert "Short" not in shelf.text
    assert "Short" in shelf.press("Removed lessons: 1", "Put it back").reloaded().text


def test_a_lesson_that_is_being_changed_outlasts_the_tab_as_one_version():
    editor = Tablet("?screen=edit-lesson&lesson=longer").type("M").type("Mo").reloaded().type("Mon")
    titles = [one for one in editor.another_tab("?screen=lessons").buttons() if "Made" in one]
    assert len(titles) == 1
    assert "Mon 7 tasks" in titles[0]


@pytest.mark.slow
def test_no_number_of_lessons_pushes_one_out():
    laptop = Tablet()
    for number in range(105):
        laptop.go(f"?screen=lesson-notes&lesson=own#{SHORT._replace(title=f'Week {number}.').code}")
    assert "Week 0." in laptop.go("?screen=lessons").press(*["Show more"] * 4).text


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda content: content[:-40], "damaged"),
        (lambda content: content.replace(b'"dothall": ', b'"dothall": 9'), "newer Dot Hall"),
        (lambda content: export(Tablet()), "a child’s file"),
        (lambda content: b" " * (LARGEST_COPY + 1), "over 100 MB"),
    ],
    ids=["cut short", "newer", "a child’s", "too large"],
)
def test_a_file_that_cannot_be_opened_says_why_and_changes_nothing(change, complaint):
    laptop = opening(Tablet(), change(copy_of(report_of(ANA))))
    assert (complaint in laptop.problems[0], laptop.stored) == (True, {})


def test_import_refuses_a_teachers_copy():
    child = Tablet("?screen=more").open_file(copy_of(report_of(ANA)))
    assert ("teacher’s copy" in child.problems[0], child.stored) == (True, {})


def test_a_copy_that_an_editor_has_saved_again_is_the_same_copy():
    content = copy_of(report_of(f"Zoë\t{ANA.split()[1]}"))
    resaved = json.dumps(json.loads(content), ensure_ascii=False, indent=4).replace("\n", "\r\n")
    assert copy_of(opening(Tablet(), resaved.encode("utf-16"))) == content


def test_no_copy_is_saved_if_the_browser_will_not_read_all_of_her_work():
    laptop = report_of(ANA).another_tab("?screen=teachers")
    laptop.database.unreadable = True
    assert ("would not read" in laptop.press("Save a copy").notice, laptop.downloads.files) == (
        True,
        [],
    )
    assert "would not read" in laptop.go("?screen=report&lesson=longer").text
    laptop.database.unreadable = False
    assert rows_of(laptop.press("Try again"))


def test_a_version_2_private_link_opens_whole():
    names = ClassNames.read(read_route(read_link((SAVES / "private-link-2.txt").read_text())).names)
    assert (names.title, names.pupils) == ("Hedgehogs", ("Ana López", "", "Cleo Wu"))
