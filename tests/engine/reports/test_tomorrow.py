"""Who is ready, what a follow-up asks and shows, the smallest examples, and answers from paper."""

import json
from dataclasses import replace
from itertools import combinations_with_replacement, pairwise, product
from operator import eq

import pytest

from dothall.core.grid import Grid, legs, squared_length
from dothall.core.pausable import finish
from dothall.importing.pasted_codes import NamedCode
from dothall.lessons.built_in import LESSONS, LISTED_LESSONS
from dothall.lessons.follow_ups import FOLLOW_UPS
from dothall.lessons.lesson import Lesson
from dothall.lessons.marking import mark_work
from dothall.lessons.reading import read_lesson
from dothall.questions.attempts import Attempt, read_steps, write_steps
from dothall.questions.marking import HABITS, mark
from dothall.reports.examples import EXAMPLES
from dothall.reports.markbook import with_codes
from dothall.reports.paper import PAPER_PUPILS, PaperSheet
from dothall.reports.summary import SKILLS, combined, summarise
from dothall.reports.tomorrow import NextStep, Piece, closing_score, next_step
from dothall.tasks.kinds.ticket import TicketTask
from dothall.tasks.one_try import ANOTHER, BLANK
from dothall.work import SHARED, TaskWork
from tests.support import simulated_pupils as by_rule
from tests.support.paper_answers import copied, written_on
from tests.support.paths import SAVES
from tests.support.planted_mistakes import SKILLS_OF, outcomes
from tests.support.simulated_pupils import Simulated

LONGER, DAY_1, DAY_2, DAY_4 = (LESSONS[n] for n in ("longer", "slant-1", "slant-2", "slant-4"))
CHECKED = [lesson for lesson in LESSONS.values() if lesson.closing_check]
ASSESSED = [lesson for lesson in CHECKED if lesson.closing_check.is_assessed]
every_mistake = pytest.mark.parametrize("mistake", SKILLS_OF)


def piece(lesson, day, mistake=None, seed=1):
    return Piece(lesson, (day, 0), Simulated(seed, mistake, slips=0).summary(lesson))


def planned(lesson, *pieces):
    own = [one.summary for one in pieces if lesson in (None, one.lesson)]
    return next_step(lesson, combined(own), pieces)


def entered(sheet):
    code = NamedCode("", sheet.code(PAPER_PUPILS.start))
    (entry,) = finish(with_codes(sheet.lesson, [], [code]))
    return entry


# The three lines


@pytest.mark.slow
@every_mistake
def test_no_pupil_is_ready_after_work_that_could_catch_their_mistake(mistake):
    """`./run bench mistakes` does this with hundreds."""
    found = outcomes(mistake, range(12)).values()
    assert sum(one.ready for one in found) == 0
    assert sum(one.grouped for one in found) >= 0.8 * sum(one.trapped for one in found) > 0


@pytest.mark.parametrize("lesson", CHECKED, ids=lambda lesson: lesson.name)
def test_a_pupil_who_makes_no_mistake_is_ready_and_one_with_no_work_is_not(lesson):
    assert planned(lesson, piece(lesson, 1)).ready
    assert next_step(lesson, None, ()) == next_step(lesson, combined([]), ()) == NextStep()


def test_the_first_check_holds_nobody_back():
    sheet = PaperSheet(DAY_1, 2, (BLANK,) * 6)
    assert next_step(DAY_1, entered(sheet).summary, ()) == NextStep(ready=True)


def test_a_weak_pupil_with_no_named_mistake_needs_their_weakest_skill():
    right = copied(DAY_2, "A", written_on(DAY_2, "A"))
    sheet = right.with_answer(2, ANOTHER).with_answer(3, BLANK)
    assert next_step(DAY_2, entered(sheet).summary, ()).needs == ("area",)


def test_a_check_that_could_still_go_either_way_is_too_little_to_tell():
    begun = copied(DAY_2, "A", written_on(DAY_2, "A"))
    summary = entered(begun._replace(answers=begun.answers[:3])).summary
    assert next_step(DAY_2, summary, ()) == NextStep()


@pytest.mark.parametrize(("own", "partners"), [("doubled", None), (None, "doubled")])
def test_a_partners_answers_neither_hide_a_mistake_nor_pass_for_one(own, partners):
    *shared, _ = Simulated(2, partners, slips=0).work(LONGER)
    work = [one._replace(source=SHARED, seed=2) for one in shared]
    work.append(Simulated(1, own, slips=0).work(LONGER)[-1])
    step = next_step(LONGER, summarise(finish(mark_work(LONGER, 1, tuple(work)))), ())
    assert (step.ready, step.needs) == ((False, (own,)) if own else (True, ()))


# Follow-ups


