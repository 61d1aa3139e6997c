"""The report on the unit: its skills, its examples, its growth, and marks that a release kept."""

import csv
import io
import json
import re

import pytest

from dothall.core.pausable import finish
from dothall.lessons.built_in import LESSONS, LISTED_LESSONS
from dothall.lessons.marking import mark_work
from dothall.reports.summary import is_outdated
from dothall_page.features.lesson_player.scorm_values import task_results
from dothall_page.features.reports.class_marks import controlled_classes
from dothall_page.features.reports.markbooks import Markbooks
from dothall_page.features.reports.routes import WorkingExampleRoute
from tests.page.features.classes.test_class_lists import code_of
from tests.page.features.lesson_player.test_lesson_from_a_link import rows_of
from tests.page.features.reports.test_report import PUPILS, new_class, outside, taught, with_codes
from tests.support.fake_network import RoomServer
from tests.support.paths import SAVES
from tests.support.simulated_pupils import Simulated
from tests.support.tablet import Tablet

DAY_1, DAY_5 = LESSONS["slant-1"], LESSONS["slant-5"]


def report_on(name, mistake):
    code = Simulated(1, mistake, slips=0).code(LESSONS[name])
    report = Tablet(f"?screen=report&lesson={name}").press("Add or mend")
    return report.type(f"Zelda\t{code}").press("Mark them").wait()


def spreadsheet(report):
    content = report.press("CSV").downloads.files[-1][1].decode("utf-8-sig")
    return [*csv.DictReader(io.StringIO(content))]


def growth_of(report):
    """By the name on each row."""
    cells = [one.text for one in report.find() if one.attributes.get("class") == "growth"]
    return dict(zip((row.split(" Tasks")[0] for row in rows_of(report)), cells, strict=True))


def score(seed, lesson):
    (check,) = Simulated(seed).summary(lesson)["checks"].values()
    return check[0]


def test_a_report_has_only_the_skills_that_were_tried_and_its_spreadsheet_agrees():
    report = report_on("slant-2", "triangle-whole")
    assert ("Building squares" in report.text, "Comparing" in report.text) == (True, False)
    assert "5/5 secure 0/8* needs help" in rows_of(report)[0]
    (row,) = spreadsheet(report)
    area = [row[f"Area of a tilted square: {part}"] for part in ("tried", "share", "rating")]
    assert (area[0], float(area[1]), area[2][:10]) == ("8", 0, "needs help")


def test_the_attempts_show_the_working_for_an_area_on_one_card():
    attempts = report_on("slant-2", "triangle-whole").press("0/8").wait()
    cards = [
        one.text for one in attempts.find() if "card attempt" in one.attributes.get("class", "")
    ]
    assert len(cards) == 8
    assert re.search(r"one triangle.*✗ 2 \(Counts.*✓ 1.*Cut it up, \(4×1\) \+ 1 = 5 ✓ 5", cards[0])


@pytest.mark.parametrize(
    ("mistake", "said"),
    [
        ("rhombus", "is the square"),
        ("triangle-whole", "covers 1 tile"),
        ("box-given", "covers 4 tiles"),
    ],
)
def test_a_mistake_about_a_square_is_shown_without_a_name(mistake, said):
    example = report_on("slant-2", mistake).press("Show an example").reloaded()
    assert (said in example.text, "<polygon" in example.html) == (True, True)
    assert "Zelda" not in example.html + str(example.history.entries) + example.press("Back").html


@pytest.mark.parametrize(
    "parts",
    [
        ("", "", ""), ("area", "b1-d2", "9"), ("area", "b1-d2 box", "a1-a2"), ("move", "", "1"),
        ("area", "b1-d2 box", "5"), ("corners", "a1-a1", "7"), ("corners", "x", "a1-a2"),
        ("triangle", "a1-a3 cut", "0"),
    ],
)  # fmt: skip
def test_an_address_that_holds_no_mistake_leads_to_the_report(parts):
    assert Tablet("?screen=teachers").act(WorkingExampleRoute("", *parts)).screen == "report"


def test_the_table_of_squares_adds_no_column_to_the_years_spreadsheet():
    (row,) = spreadsheet(report_on("slant-3", None).press("Other lessons", "All lessons"))
    assert [*row][-1] == "note"


def test_every_lesson_can_be_chosen_for_codes():
    report = Tablet("?screen=report")
    assert all(lesson.heading in report.buttons() for lesson in LISTED_LESSONS)
    assert "Again:" not in report.text


def test_codes_show_growth_on_day_5_and_in_the_year():
    first = Tablet("?screen=report&lesson=slant-1")
    with_codes(first, ("Ana", 1), ("Ben", 2), ("Cy", 3), lesson=DAY_1)
    assert growth_of(first)["Ana"] == f"{score(1, DAY_1)}/6"
    # Ana writes more of her name, Ben has another tablet, and Dee has Cy's.
    last = first.reloaded("?screen=report&lesson=slant-5")
    with_codes(last, ("Ana L", 1), ("Ben", 4), ("Dee", 3), lesson=DAY_5)
    ana, ben = (score(1, DAY_1), score(1, DAY_5)), (score(2, DAY_1), score(4, DAY_5))
    shown = ["{}/6 → {}/6 +{}".format(*one, one[1] - one[0]) for one in (ana, ben)]
    dee = f"– → {score(3, DAY_5)}/6 no first check"
    assert [*growth_of(last).values()] == [*shown, dee]
    before, after = (ana[0] + ben[0]) / 2, (ana[1] + ben[1]) / 2
    assert f"{before:g}/6 → {after:g}/6" in last.text
    gains = [row["growth"] and float(row["growth"]) for row in spreadsheet(last)]
    assert gains == [ana[1] - ana[0], ben[1] - ben[0], "", after - before]
    year = growth_of(last.press("Other lessons", "All lessons"))
    assert [*year.values()] == [*shown, f"{score(3, DAY_1)}/6 → – no last check", dee]


