"""A teacher plans tomorrow in a real browser: paper goes in, and follow-ups and pages come out."""

import re
import subprocess
from itertools import cycle

from playwright.sync_api import expect

from dothall.lessons.built_in import LESSONS
from e2e.shell.test_accessibility import faults_on
from tests.support.paper_answers import copied, written_on

DAY_2 = LESSONS["slant-2"]
NAMES = "Anastasia López", "王芳", "Maximiliana " * 3 + "Ross", "Dmytro Шевченко", "Eve", "Finn"


def pages_of(pdf):
    return subprocess.check_output(["pdftotext", pdf, "-"], text=True).split("\f")[:-1]


def enter(teacher, name, mistake, letter):
    teacher.press(f"{name}: {letter}")
    for answer in copied(DAY_2, letter, written_on(DAY_2, letter, mistake)).answers:
        teacher.touch(teacher.page.locator(f"""[data-with='{{"answer":"{answer}"}}']"""))


def test_paper_goes_in_and_follow_ups_and_pages_for_families_come_out(new_child, tmp_path):
    teacher = new_child(reduced_motion="reduce")
    page = teacher.page
    teacher.open("?screen=my-classes").press("New class from a list")
    page.get_by_label("Type or paste the names").fill("\n".join(NAMES))
    teacher.press("Use these names")
    teacher.is_on("class").do("lessons", "unit", "lesson-notes=slant-2", "report=slant-2")
    teacher.press("Enter from paper")
    faults = faults_on(teacher.is_on("from-paper"))
    for name, mistake, letter in zip(NAMES, (None, "rhombus", "box-given", "rhombus"), cycle("AB")):
        enter(teacher, name, mistake, letter)
    teacher.press("Eve: A")
    faults += faults_on(teacher)
    page.keyboard.press("1")
    expect(page.locator("#paper-question")).to_contain_text("b)")
    teacher.reload()
    teacher.press("The rest are right", "Done")

    expect(page.locator("[data-line=ready]")).to_contain_text(re.compile("Anastasia López, Eve"))
    expect(page.locator("[data-habit=rhombus]")).to_contain_text("王芳, Dmytro")
    expect(page.locator("[data-line=unknown]")).to_contain_text("Finn")
    faults += faults_on(teacher)
    teacher.press("Set a follow-up: Builds a rhombus for a square")
    expect(page.locator("[data-habit=rhombus]")).to_contain_text("王芳 (follow-up not done)")
    sheets = pages_of(teacher.download("Print it: Builds a rhombus for a square"))
    assert (sum("Turn at the corner" in one for one in sheets), "key" in sheets[4]) == (2, True)

    teacher.press("Pages for families")
    expect(page.locator(".for-family")).to_have_count(len(NAMES))
    faults += faults_on(teacher)
    for paper in "A4", "Letter":
        page.pdf(
            path=tmp_path / "pages.pdf",
            format=paper,
            margin=dict.fromkeys(("top", "bottom"), "20mm"),
        )
        printed = pages_of(tmp_path / "pages.pdf")
        assert [one.split()[0] for one in printed] == [name.split()[0] for name in NAMES]
        assert all("One thing to try at home" in one for one in printed)
    assert faults == []
