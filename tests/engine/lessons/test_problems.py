"""The problems about tilted squares are checked here against counts made in other ways."""

import re
from fractions import Fraction
from itertools import combinations, pairwise, product
from math import gcd, hypot
from operator import eq

import pytest

from dothall.core.chance import Chance
from dothall.core.grid import Grid, name_of, point_named, squared_length, write_move
from dothall.core.pictures.shapes import DrawOptions, Group, Label, Polygon
from dothall.core.pictures.svg import draw
from dothall.lessons.lesson import task_seed
from dothall.lessons.merging import merged
from dothall.lessons.unit import UNIT
from dothall.problems.area import BOX, CUT, Measuring
from dothall.problems.building import Building
from dothall.problems.claims import GAMES_SO_FAR, Defending
from dothall.problems.gaps import NONE, Seeking
from dothall.problems.problem import Working, worked
from dothall.problems.proof import Proving
from dothall.problems.rule import RULES, TRUE_RULE, RuleTesting
from dothall.problems.spotting import PLANTED, Spotting, lines_of
from dothall.problems.table import CELLS
from dothall.problems.talks import TALKS
from dothall.problems.tilted import Tilted
from dothall.problems.using import Garden, Totalling, leg_squares
from dothall.questions.quiz import Quiz
from dothall.questions.quiz_picture import draw_quiz
from dothall.reports.rating import mostly_right
from dothall.tasks.kinds.area import AreaTask
from dothall.tasks.kinds.check import CheckTask
from dothall.tasks.kinds.measure import MeasureTask
from dothall.tasks.problems import ProblemsTask
from dothall.tasks.registry import TASK_KINDS
from dothall.work import TaskWork

TASKS = {
    *(task for day in UNIT.days for lesson in day for task in lesson.tasks),
    *(kind() for kind in TASK_KINDS.values()),
}
TASKS = sorted((task for task in TASKS if isinstance(task, ProblemsTask)), key=repr)


def problems(seeds):
    """Every problem that the unit or a default task deals, easier and harder too."""
    versions = {task.shifted(shift) for task in TASKS for shift in (-1, 0, 1)}
    return {
        version.problem(f"lesson/{seed}/0", number)
        for version, seed in product(versions, range(seeds))
        for number in range(version.most_rounds)
    }


def states(problem):
    working = Working(problem)
    while working.part:
        yield working
        working, _ = working.given(working.part.solution)
        assert not working.wrong
    yield working


def sides_of(corners):
    return list(zip(corners, (*corners[1:], corners[0]), strict=True))


def turns(corners, x, y):
    return [(x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) for (x0, y0), (x1, y1) in sides_of(corners)]


def is_inside(corners, x, y):
    return min(turns(corners, x, y)) > 0 or max(turns(corners, x, y)) < 0


