"""Class lists in the files that teachers have: text in any encoding, workbooks and zips."""

import datetime
import io
import subprocess
import sys
import zipfile

import openpyxl
import pytest

from dothall import BadCode, load_roster
from dothall.importing.files import sheets_in

CSV = "Last name,First name\r\nLópez,Ana\r\nRoss,Ben\r\n".encode()
NAMES = ["Ana López", "Ben Ross"]
BORN = datetime.date(2016, 3, 1)
ROWS = [["Last name", "First name", "Born"], ["López", "Ana", BORN], [], ["Ross", "Ben"]]


def workbook(hidden=(), **sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def zipped(files, how=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", how) as archive:
        for name, content in files.items():
            # Its date is fixed, so that the fuzzer's inputs repeat.
            archive.writestr(zipfile.ZipInfo(name), content, how)
    return file.getvalue()


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", ["Za’riyah Jones", "Ben Ross"]),
        ("cp1252", ["Zoë Smith", "Ben Ross", "Tom Hoy"]),
        ("cp1252", ["Ana López", "Zoé O'Neil", "Jean-Luc Roux"]),
        ("mac_roman", ["Ana López", "Zoé O'Neil", "Jean-Luc Roux"]),
        ("cp850", ["Ana López", "Zoé O'Neil", "Jean-Luc Roux"]),
        ("cp1250", ["Łukasz Wiśniewski", "Zofia Wójcik", "Małgorzata Dąbrowska"]),
        ("cp1251", ["Иван Петров", "Анна Смирнова"]),
        ("gbk", ["王芳", "李伟", "张敏", "刘洋"]),
    ],
)
def test_a_list_in_an_older_encoding_keeps_its_letters(encoding, names):
    assert load_roster("\r\n".join(names).encode(encoding)) == names


def test_an_accent_far_down_a_long_file_is_kept():
    (text,) = sheets_in(("Ben Ross\n" * 30_000 + "Zoé").encode()).values()
    assert text.endswith("Zoé")


@pytest.mark.parametrize(
    "content",
    [
        workbook(Pupils=ROWS),
        workbook(Empty=[], Old=[["Eva Kim"]], Pupils=ROWS, hidden=["Old"]),
        zipped({"My form.csv": CSV}),
        zipped({"5B/": "", "5B/list.csv": CSV, "__MACOSX/5B/._list.csv": "x", ".DS_Store": "x"}),
        zipped({"list.xlsx": workbook(Pupils=ROWS)}),
    ],
    ids=["workbook", "its first sheet that shows", "zip", "a Mac's zip", "zipped workbook"],
)
def test_a_workbook_or_a_zip_gives_the_same_as_its_list(content):
    assert load_roster(content) == NAMES


def test_a_date_that_cannot_be_does_not_spoil_a_workbook():
    book, file = openpyxl.load_workbook(io.BytesIO(workbook(Pupils=ROWS))), io.BytesIO()
    book.active["C2"] = 20160102
    book.save(file)
    assert load_roster(file.getvalue()) == NAMES


def test_each_sheet_of_a_workbook_is_offered():
    sheets = sheets_in(workbook(Oak=[["Ana López"]], Elm=[["Ross, Ben"], ["Wu, Dan"]]))
    assert {name: load_roster(text) for name, text in sheets.items()} == {
        "Oak": ["Ana López"],
        "Elm": ["Ben Ross", "Dan Wu"],
    }


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (zipped({"a.csv": CSV, "b.csv": CSV}), "not one list"),
        (zipped({"a.zip": zipped({"a.csv": CSV})}), "not one list"),
        (workbook(Pupils=ROWS)[:-200], "damaged"),
        (zipped({"xl/workbook.xml": "<"}), "damaged"),
        (zipped({"a.csv": CSV}, zipfile.ZIP_BZIP2), "damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), "Save it as .xlsx"),
        (zipped({"mimetype": "", "content.xml": "<a/>"}), "cannot be read"),
        (b"%PDF-1.7\nAna Lopez", "Save it as .xlsx"),
        (b"{\\rtf1\\ansi Ana Lopez\\par}", "Save it as .xlsx"),
        (zipped({"a.csv": b" " * 1_000_000}), "too long"),
        (workbook(Pupils=[["".join(map(str, range(8000)))]] * 100), "too long"),
        (b"Ana Lopez\n" * 200_000, "too long"),
        (b"Ana Lopez\n" * 6000, "at most 5000 rows"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(content, why):
    with pytest.raises(BadCode, match=why):
        load_roster(content)


def test_pasted_text_needs_no_library():
    program = "import dothall, sys; dothall.load_roster('Ana'); dothall.load_pit('>.<'); "
    program += "assert not {'chardet', 'xlsx2csv'} & {*sys.modules}"
    subprocess.run([sys.executable, "-c", program], check=True)
