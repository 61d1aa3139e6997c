"""A sentence that is built from given parts is true, and each wrong part is named and answered."""

import re

import pytest

from dothall.core.chance import Chance
from dothall.core.grid import point_named, squared_length
from dothall.core.pausable import finish
from dothall.core.pictures.svg import draw
from dothall.lessons.marking import mark_task
from dothall.problems.claims import GAMES_SO_FAR
from dothall.problems.explaining import BLANK, ReasonMarker
from dothall.problems.explanations import EXPLANATIONS
from dothall.problems.problem import Working
from dothall.questions.marking import HABITS
from dothall.reports.summary import combined, summarise
from dothall.tasks.kinds.explain import ExplainTask
from dothall.work import Round, TaskWork
from tests.engine.lessons.test_problems import area_by_pick, states

every_question = pytest.mark.parametrize("question", EXPLANATIONS)


def dealt(question):
    return [EXPLANATIONS[question].deal(Chance(seed)) for seed in range(30)]


def sentence_of(problem):
    *_, done = states(problem)
    return problem.caption(done)


def numbers_in(sentence):
    return [*map(int, re.findall(r"\d+", sentence))]


def test_the_sentence_about_two_steps_has_their_squares_and_names_the_longer():
    for problem in dealt("longer"):
        first, second = (squared_length(*step) for step in problem.steps)
        assert numbers_in(sentence := sentence_of(problem)) == [first, second]
        assert f"So {'AB'[second > first]} is longer" in sentence
        assert all(problem.grid.holds(end) for step in problem.steps for end in step)


def test_the_sentence_about_a_square_adds_up_to_the_tiles_that_are_counted():
    for problem in dealt("tiles"):
        box, triangle, whole = numbers_in(sentence_of(problem))
        assert box - 4 * triangle == whole == area_by_pick(problem.square.corners)


def test_the_sentence_about_the_rule_has_the_areas_of_the_floor_that_was_marked():
    problem = dealt("rule")[0]
    tilted, *upright = map(area_by_pick, problem.bare)
    assert numbers_in(sentence_of(problem)) == upright
    assert sum(upright) == tilted


def test_the_reply_that_is_explained_is_too_short_and_touches_nothing():
    for problem in dealt("short"):
        won, (_, reply) = problem.game.won, problem.steps
        assert (won.over, won.refusal_at(reply[1]).reason) == (True, "short")
        assert not any(won.in_the_way(*reply))
        assert numbers_in(sentence_of(problem)) == [won.to_beat(won.player), squared_length(*reply)]
        # Its picture shows the winning step, which would give a claim away.
        assert ",".join(problem.game.hall.moves) not in GAMES_SO_FAR


@every_question
def test_the_picture_is_marked_first_and_every_mark_shows(question):
    steps = [*states(dealt(question)[0])]
    takes = [one.part.takes for one in steps[:-1]]
    marks = takes.count("pillar")
    assert marks >= 2
    assert {*takes[marks:]} == {"choice"}
    assert len({draw(one.figure.shapes) for one in steps[: marks + 1]}) == marks + 1
    assert steps[-1].problem.strokes(steps[-1]) == [
        (point_named(one),) for one in steps[-1].passed[:marks]
    ]


@every_question
def test_each_wrong_part_gets_a_question_and_is_shown_in_the_sentence_as_it_was_built(question):
    for problem in dealt(question):
        for working in (one for one in states(problem) if one.part and one.part.choices):
            part = working.part
            assert len({*part.choices.values()}) == len(part.choices) > 1
            for answer in part.choices.keys() - {part.solution}:
                missed, _ = working.given(answer)
                assert missed.reply.endswith("?")
                assert problem.caption(missed) == part.asking.replace(BLANK, part.choices[answer])
                assert missed.mistake in HABITS | ReasonMarker.other_mistakes


@every_question
def test_the_right_words_are_not_always_in_one_place(question):
    last_parts = (
        [*states(problem)][-2 - 2 * (question == "tiles")].part for problem in dealt(question)
    )
    assert len({[*part.choices].index(part.solution) for part in last_parts}) > 1


def test_a_wrong_reason_is_marked_but_counts_towards_no_skill():
    task = ExplainTask()
    *_, done = states(problem := task.problem("seed", 0))
    work = TaskWork(1, (Round(0, (*done.passed[:-1], "looks", done.passed[-1])),))
    marks = finish(mark_task(task, "seed", work))
    assert [one.mark.mistake for one in marks.rounds[0].marked if not one.mark.right] == [
        "by-looks"
    ]
    assert summarise([marks]) == combined([]) | {"done": 1}
    assert problem.caption(Working(problem)) == ""
