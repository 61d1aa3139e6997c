"""Read hand-in codes that a teacher has pasted all together, or has in a form's spreadsheet.

Which name goes with which code is a guess, so she is shown it, and offered the other readings.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dothall.core.errors import BadCode
from dothall.core.text_files import decode_text
from dothall.core.words import say
from dothall.importing.headings import NameColumns, name_columns, role_of
from dothall.importing.messages import look_signed, named_codes_in
from dothall.importing.named_code import CODE, NamedCode, words_in
from dothall.importing.table import Row, rows_in
from dothall.importing.word_order import first_last
from dothall.lessons.hand_in import HandIn

_DASH = "[-‐‑–—−]"
_WHOLE_CODE = rf"(?i)DOT[0-9]{{1,4}}{_DASH}(?:(?!DOT[0-9]-)[A-Z0-9\s>])+?{_DASH}\s*E\s*N\s*D"
_ASKS_WHO = r"(?i)name|nombre|nom\b|llamas|appelles|\bwho\b|\bqui[eé]?n?\b"
_MOST_READINGS = 6


class Reading(NamedTuple):
    #: This tells the teacher where the names were looked for.
    label: str
    slips: list[NamedCode]


def readings_of(text: str | bytes) -> list[Reading]:
    """Return each distinct way to pair names with codes, likeliest first, or raise BadCode."""
    mended = re.sub(_WHOLE_CODE, _mended, decode_text(text))
    rows, _ = rows_in(mended)
    heading = _heading_of(rows)
    if heading is None:
        likeliest, *others = _of_lines([line for line in mended.split("\n") if line.strip()])
    else:
        likeliest, *others = _of_a_sheet(rows[heading], rows[heading + 1 :])
    readings = [likeliest]
    for one in others:
        named = any(slip.name and slip.code for slip in one.slips)
        if named and all(one.slips != other.slips for other in readings):
            readings.append(one)
    return readings[:_MOST_READINGS]


def _mended(found: re.Match[str]) -> str:
    """Rejoin a code that mail broke over lines, taking care not to join the halves of two."""
    straight = re.sub(_DASH, "-", found[0])
    try:
        HandIn.read(joined := re.sub(r"[\s>]", "", straight))
    except BadCode:
        unwrapped = re.sub(r" *\n[> ]*", "", straight)
        return straight if " " in unwrapped else unwrapped
    return joined


def _codes_in(row: Row) -> list[str]:
    return [code.upper() for cell in row.cells for code in re.findall(CODE, cell)]


def _heading_of(rows: Sequence[Row]) -> int | None:
    first = next((n for n, row in enumerate(rows) if _codes_in(row)), len(rows))
    # A message can have a line that looks like headings, but then its code stands alone.
    if any(len(row.cells) == 1 for row in rows[first : first + 1]):
        return None
    above = reversed([*enumerate(rows[: min(first, 12)])])
    return next(
        (n for n, row in above if len(row.cells) > 1 and any(map(role_of, row.cells))), None
    )


def _of_lines(lines: Sequence[str]) -> list[Reading]:
    above = Reading(say("Above each code"), named_codes_in(lines, signed=False))
    under = Reading(say("Under each code"), named_codes_in(lines, signed=True))
    return [under, above] if look_signed(lines) else [above, under]


def _of_a_sheet(heading: Row, rows: Sequence[Row]) -> Iterator[Reading]:
    """Yield a best guess, and then a reading for each column that may hold the names.

    Microsoft's forms have a name column of their own, which is the account's: a parent's, a shared
    tablet's, or empty. They number a question that has the same heading.
    """
    account = _account_column(heading)
    questions = [
        "" if column == account else re.sub(r"(?<=[a-z])[0-9]$", "", cell)
        for column, cell in enumerate(heading.cells)
    ]
    each = [NameColumns([[column]], whole=True) for column in range(min(len(questions), 40))]
    asking = (
        one
        for one, cell in zip(each, questions, strict=False)
        if role_of(cell) != "other" and re.search(_ASKS_WHO, cell)
    )
    likely = [one for one in (name_columns(questions), *asking) if one]

    def best_name(row: Row) -> str:
        typed = next(filter(None, (one.name_in(row) for one in likely)), "")
        signed_in = "" if account is None else row.cell(account)
        if {*typed.casefold().split()} <= {*signed_in.casefold().split()}:
            typed = signed_in
        return typed or next((cell for cell in row.cells if re.fullmatch(r"\S+@\S+", cell)), "")

    yield Reading(say("Best guess"), [s for row in rows for s in _slips_of(row, best_name(row))])
    for column, one in enumerate(each):
        # Numbers, times and codes leave no letters.
        if any(re.search(r"[^\W\d]{4}", words_in(row.cell(column))) for row in rows):
            slips = [slip for row in rows for slip in _slips_of(row, one.name_in(row))]
            yield Reading(heading.cells[column][:40] or str(column + 1), slips)


def _account_column(heading: Row) -> int | None:
    cells = [cell.casefold() for cell in heading.cells]
    after_the_address = (
        column
        for column in range(1, len(cells))
        if cells[column] in ("name", "nom", "nombre")
        and re.search("mail|correo|messagerie", cells[column - 1])
    )
    return next(after_the_address, None) if cells[0] == "id" else None


def _slips_of(row: Row, name: str) -> list[NamedCode]:
    is_a_remark = len(row.cells) == 1 and not name
    codes = _codes_in(row) or ([] if is_a_remark else [""])
    return [NamedCode(words_in(first_last(name)), code) for code in codes]
