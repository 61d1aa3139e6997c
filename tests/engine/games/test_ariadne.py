import copy
import dataclasses
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dothall
from dothall.core.grid import name_of, point_named
from tests.support.ariadne_checker import length, verdict


def refusal(code, move):
    with pytest.raises(dothall.IllegalMove) as refused:
        dothall.load(code).play(move)
    return refused.value


@pytest.mark.parametrize(("game", "players"), [("ariadne", 2), ("string", 1)])
@given(width=st.integers(2, 12), height=st.integers(2, 12), data=st.data())
def test_the_engine_agrees_with_a_plain_checker(game, players, width, height, data):
    hall = dothall.load(f"{game}:{width}x{height}")
    threads = [[] for _ in range(players)]
    while True:
        player = len(hall.moves) % players
        verdicts = {p: verdict(width, height, threads, player, p) for p in hall.grid.points()}
        legal = [pillar for pillar, (reason, _) in verdicts.items() if not reason]
        assert hall.player == player
        assert sorted(map(point_named, hall.legal_moves())) == sorted(legal)
        if not legal:
            break
        for pillar, (reason, blockers) in verdicts.items():
            if reason:
                with pytest.raises(dothall.IllegalMove) as refused:
                    hall.play(name_of(pillar))
                assert refused.value.reason == reason
                assert set(refused.value.refusal.blockers) == blockers
        # Short steps come first, because they make the long, tangled games.
        legal.sort(key=lambda p: length(p, (threads[player] or [p])[-1]))
        pillar = data.draw(st.sampled_from(legal[:8] if threads[player] else legal))
        threads[player].append(pillar)
        hall = hall.play(name_of(pillar))
    assert hall.winners == ((1 - player,) if players == 2 else ())


def test_a_short_step_is_refused_with_its_circle_and_its_sum():
    error = refusal("ariadne:5x5:a1,e4,b3,e5", "d3")
    assert error.refusal.circle == ((1, 2), 5)
    assert str(error) == "Too short. Its square has 2² + 0² = 4 tiles, and you need more than 5."


def test_opposite_is_refused_with_the_line_through_the_centre():
    assert refusal("ariadne:6x4:b1", "e4").refusal.attempt == ((1, 0), (4, 3))


@pytest.mark.parametrize("move", ["f1", "a6", "a0", "z99"])
def test_a_pillar_outside_the_hall_is_off_board(move):
    assert refusal("ariadne:5x5", move).reason == "off-board"


@pytest.mark.parametrize("move", ["", "c", "3c", "a1-b2", "c3,b2", "é1", "a٣", None, 7, "a" * 9999])
def test_unreadable_text_is_not_a_move(move):
    error = refusal("ariadne:5x5", move)
    assert error.reason == "not-a-move"
    assert len(str(error)) < 90


def test_nothing_can_be_played_after_the_end():

    assert refusal("ariadne:2x2:a1,b1,a2,b2", "a1").reason == "game-over"


def test_a_position_is_an_immutable_value():
    hall = dothall.load("ariadne:5x5:c3,b2")
    assert hall.play("c4") != hall
    assert {hall, dothall.load(hall.code), copy.deepcopy(hall)} == {hall}
    assert pickle.loads(pickle.dumps(hall)).play("c4").code == "ariadne:5x5:c3,b2,c4"
    with pytest.raises(dataclasses.FrozenInstanceError):
        hall.player = 1


def test_a_refusal_can_cross_between_processes():
    assert pickle.loads(pickle.dumps(refusal("ariadne:5x5:c3", "c3"))).reason == "taken"
