import pytest

import dothall
from tests.support.reference import REFERENCE

COUNTS = REFERENCE["move_sequences_by_depth"]


def count_sequences(position, counts, depth=0):
    moves = position.legal_moves()
    counts[depth] += len(moves)
    if depth + 1 < len(counts):
        for move in moves:
            count_sequences(position.play(move), counts, depth + 1)
    return counts


def case(code, expected):
    marks = [pytest.mark.slow] if sum(expected) > 100_000 else []
    return pytest.param(code, expected, id=code, marks=marks)


@pytest.mark.parametrize(("code", "expected"), [case(*item) for item in COUNTS.items()])
def test_move_sequences_match_the_reference_counts(code, expected):
    assert count_sequences(dothall.load(code), [0] * len(expected)) == expected


@pytest.mark.parametrize(("code", "move", "reason"), REFERENCE["refusals"])
def test_refusals_have_the_reference_reasons(code, move, reason):
    with pytest.raises(dothall.IllegalMove) as refused:
        dothall.load(code).play(move)
    assert refused.value.reason == reason
