"""What a column holds, by its heading in English, Spanish or French."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal, NamedTuple

from dothall.class_lists.sheets import Row

Role = Literal["first", "last", "name", "first last", "last first", "other", ""]

_FIRST = r"first ?names?|first|given ?names?|forenames?|fname|prenoms?|nombre de pila|primer nombre"
_LAST = (
    r"last ?names?|last|surnames?|family ?names?|lname|noms? de famille|nom (?:d )?usage"
    r"|(?:(?:primer|segundo|1er|2o|1|2) )?apellidos?(?: ?[12]| paterno| materno)?"
)
_NAME = r"(?:full ?|display ?)?names?|noms?(?: complet)?|nombres?(?: completo)?"
_PUPIL = (
    r"students?|pupils?|child(?:ren)?|learners?|alumn[oa]s?|alumnado|estudiantes?|eleves?|enfants?"
)
_FILLER = (
    r"what|is|your|legal|preferred|usuel|of|the|de|del|du|l|la|el|tu|ton|votre|quel|est|cual|es"
)
_OTHER = (
    r"(?:e ?)?mail(?: address)?|correo.*|courriel|adresse.*|id|no?|num(?:ber|ero)?|class(?:e|room)?"
    r"|clase|curso|grupo"
    r"|groupe?|grade|year|form|gender|sexe?|sexo|genero|age|edad|dob|date.*|fecha.*"
    r"|nee?(?: e)? le|notes?|timestamp|horodateur|marca temporal|middle(?: names?| initial)?"
    r"|.*code.*|.*codigo.*"
)
_PARTS = f"(?P<first>{_FIRST})|(?P<last>{_LAST})|(?P<name>{_NAME})"


class NameColumns(NamedTuple):
    first: list[int]
    last: list[int]
    #: The column that has the whole name, if there are no others.
    whole: int | None = None
    #: Its heading says that the last name comes first.
    last_first: bool = False


def role_of(heading: str) -> Role:
    letters = unicodedata.normalize("NFKD", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading).lower())
    words = " ".join(
        re.findall(r"[a-z0-9]+", re.sub(r"[\u0300-\u036f]|\(.{1,2}\)|/a\b", "", letters))
    )
    if re.fullmatch(
        f"{_PUPIL}|class list|roster|lista de (?:clase|alumnos)|liste des eleves", words
    ):
        return "name"
    if re.fullmatch(_LAST + "|nombre de pila", words):
        return "first" if words == "nombre de pila" else "last"
    words = " ".join(re.sub(rf"\b(?:{_PUPIL}|{_FILLER}|s|and|y|et)\b", " ", words).split())
    if re.fullmatch(f"(?:(?:{_FIRST}|{_LAST}|{_NAME}) ?){{1,2}}", words):
        parts = [found.lastgroup for found in re.finditer(rf"\b(?:{_PARTS})\b", words)]
        if len(parts) == 2:
            return "last first" if parts[0] == "last" or parts[1] == "first" else "first last"
        return "first" if parts == ["first"] else "last" if parts == ["last"] else "name"
    return "other" if heading == "#" or re.fullmatch(_OTHER, words) else ""


def name_columns(headings: Sequence[str]) -> NameColumns | None:
    """Beside `Prénom`, `Nom` is the last name. Beside `Apellidos`, `Nombre` is the first."""
    roles = [*map(role_of, headings)]

    def having(*wanted: Role) -> list[int]:
        return [column for column, role in enumerate(roles) if role in wanted]

    first, last, plain = having("first"), having("last"), having("name")
    # Where a sheet has `Student` as well, that is not the half that is missing.
    halves = [column for column in plain if re.match(r"(?i)\W*n[oa]m", headings[column])]
    if first and (last or halves):
        return NameColumns(first[:1], _surnames(last, headings) or halves[:1])
    if last and halves:
        return NameColumns(halves[:1], _surnames(last, headings))
    if whole := having("first last", "last first") or halves or plain:
        return NameColumns([], [], whole[0], roles[whole[0]] == "last first")
    return NameColumns(first[:1], last) if first or last else None


def _surnames(columns: list[int], headings: Sequence[str]) -> list[int]:
    """A Spanish list may have two. In any other, a second is only another spelling."""
    spanish = [column for column in columns if "apellido" in headings[column].lower()]
    return spanish[:2] or columns[:1]


def heading_row(rows: Sequence[Row]) -> int | None:
    """Of the first few, the one with most headings. The rows above it are a title."""

    def merit(number: int) -> tuple[int, int]:
        cells = rows[number].cells
        return sum(bool(role_of(cell)) for cell in cells), -number

    def heads(number: int) -> bool:
        filled = [cell for cell in rows[number].cells if cell]
        # Child and Last are surnames too, so a pair of cells must both be headings.
        known = sum(bool(role_of(cell)) for cell in filled)
        sure = (
            known >= 2
            or len(filled) == 1
            or not re.search(r"(?i)child|last$|first$", " ".join(filled))
        )
        return sure and bool(name_columns(rows[number].cells))

    return max(filter(heads, range(min(len(rows), 12))), key=merit, default=None)
