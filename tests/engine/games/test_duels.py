"""The journey's games can be won, and its rivals have the habits that they are said to have."""

from statistics import mean, median

import pytest

import dothall
from dothall.core.grid import squared_length
from dothall.core.pausable import finish
from dothall.games.ariadne.journey_rivals import FLIT, HOPPER, SIDLE, short_steps
from dothall.registry import FIRST_GAME
from tests.support.sensible_child import play

DUELS = FIRST_GAME.duels
each_duel = pytest.mark.parametrize("duel", DUELS, ids=lambda duel: duel.name)


@each_duel
def test_the_child_is_theseus_and_has_a_sure_win(duel):
    start = dothall.load(duel.code)
    assert (start.code, start.player) == (duel.code, 1)
    assert finish(FIRST_GAME.solver(start.grid).value(start)) == 1


@each_duel
def test_a_usual_game_lasts_four_steps_each(duel):
    assert median(play(duel, seed)[2] for seed in range(15)) >= 4


def test_each_wing_is_harder_than_the_one_before():
    first, second, third = (
        mean(play(duel, seed)[1] for duel in DUELS[n : n + 4] for seed in range(25))
        for n in (0, 4, 8)
    )
    assert first > second > third


def test_the_names_that_stars_are_stored_under_never_change():
    assert {duel.name for duel in DUELS} == {
        *("lawn", "long-path", "orchard", "flit", "waterfall", "rock-pool"),
        *("seaweed", "sidle", "cobwebs", "bridge", "stairs", "minotaur"),
    }


def test_hopper_takes_three_small_hops_and_then_gets_carried_away():
    hall, was_shortest = dothall.load("ariadne:12x12:c3,k11"), []
    for childs in "l11", "k10", "i10", "h8":
        step = HOPPER.choose(hall, 1)
        was_shortest.append(step in short_steps(hall, 1))
        hall = hall.play(step).play(childs)
    assert was_shortest == [True, True, True, False]


def test_flit_goes_away_from_the_child_and_sidle_towards_a_wall():
    hall = dothall.load("ariadne:7x7:d2,b4")
    flown = hall.play(FLIT.choose(hall, 1)).threads[0][-1]
    assert squared_length(flown, (1, 3)) == 18
    assert SIDLE.choose(hall, 1) == "d1"