def test_every_mistake_and_every_taught_skill_has_a_follow_up_of_five_minutes():
    assert {*SKILLS_OF} == {*EXAMPLES} <= {*HABITS}
    assert {*FOLLOW_UPS} == {*SKILLS_OF, *SKILLS} - {"planning"}
    for idea, (lesson, _) in FOLLOW_UPS.items():
        *teaching, check = lesson.tasks
        assert (lesson.minutes, check) == (5, lesson.closing_check)
        assert read_lesson(f"again-{idea}") == lesson not in LISTED_LESSONS
        assert read_lesson(lesson._replace(name="").code).tasks == lesson.tasks
        assert all(task.words for task in teaching)


@every_mistake
def test_every_question_of_a_follow_ups_check_is_a_different_trap(mistake):
    for seed in range(40):
        blanks = PaperSheet(FOLLOW_UPS[mistake].lesson, seed).blanks
        markers = [blank.marker(blank.question) for blank in blanks]
        assert all(mistake in marker.possible_mistakes() for marker in markers)
        cases = {str(sorted(sorted(legs(*step)) for step in one.steps)) for one in markers}
        assert len(cases) == len(markers) >= 4


@every_mistake
def test_a_follow_up_tells_a_mistake_that_has_gone_from_one_that_has_not(mistake):
    lesson = FOLLOW_UPS[mistake].lesson

    def passes(planted):
        summaries = (Simulated(seed, planted).summary(lesson) for seed in range(40))
        return sum(closing_score(lesson, one).passed for one in summaries)

    assert (passes(mistake), passes(None) >= 32) == (0, True)


@pytest.mark.parametrize("report", [LONGER, None], ids=["the lesson", "the year"])
def test_a_pupil_moves_on_only_once_their_mistake_has_gone(report):
    again, taught = LESSONS["again-doubled"], piece(LONGER, 1, "doubled")
    waiting, failed = Piece(again, (2, 0), combined([])), piece(again, 2, "doubled")
    assert planned(report, taught) == (False, ("doubled",), {})
    assert planned(report, taught, waiting) == (False, ("doubled",), {"doubled": "not-done"})
    assert planned(report, taught, failed) == (False, ("doubled",), {"doubled": "still-there"})
    assert planned(report, taught, failed, piece(again, 3)) == (True, (), {"doubled": "passed"})


@pytest.mark.parametrize("report", [DAY_4, None], ids=["the lesson", "the year"])
def test_a_follow_up_does_not_excuse_a_mistake_that_comes_back(report):
    pieces = piece(LESSONS["again-doubled"], 2), piece(DAY_4, 3, "doubled")
    assert planned(report, *pieces) == (False, ("doubled",), {})


def test_a_pupil_with_two_mistakes_goes_from_one_group_to_the_other():
    pieces = piece(DAY_2, 1, "rhombus"), piece(LONGER, 2, "doubled")
    first, second = planned(None, *pieces).needs
    assert planned(None, *pieces, piece(FOLLOW_UPS[first].lesson, 3)).needs == (second,)


@pytest.mark.parametrize("report", [DAY_2, None], ids=["the lesson", "the year"])
@pytest.mark.parametrize(("drawn", "needs"), [(2, {"rhombus", "area"}), (0, {"building", "area"})])
def test_a_follow_up_does_not_excuse_another_skill_that_was_never_right(report, drawn, needs):
    sheet = copied(DAY_2, "A", written_on(DAY_2, "A", "rhombus"))
    sheet = sheet._replace(answers=(*sheet.answers[:drawn], *[BLANK] * (4 - drawn)))
    taught = Piece(DAY_2, (1, 0), entered(sheet).summary)
    passed = {idea: piece(FOLLOW_UPS[idea].lesson, 2) for idea in needs}
    for idea, one in passed.items():
        assert planned(report, taught, one)[:2] == (False, (*needs - {idea},))
    assert planned(report, taught, *passed.values()).ready


def test_a_follow_up_does_not_stand_in_for_the_rest_of_a_check():
    sheet = copied(DAY_2, "A", written_on(DAY_2, "A", "rhombus"))
    begun = Piece(DAY_2, (1, 0), entered(sheet._replace(answers=sheet.answers[:2])).summary)
    step = planned(DAY_2, begun, piece(LESSONS["again-rhombus"], 2))
    assert step == (False, (), {"rhombus": "passed"})


def test_lessons_with_too_little_work_do_not_add_up_to_a_year_that_is_ready():
    def unchecked(day):
        lesson = LESSONS[f"slant-{day}"]
        work = (*Simulated(1, slips=0).work(lesson)[:-1], TaskWork())
        return Piece(lesson, (day, 0), summarise(finish(mark_work(lesson, 1, work))))

    days = [*map(unchecked, range(1, 6))]
    assert planned(None, *days) == NextStep()
    assert planned(None, *days, piece(LONGER, 6)).ready


