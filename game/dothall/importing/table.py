"""Split a spreadsheet's text into rows of cells."""

import csv
import io
import re
from collections import Counter
from typing import NamedTuple

from dothall.core.errors import BadCode
from dothall.core.words import say


class Row(NamedTuple):
    #: The row starts on this line, counting from 1.
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def rows_in(text: str) -> tuple[list[Row], str]:
    """Return the rows that are not empty, and what separates their cells, or raise BadCode."""
    # A heading such as "Name (Last, First)" is one cell.
    text = re.sub(r"(\(\w+),(?= ?\w+\))", r"\1 ", text)
    said = re.match(r'(?i)\s*"?sep=(.)"?[,;\t]*$', text.partition("\n")[0])
    separator = said[1] if said else _separator(text)
    # A quote that is never closed would swallow every name after it.
    unpaired = text.count('"') % 2
    reader = csv.reader(
        io.StringIO(text),
        delimiter=separator or "\t",
        skipinitialspace=True,
        quoting=csv.QUOTE_NONE if unpaired else csv.QUOTE_MINIMAL,
    )
    rows, line = [], 1
    try:
        for cells in reader:
            tidy = [_tidied(cell) for cell in cells]
            if any(tidy) and not (said and line == 1):
                rows.append(Row(line, tidy))
            line = reader.line_num + 1
    except csv.Error:
        raise BadCode(say("Line {line} cannot be read.", line=line)) from None
    return rows, separator


def _separator(text: str) -> str:
    """Pick the separator that most lines have outside quotes. Commas come last: names hold them."""
    lines = [line.strip(" ") for line in re.sub(r'"[^"]*"', "x", text).split("\n") if line.strip()]
    having = Counter(mark for line in lines for mark in "\t;|," if mark in line)
    enough = (mark for mark in "\t;|," if having[mark] and 2 * having[mark] >= max(having.values()))
    return next(enough, "")


def _tidied(cell: str) -> str:
    """Remove the wrapping with which a spreadsheet keeps a cell as text."""
    cell = " ".join(cell.split())
    return re.sub(r"""^="(.*)"$|^'(?=[=+@-])""", lambda found: found[1] or "", cell)
