"""A class's results as a spreadsheet, in the reader's language and their Excel's form."""

import csv
import io

from dothall.rooms.names import spoken_name
from dothall.rooms.protocol import ResultRow
from dothall.words import language_in_use, phrase, say
from dothall_page.platform.display import Display

# Teachers' own spreadsheets read these by position, so a new one goes at the end.
_COLUMNS = (
    phrase("round"), phrase("name"), phrase("seat"), phrase("against"), phrase("result"),
    phrase("total"), phrase("code"), phrase("game"), phrase("note"),
)  # fmt: skip
_WORDS = {
    "win": phrase("win"),
    "loss": phrase("loss"),
    "draw": phrase("draw"),
    "unfinished": phrase("unfinished"),
    "resigned": phrase("resigned"),
    "left": phrase("left the class"),
}


def decimal_mark(display: Display) -> str:
    """Excel follows the device's region, which is the best guess unless the page has been put in
    another language. Mexico writes 1.5, and Spain 1,5."""
    language = language_in_use()
    own = language in ("en", display.locale.partition("-")[0])
    return display.decimal_mark(display.locale if own else language)


def as_csv(rows: list[ResultRow], mark: str) -> bytes:
    """Where a comma is the decimal mark, Excel splits at semicolons. The mark at the start of the
    file tells it that this is UTF-8."""
    return _written(rows, mark, ";" if mark == "," else ",").encode("utf-8-sig")


def for_pasting(rows: list[ResultRow], mark: str) -> str:
    """Pasted text is split at tabs in any locale."""
    return _written(rows, mark, "\t").replace("\r", "")


def _written(rows: list[ResultRow], mark: str, separator: str) -> str:
    """Every cell is generated, and none starts as a formula would."""
    file = io.StringIO()
    writer = csv.writer(file, delimiter=separator)
    writer.writerow(map(say, _COLUMNS))
    for row in rows:
        result = row["result"]
        writer.writerow(
            (
                row["round"],
                spoken_name(row["name"]),
                row["seat"],
                " & ".join(map(spoken_name, row["against"])),
                result if isinstance(result, int) else say(_WORDS[result]),
                f"{row['total']:g}".replace(".", mark),
                row["code"],
                row["game"],
                say(_WORDS[row["note"]]) if row["note"] else "",
            )
        )
    return file.getvalue()
