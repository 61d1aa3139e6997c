"""A hand-in code that is too long for one of a platform's answers goes in several, in order.

Each part is like `DOTPART1:2/3:…`, for the second of three. The 1 is the format's version.
"""

import re
from collections.abc import Sequence

#: SCORM 1.2 keeps 255 characters of an answer, and one is left for a space at the end.
LONGEST_PART = 254
_LABEL = re.compile(r"DOTPART1:([0-9]{1,2})/([0-9]{1,2}):")
_PIECE = LONGEST_PART - len("DOTPART1:99/99:")


def parts_of(code: str) -> list[str]:
    """Split a code of up to 23,000 characters. One that fits in a single part is left as it is."""
    if len(code) <= LONGEST_PART:
        return [code]
    pieces = [code[start : start + _PIECE] for start in range(0, len(code), _PIECE)]
    return [f"DOTPART1:{n}/{len(pieces)}:{piece}" for n, piece in enumerate(pieces, 1)]


def rejoined(cells: Sequence[str]) -> list[str]:
    """Return a row's cells with each split code made whole, in the cell of its first part.

    The cells of its other parts are emptied, as are any that an earlier, longer code left behind.
    A code that lacks a part ends there, so that whoever reads it finds it cut short.
    """
    row = list(cells)
    pieces_by_column: dict[int, list[str]] = {}
    pieces: list[str] = []
    total = 0
    for column, cell in enumerate(map(str.strip, cells)):
        if not (label := _LABEL.match(cell)):
            continue
        row[column], number, of = "", int(label[1]), int(label[2])
        if number == 1:
            pieces, total = pieces_by_column.setdefault(column, []), of
        if (number, of) == (len(pieces) + 1, total):
            pieces.append(cell[label.end() :])
    for column, pieces in pieces_by_column.items():
        row[column] = "".join(pieces)
    return row
