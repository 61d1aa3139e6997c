"""A pupil's puzzle is checked like any answer, and is offered only once they have solved it."""

import json
import re
from collections import defaultdict
from itertools import combinations, permutations, product

import pytest

from dothall.core.chance import Chance
from dothall.core.grid import move_points, name_of, point_named
from dothall.core.pausable import finish
from dothall.lessons.marking import mark_task
from dothall.lessons.merging import merged
from dothall.lessons.notes import NOTES
from dothall.lessons.showing import Drawing, study
from dothall.lessons.unit import UNIT
from dothall.problems.problem import Working
from dothall.reports.summary import combined, summarise
from dothall.tasks.kinds.make import MOST_DRAFTS, MakeTask
from dothall.tasks.puzzle_forms import FORMS
from dothall.tasks.registry import read_task
from dothall.tasks.scenes import Offering
from dothall.work import LONGEST_TASK, Round, TaskWork
from tests.engine.lessons.test_problems import area_by_pick, is_a_square, states
from tests.support.paths import SAVES
from tests.support.simulated_pupils import PLANTED, PLANTED_IN_SQUARES, Simulated

PAIR = MakeTask(puzzle="pair")
#: A is the longer in the first pair, and B in the other two.
FIRST, SECOND, THIRD = (
    FORMS["pair"].code_of(move_points(one)) for one in ("b2-f2-c5-f7", "b2-b6-d3-g6", "a7-f7-c1-g5")
)


def work_of(*rounds, edits=9):
    return TaskWork.read(";".join((str(edits), *rounds)))


def marks_of(task, work):
    return finish(mark_task(task, "seed", work))


@pytest.mark.parametrize(
    ("form", "pillars", "words"),
    [
        ("pair", "a1-g1-a3-c4", "fool nobody"),
        ("pair", "a1-d3-e5-g8", "same step twice"),
        ("pair", "a1-b1-a3-b4", "tiny step"),
        ("pair", "b2-f3-c4-f7", "Even a swing"),
        ("pair", "a1-f1-a3-e6", "Even a swing"),
        ("square", "a1-c1-c3-a3", "upright"),
        ("square", "a1-c2-d4-b3", "corners square"),
        ("square", "b1-f3-e5-a3", "not a square yet"),
        ("square", "a1-b2-c3-d4", "not a square yet"),
        ("win", "c3-a1-c4-b1", "No step wins"),
        ("win", "a1-b2-a2-b4-a4-d2-e5", "stuck already"),
        ("win", "e1-d2-e3-b5-c5", "Every step wins"),
    ],
)
def test_a_puzzle_that_will_not_do_is_told_why_and_is_refused_in_work(form, pillars, words):
    task, draft = MakeTask(puzzle=form), move_points(pillars)
    assert words in task.puzzle_form.fault(draft)
    code = task.puzzle_form.write(draft)
    assert not marks_of(task, work_of(f"+{code}")).done
    for number in 0, 1:
        with pytest.raises(ValueError, match="no puzzle"):
            task.mark("seed", number, Round(0, (code,)))


def test_four_corners_in_any_order_pass_only_as_a_tilted_square_whose_tiles_are_asked_for():
    form, passed = FORMS["square"], set()
    for corners in combinations(product(range(5), repeat=2), 4):
        tilted = is_a_square(corners) and len({x for x, _ in corners}) > 2
        assert (not form.fault(corners)) == tilted
        if tilted:
            (code,) = {form.code_of(order) for order in permutations(corners)}
            *_, done = states(form.puzzle(code))
            assert int(done.passed[-1]) == area_by_pick(form.strokes(corners)[0][:4])
            passed.add(code)
    assert len(passed) == 6


@pytest.mark.parametrize("seed", range(20))
def test_a_position_is_solved_by_just_the_steps_that_end_its_game(seed):
    task, lesson = MakeTask(puzzle="win"), UNIT.days[4].lesson
    own, _ = Simulated(seed).work(lesson._replace(tasks=(task,)))[0].rounds
    code = next(one for one in own.answers if one[0] != "+")
    problem = task.puzzle_form.puzzle(code)
    part, moves = Working(problem).part, problem.hall.legal_moves()
    right = {one for one in map(name_of, problem.grid.points()) if part.mark(one).right}
    assert set() < right == {one for one in moves if problem.hall.play(one).over} < {*moves}


@pytest.mark.parametrize("form", FORMS)
def test_the_ready_made_puzzles_pass_and_the_longest_work_can_be_read(form):
    task = MakeTask(puzzle=form)
    for code in task.puzzle_form.ready_made:
        *asked, _ = states(task.puzzle_form.puzzle(code))
        longest = task.puzzle_form.most + 1 + len(asked) * len("999h,") * 4
        assert task.most_rounds * longest + MOST_DRAFTS * 17 < LONGEST_TASK
    assert task.puzzle_form.most < 16


@pytest.mark.parametrize(
    "rounds",
    [
        ["+aa"],
        ["+abcde"],
        ["+a=b"],
        [",".join(["+a"] * (MOST_DRAFTS + 1))],
        [f"{FIRST},C"],
        [f"{FIRST},A,A"],
        [f"{FIRST},+a"],
        [f"{FIRST[1::-1]}{FIRST[2:]}"],
        ["+a", f"{SECOND},B"],
        [f"{FIRST},A", f"+a,{SECOND}"],
        [f"{FIRST},A", f"{SECOND},B", f"{SECOND},B"],
        [f"{FIRST},A", f"{FIRST},A"],
    ],
)
def test_work_that_no_pupil_could_have_done_is_refused(rounds):
    with pytest.raises(ValueError, match=r"\w"):
        marks_of(PAIR, work_of(*rounds))


