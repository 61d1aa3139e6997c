"""The rules of the Snake games, and their input."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dothall
from dothall.core.grid import move_points, write_move
from tests.support.ariadne_checker import shared
from tests.support.reference import random_game
from tests.support.tablet import Tablet


def plainly_legal(lines, ends, a, b):
    across, up = abs(a[0] - b[0]), abs(a[1] - b[1])
    if a == b or (across and up and across != up) or (ends and a not in ends):
        return False
    return all(shared(a, b, *line) in ((None, (0, 0)) if ends else (None,)) for line in lines)


@given(
    st.sampled_from(["snakes", "snakes-3p", "solitaire"]),
    st.integers(2, 5),
    st.integers(2, 4),
    st.data(),
)
def test_snakes_agrees_with_a_plain_checker(game, width, height, data):
    position = dothall.load(f"{game}:{width}x{height}")
    dots, players = position.grid.points(), position.players
    lines, ends, made, player = [], [() for _ in range(players)], [0] * players, 0

    def options(ends):
        return [(a, b) for a in ends or dots for b in dots if plainly_legal(lines, ends, a, b)]

    while True:
        for _ in range(players):
            growing = options(ends[player]) if ends[player] else []
            if legal := growing or [(a, b) for a, b in options(()) if a < b]:
                break
            player = (player + 1) % players
        assert sorted(map(move_points, position.legal_moves())) == sorted(legal)
        if not legal:
            break
        assert position.player == player
        a, b = data.draw(st.sampled_from(legal))
        made[player] += not growing
        ends[player] = tuple(b if end == a else end for end in ends[player]) if growing else (a, b)
        lines.append((a, b))
        position, player = position.play(write_move(a, b)), (player + 1) % players
    assert [position.count(seat)[0] for seat in range(players)] == made


@pytest.mark.parametrize(
    ("game", "winners"),
    [("snake", (1,)), ("snake-lastwins", (0,)), ("snake-3p", (0, 2)), ("snake-4p", (1, 2, 3))],
)
def test_the_last_line_decides_snake(game, winners):
    five_lines = f"{game}:3x2:a1-b1,b1-c1,c1-c2,c2-b2,b2-a2"
    assert dothall.load(five_lines).winners == winners


def told(ending):
    """The page's words at the first random position of Snakes that satisfies `ending`."""
    positions = (p for seed in range(500) for p in random_game("snakes:4x4", seed))
    position = next(filter(ending, positions))
    return position, Tablet(f"#{position.code}").text


def test_level_on_snakes_fewer_dots_wins_and_the_page_says_so():
    position, text = told(
        lambda p: p.over and p.count(0)[0] == p.count(1)[0] and p.count(0) < p.count(1)
    )
    assert position.winners == (0,)
    assert "Level on snakes, so fewer dots wins" in text


def test_level_on_both_is_a_draw():
    position, text = told(lambda p: p.over and p.count(0) == p.count(1))
    assert position.winners == (0, 1)
    assert "draw" in text


def test_skips_and_one_line_snakes_are_announced():
    assert "skipped, with no room" in told(lambda p: p.skipped)[1]
    assert "Moon: a one-line snake!" in Tablet("#snakes:4x2:b1-b2,a1-a2").text


def test_a_first_line_has_a_direction_only_in_one_end_solitaire():
    assert dothall.load("solitaire:3x3:b1-a1").code == "solitaire:3x3:a1-b1"
    one_end = dothall.load("solitaire-oneend:3x3:b1-a1")
    assert one_end.play("a3-a1").code == "solitaire-oneend:3x3:b1-a1,a1-a3"


@pytest.mark.parametrize("dots", ["d1-a1", "a1-d1"])
def test_a_line_takes_two_taps_in_either_order_and_leaves_nothing_chosen(dots):
    tablet = Tablet("#snake:4x4:a1-a3").tap(dots[:2])
    assert tablet.code == "snake:4x4:a1-a3"
    assert tablet.tap(dots[3:]).code == "snake:4x4:a1-a3,a1-d1"
    assert "chosen" not in tablet.html


def test_each_growing_snake_has_a_head():
    assert len(Tablet("#snakes:5x5:a1-a3,c1-c2").find(href="#snake-head")) == 2


def test_a_chosen_start_can_be_cancelled():
    tablet = Tablet("#snake:4x4")
    tablet.tap("a1", "a1", "b1", "b2")
    assert tablet.code == "snake:4x4:b1-b2"


def test_every_game_is_reached_from_home_with_any_board_and_seats():
    tablet = Tablet()
    tablet.press("Games")
    tiles = (one for one in tablet.select(".game-tile") if one.attributes["data-do"] == "map")
    names = [json.loads(tile.attributes["data-with"])["game"] for tile in tiles]
    assert names == ["ariadne", "snake", "snakes", "solitaire", "string"]
    tablet.press("Snake", "Snake for three", "Choose your own", "Dots across: more", "Peeker")
    assert tablet.press("Play!").wait().address.startswith("?seats=peeker,you,you#snake-3p:5x4:")


def test_a_pinned_address_keeps_a_class_in_one_game():
    tablet = Tablet("#ariadne:5x5")
    tablet.tap("c3")
    tablet = tablet.reloaded("?only=snakes")
    assert tablet.code == "snakes:5x5"
    assert "Undo" not in tablet.buttons()
    tablet.go("?only=snakes#ariadne:5x5")
    assert "just for Snakes" in tablet.text
    tablet.press("Games")
    assert (tablet.screen, tablet.find(data_do="show-variant")) == ("map", [])
    assert tablet.reloaded("?only=snakes&screen=map&game=snake").press("Back").code == "snakes:5x5"


def test_the_published_maximum_is_hidden_until_asked_for():
    tablet = Tablet("#string:7x7")
    assert "15" not in tablet.text
    tablet.press("Record")
    assert "15 steps" in tablet.text
