"""Sheets as poppler renders them."""

import re
import subprocess
from itertools import pairwise

import pytest
import zxingcpp
from PIL import Image, ImageChops, ImageFilter

import dothall
from dothall.core.grid import Grid
from dothall.core.pausable import finish
from dothall.core.sums import sum_of
from dothall.games.ariadne.search.puzzles import make_puzzle
from dothall.lessons.built_in import LESSONS
from dothall.lessons.follow_ups import idea_of
from dothall.lessons.lesson import task_seed
from dothall.lessons.unit import UNIT
from dothall.registry import GAMES
from dothall_host.builder import catalogues
from dothall_host.cli import main
from dothall_print.order import EXTRAS
from dothall_print.paper import paper_for
from dothall_print.sheets import SHEETS
from dothall_print.sheets.steps import steps_of
from tests.engine.lessons.test_lessons import EVERY_KIND
from tests.support.reference import random_game
from tests.support.tablet import Tablet

SITE = "https://school.example/maths/"
PIXELS_PER_MM = 8
EVERYTHING = [f"--{extra}" for extra in EXTRAS] + ["--site", SITE]


class Printed:
    def __init__(self, path):
        self.path = path

    def poppler(self, tool, *options):
        done = subprocess.run(
            [tool, self.path, *options], capture_output=True, text=True, check=True
        )
        assert done.stderr == ""
        return done.stdout

    @property
    def texts(self):
        return self.poppler("pdftotext", "-raw", "-").split("\f")[:-1]

    def images(self):
        self.poppler(
            "pdftoppm", "-gray", "-r", str(PIXELS_PER_MM * 25.4), self.path.with_name("page")
        )
        return [Image.open(path) for path in sorted(self.path.parent.glob("page*.pgm"))]


@pytest.fixture
def printed(tmp_path):
    def run(code, *options):
        for old in tmp_path.iterdir():
            old.unlink()
        assert main(["print", code, "-o", str(tmp_path / "sheet.pdf"), *options]) == 0
        return Printed(tmp_path / "sheet.pdf")

    return run


def dots_on(image):
    """The centres, in millimetres, of the marks that are solid black for most of a millimetre."""
    solid = image.filter(ImageFilter.MaxFilter(7)).tobytes()
    blobs = []
    for found in re.finditer(b"\0", solid):
        y, x = divmod(found.start(), image.width)
        blob = next((b for b in blobs[-40:] if abs(b[0][0] - x) + abs(b[0][1] - y) < 40), None)
        blob.append((x, y)) if blob else blobs.append([(x, y)])
    return [[sum(axis) / len(b) / PIXELS_PER_MM for axis in zip(*b, strict=True)] for b in blobs]


def codes_on(image):
    return sorted(found.text for found in zxingcpp.read_barcodes(image))


@pytest.mark.parametrize(
    ("code", "per_page", "paper", "points"),
    [
        ("ariadne:5x5", 6, "a4", "595.276 x 841.89"),
        ("snake:7x4", 12, "letter", "792 x 612"),
        ("snakes:12x12", 4, "a4", "595.276 x 841.89"),
    ],
)
def test_blank_boards_have_the_right_dots_in_true_squares(printed, code, per_page, paper, points):
    sheet = printed(code, "--per-page", str(per_page), "--paper", paper, "--title", ".")
    assert points in sheet.poppler("pdfinfo")
    dots, grid = [d for d in dots_on(*sheet.images()) if d[1] > 22], dothall.load(code).grid
    assert len(dots) == per_page * grid.size
    gaps = []
    for axis, count in enumerate(grid):
        lines = sorted(dot[axis] for dot in dots)
        gaps += [b - a for a, b in pairwise(lines) if b - a > 1][: count - 1]
    assert max(gaps) - min(gaps) < 0.25
    assert min(gaps) >= 6.9


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", ["ariadne", "snake-4p", "solitaire", "string"])
def test_nothing_is_in_the_margins_of_any_sheet(printed, name, paper):
    code = random_game(f"{name}:{'12x12' if paper == 'a4' else '3x2'}", 2)[-1].code
    title = "Ångström " * 13 if paper == "a4" else "Å" * 120
    for sheet in GAMES[name].sheets:
        options = "--sheet", sheet, "--paper", paper, "--title", title, *EVERYTHING
        if sheet == "blank" and name == "snake-4p":
            options = tuple(option for option in options if option != "--sums")
        for image in printed(code, *options).images():
            left, top, right, bottom = ImageChops.invert(image).getbbox()
            edges = left, top, image.width - right, image.height - bottom
            assert min(edges) >= 12 * PIXELS_PER_MM, sheet


@pytest.mark.parametrize("name", GAMES)
def test_a_finished_game_is_listed_and_its_qr_code_opens_it(printed, name):
    end = random_game(GAMES[name].standard.code, 1)[-1]
    sheet = printed(end.code, "--site", SITE)
    assert codes_on(*sheet.images()) == [f"{SITE}#{end.code}"]
    assert f"{len(end.moves)}. {end.moves[-1]}" in sheet.texts[0]


def test_puzzles_come_as_a_and_b_with_a_key_and_each_code_opens_its_puzzle(printed):
    sheet = printed(
        "ariadne:5x5", "--sheet", "puzzles", "--grade", "2", "--seed", "7", "--site", SITE
    )
    a, b, key = sheet.texts
    assert ("A6" in a, "B6" in b, "key" in key) == (True, True, True)
    links = [link for image in sheet.images() for link in codes_on(image)]
    assert len(set(links)) == 12
    for link in links[::5]:
        tablet = Tablet(link.removeprefix(SITE))
        tablet.wait()
        assert tablet.code == link.partition("#")[2]
    assert f"A1: {finish(make_puzzle(2, 701)).answer}," in key


