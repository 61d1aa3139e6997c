import re

from playwright.sync_api import expect

from tests.support.reference import random_game


def test_each_top_rival_moves_and_a_finished_snake_shows_its_head(child):
    child.open()
    for game, rival in ("snake", "Planner"), ("snakes", "Curly"):
        child.choose_game(game).press(f"{rival} 0/6", f"4×4 go second, {rival}")
        child.sees(re.compile(f"^{game}:4x4:"))
        child.visit(random_game(f"{game}:4x4", 1)[-1].code)
        expect(child.page.locator(".snake-head").first).to_be_visible()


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
