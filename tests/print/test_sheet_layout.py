"""How sheets use their pages, and what their files say about them."""

import re
from collections import Counter

import pytest

import dothall
from dothall.core.pausable import finish
from dothall.games.pit.puzzles import PUZZLES
from dothall.registry import GAMES
from dothall_host.cli import main
from dothall_print.errors import BadSheet
from dothall_print.ink import Text
from dothall_print.order import Order
from dothall_print.sheets import SHEETS, make
from tests.print.test_sheets import SITE, codes_on, dots_on, printed  # noqa: F401

# ruff: noqa: F811


def document(code, **words):
    words = {name.replace("_", "-"): value for name, value in words.items()}
    return finish(make(Order.read(dothall.load(code), words)))


def test_a_page_is_turned_only_when_that_gives_larger_boards(printed):
    sheet = printed("ariadne:7x5", "--per-page", "4", "--title", ".")
    assert "841.89 x 595.276" in sheet.poppler("pdfinfo")
    columns = sorted(x for x, y in dots_on(*sheet.images()) if y > 22)
    assert columns[10] - columns[0] > 15
    for code, count in ("ariadne:5x7", "4"), ("ariadne:5x5", "6"), ("ariadne:5x5", "1"):
        assert document(code, per_page=count).paper == (210, 297)
    assert document("snake:12x4:a1-b2").paper == (297, 210)


@pytest.mark.parametrize("size", ["2x3", "5x5", "7x5", "12x12"])
def test_the_step_charts_cells_stand_in_even_rows_and_columns(size):
    pages = document(f"ariadne:{size}", sheet="steps").pages
    numbers = [
        ink for page in pages for ink in page if isinstance(ink, Text) and ink.text.isdigit()
    ]
    for axis in 0, 1:
        lines = sorted({round(number.start[axis], 2) for number in numbers})
        assert lines == pytest.approx(
            [
                lines[0] + n * (lines[-1] - lines[0]) / max(len(lines) - 1, 1)
                for n in range(len(lines))
            ],
            abs=0.02,
        )


def test_a_title_takes_the_place_of_no_instruction_and_no_games_name(printed):
    first, *_ = printed("ariadne:5x5", "--sheet", "puzzles", "--title", "Room 12").texts
    assert "Only one step leads to a win. Find it. It leaves the other thread stuck" in " ".join(
        first.split()
    )
    for sheet in "blank", "poster", "steps":
        (text,) = printed(
            "ariadne:5x5", "--sheet", sheet, "--title", "Room 12", "--site", SITE
        ).texts
        assert "Ariadne’s String 5×5" in text


def test_no_refusal_recommends_what_it_has_refused():
    everything = {"with": "sums,coordinates,rules,names", "title": "W" * 120}
    for code in (f"{name}:{size}" for name in GAMES for size in ("12x12", "12x3")):
        for count in "1", "12":
            try:
                document(code, per_page=count, **everything)
            except BadSheet as refusal:
                sentence = str(refusal)
                if fits := re.search(r"(\d+) to a page fits", sentence):
                    assert document(code, per_page=fits[1], **everything).pages


@pytest.mark.parametrize("sheet", SHEETS)
def test_a_sheets_file_and_its_qr_codes_are_in_its_language(printed, sheet):
    code = "solitaire:3x3" if sheet == "records" else "ariadne:5x5"
    spanish = printed(code, "--sheet", sheet, "--language", "es", "--site", SITE)
    assert b"/Lang (es)" in spanish.path.read_bytes()
    links = codes_on(spanish.images()[0])
    assert links
    assert all(re.search(r"[?&]lang=es\b", link) for link in links)


@pytest.mark.parametrize(
    ("words", "title", "name"),
    [
        ({}, "Ariadne’s String 5×5: Blank boards", "ariadnes-string-5x5-blank-boards"),
        ({"sheet": "lab"}, "Length Lab", "length-lab"),
        (
            {"sheet": "puzzles", "seed": "7"},
            "Ariadne’s String: Puzzles ★ (7)",
            "ariadnes-string-puzzles-1-7",
        ),
        (
            {"sheet": "lesson", "lesson": "snake-numbers"},
            "Snake numbers: Teacher’s notes",
            "snake-numbers-teachers-notes",
        ),
        ({"title": "../Zoë’s: 4/B"}, "../Zoë’s: 4/B: Blank boards", "zoës-4-b-blank-boards"),
    ],
)
def test_a_file_is_named_for_what_is_in_it(words, title, name):
    made = document("ariadne:5x5", **words)
    assert (made.title, made.file_name) == (title, f"{name}.pdf")


@pytest.mark.parametrize(
    "asked", [["pit"], ["jumping-snake"], ["snake:4x4", "--sheet", "jumping-snake"]]
)
def test_the_command_prints_jumping_snake(printed, asked):
    *pupils, key = printed(*asked, "--pages", "2", "--names", "--title", "Room 12").texts
    assert [("Room 12" in page, "Name:" in page) for page in pupils] == [(True, True)] * 4
    assert f"12. {PUZZLES[11].answer}" in key


def test_the_command_names_the_flag_that_is_wrong(tmp_path, capsys):
    options = "--language", "es", "--pages", "0", "-o", str(tmp_path / "x.pdf")
    assert main(["print", "ariadne:5x5", *options]) == 1
    assert re.fullmatch(r"dothall: Copias.*1–200\. \(--pages\)\n", capsys.readouterr().err)


def words_on(page):
    return [ink for ink in page if isinstance(ink, Text)]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_usual_halls_charts_take_one_page_and_a_blank_one_says_what_to_do(paper):
    for size in "5x5", "6x6":
        (page,) = document(f"ariadne:{size}", sheet="steps-blank", paper=paper).pages
        assert "Fill in" in " ".join(ink.text for ink in words_on(page))


def test_a_worksheets_questions_stand_in_level_rows():
    pages = document("ariadne:5x5", sheet="worksheet").pages
    blanks = [ink for page in pages[:2] for ink in words_on(page) if ink.text.endswith("Longer:")]
    practice = blanks[1:11]
    assert [ink.text[0] for ink in practice] == [*"abcdefghij"]
    assert sorted(Counter(round(ink.start[1], 2) for ink in practice).values()) == [5, 5]


def test_jumping_snake_explains_its_marks_and_its_key():
    first, *_, key = document("ariadne:5x5", sheet="jumping-snake").pages
    assert "Stripes are walls" in " ".join(ink.text for ink in words_on(first))
    assert "Stay alive for 14 ticks." in [ink.text for ink in words_on(key)]
