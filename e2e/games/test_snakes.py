import pytest
from playwright.sync_api import expect

from dothall.registry import GAMES
from tests.support.reference import random_game


def test_a_whole_game_of_each(child):
    child.open("#ariadne:5x5")
    for name in GAMES:
        start, *_, end = random_game(f"{name}:4x3", 1)
        child.visit(start.code)
        child.tap(*end.moves)
        child.sees(end.code)
        expect(child.page.locator(".line.ended")).to_be_visible()


@pytest.mark.parametrize(("game", "rival"), [("Snake", "Planner"), ("Snakes", "Curly")])
def test_from_the_home_screen_to_the_end_against_the_top_rival(child, game, rival):
    child.open().choose_game(game.lower())
    child.press(f"4×4 go second, {rival}")
    assert child.play_out(lambda position: position.legal_moves()[0]).game == game.lower()
    expect(child.page.locator(".snake-head").first).to_be_visible()


def test_each_refusal_is_drawn_with_words(child):
    child.open("#snake:4x4")
    for code, move, reason, mark, words in [
        ("snake:4x4", "a1-b3", "angle", ".way", "corner to corner"),
        ("snake:4x4:a1-a3", "a2-b2", "not-an-end", ".no-ring", "an end"),
        ("snake:4x4:a1-b2,b2-b1", "b1-a2", "touch", ".no-glow", "No touching"),
    ]:
        child.visit(code)
        child.tap(move)
        expect(child.page.locator(f'[data-refusal="{reason}"] {mark}').first).to_be_attached()
        expect(child.line).to_contain_text(words)


def test_a_line_can_be_dragged_with_a_preview_but_not_with_two_fingers(child):
    child.open("#snake:4x4")
    a1, b2, c3, c4, d1 = map(child.centre, ("a1", "b2", "c3", "c4", "d1"))
    child.touches([a1], [b2], [b2, d1], [])
    child.sees("snake:4x4")
    child.touches([a1], [b2], [c3], [])
    child.sees("snake:4x4:a1-c3")
    child.page.mouse.move(*c3)
    child.page.mouse.down()
    child.page.mouse.move(*c4, steps=3)
    expect(child.page.locator(".preview")).to_be_attached()
    child.page.mouse.up()
    child.sees("snake:4x4:a1-c3,c3-c4")
