"""A class's work is drawn, sorted, picked and laid over itself."""

import re

import pytest

from dothall.core.grid import name_of
from dothall.core.pausable import finish
from dothall.core.pictures.shapes import Line
from dothall.core.pictures.svg import draw
from dothall.lessons.built_in import LESSONS
from dothall.lessons.lesson import Lesson
from dothall.lessons.showing import Drawing, first_to_show, grouped, overlaid, study
from dothall.tasks.kinds.area import AreaTask
from dothall.tasks.kinds.check import CheckTask
from dothall.tasks.kinds.claim import ClaimTask
from dothall.tasks.kinds.game import GameTask
from dothall.tasks.kinds.gaps import GapsTask
from dothall.tasks.kinds.measure import MeasureTask
from dothall.tasks.kinds.mistake import MistakeTask
from dothall.tasks.kinds.rule import RuleTask
from dothall.tasks.kinds.square import SquareTask
from dothall.tasks.problems import ProblemsTask
from dothall.work import Round
from tests.engine.lessons.test_problems import states
from tests.support.simulated_pupils import Simulated


def studies_of(task, mistakes, number=0):
    lesson, found = Lesson("", (task,)), {}
    for seed, mistake in enumerate(mistakes):
        (work,) = Simulated(seed, mistake, slips=0).work(lesson)
        found[seed] = finish(study(Drawing.of(lesson, 0, seed, work, number)))
    return found


def lines_in(figure):
    return [one for one in figure.shapes[-1].shapes if isinstance(one, Line)]


@pytest.mark.parametrize("name", LESSONS)
def test_every_step_of_every_task_can_be_drawn_and_studied(name):
    lesson = LESSONS[name]
    for task, work in enumerate(Simulated(3, "added", slips=0.3).work(lesson)):
        for number, one in enumerate(work.rounds[:2]):
            whole = Drawing.of(lesson, task, 3, work, number)
            for step in range(len(one.answers) + 1):
                finish(whole.after(step).scene())
            assert finish(study(whole)).answer != "Still working"


def test_turned_and_mirrored_copies_of_one_square_fall_on_each_other():
    studies = [*studies_of(SquareTask(), [None] * 24).values()]
    assert len({one.scene.anchor for one in studies}) > 4
    figure, count = finish(overlaid(studies))
    assert (count, [line.style for line in lines_in(figure)]) == (24, ["overlaid by-4"] * 4)


def test_a_rare_shape_is_drawn_thinly_and_another_question_is_left_out():
    studies = [*studies_of(SquareTask(), [None] * 9 + ["rhombus"]).values()]
    figure, count = finish(overlaid([*studies_of(SquareTask(), [None], 1).values(), *studies]))
    styles = [line.style[-1] for line in lines_in(figure)]
    assert (count, styles) == (10, [*"1114444"])


def test_a_mistake_is_shown_as_it_was_made_even_in_a_check():
    for task in SquareTask(), CheckTask(which="squares"):
        wrong = studies_of(task, ["rhombus"])[0]
        (corners,) = wrong.scene.strokes
        assert wrong.tags == {"wrong", "rhombus"}
        assert {*corners} != {*wrong.scene.anchor}
        assert wrong.scene.figure.shapes[1].shapes[0].spots == corners


def test_the_notes_choose_the_order_and_without_them_mistakes_come_before_each_right_way():
    studies = studies_of(AreaTask(), [None] * 8 + ["box-given"] * 2)
    assert [*map(len, grouped(studies, by_method=False).values())] == [2, 8]

    def picked(*wanted):
        return [{*studies[key].tags} for key in first_to_show(studies, wanted, 4)]

    mistake, cut, box = {"wrong", "box-given", "box"}, {"right", "cut"}, {"right", "box"}
    assert picked("cut", "rhombus", "box-given", "box") == [cut, mistake, box]
    assert picked() in ([mistake, cut, box], [mistake, box, cut])


@pytest.mark.parametrize("task", [GameTask(), SquareTask(), AreaTask()])
def test_work_that_cannot_be_followed_has_a_place_among_the_rest_but_no_picture(task):
    drawing = Drawing(task, "seed", 0, Round(0, ("z9", "z9", "z9")))
    found = finish(study(drawing))
    assert (found.scene, found.answer, found.tags) == (None, "Still working", set())
    assert finish(drawing.scene()) is None


def looks_of(scene, part):
    """A tap moves the pupil's own mark, so only the styles of such pictures can be compared."""
    drawn = draw(scene.figure.shapes)
    return re.findall('class="(.*?)"', drawn) if part.is_on_the_dots else drawn, scene.description


@pytest.mark.parametrize("name", LESSONS)
def test_right_and_wrong_answers_look_alike_in_every_problem(name):
    for task in (one for one in LESSONS[name].tasks if isinstance(one, ProblemsTask)):
        for number in range(task.goal):
            problem = task.problem("lesson/3/0", number)
            points = [*map(name_of, problem.grid.points())]
            for working in states(problem):
                if not ((part := working.part) and part.keeps_misses):
                    continue
                tries = part.solution, *part.choices, "77", "a1-b3", *points[::4]
                right, *others = (
                    task.scene("lesson/3/0", number, Round(0, (*working.passed, answer)))
                    for answer in tries
                    if part.accepts(answer, problem.grid)
                )
                assert not right.caption.startswith("Yes")
                assert all(looks_of(one, part) == looks_of(right, part) for one in others), part


def right_scene(task, number=0):
    return studies_of(task, [None], number)[0].scene


@pytest.mark.parametrize(
    ("task", "words"),
    [
        (MeasureTask(), r"^How many tiles does the square cover\? \d+$"),
        (ClaimTask(), r"^Which step leaves the other thread stuck\?$"),
        (MistakeTask(), r"^1\) .*\n2\) .*\n3\) .*\n.* goes wrong first\? Line \d$"),
        (GapsTask(), r"has \d+ tiles"),
        (RuleTask(), r"^across × across \+ up × up: Did your rule pass the test\? Yes$"),
    ],
)
def test_right_work_is_shown_at_the_question_that_the_class_will_discuss(task, words):
    assert re.search(words, right_scene(task).caption)


def test_the_dashed_step_is_drawn_whenever_a_caption_speaks_of_it():
    for working in states(ClaimTask().problem("seed", 0)):
        scene = ClaimTask().scene("seed", 0, Round(0, working.passed))
        assert ("dashed" in scene.caption) == ('class="wise"' in draw(scene.figure.shapes))
