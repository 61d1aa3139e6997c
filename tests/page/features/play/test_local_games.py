"""Undo, links, packs and the running score."""

import pytest

import dothall
from tests.support.tablet import Tablet

THESEUS_WINS = ("b3", "c1", "a4", "b5", "b2", "e2")


def beat_strider(tablet):
    for seed in range(50):
        end = tablet.play_out(lambda hall, seed=seed: dothall.rival("counter").choose(hall, seed))
        if tablet.game.seats[end.winners[0]] == "you":
            return
        while "Undo" in tablet.buttons():
            tablet.press("Undo")
    pytest.fail("Counter never beat Strider")


def test_undo_against_a_rival_goes_back_to_your_own_turn():
    tablet = Tablet("?rival=strider")
    tablet.tap("c3")
    tablet.wait()
    after_reply = tablet.code
    assert after_reply.count(",") == 1
    tablet.press("Undo")
    tablet.wait()
    assert tablet.code == "ariadne:5x5"
    tablet.press("Redo")
    assert tablet.code == after_reply


def test_undo_calls_off_a_thinking_rival_and_taps_wait_for_it():
    tablet = Tablet("?rival=strider")
    tablet.tap("c3", "b1")
    assert tablet.code == "ariadne:5x5:c3"
    tablet.press("Undo")
    tablet.wait()
    assert tablet.code == "ariadne:5x5"


def test_a_new_game_can_be_undone_even_after_a_reload():
    tablet = Tablet("#ariadne:6x6")
    tablet.tap("c3", "b2", "c4")
    tablet.press("New game")
    assert tablet.code == "ariadne:6x6"
    tablet = tablet.reloaded()
    tablet.press("Undo")
    assert tablet.code == "ariadne:6x6:c3,b2,c4"
    tablet.press("Redo")
    assert tablet.code == "ariadne:6x6"


def test_a_link_wins_and_the_saved_game_stays_one_tap_away():
    tablet = Tablet("#ariadne:6x6")
    tablet.tap("c3", "b2")
    for pillar in [f"{column}{row}" for column in "abcde" for row in "123"]:
        tablet = tablet.reloaded(f"#ariadne:7x7:{pillar}")
        assert tablet.code == f"ariadne:7x7:{pillar}"
    tablet.press("Back to my game")
    assert tablet.address == "#ariadne:6x6:c3,b2"


@pytest.mark.parametrize(
    ("link", "complaint"),
    [
        ("#ariadne:5x5:b2,d4", "Move 2, “d4”, is not allowed (opposite)"),
        ("#ariadne:5x5:<img src=x>", "“<img”"),
        ("?rival=<b>#ariadne:5x5", "no rival called “<b>”"),
        ("?seats=you#ariadne:5x5", "is for 2"),
    ],
)
def test_a_bad_link_is_explained_as_text_and_leaves_the_save_alone(link, complaint):
    tablet = Tablet("#ariadne:6x6")
    tablet.tap("c3")
    before = dict(tablet.stored)
    tablet = tablet.reloaded(link)
    assert complaint in tablet.text
    assert "<img" not in tablet.html
    assert (tablet.code, tablet.stored) == ("ariadne:6x6:c3", before)


def test_the_address_names_the_seats():
    tablet = Tablet("?seats=Counter,you#ariadne:5x5")
    tablet.wait()
    assert tablet.address == "?seats=counter,you#ariadne:5x5:c3"
    assert Tablet("?rival=saver").address == "?rival=saver#ariadne:5x5"


def test_a_win_from_the_first_move_is_marked_on_the_map():
    tablet = Tablet("?seats=strider,you#ariadne:6x6")
    beat_strider(tablet)
    tablet = tablet.reloaded("")
    assert tablet.progress == {"pack/ariadne:6x6/strider/1": 2}


def test_a_win_from_the_middle_of_a_link_earns_no_mark():
    tablet = Tablet("?seats=strider,you#ariadne:5x5:" + ",".join(THESEUS_WINS[:-1]))
    tablet.tap(THESEUS_WINS[-1])
    assert "You win!" in tablet.text
    assert tablet.progress == {}


def test_two_spools_keeps_score_across_a_rematch_and_through_undo():
    tablet = Tablet("#ariadne:5x5")
    tablet.tap(*THESEUS_WINS)
    assert "Moon wins!" in tablet.text
    tablet.press("Rematch")
    assert "Moon Minotaur 1 won Sun Theseus 0 won Moon’s turn" in tablet.text
    tablet.tap(*THESEUS_WINS)
    assert tablet.reloaded().text.count("1 won") == 2
    tablet.press("Undo")
    assert tablet.text.count("1 won") == 2
