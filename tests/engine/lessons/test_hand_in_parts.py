"""A hand-in code in several of a platform's answers, and Moodle's export of them."""

import csv

import pytest

from dothall.core.errors import BadCode
from dothall.core.pausable import finish
from dothall.lessons.built_in import LESSONS
from dothall.lessons.hand_in import HandIn
from dothall.lessons.hand_in_parts import parts_of, rejoined
from dothall.lessons.marking import mark_work
from dothall.work import read_work
from tests.support.paths import SAVES


def code_of(length, letters="ABCDEFG"):
    return f"DOT1-{(letters * length)[: length - 9]}-END"


@pytest.mark.parametrize("length", [20, 254, 255, 478, 479, 1000, 4095])
def test_parts_fit_an_answer_and_join_again_among_other_cells(length):
    parts = parts_of(code_of(length))
    assert max(map(len, parts)) <= 254
    between = [cell for part in parts for cell in ("hand-in", part, "")]
    joined = rejoined([" Ana ", "1/2", *between])
    assert joined[:4] == [" Ana ", "1/2", "hand-in", code_of(length)]
    assert joined[4:] == ["", *["hand-in", "", ""] * (len(parts) - 1)]


@pytest.mark.parametrize("length", [100, 300, 600])
def test_what_an_earlier_longer_code_left_is_dropped(length):
    parts, earlier = parts_of(code_of(length)), parts_of(code_of(1200, "XYZ"))
    row = rejoined([*parts, *earlier[len(parts) :]])
    assert row == [code_of(length), *[""] * (len(earlier) - 1)]


def test_a_code_that_lacks_a_part_is_cut_short_there():
    work = ";".join(str(7**n) for n in range(60))
    first, _, *rest = parts_of(HandIn("0", 1, False, work).code)
    code, *others = rejoined([first, "", *rest])
    assert (first.endswith(code), {*others}) == (True, {""})
    with pytest.raises(BadCode, match="cut short"):
        HandIn.read(code)


@pytest.mark.parametrize("name", ["moodle-export-1.txt", "moodle-export-1-all-columns.txt"])
def test_version_1_is_read_from_moodles_export(name):
    lesson, found = LESSONS["longer"], []
    for row in csv.reader((SAVES / name).read_text("utf-8").splitlines(), delimiter="\t"):
        for code in (cell.strip() for cell in rejoined(row) if cell.startswith("DOT")):
            handed = HandIn.read(code)
            marks = finish(mark_work(lesson, handed.pupil, read_work(handed.work, 7)))
            found.append((row[0], sum(task.done for task in marks), len(code) > 255))
    assert found == [
        ("Ana López", 7, True),
        ("Ben Ross", 7, True),
        ("Ben Ross", 2, False),
        ("Eva Kim", 1, False),
    ]
