"""The form that orders a sheet."""

import pytest

from dothall.core.pausable import finish
from dothall.games.ariadne.search.puzzles import make_puzzle
from dothall_page.actions import Printing
from dothall_page.widgets.qr import qr_svg
from dothall_page.widgets.sizes import Resize
from dothall_print.qr import modules_across
from tests.page.features.sharing.test_bundles import OWN
from tests.support.dom import parse
from tests.support.tablet import Tablet


def box(tablet, name):
    return [one.attributes["data-typed"] for one in tablet.boxes()].index(name)


def counts(tablet):
    buttons = tablet.find(aria_label="To a page")[0].walk()
    return [
        one.text for one in buttons if one.name == "button" and "disabled" not in one.attributes
    ]


def test_it_explains_a_layout_that_no_longer_fits_and_survives_a_reload():
    tablet = Tablet("?sheet=blank&per-page=12#ariadne:12x12:c3").reloaded().wait()
    assert "under 7 mm" in tablet.find(aria_label="To a page")[0].text
    tablet.press("4", "Download PDF").wait()
    ((name, content),) = tablet.downloads.files
    assert (name, content[:4]) == ("ariadnes-string-12x12-blank-boards.pdf", b"%PDF")


def test_it_offers_only_the_layouts_that_it_can_print():
    tablet = Tablet("#ariadne:5x5").press("Print").wait()
    assert counts(tablet) == ["1", "2", "4", "6", "12"]
    assert counts(tablet.press("12", "Puzzles")) == ["1", "2", "4", "6"]
    assert not tablet.wait().problems
    assert counts(Tablet("?sheet=blank#ariadne:12x12").wait()) == ["1", "2", "4"]


def test_an_empty_number_is_the_usual_one_and_a_wrong_one_is_named_by_its_label():
    tablet = Tablet("?sheet=puzzles&lang=es#ariadne:5x5").wait()
    for name in "pages", "seed":
        assert not tablet.type("", box(tablet, name)).wait().problems
    (problem,) = tablet.type("0", box(tablet, "pages")).wait().problems
    assert problem.startswith("Copias")


def test_a_field_that_is_not_shown_blocks_nothing():
    assert not Tablet("?sheet=blank&seed=x&grade=9&lesson=no#ariadne:5x5").wait().problems


def test_print_on_a_puzzle_prints_that_puzzle():
    tablet = Tablet("?puzzle=2-20261228").wait().press("Print").wait(20_000)
    assert "Only one step leads to a win" in tablet.text
    tablet.press("Page: more", "Page: more")
    assert f"A1: {finish(make_puzzle(2, 20261228)).answer}," in tablet.text


def test_her_paper_and_title_are_kept_until_the_browser_is_cleared():
    tablet = Tablet("#ariadne:5x5").press("Print").wait().press("Letter")
    tablet.type("Room 12", box(tablet, "title")).wait()
    later = tablet.reloaded("#snake:4x4").press("Print").wait()
    assert "Room 12" in later.find(aria_label="Preview")[0].text
    assert later.find(aria_label="Preview")[0].attributes["viewBox"].count("279.4")
    later.go("?screen=backup").press("Clear this browser", "Yes").go("?sheet=blank").wait()
    assert "Room 12" not in later.html


def test_a_kept_title_leaves_a_lesson_its_name_and_a_refused_one_is_not_kept():
    tablet = Tablet("#ariadne:5x5").press("Print").wait()
    tablet.type("Room 12", box(tablet, "title")).wait()
    assert "Room 12" not in tablet.another_tab("?sheet=worksheet&lesson=longer").wait().html
    assert tablet.type("四年级", box(tablet, "title")).wait().problems
    assert not tablet.reloaded("?sheet=blank").wait().problems


def test_neither_a_refused_title_nor_a_lessons_replaces_the_kept_one():
    tablet = Tablet("?sheet=blank").wait()
    for title in "Room 12", "Room 12 四":
        tablet.type(title, box(tablet, "title")).wait()
    assert "Room 12" in tablet.another_tab("?sheet=blank").wait().html
    tablet.press("Teacher’s notes").type("Monday", box(tablet, "title")).wait()
    assert "Room 12" in tablet.another_tab("?sheet=blank").wait().html


def test_the_browsers_own_print_gets_every_page_and_every_copy():
    tablet = Tablet("?sheet=puzzles&pages=5#ariadne:5x5").wait(20_000)
    assert len(tablet.act(Printing(True)).find(id="sheets")[0].children) == 6
    assert not tablet.act(Printing(False)).find(id="sheets")


def test_jumping_snake_has_the_same_form():
    tablet = Tablet("?pit=menu").press("Print").wait().press("Letter", "Download PDF").wait()
    assert [name for name, _ in tablet.downloads.files] == ["jumping-snake.pdf"]
    assert tablet.press("Back").screen == "pit-menu"