@pytest.mark.parametrize("idea", ["rhombus", "building"])
def test_a_follow_up_on_building_practises_where_a_rhombus_can_be_drawn(idea):
    lesson = FOLLOW_UPS[idea].lesson
    summary = piece(lesson, 1, "rhombus").summary
    assert summary["made"]["building/rhombus"] == summary["tried"]["building"]


@pytest.mark.parametrize("idea", ["box-given", "triangle-whole", "area"])
def test_a_second_follow_up_on_area_cannot_be_passed_from_memory(idea):
    sheets = (PaperSheet(FOLLOW_UPS[idea].lesson, seed) for seed in range(41))
    keys = [[next(iter(blank.usual_answers())) for blank in one.blanks] for one in sheets]
    assert sum(sum(map(eq, *pair)) >= 3 for pair in pairwise(keys)) <= 2


def test_version_1_of_work_on_each_follow_up_and_from_paper_is_marked_as_it_was():
    saved = json.loads((SAVES / "follow-ups-1.json").read_text("utf-8"))
    assert {lesson.name for lesson, _ in FOLLOW_UPS.values()} <= {name for name, _, _ in saved}
    for name, code, summary in saved:
        (entry,) = finish(with_codes(LESSONS[name], [], [NamedCode("", code)]))
        assert entry.summary == summary


# Examples


def answers_by_rule(mistake, forms):
    """Return what a pupil with a mistake answers to each kind of question on some steps."""
    if forms[1:]:
        steps = [((0, 0), form) for form in forms]
        return [("longer", write_steps(*steps), by_rule.choice_for("longer", None, steps, mistake))]
    ((across, up),) = forms
    step = (4, 4), (4 + across, 4 + up)
    written, half = write_steps(step), by_rule.in_halves(by_rule.triangle_for(step, mistake))
    return [
        *((n, written, str(by_rule.number_for(n, step, mistake))) for n in ("across", "up", "sum")),
        ("corners", written, by_rule.corners_for(Grid(12, 12), step, mistake)),
        ("triangle", f"{written} box", half),
        ("area", f"{written} box", str(by_rule.tiles_for(step, "box", mistake))),
    ]


@every_mistake
def test_no_smaller_slanted_steps_show_a_mistake_than_its_example(mistake):
    forms = [*product(range(1, 4), repeat=2)]
    cases = [*((form,) for form in forms), *combinations_with_replacement(forms, 2)]
    sizes = [
        sum(across**2 + up**2 for across, up in case)
        for case in cases
        for attempt in answers_by_rule(mistake, case)
        if mark(Attempt(*attempt)).mistake == mistake
    ]
    steps = read_steps(EXAMPLES[mistake].question.partition(" ")[0])
    assert mark(EXAMPLES[mistake]).mistake == mistake
    assert sum(squared_length(*step) for step in steps) == min(sizes) < 4**2


# Paper


@pytest.mark.parametrize("lesson", ASSESSED, ids=lambda lesson: lesson.name)
def test_paper_gets_the_marks_that_the_same_answers_get_on_a_tablet(lesson):
    for mistake, letter in zip([*SKILLS_OF, None], lesson.sheet_letters * 5, strict=False):
        written = written_on(lesson, letter, mistake, slips=0.2)
        sheet = copied(lesson, letter, written)
        assert [blank.question for blank in sheet.blanks] == [a.question for a, _ in written]
        marks = [
            one.marked(given).mark for one, given in zip(sheet.blanks, sheet.answers, strict=True)
        ]
        assert marks == [mark for _, mark in written]
        assert PaperSheet.read(lesson, entered(sheet).code) == sheet


@every_mistake
def test_a_closing_check_on_paper_is_enough_to_find_the_group(mistake):
    lesson = {"building": DAY_2, "area": DAY_2}.get(SKILLS_OF[mistake][0], LONGER)
    lesson = LESSONS["slant-5"] if mistake == "longest-leg" else lesson
    summary = entered(copied(lesson, "B", written_on(lesson, "B", mistake))).summary
    # A pupil who cuts a square into whole rectangles also gives the box's area.
    alike = {mistake, "box-given" if mistake == "triangle-whole" else mistake}
    assert next_step(lesson, summary, ()).needs[0] in alike


def test_a_sheet_asks_only_for_the_tiles_where_a_tablet_asks_for_the_legs_too():
    lesson = Lesson("", (replace(TicketTask(), level=3),))
    assert [len(one) for one in PaperSheet(lesson, 2).questions] == [2, 1, 1, 1, 1, 1]


@pytest.mark.parametrize("answer", ["a1-z9", "7", "same"])
def test_a_code_with_an_answer_that_no_sheet_could_have_is_damaged(answer):
    assert entered(PaperSheet(DAY_2, 2, (answer,))).trouble == "damaged"
