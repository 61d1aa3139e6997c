"""A child may type the two products before their total, and loses nothing by it."""

import pytest

from dothall.core.grid import Grid, legs
from dothall.core.pictures.shapes import DrawOptions
from dothall.lessons.lesson import Lesson
from dothall.questions.attempts import Attempt
from dothall.questions.marking import mark
from dothall.questions.question import answered
from dothall.questions.quiz import Quiz
from dothall.questions.quiz_picture import draw_quiz
from dothall.questions.registry import make_question
from dothall.tasks.kinds.area import AreaTask
from dothall.tasks.kinds.game import GameTask
from dothall.tasks.kinds.practice import PracticeTask
from dothall.work import Round, TaskWork
from tests.support.lesson_driver import TabletHands
from tests.support.paths import SAVES
from tests.support.tablet import Tablet

FOUR_BY_THREE = (0, 0), (4, 3)


def typed(keys, quiz=None):
    """In `keys`, a full stop is Enter and < is Backspace."""
    quiz, attempts = quiz or Quiz.on(FOUR_BY_THREE, counting=False), []
    for key in keys:
        quiz, attempt = quiz.pressed({".": "Enter", "<": "Backspace"}.get(key, key))
        attempts += [attempt] if attempt else []
    return quiz, attempts


@pytest.mark.parametrize("keys", ["25.", "16+9.25.", "9+16=25.", "+=16++.9+..25.", "1+2.<<<<25."])
def test_a_right_total_leaves_the_same_one_attempt_however_it_was_reached(keys):
    quiz, attempts = typed(keys)
    assert (quiz.parts, attempts) == ((), [Attempt("sum", "a1-e4", "25")])


@pytest.mark.parametrize(
    ("keys", "mistake", "reply"),
    [
        ("14.", "doubled", "You doubled. 4×4"),
        ("8+6.14.", "doubled", "You doubled. 4×4"),
        ("8+9.17.", "doubled", "You doubled. 4×4"),
        ("16+6.22.", "doubled", "You doubled. 3×3"),
        ("6+16.22.", "doubled", "You doubled. 3×3"),
        ("4+3.7.", "added", "You added the sides."),
        ("16+9.14.", None, "16 + 9 is right. Check your adding."),
        ("15+9.24.", None, "Not quite."),
    ],
)
def test_a_mistake_in_a_product_gets_its_reply_and_is_marked_the_same(keys, mistake, reply):
    quiz, (attempt,) = typed(keys)
    assert quiz.reply.startswith(reply)
    assert mark(attempt) == ("sum", False, quiz.mistake) == ("sum", False, mistake)


@pytest.mark.parametrize("keys", ["8+6.14.", "8+9.17.", "16+6.22."])
def test_the_picture_shades_as_many_tiles_as_the_child_counted(keys):
    quiz, _ = typed(keys)
    shapes = draw_quiz(quiz, Grid(5, 5), (), DrawOptions()).shapes
    (counted,) = (shape for shape in shapes if shape.style == "counted")
    assert len({*counted.spots}) == quiz.wrong[-1]


def test_a_count_has_no_parts():
    assert typed("2+2=", Quiz.on(FOUR_BY_THREE, counting=True))[0].typed == "22"
    with pytest.raises(ValueError, match="no answer"):
        answered(make_question("count", 1, 1), ["1+1=2"], one_try=False)
    with pytest.raises(ValueError, match="cannot be typed"):
        GameTask().played(Round(0, ("a1", "e4", "a1+1=2@c2")))


def test_by_touch_and_by_keyboard_in_a_game():
    tablet = Tablet("?sums=asked&notation=times#ariadne:5x5:a1,a5").tap("e4")
    assert "4×4 + 3×3 = 16 + ?" in tablet.press(*"16+").line
    for key in "9=":
        tablet.act(tablet.app.action_for_key(key, None))
    assert "4×4 + 3×3 = 16 + 9 = ? Now add the two parts." in tablet.line
    assert tablet.answer(25).code.endswith("e4")


def test_a_lessons_question_keeps_the_working_through_a_reload():
    lesson = Lesson("Parts", (PracticeTask(level=2, amount=1),))
    tablet = Tablet(f"?lesson={lesson.code}").wait().press("Start")
    across, up = legs(*tablet.app.router.screen._answering.exercise.quiz.step)
    parts = (2 * across, up**2) if across > 2 else (across**2, 2 * up)
    tablet.press(*"{}+{}".format(*parts), "OK").answer(sum(parts))
    assert "You doubled." in tablet.line
    assert "You doubled." in tablet.wait().reloaded().wait().line


def test_a_keypad_with_no_plus_takes_none_from_a_keyboard():
    lesson = Lesson("Area", (AreaTask(),))
    tablet = Tablet(f"?lesson={lesson.code}").wait().press("Start")
    hands = TabletHands(tablet)
    while "Rub out" not in tablet.buttons():
        hands.step()
    before = tablet.press("1").line
    assert tablet.act(tablet.app.action_for_key("+", None)).line == before


def test_stored_working_is_read_and_marked():
    (one,) = TaskWork.read((SAVES / "working-1.txt").read_text().strip()).rounds
    marks = [mark(attempt) for attempt in GameTask().played(one).attempts]
    assert marks == [("sum", False, "doubled"), ("sum", False, None), ("sum", True, None)]
