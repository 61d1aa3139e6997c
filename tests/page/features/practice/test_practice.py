"""Practice: its questions, how it gets harder, and the marks that its attempts get."""

from itertools import combinations

import pytest

from dothall.core.grid import legs, name_of, squared_length
from dothall.core.pictures.shapes import DrawOptions
from dothall.questions.attempts import Attempt, write_steps
from dothall.questions.marking import Mark, mark
from dothall.questions.question import Exercise
from dothall.questions.registry import make_question
from dothall.questions.topics import LEVELS
from tests.page.features.play.test_squares import check_labels
from tests.support.simulated_pupils import FIRST_TOPICS
from tests.support.tablet import Tablet


def totals(question):
    return [squared_length(*step) for step in question.steps]


def asked(tablet):
    route = tablet.app.router.route
    return make_question(route.topic, route.level, route.seed)


def answer_rightly(tablet):
    """Worked out here, and not by the code under test."""
    question = asked(tablet)
    sums, (start, end) = totals(question), question.steps[0]
    if question.topic in ("count", "sum"):
        counted = legs(start, end) if question.topic == "count" or question.level == 3 else ()
        return tablet.answer(*counted, *sums * (question.topic == "sum"))
    if question.topic == "beat":
        longer = (p for p in question.grid.points() if squared_length(start, p) > sums[0])
        return tablet.tap(name_of(min(longer, key=lambda p: squared_length(start, p))))
    letters = [letter for _, letter in sorted(zip(sums, "ABCD", strict=False))]
    if question.topic == "order":
        return tablet.press(*letters)
    return tablet.press("The same" if sums[0] == sums[1] else letters[-1])


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("topic", FIRST_TOPICS)
def test_every_question_lies_in_its_hall_with_clear_labels(topic, level):
    for question in (make_question(topic, level, seed) for seed in range(1, 60)):
        assert all(question.grid.holds(end) for step in question.steps for end in step)
        assert not any({*one} & {*other} for one, other in combinations(question.steps, 2))
        assert topic != "order" or len({*totals(question)}) == len(question.steps) > 2
        for done in False, True:
            shapes = Exercise.of(question)._replace(done=done).shapes(DrawOptions(notation="times"))
            check_labels(question.grid, shapes, question)


def test_a_seed_names_one_question_for_ever():
    written = [write_steps(*make_question(topic, 3, 7).steps) for topic in FIRST_TOPICS]
    assert written == ["g1-f6", "g7-a1", "c7-d3,h7-h3", "f8-i8,i1-f2,a5-c6,h4-f6", "a1-b6"]


def test_the_top_level_has_near_ties_and_true_ties():
    questions = [make_question("longer", 3, seed) for seed in range(1, 20)]
    assert {(17, 18), (25, 25)} <= {tuple(sorted(totals(one))) for one in questions}
    ties = (one for one in questions if totals(one) == [25, 25])
    assert all(sorted(min(legs(*step)) for step in one.steps) == [0, 3] for one in ties)


@pytest.mark.parametrize("topic", FIRST_TOPICS)
def test_three_right_pass_a_level(topic):
    tablet, levels = Tablet(f"?screen=practice&topic={topic}&seed=5"), []
    for number in range(1, 10):
        levels.append(asked(tablet).level)
        assert answer_rightly(tablet).line.startswith("Yes!")
        assert ("Next challenge" in tablet.buttons()) == (number % 3 == 0)
        tablet = tablet.reloaded() if number % 2 else tablet.press("Next" if number % 3 else "Keep")
    assert levels == [1, 1, 1, 2, 2, 2, 3, 3, 3]
    assert "(3/3)" in " ".join(tablet.press("Back", "Practice").buttons())


def test_two_misses_ease_the_level_and_take_nothing_away():
    tablet = Tablet("?screen=practice&topic=sum&level=2&seed=1")
    answer_rightly(tablet).press("Next")
    for _ in range(2):
        assert asked(tablet).level == 2
        answer_rightly(tablet.answer(999)).press("Next")
    assert (asked(tablet).level, tablet.progress) == (1, {"practice/sum/2": 1})


def test_a_first_miss_at_comparing_shows_the_legs_and_only_a_second_the_sums():
    tablet = Tablet("?screen=practice&topic=longer&level=3&seed=3")
    shorter, longer = sorted(totals(asked(tablet)))
    wrong = "The same" if shorter < longer else "A"
    assert "leg-count" not in tablet.html
    assert "leg-count" in tablet.press(wrong).html
    assert f"= {longer}" not in tablet.text
    assert f"= {longer}" in tablet.press(wrong).text


@pytest.mark.parametrize(
    ("attempt", "expected"),
    [
        (("sum", "a1-d5", "14"), ("sum", False, "doubled")),
        (("across", "a1-d5", "3"), ("counting", True, None)),
        (("longer", "a1-f1,a2-e5", "same"), ("comparing", True, None)),
        (("longer", "a1-f1,a2-e5", "B"), ("comparing", False, "added")),
        (("longer", "a1-f1,a2-e5", "A"), ("comparing", False, "longest-leg")),
        (("order", "a1-d1,a2-c4,e1-f1", "CBA"), ("comparing", True, None)),
        (("beat", "a1-e2", "a1-d4"), ("comparing", True, None)),
        (("beat", "a1-e2", "a1-b5"), ("comparing", False, "same-length")),
        (("beat", "a1-e2", "a1-e3"), ("comparing", False, "too-long")),
        (("refused", "ariadne:5x5:a1,e4,b3,e5", "b5"), ("comparing", False, "too-short")),
        (("refused", "ariadne:5x5:c3", "c3"), ("rules", False, None)),
        (("refused", "snake:4x4", "a1-b3"), ("rules", False, None)),
        (("puzzle", "ariadne:5x5", "c3"), ("planning", True, None)),
    ],
)
def test_one_function_marks_every_kind_of_attempt(attempt, expected):
    assert mark(Attempt(*attempt)) == Mark(*expected)


@pytest.mark.parametrize(
    "attempt", [("sum", "a1", "2"), ("sum", "a1-b2", "x"), ("refused", "ariadne:5x5", "a1")]
)
def test_an_attempt_that_cannot_be_read_gets_no_mark(attempt):
    with pytest.raises(ValueError, match=r"\w"):
        mark(Attempt(*attempt))


def test_a_child_who_began_at_level_two_is_brought_back_for_the_first_star():
    tablet = Tablet("?screen=practice&topic=count&level=2&seed=3")
    for number in range(1, 7):
        answer_rightly(tablet).press("Next" if number % 3 else "Keep")
    assert asked(tablet).level == 1


def test_a_step_is_picked_by_a_tap_on_it_and_a_second_pick_takes_it_back():
    tablet = Tablet("?screen=practice&topic=order&level=3&seed=7").tap("g8", "b5")
    assert "A < C < ? < ?" in tablet.line
    assert "C < ? < ? < ?" in tablet.press("A").line
    longer = "?screen=practice&topic=longer&level=3&seed=7"
    assert Tablet(longer).tap("h5").line == Tablet(longer).press("B").line != Tablet(longer).line


def test_a_miss_still_counts_after_a_reload():
    tablet = Tablet("?screen=practice&topic=sum&level=2&seed=1").answer(999).reloaded()
    assert answer_rightly(tablet).progress == {}
    assert answer_rightly(tablet.press("Next")).progress == {"practice/sum/2": 1}
