import pytest

import dothall
from dothall.core.pausable import finish
from dothall.games.ariadne.search.puzzles import make_puzzle
from dothall.registry import GAMES
from tests.support.tablet import Tablet

GRADES = GAMES["ariadne"].puzzles.grades


def wins_within(hall, steps):
    afters = map(hall.play, hall.legal_moves() if steps else ())
    return any(all(wins_within(a.play(r), steps - 1) for r in a.legal_moves()) for a in afters)


@pytest.mark.parametrize("grade", GRADES)
def test_a_puzzle_has_one_answer_at_the_depth_of_its_grade(grade):
    for seed in range(8):
        _, _, hall, answer = finish(make_puzzle(grade, seed))
        assert dothall.solve(hall) == (1, [answer])
        assert len(hall.legal_moves()) >= 4
        assert wins_within(hall, grade)
        assert not wins_within(hall, grade - 1)


def test_printed_puzzles_never_change():
    assert [finish(make_puzzle(grade, 1)).position.code for grade in GRADES] == [
        "ariadne:5x5:b4,c3,a5,d2,b3,a2,d5",
        "ariadne:5x5:e3,d3,d4,b3,b4",
        "ariadne:6x6:f1,b5,e1,c5,e3,b4,d1,b2",
    ]


def test_a_wrong_try_meets_the_reply_that_beats_it_and_the_answer_is_marked():
    tablet = Tablet("?puzzle=2-1")
    tablet.wait()
    hall = dothall.load(tablet.code)
    wrong = next(move for move in hall.legal_moves() if move != "a5")
    tablet.tap(wrong)
    tablet.wait()
    assert dothall.load(tablet.code).moves[-1] in dothall.solve(hall.play(wrong)).best_moves
    assert "beats it" in tablet.text
    tablet.press("Try again")
    tablet.tap("a5")
    assert tablet.progress == {"puzzle/2/1": 1}
    tablet.press("Next puzzle")
    assert tablet.address == "?puzzle=2-2"


def test_a_mangled_puzzle_link_says_so():
    assert "no puzzle called “9-x”" in Tablet("?puzzle=9-x").text
