"""Work out what a column holds from its heading, in English, Spanish or French."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal, NamedTuple

from dothall.importing.table import Row

Role = Literal["first", "last", "name", "first last", "last first", "other", ""]

_FIRST = r"(?:first|given|christian) ?names?|first|forenames?|fname|prenoms?|nombres? pila"
_LAST = (
    r"(?:last|family) ?names?|last(?: initial)?|surnames?|lname|noms? (?:famille|usage|naissance)"
    r"|(?:apellidos? |ap? )?[pm]aterno|apellidos?"
)
_NAME = r"(?:full ?|display ?)?names?|noms?(?: complet)?|nombres?(?: completo)?"
_PARTS = f"(?P<first>{_FIRST})|(?P<last>{_LAST})|(?P<name>{_NAME})"
_PUPIL = (
    r"students?|pupils?|child(?:ren)?|learners?|alumn[oa]s?|alumnado|estudiantes?|eleves?|enfants?"
)
_FILLER = (
    r"what|is|your|legal|preferred|usuel|of|the|s|and|d|de|del|du|l|la|el|y|et|tu|ton|votre|quel"
    r"|est|cual|es|please|type|write|enter|here|escribe|ecris|primer|segundo|[1-3] ?(?:o|er|e)?"
)
_OTHER = (
    r"(?:e ?)?mail(?: address)?|correo.*|courriel|adresse.*|id|no?|num(?:ber|ero)?|class(?:e|room)?"
    r"|clase|curso|grupo|groupe?|grade|year|form|gender|sexe?|sexo|genero|age|edad|dob|date.*"
    r"|fecha.*|nee? le|notes?|timestamp|horodateur|marca temporal|middle(?: names?| initial)?"
    r"|.*\b(?:code|codigo|class|classe|clase|school|teacher|parent|guardian|tutor|user ?name)\b.*"
)


class NameColumns(NamedTuple):
    """Each part of a name is in the first of its columns that is not empty."""

    parts: list[list[int]]
    #: Whether there is only one part, which is the whole name.
    whole: bool = False
    #: Whether the heading says that the last name comes first.
    last_first: bool = False

    def name_in(self, row: Row) -> str:
        found = (next(filter(None, map(row.cell, columns)), "") for columns in self.parts)
        return " ".join(filter(None, found))


def role_of(heading: str) -> Role:
    letters = unicodedata.normalize("NFKD", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading).lower())
    plain = " ".join(
        re.findall(r"[a-z0-9]+", re.sub(r"[\u0300-\u036f]|\(.{1,2}\)|/a\b", "", letters))
    )
    if re.fullmatch(
        f"{_PUPIL}|class list|roster|lista de (?:clase|alumnos)|liste des eleves", plain
    ):
        return "name"
    words = " ".join(re.sub(rf"\b(?:{_PUPIL}|{_FILLER})\b", " ", plain).split())
    if not re.fullmatch(f"(?:(?:{_FIRST}|{_LAST}|{_NAME}) ?){{1,3}}", words):
        return "other" if heading == "#" or re.fullmatch(_OTHER, words) else ""
    parts = [found.lastgroup for found in re.finditer(rf"\b(?:{_PARTS})\b", words)][-2:]
    if len(parts) == 2:
        return "last first" if parts[0] == "last" or parts[1] == "first" else "first last"
    return "first" if parts == ["first"] else "last" if parts == ["last"] else "name"


def name_columns(headings: Sequence[str]) -> NameColumns | None:
    """Find the name's columns. `Nom` beside `Prénom` is the last name, and `Nombre` beside
    `Apellidos` is the first."""
    roles = [*map(role_of, headings)]

    def having(*wanted: Role) -> list[int]:
        return [column for column, role in enumerate(roles) if role in wanted]

    first, last, plain = having("first"), having("last"), having("name")
    # Where a sheet has `Student` as well, that is not the half that is missing.
    halves = [column for column in plain if re.search(r"(?i)\bn[oa]m", headings[column])]
    spanish = [column for column in last if re.search(r"(?i)apellido|aterno", headings[column])]
    if first and (last or halves):
        french = [column for column in halves if re.match(r"(?i)\W*noms?\b", headings[column])]
        return NameColumns([first, *([[n] for n in spanish[:2]] or [last + french or halves])])
    if last and halves:
        return NameColumns([halves[:1], *([[n] for n in spanish[:2]] or [last])])
    if whole := having("first last", "last first") or halves or plain:
        return NameColumns([whole[:1]], True, roles[whole[0]] == "last first")
    return NameColumns([first or last]) if first or last else None


def heading_row(rows: Sequence[Row]) -> int | None:
    """Find which of the first few rows has most headings. The rows above it are a title."""

    def known(number: int) -> int:
        return sum(bool(role_of(cell)) for cell in rows[number].cells)

    def heads(number: int) -> bool:
        filled = [cell for cell in rows[number].cells if cell]
        # Child and Last are surnames too, so one of those cannot head a row of several by itself.
        doubtful = len(filled) > 1 and {*map(str.lower, filled)} & {"child", "first", "last"}
        return bool(name_columns(rows[number].cells)) and (known(number) > 1 or not doubtful)

    return max(filter(heads, range(min(len(rows), 12))), key=known, default=None)
