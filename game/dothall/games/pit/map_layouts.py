"""Split a map into squares, however a word processor, spreadsheet or chat laid it out."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from html import unescape
from typing import NamedTuple

from dothall.core.cache import Cache
from dothall.games.pit.maps import MARKS, MapCell, MapLine

_LOOK_ALIKES = {
    written: marks
    for marks, ways in {
        ".": "·．。",
        "..": "‥",
        "...": "…",
        "x": "X×✕ｘＸхХ",
        "#": "＃♯",
        "^": "ˆ＾▲↑",
        ">": "›＞▶►→",
        ">>": "»",
        "v": "VｖＶ▼↓",
        "<": "‹＜◀◄←",
        "<<": "«",
        "": "\ufe0f",
    }.items()
    for written in ways
}
# A square is an HTML entity, a mark that Markdown has escaped, or any one letter.
_A_SQUARE = re.compile(r"&(?:[a-z]{2,6}|#[0-9]{2,4});|\\[.#^<>]|.")
_WRAPPING = "\"'“”‘’`"
_SEPARATORS = "\t;,|"
# This matches the start of a quoted reply, of a list item, or of a message with its sender's name.
_LISTED = re.compile(r"\s*(?:(?:>|[-*•]|[0-9]{1,2}[.)])\s+)+|.{0,80}\w:\s+")

# A keystroke changes only one line of sixty, and each line is split several times.
_squares = Cache[tuple[str, int, int], tuple[MapCell, ...]](megabytes=16)


class Layout(NamedTuple):
    lines: list[MapLine]
    #: This parts the cells of a map from a spreadsheet, where a square may have been left empty.
    separator: str = ""

    def letters_before(self, column: int, text: str) -> int:
        """Count the letters of a line before a column, which in a spreadsheet is a whole cell."""
        if not (self.separator and self.separator in text):
            return min(column - 1, len(text))
        cells = text.split(self.separator)
        place = column - 1 + (self.separator == "|" and not cells[0].strip())
        if place >= len(cells):
            return len(text)
        squares = squares_in(cells[place])
        inside = squares[0].column - 1 if squares else 0
        return sum(len(cell) + 1 for cell in cells[:place]) + inside


def laid_out(texts: Mapping[int, str]) -> Layout:
    """Split numbered lines into squares, in whichever way makes the most of them valid."""
    ways: list[tuple[Callable[[str], tuple[MapCell, ...] | None], str]] = [
        (squares_in, ""),
        (_in_one_cell, ""),
        *((partial(_in_cells, separator), separator) for separator in _SEPARATORS),
    ]
    # Without a dot in sight, spaces are more likely meant as clear squares, which is a mistake.
    if any("." in text for text in texts.values()):
        ways.append((_spaced, ""))
    if sum(bool(_LISTED.match(text)) for text in texts.values()) > 1:
        ways.append((_listed, ""))
    tried = []
    for split, separator in ways:
        found = {number: split(text) for number, text in texts.items()}
        fitting = [MapLine(number, cells) for number, cells in found.items() if cells]
        valid = [line for line in fitting if line.valid]
        lines = [MapLine(n, cells or squares_in(texts[n])) for n, cells in found.items()]
        widest = max((len(line.cells) for line in valid), default=0)
        # If no way makes a valid line, the closest names the right mistake.
        merit = len(valid), widest if valid else -_bad_marks_in(lines)
        tried.append((merit, Layout([line for line in lines if line.cells], separator)))
    return max(tried, key=lambda each: each[0])[1]


def _bad_marks_in(lines: list[MapLine]) -> int:
    return sum(cell.mark not in MARKS for line in lines for cell in line.cells if cell.mark)


def without_blanks(line: MapLine) -> MapLine:
    """Turn each empty cell into a clear square."""
    if all(cell.mark for cell in line.cells):
        return line
    return line._replace(cells=tuple(MapCell(column, mark or ".") for column, mark in line.cells))


def squares_in(text: str, start: int = 0, edges: str = "") -> tuple[MapCell, ...]:
    """Make a square of each letter from `start` on, stripping spaces, quotes and `edges`."""
    spare = _WRAPPING + edges + "".join(filter(str.isspace, set(text)))
    first = len(text) - len(text[start:].lstrip(spare))
    if (cells := _squares.get(key := (text, first, len(text.rstrip(spare))))) is None:
        cells = tuple(_each_square(*key))
        _squares.keep(key, cells, 300 + 4 * len(text) + 100 * len(cells))
    return cells


def _each_square(text: str, start: int, end: int) -> Iterator[MapCell]:
    for found in _A_SQUARE.finditer(text, start, end):
        written = found[0] if len(found[0]) == 1 else unescape(found[0]).removeprefix("\\")
        for mark in _LOOK_ALIKES.get(written, [written]):
            yield MapCell(found.start() + 1, mark)


def _in_one_cell(text: str) -> tuple[MapCell, ...] | None:
    """Read a line that has a whole row in one cell, with empty cells beside it."""
    cells = squares_in(text, edges=_SEPARATORS)
    return cells if cells != squares_in(text) else None


def _in_cells(separator: str, text: str) -> tuple[MapCell, ...] | None:
    """Read a line that has a square in each cell, numbering columns as the spreadsheet does."""
    if separator not in text:
        return None
    if separator == "|":
        text = text.strip().removeprefix("|").removesuffix("|")
    cells = ("".join(cell.mark for cell in squares_in(one)) for one in text.split(separator))
    return tuple(MapCell(*cell) for cell in enumerate(cells, 1))


def _spaced(text: str) -> tuple[MapCell, ...] | None:
    cells = squares_in(text)
    marks, gaps = cells[::2], cells[1::2]
    return marks if gaps and all(gap.mark.isspace() for gap in gaps) else None


def _listed(text: str) -> tuple[MapCell, ...] | None:
    start = _LISTED.match(text)
    return squares_in(text, start.end()) if start else None