def area_by_pick(corners):
    """Count the pillars inside a convex shape and on its edge, and use Pick's theorem."""
    inside = sum(is_inside(corners, x, y) for x, y in product(range(16), repeat=2))
    edge = sum(gcd(x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in sides_of(corners))
    return inside + Fraction(edge, 2) - 1


def is_a_square(corners):
    lengths = sorted(squared_length(*pair) for pair in combinations(corners, 2))
    return lengths[0] > 0 and lengths == [lengths[0]] * 4 + [2 * lengths[0]] * 2


def number(typed):
    return int(typed.rstrip("h") or 0) + Fraction(typed.endswith("h"), 2)


def test_every_square_that_is_dealt_is_a_square_in_its_hall_with_the_tiles_that_are_counted():
    dealt = [one for problem in problems(24) for one in getattr(problem, "tests", [problem])]
    squares = {(one.square, one.grid) for one in dealt if hasattr(one, "square")}
    assert len(squares) > 70
    for square, grid in squares:
        assert is_a_square(square.corners)
        assert all(map(grid.holds, square.corners))
        assert area_by_pick(square.corners) == square.tiles


@pytest.mark.parametrize("way", [CUT, BOX])
def test_each_number_in_the_working_is_the_area_of_its_piece(way):
    for across, up in product(range(1, 6), repeat=2):
        problem = Measuring.of(across, up, way)
        *asked, done = states(problem)
        typed = [number(one.part.solution) for one in asked if one.part.is_typed]
        corners, triangles = problem.square.corners, problem.square.triangles(way == CUT)
        assert {name_of(corner) for _, corner, _ in triangles} <= {*done.passed}
        (triangle,), whole = {*map(area_by_pick, triangles)}, area_by_pick(corners)
        for one in triangles:
            assert is_inside(corners, *(Fraction(sum(at), 3) for at in zip(*one, strict=True))) == (
                way == CUT
            )
        if way == BOX:
            assert typed == [whole + 4 * triangle, triangle, whole]
        else:
            assert typed == [triangle, *filter(None, [whole - 4 * triangle]), whole]


@pytest.mark.parametrize("form", [(1, 1), (2, 1), (3, 1)])
def test_two_corners_are_right_only_if_they_make_a_square(form):
    problem = Building.deal(form, Chance(str(form)))
    (part,), step = problem.parts(()), problem.square.step
    marks = {
        pair: part.mark(write_move(*pair)) for pair in product(problem.grid.points(), repeat=2)
    }
    for pair, mark in marks.items():
        assert (mark.right or mark.mistake == "diagonal") == is_a_square((*step, *pair)), pair
        assert mark == marks[pair[::-1]]
    shown = {mark.mistake for mark in marks.values()} & {"rhombus"}
    assert shown == part.marker(part.question).possible_mistakes()


@pytest.mark.parametrize(
    ("problem", "answers", "mistake"),
    [
        (Building(Grid(6, 6), Tilted((1, 0), (3, 1))), "e4-c3", "rhombus"),
        (Building(Grid(6, 6), Tilted((1, 0), (3, 1))), "d4-b3", "leaning"),
        (Building(Grid(6, 6), Tilted((1, 1), (4, 2))), "d1-c4", "diagonal"),
        (Building(Grid(6, 6), Tilted((2, 0), (4, 1))), "c6-a5", "oblong"),
        (Measuring.of(3, 2, CUT, ready_cut=True), "6", "triangle-whole"),
        (Measuring.of(3, 2, CUT, ready_cut=True), "3 1 12", "middle-missed"),
        (Measuring.of(3, 2, BOX, ready_cut=True), "25 3 25", "box-given"),
        (Measuring.of(3, 2, BOX, ready_cut=True), "25 3 22", "one-triangle"),
    ],
)
def test_a_likely_mistake_is_named_and_has_its_own_reply(problem, answers, mistake):
    working, _ = worked(problem, answers.split())
    assert working.mistake == mistake
    assert working.reply != working.part.replies[None]


@pytest.mark.slow
def test_a_miss_gets_a_question_and_a_new_picture_before_any_answer():
    for problem in problems(1):
        for working in (one for one in states(problem) if one.part):
            part, points = working.part, [*map(name_of, problem.grid.points())]
            tries = [*part.choices, "77", *points, *map("-".join, combinations(points[:3], 2))]
            wrong = [one for one in tries if part.accepts(one, problem.grid)]
            for answer in [one for one in wrong if not part.mark(one).right][-1:]:
                missed, _ = working.given(answer)
                assert missed.reply.endswith("?"), missed.reply
                if part.marker.counts:
                    assert draw(missed.figure.shapes) != draw(working.figure.shapes) or (
                        not hasattr(problem, "square")
                    ), part
                assert missed._replace(wrong=(answer,) * part.patience).reply == part.given_away


def test_days_1_and_2_never_write_the_rule():
    for lesson in (lesson for day in UNIT.days[:2] for lesson in day):
        assert lesson.notation == "plain"
        for place, task in enumerate(lesson.tasks):
            for one in range(task.goal) if isinstance(task, ProblemsTask) else ():
                problem = task.problem(task_seed(lesson, 7, place), one)
                *asked, done = states(problem)
                words = repr([one.part[3:] for one in asked]) + draw(done.figure.shapes)
                words += "" if task.one_try else " ".join(problem.conclusion(done.passed))
                assert not re.search(r"(\d)×\1 \+ (\d)×\2|\d²|√", words)


def test_any_four_pupils_in_a_row_fill_the_table_with_different_squares():
    for first in range(1000, 1012):
        dealt = [MeasureTask().cells(f"x/{pupil}/1") for pupil in range(first, first + 4)]
        assert sorted(cell for cells in dealt for cell in cells[:4]) == sorted(CELLS)
        assert all(sorted(cells) == sorted(CELLS) for cells in dealt)


def test_every_false_rule_fits_some_of_the_table_and_fails_every_test():
    tests = [one.square.legs for one in RuleTesting.deal(Chance(1)).tests]
    assert not {*tests, *(one[::-1] for one in tests)} & {*CELLS}
    for name, rule in RULES.items():
        fits = {one for one in (*CELLS, *tests) if rule.says(*one) == one[0] ** 2 + one[1] ** 2}
        assert fits
        assert fits >= {*tests} if name == TRUE_RULE else not fits & {*tests}
        assert rule.says(5, 3) == eval(rule.worked(5, 3).replace("×", "*"))


@pytest.mark.parametrize(
    "own", ["2*a*u", "2*a*a", "2*u*u", "(a+u)**2/2", "a*a+2*u", "u*u+2*a", "a*a+a*u", "a*a+1"]
)
def test_a_false_rule_that_a_pupil_writes_on_paper_fails_the_first_test(own):
    for seed in range(10):
        a, u = RuleTesting.deal(Chance(seed)).tests[0].square.legs
        assert eval(own) != a * a + u * u


def test_a_pupil_can_try_every_rule_and_each_has_a_new_square():
    working, seen = Working(RuleTesting.deal(Chance(2))), []
    for name in sorted(RULES, key=TRUE_RULE.__eq__):
        assert name in working.part.choices
        working, _ = working.given(name)
        seen.append(working.problem.describe(working))
        for _ in range(5):
            working, _ = working.given(working.part.solution)
    assert (working.part, len({*seen})) == (None, len(RULES))


def triangles_in(shapes):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from triangles_in(shape.shapes)
        elif isinstance(shape, Polygon) and shape.style.startswith("triangle"):
            yield shape.spots


@pytest.mark.parametrize("form", [(3, 2), (4, 2), (4, 3)])
def test_the_triangles_never_overlap_and_leave_two_squares_bare(form):
    problem = Proving.of(*form)
    (left, bottom), (right, top) = problem.square.box.corners
    spots = [(x + 0.37, y + 0.21) for x, y in product(range(left, right), range(bottom, top))]
    # The fifth picture has the box twice.
    for working in (list(states(problem))[number] for number in (1, 2, 3, 5)):
        triangles = list(triangles_in(working.figure.shapes))
        covers = {spot: sum(is_inside(one, *spot) for one in triangles) for spot in spots}
        assert (len(triangles), max(covers.values())) == (4, 1)
    bare = {(int(x) + 0.5, int(y) + 0.5) for (x, y), count in covers.items() if not count}
    assert bare == {tile for square in problem.bare_squares for tile in square.tiles}
    assert len(bare) == area_by_pick(problem.square.corners)


def test_a_triangle_cannot_be_put_where_another_still_lies():
    working, _ = Working(Proving.of(3, 2)).given("same")
    assert working.given("b7-d7")[0].mistake == "in-the-way"
    # A finger may hold it anywhere, and let go a little short.
    assert len(working.given("f6-d5")[0].passed) == 2


def test_a_number_has_a_step_only_if_two_squares_add_up_to_it():
    for wanted in {one.wanted for one in problems(40) if isinstance(one, Seeking)}:
        pairs = {(a, b) for a in range(9) for b in range(a + 1) if a * a + b * b == wanted}
        *_, done = states(Seeking.of(wanted))
        assert {point_named(one) for one in done.passed if one != NONE} == pairs
    assert worked(Seeking.of(25), ["e4", "d5"])[0].mistake == "twin"


@pytest.mark.parametrize("mistake", PLANTED)
def test_planted_working_first_goes_wrong_in_the_line_that_is_marked_right(mistake):
    for across, up in {one.square.legs for one in problems(12) if isinstance(one, Spotting)}:
        box, corner, tiles = (across + up) ** 2, Fraction(across * up, 2), across**2 + up**2
        true = [[across, up], [across**2, up**2], [tiles]]
        if mistake in ("box-given", "triangle-whole"):
            true = [[box], [corner], [tiles]]
        lines = [
            re.sub(r"(\d+)×\1 =", "", line) for line in lines_of(Tilted.on(across, up), mistake)
        ]
        found = [[*map(int, re.findall(r"\d+", line))] for line in lines]
        wrong = [ours != theirs[-len(ours) :] for ours, theirs in zip(true, found, strict=True)]
        assert (wrong.index(True) + 1, wrong[-1]) == (PLANTED[mistake], True)


@pytest.mark.parametrize("moves", GAMES_SO_FAR)
def test_a_claim_has_one_winning_step_and_each_doubt_fails_for_the_reason_given(moves):
    problem = Defending.of(moves)
    hall, won = problem.hall, problem.won
    assert [move for move in hall.legal_moves() if hall.play(move).over] == [won.moves[-1]]
    assert len({*problem.doubts}) == 3
    reasons = [one.part.solution for one in states(problem) if one.part and one.part.choices]
    assert reasons == [won.refusal_at(end).reason for _, end in problem.doubts]


def test_the_longest_step_wins_where_a_talk_says_so():
    (hall, _), words = TALKS["longest"].picture(True)
    head = hall.anchors[0]
    longest = max(hall.legal_moves(), key=lambda move: squared_length(head, point_named(move)))
    assert hall.play(longest).over
    assert words.endswith(f"to {longest}.")


@pytest.mark.parametrize("check", [day.lesson.closing_check for day in UNIT.days], ids=repr)
def test_no_answer_in_a_days_check_is_the_same_for_most_pupils(check):
    for number in range(check.goal):
        answers = [Working(check.problem(str(seed), number)).part.solution for seed in range(60)]
        assert max(map(answers.count, answers)) < 42, number


@pytest.mark.parametrize("check", [day.lesson.closing_check for day in UNIT.days], ids=repr)
def test_copying_a_partners_answers_seldom_passes_a_days_check(check):
    keys = [
        [Working(check.problem(str(seed), number)).part.solution for number in range(check.goal)]
        for seed in range(301)
    ]
    assert sum(mostly_right(sum(map(eq, *pair)), check.goal) for pair in pairwise(keys)) < 30


def test_a_screen_reader_is_not_told_whether_the_shape_is_a_square():
    assert "square" not in TALKS["diamond"].picture(False)[1]


def test_the_last_check_is_parallel_to_the_first_and_has_one_question_off_the_dots():
    def traps(check, seed):
        parts = (Working(check.problem(seed, one)).part for one in range(check.goal))
        markers = (part.marker(part.question, part.solution) for part in parts)
        return [(one.kind, one.possible_mistakes(), one.answer == "same") for one in markers]

    task = CheckTask(which="last")
    for seed in map(str, range(20)):
        assert traps(task, seed) == traps(CheckTask(which="first"), seed)
    figures = [Working(task.problem("seed", one)).figure for one in range(task.goal)]
    assert sum("capital" not in draw(figure.shapes) for figure in figures) == 1


@pytest.mark.parametrize("form", [(8, 5), (9, 2)])
def test_the_gardens_sketch_leans_as_its_numbers_say(form):
    (x0, y0), (x1, y1), *_ = Working(Garden.of(form)).figure.shapes[1].shapes[0].spots
    assert (y1 - y0) / (x1 - x0) == pytest.approx(form[1] / form[0])


def test_no_question_in_the_last_check_can_be_remembered_from_the_week():
    def asked(task):
        dealt = product(range(20), range(task.most_rounds))
        for problem in {task.problem(f"lesson/{seed}/0", number) for seed, number in dealt}:
            for one in getattr(problem, "tests", [problem]):
                if (part := Working(one).part).marker.kind in ("longer", "sum", "garden"):
                    yield frozenset(squared_length(*s) for s in part.marker(part.question).steps)
                elif hasattr(one, "square"):
                    yield frozenset([one.square.tiles])

    last = CheckTask(which="last")
    before = (task for day in UNIT.days for lesson in day for task in lesson.tasks)
    met = {
        one
        for task in {*before} & {*TASKS}
        if task.identifier != last.identifier
        for one in asked(task)
    }
    assert len({*asked(last)}) >= last.goal
    assert not met & {*asked(last)}


@pytest.mark.parametrize("form", [(4, 1), (1, 4), (3, 2), (5, 2), (6, 1), (7, 2)])
def test_a_legs_count_keeps_off_the_thread_whose_length_it_is_not(form):
    for seed in range(8):
        problem = Totalling.deal(form, Chance(seed))
        ((x0, y0), (x1, y1)), grid = problem.step, problem.grid
        quiz = Quiz(problem.step, ("sum",), wrong=(1,))
        for picture in leg_squares(problem.step, grid), draw_quiz(quiz, grid, (), DrawOptions()):
            for (x, y), _, size, *_ in (one for one in picture.shapes if isinstance(one, Label)):
                away = abs((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)) / hypot(*form)
                # These are half the height of a digit, and half the width of a thread.
                assert away > 0.4 * size + 0.06


@pytest.mark.parametrize(
    ("held", "sent", "kept"),
    [
        ("cut,c3,f3,f6,c6,4", "cut,f3,c3,f6,c6,2,9,17", "cut,c3,f3,f6,c6,4,2,9,17"),
        ("cut,c3", "box,g2,g7,b7,b2,25,2,17", "box,g2,g7,b7,b2,25,2,17"),
        ("cut,c3", "box,g2", "cut,c3"),
        ("cut,c3,f3,f6,c6,2,9,17", "box,g2,g7,b7,b2,25,4", "cut,c3,f3,f6,c6,2,9,17"),
    ],
)
def test_two_tablets_work_on_one_square_merges_without_losing_a_miss_or_a_finish(held, sent, kept):
    copies = (TaskWork.read(f"9;{answers}") for answers in (held, sent))
    assert str(merged(AreaTask(near_tie=True), "seed", *copies).rounds[0]) == kept


@pytest.mark.parametrize(
    "answers", ["h", "cut,z9", "cut,l12", "cut,c3,f3,f6,c6,1,1,1,1", "cut,c3-f3"]
)
def test_work_that_no_pupil_could_have_done_is_refused(answers):
    with pytest.raises(ValueError, match=r"no answer|too many"):
        worked(AreaTask(near_tie=True).problem("seed", 0), answers.split(","))
