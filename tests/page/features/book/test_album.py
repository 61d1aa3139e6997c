"""The Book's pages, the hunt for a step, and the claim that there is none."""

import pytest

from dothall.games.ariadne.step_book import top_levels
from tests.support.tablet import Tablet


def with_book(entries, address="?screen=book"):
    tablet = Tablet("?screen=privacy")
    tablet.app.saves.add_to_book(entries)
    return tablet.go(address)


def slot(number, entries=(), more=""):
    return with_book(dict(entries), f"?screen=book-slot&number={number}{more}")


def test_nothing_tells_an_empty_slot_that_has_a_step_from_one_that_has_none():
    tablet = Tablet("?screen=book")
    assert [f"{number}, Empty" for number in range(1, 26)] == tablet.buttons()[1:26]
    assert slot(13).html.replace("13", "14") == slot(14).html.replace("13", "14")


def test_a_page_keeps_its_place_and_back_leads_to_the_games():
    tablet = Tablet("?screen=book").press("226–242").reloaded().press("242, Empty")
    assert "242, Empty" in tablet.press("Back").buttons()
    assert "144, Empty" in slot(144).reloaded(slot(144).address).press("Back").buttons()
    assert Tablet("?screen=book").press("Back").address == "?screen=games"
    assert "did not open" in Tablet("?screen=book-slot&number=243").notice


@pytest.mark.parametrize(
    ("notation", "written"),
    [("roots", "3² + 2² = 13"), ("times", "3×3 + 2×2 = 13"), ("squares", "9 + 4 = 13")],
)
def test_a_sticker_opens_on_its_sum_in_the_childs_notation(notation, written):
    tablet = with_book({"3,2": 2}, f"?screen=book&notation={notation}").press("13, Collected")
    assert written in tablet.line
    assert ("√" in tablet.text) == (notation == "roots")


@pytest.mark.parametrize("address", ["?screen=book", "?screen=book-slot&number=13"])
def test_with_no_numbers_the_book_has_only_squares(address):
    tablet = with_book({"3,2": 2, "4,0": 1, "7": 1}, f"{address}&notation=plain")
    assert tablet.text.endswith("here. 3 across, 2 up")
    assert tablet.buttons() == ["Back"]


def test_a_true_claim_needs_two_near_misses_and_is_stamped_and_shown_across_by_across():
    tablet = slot(7).tap("b1", "d4", "c2")
    assert "No step makes 7!" not in tablet.buttons()
    assert "2² + 2² = 8 is too many" in tablet.tap("c3").line
    assert "You are right!" in tablet.press("No step makes 7!").line
    lines = [tablet.press(label).line for label in ("Try each across", "Next", "Next", "Next")]
    assert "2² + 1² = 5 is too few. 2² + 2² = 8 is too many." in lines[2]
    assert "3 across is too far already" in lines[3]
    assert "7, No step" in tablet.reloaded("?screen=book").buttons()


def test_a_false_claim_shows_the_step_which_is_then_still_to_be_laid():
    tablet = slot(8).tap("c2", "d1").press("No step makes 8!")
    assert "this step makes 8. 2² + 2² = 8 tiles" in tablet.line
    assert tablet.app.saves.stickers == 0
    assert "8, Lay it!" in tablet.another_tab("?screen=book").buttons()
    assert "Lay this step: 2 across, 2 up." in tablet.press("Lay it!").line
    assert "Lay this step: 2 across, 2 up. 3² + 2² = 13 is too many." in tablet.tap("d3").line
    assert "New sticker!" in tablet.tap("c3").line
    assert "8, Collected" in tablet.press("Back").buttons()


def test_a_number_that_needs_a_bigger_hall_is_not_called_impossible():
    tablet = slot(144).tap("l5", "l6").press("No step makes 144!")
    assert "Only a bigger hall has a step for 144. 12² + 0² = 144" in tablet.line
    assert "144, Too big" in tablet.go("?screen=book&number=144").buttons()
    assert "A bigger hall has another way: 12 across, 1 up" in slot(145, {"9,8": 2}).line


def test_a_second_way_must_differ_by_more_than_a_turn():
    tablet = with_book({"4,3": 2}).press("25, Ways: 1 of 2", "Another way?")
    assert "turned does not count" in tablet.tap("d5").line
    assert "New sticker!" in tablet.tap("a6").line
    assert "25, Ways: 2 of 2" in tablet.go("?screen=book").buttons()


def test_a_step_found_in_the_hunt_is_collected_without_leaving_the_book_or_starting_a_game():
    tablet = Tablet("#string:5x5").tap("a1", "b1", "a2")
    game = tablet.game
    tablet.go("?screen=book").press("18, Empty").tap("d4")
    assert "New sticker! 3² + 3² = 18 tiles" in tablet.line
    assert "18, Collected" in tablet.press("Back").buttons()
    assert tablet.game == game


def test_a_page_is_full_only_with_both_ways_and_every_stamp():
    assert "You have filled this page!" in with_book(top_levels()).text
    for lacking in "5,0", "7":
        entries = {name: level for name, level in top_levels().items() if name != lacking}
        assert "1–25, 24 of 25 filled" in with_book(entries).buttons()
