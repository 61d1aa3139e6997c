"""Guess what each column of a table holds, from its heading or else from its cells."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from dothall.importing.grid import MOST_COLUMNS, Columns, Role
from dothall.importing.table import Row
from dothall.importing.word_order import SUFFIX

_FIRST = (
    "(?:first|given|christian) ?names?|first|forenames?|fname|prenoms?|nombres? pila|vorname"
    "|rufname|voornaam|imie|имя"
)
_LAST = (
    "(?:last|family) ?names?|last(?: initial)?|surnames?|lname|noms? (?:famille|usage|naissance)"
    "|(?:apellidos? |ap? )?[pm]aterno|apellidos?|nachname|familienname|achternaam|nazwisko"
    "|sobrenome|apelido|cognome|фамилия"
)
_NAME = "(?:full ?|display ?)?names?|noms?(?: complet)?|nom(?:bres?|e)(?: completo)?|фио|姓名"
_PART = rf"\b(?:(?P<first>{_FIRST})|(?P<last>{_LAST})|(?P<name>{_NAME}))\b"
_PUPIL = "students?|pupils?|child(?:ren)?|learners?|alumn[oa]s?|alumnado|estudiantes?|eleves?"
_FILLER = (
    "what|is|your|legal|preferred|original|usuel|of|the|and|de|del|du|la|el|et|tu|ton|votre"
    "|quel|est|cual|es|please|type|write|enter|here|escribe|ecris|primer|segundo|[dilosy]|er"
    "|enfants?|schuler"
)
#: These columns hold no part of a name, but they tell a row of headings, and what its rows are.
_OTHERS = {
    "adult": re.compile(r"\b(?:teacher|parent|guardian|tutor)\b"),
    "mail": re.compile(r"\b(?:e?mail|correo|courriel|messagerie)\b"),
    "class": re.compile(
        "^(?:class(?:e|room)?|clase|klass?[ae]|turma|curso|grupo|groupe?|homeroom|section|form|reg"
        "|division|year group|grade level|класс|班级)(?: name| group)?$"
    ),
    "role": re.compile("^(?:role?|rolle)$"),
    "log": re.compile(r"\b(?:action|timestamp|horodateur|marca temporal|(?:join|start) time)\b"),
    "attempt": re.compile("^(?:attempt|intento|tentative|tentativa|versuch)$"),
    "id": re.compile("^(?:id|no?|num(?:ber|ero)?|user ?name)$"),
    "other": re.compile(
        r"^(?:grade|year|gender|sexe?|sexo|age|dob|date|fecha|nee? le|middle)\b"
        r"|\b(?:code|codigo|school)\b"
    ),
}
_NOT_NAMES = "(?:fe)?male|boy|girl|fille|garçon|niñ[oa]|yes|no|oui|non|sí|student|pupil|teacher"


@lru_cache(maxsize=1024)
def kind_of(heading: str) -> str:
    """Return "first", "last", "name", "first last", "last first", a key of _OTHERS, or ""."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|\(.{1,2}\)|/a\b", " ", heading[:80]).lower()
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", spaced))
    words = re.findall(r"[^\W\d_]+", plain)
    rest = " ".join(word for word in words if not re.fullmatch(f"{_PUPIL}|{_FILLER}", word))
    # "2 élèves" is a heading, but "Pupil 2" is a pupil.
    if not rest and re.search(rf"\b(?:{_PUPIL})\b", plain) and not plain[-1].isdigit():
        return "name"
    if "@" in heading:
        return ""
    if not rest or re.sub(_PART, "", rest).strip():
        return next((kind for kind, known in _OTHERS.items() if known.search(rest)), "")
    parts = [str(found.lastgroup) for found in re.finditer(_PART, rest)][-2:]
    if len(parts) == 1:
        return parts[0]
    return "last first" if parts[0] == "last" or parts[1] == "first" else "first last"


def kinds_in(headings: Sequence[str]) -> dict[str, list[int]]:
    kinds = defaultdict(list)
    for column, heading in enumerate(headings[:MOST_COLUMNS]):
        kinds[kind_of(heading)].append(column)
    return kinds


