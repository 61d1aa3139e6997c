"""Hand-in codes as they reach a teacher: pasted in a heap, or in a form's spreadsheet."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dothall.class_lists.headings import NameColumns, name_columns, role_of
from dothall.class_lists.roster import LONGEST_NAME, name_in
from dothall.class_lists.sheets import Row, decoded, rows_in
from dothall.errors import BadCode
from dothall.lessons.hand_in import HandIn

_DASH = "[-‐‑–—−]"
_WHOLE_CODE = rf"(?i)DOT[0-9]{{1,4}}{_DASH}[A-Z2-7\s>]+?{_DASH}\s*E\s*N\s*D"
# One that has lost its start or its end is still found, so that it can be listed.
_CODE = r"(?i)DOT[0-9]{1,4}-[A-Z0-9]*(?:-END)?|(?<![A-Z0-9])[A-Z0-9]{12,}-END|[A-Z2-7]{40,}"
_TIME = r"(?i)\[?\b[0-9]{1,4}(?:[/.:-][0-9]{1,4})+(?: ?[ap]m\b)?\]?"


class Slip(NamedTuple):
    """One line of the pile."""

    #: Empty if none came with it.
    name: str
    #: Empty if the line has none.
    code: str


def read_pile(text: str | bytes) -> list[Slip]:
    """Raises BadCode."""
    rows, _ = rows_in(re.sub(_WHOLE_CODE, _mended, decoded(text)))
    first = next((n for n, row in enumerate(rows) if _codes_in(row)), len(rows))
    for number, row in reversed([*enumerate(rows[: min(first, 12)])]):
        if len(row.cells) > 1 and any(map(role_of, row.cells)):
            return [slip for below in rows[number + 1 :] for slip in _from_a_sheet(row, below)]
    return list(_from_lines(rows))


def _mended(found: re.Match[str]) -> str:
    """Mail breaks a long code over lines. But what looks like one may be the halves of two."""
    straight = re.sub(_DASH, "-", found[0])
    try:
        HandIn.read(joined := re.sub(r"[\s>]", "", straight))
    except BadCode:
        return straight
    return joined


def _codes_in(row: Row) -> list[str]:
    return [code.upper() for cell in row.cells for code in re.findall(_CODE, cell)]


def _from_a_sheet(heading: Row, row: Row) -> list[Slip]:
    """A form may have a column of names that is left empty, beside a question that asks for one."""
    named = (
        NameColumns([], [], column)
        for column, cell in enumerate(heading.cells)
        if re.search(r"(?i)name|nombre|nom\b|llamas|appelles", cell)
    )
    choices = (name_in(row, one) for one in (name_columns(heading.cells), *named) if one)
    addresses = (cell for cell in row.cells if re.fullmatch(r"\S+@\S+", cell))
    name = next(filter(None, choices), "") or next(addresses, "")
    return [Slip(_without_codes(name), code) for code in _codes_in(row) or [""]]


def _from_lines(rows: Sequence[Row]) -> Iterator[Slip]:
    """A name is on its code's line, or alone on the line above."""
    above = ""
    for row in rows:
        words = _without_codes(" ".join(row.cells))
        codes = _codes_in(row)
        if above and (words or not codes):
            yield Slip(above, "")
        yield from (Slip(words or above if len({*codes}) == 1 else "", code) for code in codes)
        above = "" if codes else words
    if above:
        yield Slip(above, "")


def _without_codes(text: str) -> str:
    words = re.sub(_TIME, " ", re.sub(_CODE, " ", text))
    return (
        " ".join(words.split()).lstrip("> ").strip(' :,;"“”–—.').removesuffix(" -")[:LONGEST_NAME]
    )
