"""The grid in which a teacher corrects a class list, and brings a class up to date from one."""

import json

import pytest

from tests.engine.importing.test_files import workbook
from tests.engine.importing.test_roster import EXPORTS, school
from tests.page.features.classes.test_class_lists import PUPILS, card_of
from tests.support.fake_network import RoomServer
from tests.support.tablet import Tablet


@pytest.fixture
def form():
    return Tablet("?screen=new-listed-class", server=RoomServer())


@pytest.fixture
def teacher(form):
    return form.type("\n".join(PUPILS), box=1).press("Use these", "Pupils and cards", "Add pupils")


def pupils_of(teacher):
    session = teacher.app.shared.session
    return {
        one["member"]: session.credentials.names.name_of(one["member"]) for one in session.pupils
    }


def test_she_corrects_columns_lines_and_names_before_they_are_used(form):
    form.open_file("López\tAna\nRoß\tTom\nKim\tEva".encode("utf-16"))
    assert form.pick("Column 1", "Last name").grid() == ["Ana López", "Tom Roß", "Eva Kim"]
    form.rename("Tom Roß", " Tommy  Roß").press("Line 3")
    assert not form.server.store.rooms
    assert pupils_of(form.press("Use these names")) == {1: "Ana López", 2: "Tommy Roß"}


def test_a_line_that_was_left_out_can_be_ticked(form):
    assert form.type(EXPORTS["staff"], box=1).grid() == ["Ana Lopez", "Ben Ross"]
    assert form.press("Line 4").grid()[-1] == "Eva Kim (An adult?)"


def test_corrections_outlast_more_typing_and_the_typing_outlasts_a_reload(form):
    form.type("Gil\tAna\nWu\tDan", box=1).pick("Column 2", "First name").rename("Dan Wu", "Danny")
    form.press("Line 1").type("Paz\tEva\nGil\tAna\nWu\tDan", box=1)
    assert form.grid() == ["Eva Paz", "Danny"]
    form = form.reloaded()
    assert len(form.grid()) == 3
    assert "Paz" not in json.dumps([form.stored, form.press("Back").tab])


def test_a_file_that_cannot_be_read_loses_nothing(form):
    form.type("Ana Gil", box=1).open_file(b"PK\3\4")
    assert (form.problems, form.grid()) == (
        ["That file is damaged, or has a password."],
        ["Ana Gil"],
    )


def test_the_readers_of_files_are_fetched_only_when_one_is_opened(form):
    form.type("Ana Gil", box=1)
    assert form.downloads.missing(("workbooks",)) == ["encodings", "workbooks"]
    assert form.open_file(b"Ben Wu").grid() == ["Ben Wu"]


def test_a_whole_schools_file_offers_its_classes_and_one_becomes_the_title(form):
    form.open_file(school().encode())
    assert (form.grid(), "Use these names" in form.buttons()) == ([], False)
    assert len(pupils_of(form.press("5º C", "Use these names"))) == 30
    assert "5º C" in form.text


def test_a_workbook_offers_its_sheets(form):
    form.open_file(workbook(Oak=[["Ana Gil"]], Elm=[["Ben Wu"]]))
    assert (form.grid(), form.press("Elm").grid()) == (["Ana Gil"], ["Ben Wu"])


def test_a_register_that_has_grown_adds_only_its_new_pupils(teacher):
    assert "Use these names" not in teacher.type("\n".join(PUPILS).upper()).buttons()
    teacher.type("\n".join([*PUPILS, "Dorothea Vance", PUPILS[0]]))
    assert "New: 2. In the class already: 3." in teacher.text
    names = [*pupils_of(teacher.press("Use these names")).values()]
    assert names == [*PUPILS, "Dorothea Vance", PUPILS[0]]


NEXT_TERM = "Anastasia Lopez\nBenny Ross\nDorothea Vance"


def test_next_terms_list_removes_and_renames_nobody_unless_she_says_so(teacher):
    assert "New: 2. In the class already: 1." in teacher.type(NEXT_TERM).text
    assert {"Remove: Benedikt Ross", "Remove: Cleopatra Wu"} <= {*teacher.buttons()}
    names = [*pupils_of(teacher.press("Use these names")).values()]
    assert names == [*PUPILS, "Benny Ross", "Dorothea Vance"]


def test_she_decides_who_matches_who_has_left_and_whose_spelling_stands(teacher):
    card = card_of(teacher, 2)
    teacher.type(NEXT_TERM).press("Remove all")
    teacher.pick("Benny Ross", "Same as Benedikt Ross").press("Use this list’s", "Use these names")
    assert pupils_of(teacher) == {1: "Anastasia Lopez", 2: "Benny Ross", 4: "Dorothea Vance"}
    assert card_of(teacher, 2) == card
    assert pupils_of(teacher.press("Bring back"))[3] == "Cleopatra Wu"


def test_a_pupil_who_was_removed_and_is_listed_again_gets_their_own_place_back(teacher):
    teacher.type("\n".join(PUPILS[:2])).press("Remove: Cleopatra", "Use these", "Add pupils")
    teacher.type("cleopatra wu").press("Use these names")
    assert pupils_of(teacher) == dict(enumerate(PUPILS, 1))


def test_a_namesake_can_be_a_new_pupil(teacher):
    teacher.type("Cleopatra Wu").pick("Cleopatra Wu", "New pupil").press("Use these names")
    assert [*pupils_of(teacher).values()] == [*PUPILS, "Cleopatra Wu"]


@pytest.mark.slow
def test_a_full_class_can_be_replaced_by_next_years(form):
    def names(first):
        return [f"{first} {chr(0x4E00 + n)}" for n in range(45)]

    form.type("\n".join(names("Ana")), box=1).press("Use these", "Pupils and cards", "Add pupils")
    assert form.type("\n".join(names("Ben"))).problems == ["A class has at most 80 pupils."]
    assert [*pupils_of(form.press("Remove all", "Use these names")).values()] == names("Ben")