def heading_row(rows: Sequence[Row]) -> int | None:
    """Find which of the first few rows has most kinds of heading. Any above it are a title."""
    rows = rows[:12]

    def known(number: int) -> int:
        cells = rows[number].cells[:MOST_COLUMNS]
        others = [row for row in rows if row.cells[:MOST_COLUMNS] != cells]
        # A word that other rows have in the same column is a value, such as Student or No.
        own = [c * all(row.cell(n) != c for row in others) for n, c in enumerate(cells)]
        kinds, filled = kinds_in(own).keys() - {""}, [cell.lower() for cell in cells if cell]
        if len(kinds) == 1 and len(filled) > 1 and {*filled} & {"child", "first", "last"}:
            return 0  # These are surnames too.
        only_headings = len(filled) > 1 and all(map(kind_of, filled))
        return len(kinds) if only_headings or has_names(by_headings(own)) else 0

    return max(filter(known, range(len(rows))), key=known, default=None)


def has_names(columns: Columns) -> bool:
    return any(found for role, found in columns.items() if role is not Role.CLASS)


def by_headings(headings: Sequence[str]) -> Columns:
    """Give columns their roles. `Nom` beside `Prénom` is the last name, and `Nombre` beside
    `Apellidos` is the first."""
    kinds = kinds_in(headings)
    first, last, plain = kinds["first"], kinds["last"], kinds["name"]
    halves = [n for n in plain if re.search(r"(?i)\bn[oa]m(?!e?\w* compl)", headings[n][:80])]
    spanish = [n for n in last if re.search("(?i)apellido|aterno", headings[n][:80])]
    if last and not first:
        first, halves = halves[:1], []
    last = spanish[:1] or last + halves * bool(first)
    columns = {Role.FIRST: first, Role.LAST: last, Role.SECOND_LAST: spanish[1:2]}
    whole = kinds["first last"] + kinds["last first"] + halves + plain
    if whole and not (first and last):
        role = Role.LAST_FIRST if whole[0] in kinds["last first"] else Role.NAME
        columns = {role: whole[:1]}
    return columns | {Role.CLASS: kinds["class"]}


def columns_of_names(rows: Sequence[Row]) -> list[int]:
    """Find the columns of words, and not of numbers, addresses, initials, genders or the class."""

    def is_a_name(cell: str) -> bool:
        # A label or a number may come before a name, and a note or a birthday after it.
        words = cell.lower().rpartition(": ")[2].lstrip("(0123456789")
        words = re.split(r" \(| [0-9]{1,4}[/.-]", words)[0]
        other = re.search(r"[@\d]", words) or re.fullmatch(f"{SUFFIX}|{_NOT_NAMES}", words)
        return bool(re.search(r"[^\W\d]{2}", words)) and not other

    def holds_names(column: int) -> bool:
        cells = [cell for row in rows if (cell := row.cell(column)[:80])]
        same = column and len(rows) > 3 and len(cells) == len(rows) and len({*cells}) == 1
        return 2 * sum(map(is_a_name, cells)) > len(cells) and not same

    width = min(max((len(row.cells) for row in rows), default=0), MOST_COLUMNS)
    return [*filter(holds_names, range(width))] if width > 1 else [0]


def by_cells(rows: Sequence[Row], last_first: bool) -> Columns:
    """Give roles to columns that have no headings, unless there are too many to tell."""
    found = columns_of_names(rows)
    if len(found) not in (1, 2):
        return {}
    after = found[-1] + 1
    suffixes = [after] * any(re.fullmatch(SUFFIX, row.cell(after)) for row in rows)
    if len(found) == 1 and not suffixes:
        return {Role.NAME: found}
    if last_first or [all(row.cell(n).isupper() for row in rows) for n in found] == [True, False]:
        found.reverse()
    return {Role.FIRST: found[:1], Role.LAST: found[1:], Role.SECOND_LAST: suffixes}
