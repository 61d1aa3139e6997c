"""You work out the tiles: each mistake is named, and every answer is kept as an attempt."""

import pytest

from dothall import load
from dothall.core.grid import Grid, legs, point_named
from dothall.core.pictures.shapes import DrawOptions
from dothall.questions.attempts import Attempt
from dothall.questions.quiz import Quiz, mistake_in
from dothall.questions.quiz_picture import draw_quiz
from dothall_page.actions import Tap
from dothall_page.board.cursor import KeyIn
from dothall_page.board.playable_board import PlayableBoard
from tests.support.tablet import Tablet

THREE_AND_FOUR = "#ariadne:5x5:a1,e1"


def named(tablet):
    marked = (e for e in tablet.display.root.walk() if "data-mistake" in e.attributes)
    return [e.attributes["data-mistake"] for e in marked]


def test_each_mistake_has_its_own_reply_and_picture_and_keeps_the_answer_back():
    replies, pictures = set(), set()
    answers = {7: ["added"], 14: ["doubled"], 49: ["squared-total"], 41: ["counted-pillars"], 9: []}
    for answer, name in answers.items():
        tablet = Tablet("?sums=asked" + THREE_AND_FOUR).tap("d5").answer(answer)
        assert named(tablet) == name
        assert not {"25", "9", "16"} & {*tablet.text.replace(".", " ").split()} - {*"0123456789"}
        assert len(tablet.find(data_square="9") + tablet.find(data_square="16")) == 2
        replies.add(tablet.line)
        pictures.add(str(tablet.find(data_grid="5x5")[0]))
        assert tablet.answer(25).code == "ariadne:5x5:a1,e1,d5"
    assert len(replies) == len(pictures) == len(answers)


def test_squares_that_are_always_drawn_give_no_number_away():
    tablet = Tablet("?sums=asked&notation=squares#ariadne:5x5:a1,e1").tap("a5")
    assert tablet.find(data_square="16")
    assert "16" not in tablet.text


@pytest.mark.parametrize("step", [((2, 2), (3, 4)), ((1, 0), (4, 4)), ((4, 4), (4, 1))])
def test_the_tiles_that_a_mistake_counted_lie_along_the_legs_and_make_its_number(step):
    def picture(*wrong):
        return draw_quiz(Quiz(step, ("sum",), wrong=wrong), Grid(5, 5), (), DrawOptions()).shapes

    added = sum(legs(*step))
    for rows in 1, 2:
        (tiles,) = (shape.spots for shape in picture(rows * added) if shape.style == "counted")
        assert len({*tiles}) == rows * added
        (x0, x1), (y0, y1) = map(sorted, zip(*step, strict=True))
        assert all(0 < max(x0 - x, x - x1, y0 - y, y - y1) < rows for x, y in tiles)
    squares = [[s for s in picture(wrong) if s.style == "square"] for wrong in (999, added**2)]
    assert squares[0] == squares[1]


def test_help_grows_with_each_miss():
    tablet = Tablet("?sums=asked" + THREE_AND_FOUR).tap("d5").answer(1, 2)
    assert "16" in tablet.text
    assert "25" not in tablet.text
    assert "9 + 16 = 25" in tablet.answer(3).line


@pytest.mark.parametrize(
    ("end", "part", "answer", "mistake"),
    [
        ((1, 1), "sum", 4, None),  # doubled, or the total squared
        ((2, 2), "sum", 8, None),  # doubling happens to be right
        ((3, 0), "sum", 16, "counted-pillars"),
        ((3, 0), "sum", 17, "counted-pillars"),
        ((3, 4), "across", 4, None),  # the pillars, or the other leg
        ((3, 4), "up", 5, "counted-pillars"),
        ((3, 4), "up", 3, "other-leg"),
    ],
)
def test_a_mistake_is_named_only_when_nothing_else_gives_that_number(end, part, answer, mistake):
    assert mistake_in(part, ((0, 0), end), answer) == mistake


def test_with_counted_sums_the_legs_are_asked_for_first_and_not_shown():
    tablet = Tablet("?sums=counted" + THREE_AND_FOUR).tap("c5")
    assert "How many across?" in tablet.line
    assert "leg-count" not in tablet.html
    assert named(tablet.answer(3)) == ["counted-pillars"]
    assert "How many up?" in tablet.answer(2).line
    assert "2² + 4² = ?" in tablet.answer(4).line
    assert tablet.answer(20).code == "ariadne:5x5:a1,e1,c5"


def attempts_in(code, actions, query=""):
    """What a lesson's game is told of these actions."""
    heard, tablet = [], Tablet(query)
    visit = tablet.app.router.visit
    board = PlayableBoard(visit, load(code), lambda after: None, on_attempt=heard.append)
    for action in actions:
        board.act(Tap(point_named(action)) if isinstance(action, str) else action)
    return heard


def test_each_answer_to_a_sum_is_an_attempt():
    keys = (KeyIn(key) for number in ("3", "2", "4", "20") for key in (*number, "Enter"))
    assert attempts_in("ariadne:5x5:a1,e1", ["c5", *keys], "?sums=counted") == [
        Attempt("across", "a1-c5", "3"),
        Attempt("across", "a1-c5", "2", misses=1),
        Attempt("up", "a1-c5", "4"),
        Attempt("sum", "a1-c5", "20"),
    ]


def test_a_refused_step_is_an_attempt_but_a_question_about_a_finished_game_is_not():
    code = "ariadne:5x5:a1,e4,b3,e5"
    refused = [Attempt("refused", code, "b5"), Attempt("refused", code, "b4", 1)]
    assert attempts_in(code, ["b5", "b4"]) == refused
    assert attempts_in("ariadne:5x5:b3,c1,a4,b5,b2,e2", ["e5"]) == []