def test_a_puzzle_is_offered_once_its_maker_has_solved_it_and_counts_towards_no_skill():
    for unsolved in (), ("+a",), (FIRST,), (f"{FIRST},B",):
        assert PAIR.for_gallery("seed", work_of(*unsolved)) == Offering()
        assert not marks_of(PAIR, work_of(*unsolved)).done
    work = work_of(f"+a,+,{FIRST},B,A", f"{SECOND},A", f"{THIRD},B")
    assert PAIR.for_gallery("seed", work) == Offering(FIRST, {SECOND: False, THIRD: True})
    marks = marks_of(PAIR, work)
    assert (marks.finished, marks.rounds[0].marked[0].mark.mistake) == (1, "added")
    assert summarise([marks]) == combined([]) | {"done": 1}


def test_the_teacher_sees_a_draft_as_it_grows_and_then_the_puzzle_without_its_answer():
    drawing = PAIR.scene("seed", 0, Round(0, ("+a", "+ad", "+adq")))
    assert drawing.strokes == [((0, 0), (3, 0)), ((0, 2),)]
    made, solved = (PAIR.scene("seed", 0, Round(0, one)) for one in ((FIRST,), (FIRST, "A")))
    assert (made, made.code) == (solved, "lab:1:b2-f2,c5-f7")


@pytest.mark.parametrize(
    ("held", "sent", "kept"),
    [
        (["+a,+ab"], [f"+c,{FIRST},A"], [f"+c,{FIRST},A"]),
        ([f"+c,{FIRST}"], ["+a,+ab"], [f"+c,{FIRST}"]),
        ([f"{FIRST},B"], [f"+a,{FIRST},same,A"], [f"{FIRST},B,A"]),
        ([f"{FIRST},A"], [f"+a,{SECOND},A,B"], [f"{FIRST},A", f"{SECOND},A,B"]),
        (
            [f"{FIRST},A", f"{SECOND},A"],
            [f"{FIRST},A", f"{THIRD},B", f"{SECOND},B"],
            [f"{FIRST},A", f"{SECOND},A,B", f"{THIRD},B"],
        ),
    ],
)
def test_two_copies_merge_without_losing_a_puzzle_a_try_or_a_finish(held, sent, kept):
    result = merged(PAIR, "seed", work_of(*held), work_of(*sent))
    assert result.rounds == work_of(*kept).rounds
    assert merged(PAIR, "seed", result, work_of(*sent)) == result
    marks_of(PAIR, result)


def test_the_unit_has_every_form_of_puzzle():
    tasks = [task for day in UNIT.days for lesson in day for task in lesson.tasks]
    assert [task.puzzle for task in tasks if task.has_gallery] == [*FORMS]


@pytest.mark.parametrize("day", UNIT.days, ids=lambda day: day.lesson.name)
def test_the_notes_ask_to_show_only_work_that_pupils_can_do_in_that_task(day):
    lesson, found = day.lesson, defaultdict(set)
    for seed, mistake in enumerate([*PLANTED, *PLANTED_IN_SQUARES, *[None] * 40]):
        work = Simulated(seed, mistake, slips=0.1 if mistake else 0.6).work(lesson)
        for number, note in enumerate(NOTES[lesson.name].steps):
            for place in range(len(work[number].rounds) if note.show_first else 0):
                drawing = Drawing.of(lesson, number, seed, work[number], place)
                found[number] |= finish(study(drawing)).tags
    for number, note in enumerate(NOTES[lesson.name].steps):
        assert len(note.show_first) <= 4
        # Simulated pupils make these two mistakes only by a rare slip.
        assert {*note.show_first} - {"leaning", "middle-missed"} <= found[number], note.do


@pytest.mark.parametrize("saved", json.loads((SAVES / "made-1.json").read_text("utf-8")))
def test_version_1_of_work_on_making_and_explaining_is_marked_as_it_was(saved):
    task, work = read_task(**saved["task"]), TaskWork.read(saved["work"])
    marks, scene = marks_of(task, work), task.scene("seed", 0, work.rounds[0])
    assert (marks.done, [one.misses for one in marks.rounds]) == (True, saved["misses"])
    assert (scene.caption or scene.description) == saved["shown"]
    assert [*task.for_gallery("seed", work)] == saved["offering"]


def test_the_advice_at_a_dead_end_leads_to_a_puzzle_or_to_a_fresh_start():
    form, solved = FORMS["win"], 0
    for chance in map(Chance, range(60)):
        draft = ()
        while free := [at for at in form.grid.points() if not form.objection(draft, at, "times")]:
            draft += (chance.pick(free),)
        advice = form.fault(draft)
        draft = draft[: -int(re.search(r"Undo (\d+)", advice)[1])]
        draft += tuple(map(point_named, re.findall(r"tap (\w\d)", advice)))
        if "Check it" in advice:
            solved += 1
            assert form.puzzle(form.code_of(draft))
        else:
            assert len(draft) == 2
    assert solved > 30
