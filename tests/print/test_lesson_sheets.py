"""The sheets of lessons: how many pages they take, what is on them, and what is kept off."""

import re
from functools import cache
from itertools import combinations, product
from math import dist

import pytest

import dothall
from dothall.core import words
from dothall.core.pausable import finish
from dothall.lessons.built_in import LESSONS, SINGLE_LESSONS
from dothall.lessons.lesson import Lesson
from dothall.lessons.notes import NOTES
from dothall.lessons.unit import UNIT
from dothall.lessons.unit_pages import ABOUT_THE_UNIT, FOR_FAMILIES, FOR_TEACHERS
from dothall.tasks.kinds.area import AreaTask
from dothall.tasks.kinds.check import CheckTask
from dothall.tasks.kinds.claim import ClaimTask
from dothall.tasks.kinds.game import GameTask
from dothall.tasks.kinds.gaps import GapsTask
from dothall.tasks.kinds.lab import LabTask
from dothall.tasks.kinds.measure import MeasureTask
from dothall.tasks.kinds.practice import PracticeTask
from dothall.tasks.kinds.proof import ProofTask
from dothall.tasks.kinds.solitaire import SolitaireTask
from dothall.tasks.kinds.square import SquareTask
from dothall.tasks.kinds.table import TableTask
from dothall.tasks.kinds.ticket import TicketTask
from dothall_print.font import width_of
from dothall_print.ink import Area, Disc, Stroke, Text
from dothall_print.order import Order
from dothall_print.paper import PAPERS
from dothall_print.sheets import make
from tests.print.test_sheets import SITE, codes_on, printed  # noqa: F401

# ruff: noqa: F811

DAYS = [day.lesson.name for day in UNIT.days]
HOMEWORK = [day.homework.name for day in UNIT.days]
IN_CLASS = [*DAYS, *(lesson.name for lesson in SINGLE_LESSONS)]


def pages_of(lesson="longer", sheet="worksheet", **options):
    asked = {"sheet": sheet, "lesson": lesson, "site": SITE, **options}
    order = Order.read(dothall.load("ariadne:5x5"), {k: str(v) for k, v in asked.items()})
    return finish(make(order)).pages


def texts_on(page):
    return [ink for ink in page if isinstance(ink, Text)]


def text_of(*pages):
    return " ".join(" ".join(ink.text for page in pages for ink in texts_on(page)).split())


def said(sentence):
    return " ".join(words.say(sentence).split())


@cache
def sides_and_key(lesson):
    first, second, *key = pages_of(lesson)
    return text_of(first), text_of(second), text_of(*key)


def assert_tidy(page, paper):
    """Check that nothing leaves the page's margins, and that no writing lies on other writing."""
    boxes = [
        Area(x, y - 0.7 * size, width_of(text, size, bold), 0.7 * size)
        for (x, y), text, size, bold in texts_on(page)
        if text
    ]
    for one, other in combinations(boxes, 2):
        across = min(one.right, other.right) - max(one.left, other.left)
        assert across < 0.1 or min(one.bottom, other.bottom) - max(one.top, other.top) < 0.1
    inside = PAPERS[paper].inside
    assert max(box.right for box in boxes) < inside.right + 0.1
    for x, y in (place for ink in page if isinstance(ink, Stroke) for place in ink.places):
        assert inside.left - 0.1 < x < inside.right + 0.1
        assert y < inside.bottom + 0.1


def assert_two_sides_each(name, paper, seed):
    copies = 4 if LESSONS[name].pools_squares else 2
    pages = pages_of(name, paper=paper, seed=seed, pages=copies)
    fronts = [n for n, page in enumerate(pages) if said("Name:") in text_of(page)]
    assert fronts == [*range(0, 2 * copies, 2)]
    assert words.say("key") in texts_on(pages[2 * copies])[0].text
    for page in pages:
        assert_tidy(page, paper)
    if name in HOMEWORK:
        assert all(said("Room to work") in text_of(pages[n + 1]) for n in fronts)
        assert said("Due:") in text_of(pages[0])


@pytest.mark.slow
@pytest.mark.parametrize("name", LESSONS)
def test_each_copy_is_one_leaf_and_the_key_starts_another(name):
    for seed, (paper, language) in enumerate(product(PAPERS, words.LANGUAGES)):
        words.use_language(language)
        assert_two_sides_each(name, paper, seed)


DRAWN_ON = (
    SquareTask(), AreaTask(), MeasureTask(), GapsTask(), ClaimTask(), LabTask(), GameTask(),
    SolitaireTask(), TableTask(), PracticeTask(topic="beat"), CheckTask(which="squares"),
)  # fmt: skip


@pytest.mark.parametrize("task", DRAWN_ON, ids=lambda task: task.identifier)
def test_dots_that_are_drawn_on_are_8_mm_apart_even_on_a_crowded_sheet(task):
    page, *_ = pages_of(Lesson("Crowded", (task,) * 5).code, paper="letter")
    dots = {
        tuple(round(n, 2) for n in ink.centre)
        for ink in page
        if isinstance(ink, Disc) and not ink.rim
    }
    rows = [[x for x, own in dots if own == y] for y in {y for _, y in dots}]
    gaps = [abs(a - b) for row in rows for a, b in combinations(row, 2)]
    assert min(gap for gap in gaps if gap > 0.05) == pytest.approx(8, abs=0.02)


