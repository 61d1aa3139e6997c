import pytest

import dothall
from dothall.core.grid import point_named, squared_length
from tests.support.reference import random_game

HALLS = [
    hall
    for seed in range(30)
    for hall in random_game(("ariadne:5x5", "ariadne:7x4", "ariadne:6x6")[seed % 3], seed)[2:-1]
]


def choices(name, code):
    return {dothall.rival(name).choose(dothall.load(code), seed=seed) for seed in range(200)}


@pytest.mark.parametrize(("name", "extreme"), [("strider", max), ("saver", min)])
def test_strider_takes_the_longest_step_and_saver_the_shortest(name, extreme):
    for hall in HALLS:
        head = hall.threads[hall.player][-1]
        lengths = {move: squared_length(head, point_named(move)) for move in hall.legal_moves()}
        assert lengths[dothall.rival(name).choose(hall, seed=1)] == extreme(lengths.values())


def test_counter_wins_at_once_or_keeps_the_biggest_lead_in_steps():
    for hall in HALLS:
        afters = {move: hall.play(move) for move in hall.legal_moves()}
        lead = {m: len(a.reachable(hall.player)) - len(a.legal_moves()) for m, a in afters.items()}
        wins = [move for move, after in afters.items() if after.winners]
        best = wins or [move for move in lead if lead[move] == max(lead.values())]
        assert dothall.rival("counter").choose(hall, seed=2) in best


def test_spools_follow_each_habit_with_ties_broken_at_random():
    assert choices("strider", "ariadne:5x5") == {"a1", "a5", "e1", "e5"}
    assert choices("strider", "ariadne:5x5:a1") == {"a5", "e1"}
    assert choices("counter", "ariadne:5x5") == {"c3"}
    assert choices("counter", "ariadne:6x6:c3") == {"c4", "d3"}
    assert len(choices("saver", "ariadne:4x3")) == 12


def test_a_seed_repeats():
    for hall in HALLS:
        assert len({dothall.rival("Saver").choose(hall, seed=9) for _ in range(3)}) == 1


def test_an_unknown_rival_or_a_finished_game_is_an_error():
    with pytest.raises(ValueError, match="no rival called"):
        dothall.rival("nobody")
    with pytest.raises(ValueError, match="over"):
        dothall.rival("saver").choose(dothall.load("ariadne:2x2:a1,b1,a2,b2"), seed=1)
