"""The Book's arithmetic is checked against the steps that the game itself allows."""

from collections import Counter
from itertools import product

import pytest

import dothall
from dothall.core.grid import name_of
from dothall.games.ariadne.step_book import LAST_NUMBER, WAYS, Way, top_levels, ways_to
from dothall.games.ariadne.step_hunt import (
    Slot,
    columns_round,
    floor_for,
    hall_for,
    has_looked,
    near_misses,
    tiles_at,
)

NUMBERS = range(1, LAST_NUMBER + 1)


def test_the_ways_are_the_steps_that_can_be_laid_in_the_largest_hall():
    hall = dothall.load("string:12x12:a1")
    assert {Way.of(((0, 0), pillar)) for pillar in hall.reachable(0)} == {*WAYS}
    assert hall.play(name_of(WAYS[-1])).to_beat(0) == LAST_NUMBER
    assert Way.of(((5, 5), (2, 1))) == Way.of(((0, 3), (4, 0))) == (4, 3)


def test_every_way_to_a_number_is_found_whether_or_not_it_fits():
    pairs = [(x, y) for x, y in product(range(17), repeat=2) if x >= y]
    for number in NUMBERS:
        assert {*ways_to(number)} == {pair for pair in pairs if tiles_at(pair) == number}


def test_the_answers_for_teachers_are_true():
    ways = Counter(way.tiles for way in WAYS)
    assert sorted(ways)[:13] == [1, 2, 4, 5, 8, 9, 10, 13, 16, 17, 18, 20, 25]
    assert sorted(n for n in ways if ways[n] > 1) == [25, 50, 65, 85, 100, 125, 130]
    assert (len(WAYS), len(ways), max(ways.values())) == (77, 70, 2)


@pytest.mark.parametrize(
    ("number", "ways", "too_big"),
    [(144, [], [(12, 0)]), (145, [(9, 8)], [(12, 1)]), (169, [], [(13, 0), (12, 5)]), (7, [], [])],
)
def test_a_way_that_needs_a_bigger_hall_is_kept_apart(number, ways, too_big):
    assert (Slot(number, {}).ways, Slot(number, {}).too_big) == (ways, too_big)


def test_a_claim_fills_only_a_gap_and_every_slot_can_be_filled():
    for number in NUMBERS:
        empty = Slot(number, {})
        assert not empty.full
        assert Slot(number, empty.claimed()).full == (not empty.ways)
        assert empty.claimed().keys() <= top_levels().keys()
        assert Slot(number, top_levels()).full


def test_each_column_of_a_proof_jumps_over_its_number_and_the_last_is_too_far():
    for number in (number for number in NUMBERS if not ways_to(number)):
        *columns, (nothing, beyond) = columns_round(number)
        for across, (inside, outside) in enumerate(columns):
            assert (inside[0], outside) == (across, (across, inside[1] + 1))
            assert tiles_at(inside) < number < tiles_at(outside)
            assert floor_for(number).holds(outside)
        assert (nothing, beyond) == (None, (len(columns), 0))
        assert tiles_at(beyond) > number


def test_every_claim_needs_a_look_and_every_step_is_in_the_hall_of_its_hunt():
    for number in NUMBERS:
        assert not has_looked(number, [])
        assert all(map(hall_for(number).holds, Slot(number, {}).ways))


def test_only_a_near_miss_on_each_side_is_a_look():
    assert not has_looked(12, [(1, 0), (4, 4)])
    assert not has_looked(12, [(3, 0), (3, 1)])
    assert has_looked(12, [(3, 1), (3, 2)])
    assert near_misses(12, [(3, 1), (3, 0), (3, 2), (4, 0)]) == {False: 10, True: 13}
