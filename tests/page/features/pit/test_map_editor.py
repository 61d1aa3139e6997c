"""Making a map: nothing that was typed or drawn is lost."""

import re
from html import unescape

import pytest

from dothall_page.actions import Drag, Tap
from tests.page.features.pit.test_pit_screens import SMALL, VERSION_1, ticks
from tests.support.tablet import Tablet


def text_on(tablet):
    return unescape(re.search(r"(?s)<textarea[^>]*>\n(.*?)</textarea>", tablet.html)[1])


def editor(text):
    return Tablet("?pit=menu").press("Make a map").type(text)


def test_taps_draw_a_map_and_the_text_follows():
    tablet = editor("My pit\n...\n...").act(Tap((0, 1))).act(Tap((1, 1))).act(Tap((1, 1)))
    assert "no snake" in tablet.problems[0]
    assert "Play!" not in tablet.buttons()
    tablet.press("Wall").act(Drag((2, 0), (1, 0))).press("Snake")
    tablet.act(Tap((2, 1))).act(Tap((2, 1))).act(Tap((2, 1), echo=True))
    tablet.press("Columns: more", "Rows: more")
    assert text_on(tablet) == "My pit\nx.v.\n.##.\n...."
    assert tablet.press("Play!").address == "?pit=play#2-a00068bc-xodo-owwo-oooo"


def test_undo_brings_back_what_a_resize_a_new_map_or_a_paste_took():
    tablet = editor(">.x\n..<").press("Columns: fewer", "New map").type(">...")
    assert text_on(tablet.press("Undo", "Undo")) == ">.\n.."
    assert text_on(tablet.press("Undo")) == ">.x\n..<"


def test_the_lines_that_were_taken_as_a_title_are_named():
    tablet = editor("\nMy <b>pit\nby Room 12\n>..\n..<\n\nThe end")
    assert "Line 2 is the title: “My <b>pit”" in tablet.text
    assert "Line 3 is the title: “by Room 12”" in tablet.text
    assert "Line 7 is left out: “The end”" in tablet.text


def test_a_map_outlasts_play_and_back_even_across_a_reload():
    tablet = ticks(editor("Mine\n>...\n...<").press("Play!"), 1)
    assert text_on(tablet.reloaded().press("Back")) == "Mine\n>...\n...<"
    assert "Tap Go" in tablet.press("Back", "Play!").line


def test_a_map_with_a_slip_outlasts_a_reload_and_no_tap_wipes_it():
    tablet = editor("\n>.?\n...").reloaded().act(Tap((0, 0)))
    assert (text_on(tablet), "Mend the text" in tablet.notice) == ("\n>.?\n...", True)
    assert "Line 2, column 3" in tablet.problems[0]


def test_a_file_with_a_slip_goes_in_the_box_and_one_that_is_not_text_changes_nothing():
    tablet = editor(">.<").open_file(b"PK\3\4")
    assert (text_on(tablet), "not plain text" in tablet.notice) == (">.<", True)
    tablet.open_file(">o.\r\n..<".encode("utf-16"))
    assert (text_on(tablet), "Line 1, column 2" in tablet.problems[0]) == (">o.\n..<", True)


def test_changing_shared_maps_leaves_your_own_alone():
    tablet = editor(">.<")
    for width in range(2, 10):
        tablet.go(f"?pit=menu#1-r{'o' * width}").press("Change this map").act(Tap((1, 0)))
    assert text_on(tablet.reloaded()) == ">x" + "." * 8
    assert text_on(tablet.go("?pit=map")) == ">.<"


def test_an_empty_box_is_an_empty_floor_to_draw_on():
    assert "x" in text_on(editor("").act(Tap((0, 0))))


def test_version_1_drafts_open_whole():
    tablet = Tablet("?pit=map", dict(VERSION_1))
    assert text_on(tablet) == "Mine\n>.?\n..<"
    assert text_on(tablet.press("Undo")) == ">.x\n..<"
    assert text_on(tablet.go(f"?pit=map#{SMALL}")) == ">..x..\n.#..##\n..x..<"


def test_undo_brings_back_a_map_that_a_file_replaced_even_after_a_reload():
    tablet = editor(">x<").open_file(b"").open_file(b"Dear parents\nthis is a letter").type("Dear")
    assert text_on(tablet.reloaded().press("Undo", "Undo")) == ">x<"


def test_a_snake_too_many_is_not_drawn():
    tablet = editor(">" * 36 + ".").press("Snake").act(Tap((36, 0)))
    assert (text_on(tablet), "36 snakes" in tablet.notice) == (">" * 36 + ".", True)


def test_undo_brings_back_a_drawing_after_new_map_and_a_reload():
    assert text_on(editor(">x<").press("New map").reloaded().press("Undo")) == ">x<"


def test_new_map_keeps_the_last_one_however_much_is_drawn_afterwards():
    tablet = editor("Mine\n>x<").press("New map")
    for across in range(12):
        tablet.act(Tap((across % 6, across // 6 + 1)))
    second = text_on(tablet)
    tablet = tablet.reloaded()
    assert text_on(tablet.press("Mine")) == "Mine\n>x<"
    assert text_on(tablet.press("Map 1")) == second


def test_playing_a_map_again_keeps_the_game_that_was_on_it():
    tablet = ticks(editor(">...\n...<").press("Play!"), 1).press("Back", "Play!")
    (card,) = tablet.go("?pit=menu").find(data_do="resume-pit")
    assert "Tick 1." in tablet.act_on("resume-pit", card.attributes["data-with"]).line


def selected_in(tablet):
    """Return the text before the cursor, and the text that is selected."""
    start, end = tablet.display.selected
    return text_on(tablet)[:start], text_on(tablet)[start:end]


@pytest.mark.parametrize(
    ("before", "slip", "after"),
    [
        ("Big\n\n>" + ("." * 59 + "\n.") * 45 + "." * 50, "?", "." * 8),
        (">...\n....\n..", "", "\n...."),
        (">...\n....\n....", "x", "\n...."),
        ("  > . . .\n  . . ", "?", " ."),
        ("1. >...\n2. ..", "?", "."),
        (">\t.\t.\n.\t\t", "?", "\n.\t.\t."),
        ('">";".";"."\n".";"', "?", '";"."'),
        ("| > | . | . |\n|---|---|---|\n| . | . | ", "?", " |"),
        ("&gt;...\n…", "?", ""),
        ("\ufeffCafe\u0301 pit\n>...\n\u200b..", "?", "."),
    ],
    ids=range(10),
)
def test_a_pasted_map_puts_the_cursor_on_its_slip(before, slip, after):
    assert selected_in(editor(before + slip + after)) == (before, slip)


def test_typing_never_moves_the_cursor_but_a_button_a_tap_or_a_file_does():
    tablet = editor(">..\n...").type(">..\n...?").type(">..\n?")
    assert tablet.display.selected is None
    assert selected_in(tablet.press("Show me where")) == (">..\n", "?")
    assert selected_in(tablet.type(">?.\n?").act(Tap((0, 0)))) == (">", "?")
    assert selected_in(tablet.open_file(b">..\r\n...\r\n.?.")) == (">..\n...\n.", "?")


def test_a_problem_with_no_place_in_the_text_offers_none():
    for text in "...\n...", "http://localhost/?pit=menu#1-roo-o?o":
        tablet = editor(text)
        assert tablet.problems
        assert (tablet.display.selected, "Show me where" in tablet.buttons()) == (None, False)
