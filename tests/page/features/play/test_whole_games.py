"""These tests play each family of games from the home screen to its ending."""

import random

import pytest

import dothall
from dothall.registry import GAMES
from tests.support.reference import random_game
from tests.support.tablet import Tablet


@pytest.fixture(autouse=True)
def seeded_rivals():
    """The page draws each game's seed from `random`, so this makes its rivals repeat."""
    random.seed(1)
    yield
    random.seed()


def open_map(tablet, game):
    covers = tablet.press("Games").select(".game-tile")
    (cover,) = [one for one in covers if one.attributes["data-look"] == game]
    return tablet.act_on(cover.attributes["data-do"], cover.attributes["data-with"])


def counter(hall):
    return dothall.rival("counter").choose(hall, seed=1)


@pytest.mark.parametrize(
    ("rival", "stop"),
    [("Strider", "5×5 go first"), ("Saver", "6×6 go second"), ("Counter", "7×7 go first")],
)
def test_a_whole_game_against_each_rival(rival, stop):
    tablet = open_map(Tablet(), "ariadne").press(rival, f"{stop}, {rival}")
    won = tablet.play_out(counter).winners == (stop.endswith("second"),)
    assert ("You win!" if won else f"{rival} wins!") in tablet.line
    assert tablet.find(data_refusal="game-over")[0].select(".no-circle")
    assert len(open_map(tablet.reloaded(), "ariadne").press(rival).select(".stop.won")) == won


def test_daedalus_can_be_beaten_in_his_fourth_hall():
    tablet = Tablet("?screen=map").press("Daedalus", "8×8 go second, Daedalus")
    daedalus = dothall.rival("daedalus")
    assert tablet.play_out(lambda hall: daedalus.choose(hall, seed=1)).winners == (1,)


def test_two_spools_with_a_rematch_undo_and_reload():
    tablet = open_map(Tablet(), "ariadne").press("Two Spools", "5×5 Two Spools")
    tablet.tap("b3", "c1", "a4", "b5")
    assert "√17, the side of a square of 1² + 4² = 17 tiles" in tablet.line
    assert "1² + 4² = 17" in tablet.find(data_code=tablet.code)[0].text
    assert "Moon wins!" in tablet.tap("b2", "e2").line
    assert tablet.tap("e5").find(data_refusal="touch")
    assert "Moon’s turn" in tablet.press("Rematch").line
    tablet = tablet.tap("c3", "b2").press("Undo", "Undo", "Redo").reloaded()
    assert tablet.address == "#ariadne:5x5:c3"
    assert [wins.text for wins in tablet.select(".wins")] == ["1 won", "0 won"]


@pytest.mark.parametrize(("game", "rival"), [("snake", "Planner"), ("snakes", "Curly")])
def test_from_the_home_screen_to_the_end_against_the_top_rival(game, rival):
    tablet = open_map(Tablet(), game).press(rival, f"4×4 go second, {rival}")
    assert tablet.play_out(lambda position: position.legal_moves()[0]).game == game
    assert tablet.select(".snake-head")


def test_a_whole_game_of_each():
    tablet = Tablet("#ariadne:5x5")
    for name in GAMES:
        start, *_, end = random_game(f"{name}:4x3", 1)
        assert tablet.go(f"#{start.code}").tap(*end.moves).code == end.code
        assert tablet.select(".line.ended")


@pytest.mark.parametrize(
    ("code", "move", "reason", "mark", "words"),
    [
        ("snake:4x4", "a1-b3", "angle", ".way", "corner to corner"),
        ("snake:4x4:a1-a3", "a2-b2", "not-an-end", ".no-ring", "an end"),
        ("snake:4x4:a1-b2,b2-b1", "b1-a2", "touch", ".no-glow", "No touching"),
    ],
)
def test_each_refused_line_is_drawn_with_words(code, move, reason, mark, words):
    tablet = Tablet(f"#{code}").tap(move)
    assert tablet.find(data_refusal=reason)[0].select(mark)
    assert words in tablet.line
