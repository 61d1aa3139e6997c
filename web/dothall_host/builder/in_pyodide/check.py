"""Fails the build if an archive, or the cut standard library, lacks anything that it needs."""

import importlib
import os
import sys
import traceback

# These need a browser.
UNTRIED = (
    "dothall_page.platform.browser",
    "dothall_page.shell.listener",
    "dothall_page.shell.start",
    "pyscript",
)


def import_all_of(archive: str) -> None:
    top = f"/stage/packed/{archive}/"
    paths = (os.path.join(folder, name) for folder, _, names in os.walk(top) for name in names)
    for name in (path.removeprefix(top) for path in paths if path.endswith(".pyc")):
        module = name.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
        if not module.startswith(UNTRIED):
            importlib.import_module(module)


def try_the_game() -> None:
    import dothall

    hall = dothall.load("Ariadne%3A 5 × 5")
    while hall.legal_moves():
        hall = hall.play(dothall.rival("counter").choose(hall, seed=1))
    try:
        hall.play("a1")
    except dothall.IllegalMove:
        assert "game is over" in traceback.format_exc()


def try_saved_files() -> None:
    from dothall.core.pausable import finish
    from dothall_page.state.opening_copies import read_file

    text = '{"dothall": 1, "progress": {"a": 1}, "settings": {}, "timelines": []}'
    for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"):
        assert finish(read_file(text.encode(encoding))).records


def try_the_solver() -> None:
    import dothall
    from dothall.core.pausable import finish
    from dothall.games.ariadne.search.puzzles import make_puzzle

    assert dothall.solve(dothall.load("ariadne:5x5")).best_moves == ["c3"]
    # This must agree with tests/engine/games/test_puzzles.py.
    assert finish(make_puzzle(2, 1)).position.code == "ariadne:5x5:e3,d3,d4,b3,b4"


def try_practice() -> None:
    from dothall.questions.attempts import write_steps
    from dothall.questions.registry import make_question

    # This must agree with tests/page/features/practice/test_practice.py.
    assert write_steps(*make_question("longer", 3, 7).steps) == "c7-d3,h7-h3"


def try_moving_stars() -> None:
    from dothall_page.features.learners.stars_code import MovedStars, read_code, write_code

    moved = MovedStars("bee", {"puzzle/1/1": 1}, {"lang": "fr"})
    assert read_code(write_code(moved)) == moved


def try_a_sheet() -> None:
    import dothall
    from dothall.core.pausable import finish
    from dothall.core.words import use_language
    from dothall_print.order import Order
    from dothall_print.pdf import to_pdf
    from dothall_print.sheets import make

    use_language("fr")
    words = {"sheet": "puzzles", "title": "Zoë", "site": "https://example.org/"}
    document = finish(make(Order.read(dothall.load("ariadne:5x5"), words)))
    assert to_pdf(document).startswith(b"%PDF")


def try_a_qr_code() -> None:
    from dothall_page.widgets.qr import qr_svg

    assert "<path" in qr_svg("https://example.org/é", "")


def try_a_spreadsheet() -> None:
    from dothall_page.features.classes.results import result_cells
    from dothall_page.state.spreadsheet import as_csv

    assert b"round" in as_csv(result_cells([], None), ".")


def try_a_lesson() -> None:
    from dothall.lessons.lesson import task_seed
    from dothall.lessons.reading import read_lesson
    from dothall.questions.attempts import write_steps
    from dothall.tasks.kinds.practice import PracticeTask

    lesson = read_lesson("longer")
    task = lesson.tasks[4]
    assert isinstance(task, PracticeTask)
    # This must agree with tests/engine/lessons/test_lessons.py.
    question = task.question(task_seed(lesson, 7, 4), 3)
    assert write_steps(*question.steps) == "g6-i9,f4-b5"
    assert read_lesson(lesson._replace(name="").code).tasks == lesson.tasks


def try_a_class_list() -> None:
    import dothall

    assert dothall.load_roster("Prénom;Nom\nZoé;Roux") == ["Zoé Roux"]


def try_encodings() -> None:
    from dothall.core.text_files import decode_text

    names = {"cp1252": "Za’riyah Jones", "cp1251": "Иван Петров", "gbk": "王芳\n李伟\n张敏\n刘洋"}
    for encoding, text in names.items():
        assert decode_text(text.encode(encoding)) == text


def try_a_workbook() -> None:
    import io
    import zipfile

    import dothall

    cell = '<c r="A1" t="inlineStr"><is><t>Zoé</t></is></c>'
    with zipfile.ZipFile(file := io.BytesIO(), "w") as book:
        book.writestr("[Content_Types].xml", "<Types/>")
        book.writestr("xl/workbook.xml", '<workbook><sheets><sheet name="A"/></sheets></workbook>')
        book.writestr("xl/worksheets/sheet1.xml", f"<sheetData><row>{cell}</row></sheetData>")
    assert dothall.load_roster(file.getvalue()) == ["Zoé"]


def try_a_package() -> None:
    from dothall.core.pausable import finish
    from dothall.lessons.built_in import LESSONS
    from dothall_page.features.sharing.scorm_package import scorm_package

    assert b"imsmanifest.xml" in finish(scorm_package(b"", LESSONS["longer"]))


TRIALS = {
    "page": (try_the_game, try_saved_files),
    "search": (try_the_solver,),
    "learning": (try_practice,),
    "moving": (try_moving_stars,),
    "qr": (try_a_qr_code,),
    "lessons": (try_a_lesson,),
    "teaching": (try_a_class_list, try_a_package),
    "encodings": (try_encodings,),
    "workbooks": (try_a_workbook,),
    "print": (try_a_sheet,),
    "online": (try_a_spreadsheet,),
}

import_all_of(sys.argv[1])
for trial in TRIALS.get(sys.argv[1], ()):
    trial()