def test_a_code_with_no_name_joins_the_only_name_on_its_browser():
    first = Tablet("?screen=report&lesson=slant-1")
    with_codes(first, ("", 1), ("Ben", 2), lesson=DAY_1)
    last = first.reloaded("?screen=report&lesson=slant-5")
    day_5 = growth_of(with_codes(last, ("Ana", 1), ("", 2), lesson=DAY_5))
    year = growth_of(last.press("Other lessons", "All lessons"))
    assert day_5 == year
    assert {name: bool(re.match(r"\d/6 → \d/6", cell)) for name, cell in year.items()} == {
        "Ana": True,
        "Ben": True,
    }


def test_a_code_with_no_name_takes_nothing_from_a_pupil_who_has_changed_tablets():
    first = with_codes(Tablet("?screen=report&lesson=slant-1"), ("Eve", 5), lesson=DAY_1)
    last = first.reloaded("?screen=report&lesson=slant-5")
    day_5 = growth_of(with_codes(last, ("Eve", 15), ("", 5), lesson=DAY_5))
    eve, nameless = day_5.values()
    assert eve.startswith(f"{score(5, DAY_1)}/6 → {score(15, DAY_5)}/6")
    assert nameless.endswith("no first check")
    assert growth_of(last.press("Other lessons", "All lessons")) == day_5


def test_day_5_joins_the_same_codes_as_the_year():
    report = Tablet()
    for day, name in ("slant-1", "Dan"), ("slant-3", "Finn"), ("slant-5", ""):
        report = report.reloaded(f"?screen=report&lesson={day}")
        with_codes(report, (name, 4), lesson=LESSONS[day])
    ((nameless, cell),) = growth_of(report).items()
    assert cell.endswith("no first check")
    assert growth_of(report.press("Other lessons", "All lessons"))[nameless] == cell


def test_a_lesson_made_in_another_tab_can_be_chosen_for_codes():
    report = Tablet("?screen=report&lesson=slant-1").press("Other lessons")
    other = report.another_tab("?screen=lessons").press("Longer", "Copy and change")
    other.type("Friday").press("Done")
    assert "Friday" in report.wait(1000).press("Other lessons").press("Other lessons").buttons()


def test_a_code_that_comes_again_with_a_name_takes_that_name():
    report = with_codes(Tablet("?screen=report&lesson=slant-1"), ("", 1), lesson=DAY_1)
    assert [*growth_of(with_codes(report, ("Ana", 1), lesson=DAY_1))] == ["Ana"]


def test_a_report_with_work_leads_to_the_codes_of_the_next_day():
    report = with_codes(Tablet("?screen=report&lesson=slant-1"), ("Ana", 1), lesson=DAY_1)
    report.press("Other lessons", DAY_5.heading).type(f"Ana\t{Simulated(1).code(DAY_5)}")
    assert "→" in growth_of(report.press("Mark them").wait())["Ana"]


@pytest.mark.slow
def test_a_class_shows_growth_from_live_work_and_matched_codes_alike():
    teacher = new_class(Tablet(server=RoomServer()), "Hedgehogs", PUPILS)
    taught(taught(teacher, DAY_1, members=[1, 2]), DAY_5, members=[1, 3])
    report = with_codes(outside(teacher, "&lesson=slant-5"), (PUPILS[1], 9), lesson=DAY_5)
    for shown in growth_of(report), growth_of(outside(teacher, "")):
        both = [bool(re.match(r"\d/6 → \d/6", shown[name])) for name in PUPILS]
        assert (both, shown[PUPILS[2]][0]) == ([True, True, False, False], "–")


def test_a_learning_platform_is_told_only_that_the_first_check_was_done():
    told = task_results(finish(mark_work(DAY_1, 1, Simulated(1).work(DAY_1))))
    first = f"cmi.interactions.{len(DAY_1.tasks) - 1}"
    assert (told[f"{first}.result"], told[f"{first}.student_response"]) == ("neutral", "completed")


def test_codes_that_a_release_marked_are_marked_again_and_kept():
    def summaries():
        books = Markbooks(teacher.store).every()
        return [entry.summary for book in books for entry in book.entries if entry.summary]

    teacher = Tablet("?screen=backup").open_file((SAVES / "copy-3-teacher.json").read_bytes())
    before = summaries()
    teacher = teacher.reloaded("?screen=report").wait().reloaded()
    assert {*map(is_outdated, before)} == {True}
    assert [*map(is_outdated, summaries())] == [False] * len(before)


def test_class_work_that_a_release_marked_is_marked_again_and_kept():
    def marks(tablet):
        (kept,) = controlled_classes(tablet.store).values()
        return [one.summaries for one in kept.assignments]

    server = RoomServer()
    teacher = new_class(Tablet(server=server), "Hedgehogs", PUPILS)
    for _ in range(5):
        taught(teacher, members=[1], tasks=2)
    fresh = marks(teacher.press("Report").wait())
    parts = server.store.stored_parts[code_of(teacher)]
    teacher.connection.close()
    for name in [name for name in parts if name.startswith("work.")]:
        revision, text = parts[name]
        part = json.loads(text)
        del part["summary"]["avoided"], part["summary"]["checks"]
        del part["summary"]["scores"], part["summary"]["shared"]
        part["summary"]["tried"]["comparing"] = 1
        parts[name] = revision, json.dumps(part)
    server.restart()
    assert marks(outside(teacher, "").wait()) == fresh
    parts = server.store.stored_parts[code_of(teacher)]
    assert all("avoided" in parts[name][1] for name in parts if name.startswith("work."))
