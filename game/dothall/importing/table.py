"""Split a spreadsheet's text into rows of cells."""

import csv
import io
import re
from collections import Counter
from typing import Literal, NamedTuple

from dothall.core.errors import BadCode
from dothall.core.text_files import too_long
from dothall.core.words import say

#: An empty row has only these.
BLANK = " \n\t,;"
_MOST_LINES, _MOST_CELLS = 20_000, 300_000


class Row(NamedTuple):
    #: The row starts on this line, counting from 1.
    line: int
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Table(NamedTuple):
    rows: list[Row]
    separator: str
    #: Whether most separators have a space after them, as a person's do and a sheet's do not.
    typed: bool


def read_table(text: str) -> Table:
    """Return the rows that are not empty, or raise BadCode."""
    # A sheet may end in thousands of empty rows, and Excel's may begin by naming its separator.
    text = re.sub(r'(?i)\A"?sep=."?', "", text.rstrip(BLANK))
    # A heading such as "Name (Last, First)" is one cell.
    text = re.sub(r"(\(\w{1,12}),(?= ?\w{1,12}\))", r"\1 ", text)
    if text.count("\n") > _MOST_LINES or sum(map(text.count, "\t;|,")) > _MOST_CELLS:
        raise too_long()
    # A quote that is never closed would swallow every name after it.
    quoted = text.count('"') % 2 == 0
    outside = "x".join(text.split('"')[::2]) if quoted else text
    # The separator is the one that most lines have. Commas come last, since names hold them.
    having = Counter(mark for line in outside.split("\n") for mark in "\t;|," if mark in line)
    mark = next(mark for mark in "\t;|," if 2 * having[mark] >= max(having.values(), default=0))
    quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
    reader = csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True, quoting=quoting)
    rows, line = [], 1
    try:
        for cells in reader:
            if any(tidy := tuple(map(_tidied, cells))):
                rows.append(Row(line, tidy))
            line = reader.line_num + 1
    except csv.Error:
        raise BadCode(say("Line {line} cannot be read.", line=line)) from None
    return Table(rows, mark, mark != "\t" and 2 * outside.count(mark + " ") >= outside.count(mark))


def _tidied(cell: str) -> str:
    """Remove extra spaces, and the wrapping with which a spreadsheet keeps a cell as text."""
    cell = " ".join(cell.split())
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    return cell[1:] if cell.startswith(("'=", "'+", "'@", "'-")) else cell