@pytest.mark.parametrize(("language", "word"), [("es", "Imprimir"), ("fr", "Imprimer")])
def test_print_is_a_verb_in_every_language(language, word):
    assert word in Tablet(f"?lang={language}#ariadne:5x5").buttons()


@pytest.mark.parametrize("text", ["a", "https://example.org/?room=ABCDEF", "x" * 900])
def test_a_qr_code_on_the_screen_has_four_clear_modules_all_round(text):
    (svg,) = parse(qr_svg(text, "")).children
    side = modules_across(text) + 8
    assert svg.attributes["viewBox"] == f"0 0 {side} {side}"
    assert svg.children[1].attributes["d"].startswith("M4.00 4.00h7.00")


def options_of(tablet):
    return dict(tablet.app.router.route.options)


def test_what_was_set_for_one_sheet_stays_with_that_sheet():
    tablet = Tablet("?sheet=blank#ariadne:5x5").wait().press("Letter", "Name lines", "4")
    tablet.type("Room 12", box(tablet, "title")).type("30", box(tablet, "pages"))
    blank = tablet.act(Resize(7, 7)).wait().address
    tablet.press("Teacher’s notes").wait()
    assert "Room 12" not in tablet.html
    assert tablet.address == "?sheet=lesson&paper=letter#ariadne:5x5"
    assert tablet.press("Join poster").wait().address == "?sheet=poster&paper=letter#ariadne:5x5"
    assert tablet.press("Blank boards").wait().address == blank


def test_a_lesson_goes_from_its_notes_to_its_sheet_but_a_title_goes_to_no_other_lesson():
    tablet = Tablet("?sheet=lesson&lesson=snake-numbers").wait()
    tablet.type("Monday", box(tablet, "title")).press("Pupil’s sheet and key").wait()
    assert options_of(tablet) == {"sheet": "worksheet", "paper": "a4", "lesson": "snake-numbers"}
    tablet.type("Tuesday", box(tablet, "title")).press("Your first game").wait()
    assert "Tuesday" not in tablet.html
    assert "Monday" not in tablet.press("Teacher’s notes").wait().html


@pytest.mark.parametrize("sheet", ["lab", "jumping-snake", "puzzles", "steps", "poster"])
def test_the_title_of_her_blank_boards_is_on_no_other_sheet(sheet):
    tablet = Tablet("?sheet=blank").wait()
    tablet.type("Room 12", box(tablet, "title")).wait()
    assert "Room 12" not in tablet.another_tab(f"?sheet={sheet}").wait().html


@pytest.mark.parametrize(
    "address", ["?sheet=blank", f"?sheet=lesson&lesson=own#{OWN.code}"], ids=["blank", "own"]
)
def test_a_title_survives_a_reload_in_the_part_of_the_address_that_no_server_gets(address):
    title, tablet = "Ana & Ben: 100% #1, why=yes?", Tablet(address).wait()
    tablet.type(title, box(tablet, "title")).wait()
    assert "Ana" not in tablet.address.partition("#")[0]
    assert options_of(Tablet(tablet.address)) == options_of(tablet)


def test_a_new_tab_gets_the_sheet_as_she_sees_it_with_none_of_the_frames_storage():
    frame = Tablet("?screen=more", frame="0").press("3×3 + 2×2 = 13", "Français").act_on("print")
    frame.wait().type("Salle 12", box(frame, "title")).wait()
    frame = frame.reloaded("?sheet=blank").wait().act_on("open-in-new-tab")
    (address,) = frame.display.tabs
    tab = Tablet(address.removeprefix(frame.site)).wait()
    assert tab.app.settings.current == frame.app.settings.current
    assert "Salle 12" in tab.text


def test_a_day_or_its_homework_is_chosen_from_a_row_of_five():
    tablet = Tablet("?sheet=worksheet").wait()
    for row in "Tilted squares", "Homework":
        buttons = [one for one in tablet.find(aria_label=row)[0].walk() if one.name == "button"]
        assert [one.text for one in buttons] == [f"Day {number}" for number in range(1, 6)]
    tablet.act_on("choose", buttons[1].attributes["data-with"]).wait()
    assert "Homework for day 2" in tablet.find(aria_label="Preview")[0].text


@pytest.mark.parametrize(("sheet", "words"), [("unit", "Standards"), ("family", "keep a secret")])
def test_the_units_own_pages_are_for_teachers(sheet, words):
    assert words in Tablet(f"?sheet={sheet}#ariadne:5x5").wait().text
    assert words not in Tablet(f"?for=pupils&sheet={sheet}#ariadne:5x5").wait().text