def closed_shapes(page, corners):
    strokes = (ink.places for ink in page if isinstance(ink, Stroke))
    return [one for one in strokes if len(one) == corners + 1 and one[0] == one[-1]]


def test_the_proofs_empty_box_has_8_mm_for_each_tile():
    task, lesson = ProofTask(), Lesson("Proof", (ProofTask(),))
    page, _, key = pages_of(lesson.code)
    (box,) = closed_shapes(page, 4)
    across, up = map(int, re.search(r"(\d)×\d \+ (\d)×", text_of(key)).groups())
    assert dist(*box[:2]) == pytest.approx(8 * (across + up))
    assert task.title not in text_of(page)


def test_the_near_tie_is_large_enough_to_try_a_ruler_on():
    strokes = (ink for page in pages_of("slant-1", paper="letter")[:2] for ink in page)
    lines = [ink.places for ink in strokes if isinstance(ink, Stroke) and len(ink.places) == 2]
    assert {17, 18} <= {round(dist(*line) ** 2 / 64, 6) for line in lines}


@pytest.mark.parametrize("name", ["slant-1", "slant-1-home", "slant-2", "slant-2-home", "slant-3"])
def test_no_sheet_has_the_rule_before_pupils_have_found_it(name):
    assert not re.search(r"×|\+|\d²|√", " ".join(sides_and_key(name)[:2]))


def test_day_2_leaves_the_near_ties_tiles_to_its_key():
    *sides, key = sides_and_key("slant-2")
    assert not re.search("17|18", " ".join(sides))
    assert ("25 − (4×2) = 17" in key, "36 − (4×4½) = 18" in key) == (True, True)


def test_four_versions_of_day_3_fill_the_table_and_their_key_matches_the_squares_drawn():
    pages = pages_of("slant-3", pages=4)
    key, found = text_of(*pages[8:]), set()
    for front in pages[:8:2]:
        own = [(int(a), int(u)) for a, u in re.findall(r"(\d) across, (\d) up", text_of(front))]
        squares = (
            one
            for one in closed_shapes(front, 4)
            if dist(*one[:2]) == pytest.approx(dist(*one[1:3]))
        )
        drawn = {round(dist(*one[:2]) ** 2 / 64, 6) for one in squares}
        for across, up in own:
            assert (tiles := across**2 + up**2) in drawn
            assert re.search(rf"{across} across, {up} up: ([^.]* = )?{tiles}\.", key)
        found |= {*own}
    assert len(found) == 16


@pytest.mark.slow
@pytest.mark.parametrize("last", [CheckTask(), TicketTask(level=3)], ids=["check", "ticket"])
@pytest.mark.parametrize("before", range(4))
def test_a_long_lesson_runs_on_but_never_splits_a_check(last, before):
    longest = PracticeTask(topic="beat", level=3, amount=12), MeasureTask(amount=7)
    tasks = *longest, *[AreaTask(amount=3)] * before, last
    pages = pages_of(Lesson("Long", tasks).code, paper="letter", title="Long " * 23)
    heading = f"{len(tasks)}. {last.title}"
    (whole,) = (text for text in map(text_of, pages) if heading in text and "key" not in text)
    assert {*"abcdef"} <= {
        *re.findall(r"\b([a-f])\) (?:[A-Z][a-z]+:|Long|One)", whole.partition(heading)[2])
    }
    assert next(n for n, page in enumerate(pages) if "key" in text_of(page)) % 2 == 0
    for page in pages:
        assert_tidy(page, "letter")


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("day", UNIT.days, ids=DAYS)
def test_a_days_notes_are_two_pages_that_leave_nothing_out(day, paper):
    pages, notes = pages_of(day.lesson.name, "lesson", paper=paper), NOTES[day.lesson.name]
    steps = ((one.do, one.expect, one.phase) for one in notes.steps)
    parts = (part for each in (*notes.before, *steps, *notes.after) for part in each)
    wanted = *parts, notes.goal, notes.standards, NOTES[day.homework.name].goal
    assert [one for one in wanted if one not in text_of(*pages)] == []
    assert len(pages) == 2
    for page in pages:
        assert_tidy(page, paper)
        assert min(ink.size for ink in texts_on(page)[1:-2]) >= 3.4


@pytest.mark.parametrize("paper", PAPERS)
def test_the_unit_and_the_families_have_one_page_each(paper):
    ((unit,), (family,)) = (pages_of(sheet=sheet, paper=paper) for sheet in ("unit", "family"))
    goals = (NOTES[lesson.name].goal for day in UNIT.days for lesson in day)
    for page, wanted in (
        (unit, (ABOUT_THE_UNIT, *goals, *(one.text for one in FOR_TEACHERS))),
        (family, [one.text for one in FOR_FAMILIES]),
    ):
        assert [one for one in wanted if one not in text_of(page)] == []
        assert_tidy(page, paper)
    assert not re.search(r"×|\+|²|√|Pythagoras", text_of(family))
    assert text_of(family).count("Winner:") >= 4


def test_the_families_code_opens_a_game_with_no_formula(printed):
    (image,) = printed("ariadne:5x5", "--sheet", "family", "--site", SITE).images()
    assert codes_on(image) == [f"{SITE}?notation=plain#ariadne:5x5"]


def test_a_game_for_two_keeps_its_instruction_on_paper():
    assert "Show them how to settle a near tie." in sides_and_key("slant-5-home")[0]
