"""This module writes rows as a spreadsheet, in the form that the reader's Excel expects."""

import csv
import io
from collections.abc import Iterable, Sequence

from dothall.core.words import language_in_use
from dothall_page.platform.display import Display

Rows = Iterable[Sequence[str | int | float]]


def decimal_mark(display: Display) -> str:
    """Return the decimal mark of the device's region, which is the one that Excel follows.

    Mexico writes 1.5, and Spain 1,5. If the page has been put in another language, that decides.
    """
    language = language_in_use()
    own = language in ("en", display.locale.partition("-")[0])
    return display.decimal_mark(display.locale if own else language)


def as_csv(rows: Rows, mark: str) -> bytes:
    """Write CSV in UTF-8, with the byte-order mark by which Excel recognises that.

    Where a comma is the decimal mark, Excel splits at semicolons.
    """
    return _written(rows, mark, ";" if mark == "," else ",").encode("utf-8-sig", errors="replace")


def for_pasting(rows: Rows, mark: str) -> str:
    """Write rows for pasting, which a spreadsheet splits at tabs in any locale."""
    return _written(rows, mark, "\t").replace("\r", "")


def _written(rows: Rows, mark: str, separator: str) -> str:
    def cell(value: str | int | float) -> str:
        if not isinstance(value, str):
            return f"{value:g}".replace(".", mark)
        # Otherwise a spreadsheet would run it as a formula.
        return f"'{value}" if value.lstrip().startswith(tuple("=+-@＝＋－＠")) else value

    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(map(cell, row) for row in rows)
    return file.getvalue()