def test_the_step_chart_has_every_step_in_order(printed):
    (text,) = printed("ariadne:5x5", "--sheet", "steps").texts
    sums = [1, 2, 4, 5, 8, 9, 10, 13, 16, 17, 18, 20, 25, 32]
    assert sorted(map(int, re.findall(r"√(\d+)(?!\d| is the side)", text))) == sums
    assert [a * a + b * b for a, b in steps_of(Grid(5, 5))] == sums
    assert steps_of(Grid(2, 3)) == [(1, 0), (1, 1), (2, 0), (2, 1)]
    assert "17" not in printed("ariadne:5x5", "--sheet", "steps-blank").texts[0]


def test_the_poster_and_the_lesson_are_one_page_each(printed):
    poster = printed("snake:4x4", "--sheet", "poster", "--site", SITE)
    assert codes_on(*poster.images()) == [f"{SITE}#snake:4x4"]
    assert SITE in poster.texts[0]
    (lesson,) = printed("ariadne:5x5", "--sheet", "lesson").texts
    assert sum(map(int, re.findall(r"(\d+) min\b", lesson))) == 45


TITLES_ON_PAPER = {
    "game": "Play a partner",
    "rule": "Write and test a rule",
    "proof": "Move the triangles",
}


@pytest.mark.parametrize("lesson", [*LESSONS.values(), EVERY_KIND], ids=[*LESSONS, "every kind"])
def test_a_pupils_sheet_has_every_task_and_its_key_is_a_page_of_its_own(printed, lesson):
    sheet = printed("ariadne:5x5", "--sheet", "worksheet", "--lesson", lesson.code, "--site", SITE)
    texts = [" ".join(text.split()) for text in sheet.texts]
    first = next(number for number, text in enumerate(texts) if ": key" in text)
    pupils, key = " ".join(texts[:first]), " ".join(texts[first:])
    for number, task in enumerate(lesson.tasks, 1):
        assert f"{number}. {TITLES_ON_PAPER.get(task.kind, task.title)}" in pupils
    assert (first % 2, "Name:" in key, "Name:" in texts[0]) == (0, False, True)
    assert not re.search(r"[AB] is longer|holds 9", pupils)
    # A follow-up's words hold a worked example, on a step that it does not ask about.
    example = "4×4 + 1×1 = 17" if idea_of(lesson) else ""
    assert "= " not in pupils.replace(example, "") or "Find the mistake" in pupils
    if not UNIT.day_of(lesson):
        (notes,) = printed("ariadne:5x5", "--sheet", "lesson", "--lesson", lesson.code).texts
        assert not re.search(r"= \d|holds 9", notes.replace(example, ""))


def test_neighbours_get_different_questions_and_one_key_has_both(printed):
    pages = printed("ariadne:5x5", "--sheet", "worksheet", "--pages", "3").texts
    key = " ".join(" ".join(pages[6:]).split())
    assert re.findall(r"ruler \(1([AB])\)\s+Name", "".join(pages)) == ["A", "B", "A"]
    assert "Version B" in key
    question = LESSONS["longer"].tasks[2].question(task_seed(LESSONS["longer"], 3, 2), 0)
    assert f"a) {sum_of(*question.steps[0], 'times')}" in key


def test_a_title_keeps_its_accents_and_symbols_as_text(printed):
    sheet = printed("ariadne:5x5", "--pages", "200", "--title", "Zoe\u0308’s (π) \\ √17 <b> ★")
    assert len(sheet.texts) == 200
    assert "Zoë’s (π) \\ √17 <b> ★" in sheet.texts[-1]
    assert "Zoë’s (π) \\ √17 <b> ★" in sheet.poppler("pdfinfo")


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--title", "数学"], "no “数” (U+6570)"),
        (["--pages", "201"], "1–200"),
        (["--pages", "two"], "1–200"),
        (["--per-page", "5"], "1, 2, 4, 6, 12"),
        (["--per-page", "12"], "under 7 mm apart. 6 to a page fits"),
        (["--paper", "a3"], "a4, letter"),
        (["--site", "school.example"], "https://"),
        (["--sheet", "poster"], "--site"),
        (["--sheet", "records"], "no records sheet"),
        (["-o", "/no/such/folder/sheet.pdf"], "Cannot write"),
        (["-o", "."], "Cannot write"),
    ],
)
def test_a_bad_option_gets_one_line_and_leaves_no_file(
    tmp_path, monkeypatch, capsys, options, complaint
):
    monkeypatch.chdir(tmp_path)
    assert main(["print", "ariadne:11x11", "-o", "sheet.pdf", *options]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert complaint in line
    assert list(tmp_path.iterdir()) == []


def test_paper_follows_the_locale():
    locales = "en-US", "fr-CA", "es_MX", "en-GB", "ca", "zh-Hans-US"
    assert [paper_for(locale)[0] for locale in locales] == list("lllaal")


@pytest.mark.parametrize("language", catalogues.TRANSLATED)
@pytest.mark.parametrize("sheet", SHEETS)
def test_every_sheet_prints_in_every_language(printed, sheet, language):
    def text_in(language):
        code = next((g.standard.code for g in GAMES.values() if sheet in g.sheets), "pit")
        options = "--sheet", sheet, "--language", language, "--rules", "--site", SITE
        return " ".join(" ".join(printed(code, *options).texts).split())

    english, text = text_in("en"), text_in(language)
    sentences = [m for m in catalogues.read(language) if m.id and not m.pluralizable]
    said = [m for m in sentences if m.id != m.string and " " in m.id and m.id in english]
    # Not one that is there only as a part of another.
    said = [m for m in said if english.count(m.id) > sum(m.id in n.id != m.id for n in said)]
    assert said
    assert [m.id for m in said if " ".join(m.string.split()) not in text] == []
