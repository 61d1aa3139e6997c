"""Read a pit map as people save and paste it, or refuse it with the line and column at fault."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping
from math import inf
from typing import NamedTuple

from dothall.core.errors import BadCode
from dothall.core.text_files import decode_text
from dothall.core.words import say
from dothall.games.pit.map_layouts import laid_out, squares_in, without_blanks
from dothall.games.pit.maps import (
    LARGEST_SIDE,
    MARKS,
    MapCell,
    MapLine,
    MapSlip,
    pit_of,
    rows_of,
    too_big,
    usual_width,
)
from dothall.games.pit.pit import Pit

LONGEST_TEXT = 40_000
_MOST_LINES = 1000

# This matches a code fence, the rule under a Markdown table's first row, and Excel's `sep=` hint.
_FORMATTING = re.compile(r"\s*(?:```(?![xv]+\s*$)[a-z]*|\|[ :|]*-[- :|]*\||sep=.)\s*")


class Remark(NamedTuple):
    """A remark is a line of words that is not part of the map."""

    line: int
    text: str


class MapText(NamedTuple):
    rows: tuple[str, ...]
    title: tuple[Remark, ...] = ()
    #: The notes come under the map, after a gap.
    notes: tuple[Remark, ...] = ()

    def __str__(self) -> str:
        title, notes = ([remark.text for remark in some] for some in (self.title, self.notes))
        return "\n".join([*title, *self.rows, *([""] if notes else []), *notes])


def read_map(text: str | bytes) -> Pit:
    return pit_of(read_map_text(text).rows)


def plain_text(text: str | bytes) -> str:
    """Decode a map's text, or raise BadCode if it is too long or is not text."""
    if not isinstance(text, str | bytes) or (isinstance(text, str) and len(text) > LONGEST_TEXT):
        raise too_big()
    try:
        text = decode_text(text, has_words=False)
    except BadCode:
        raise BadCode(
            say("That file is not plain text. Copy the map out of it, or save it as text or CSV.")
        ) from None
    if len(text) > LONGEST_TEXT:
        raise too_big()
    return text


def read_map_text(text: str | bytes) -> MapText:
    """Read a map, which may have no snake yet, with its title and notes, or raise BadCode."""
    plain = plain_text(text)
    numbered = enumerate(plain.splitlines(), 1)
    texts = {n: line for n, line in numbered if line.strip(" ") and not _FORMATTING.fullmatch(line)}
    if len(texts) > _MOST_LINES:
        raise too_big()
    lines, separator = layout = laid_out(texts)
    title, notes = _remarks([*filter(_is_written_on, lines)], texts)
    first, last = title[-1].line if title else 0, notes[0].line if notes else inf
    after_words = (MapLine(n, squares_in(texts[n], len(words))) for n, words in title)
    kept = [line for line in after_words if line.cells]
    kept += (line for line in lines if first < line.number < last)
    if separator:
        kept = _without_margins(kept, beside_words=bool(title or notes))
    tidy = (tuple(Remark(n, text.strip(" \t,;|")) for n, text in some) for some in (title, notes))
    try:
        return MapText(rows_of(kept), *tidy)
    except MapSlip as slip:
        above = sum(map(len, plain.splitlines(keepends=True)[: slip.line - 1]))
        slip.offset = above + layout.letters_before(slip.column, texts[slip.line])
        raise


def span_of_slip(text: str, offset: int) -> tuple[int, int]:
    """Return where a slip starts and ends in the text as it was written, given its offset in the
    plain text. It is one letter, or none at the end of a line."""
    start = bisect_right(range(len(text)), offset, key=lambda n: len(plain_text(text[: n + 1])))
    return start, start + len(text[start : start + 1].strip("\n"))


def _remarks(lines: list[MapLine], texts: Mapping[int, str]) -> tuple[list[Remark], list[Remark]]:
    """Return the words over the map and those under it, leaving at least one line for the map."""
    width, title = usual_width([*map(without_blanks, lines)]), list[Remark]()
    for line in lines:
        text = texts[line.number]
        if words := _words_before_a_row(text, width):
            title.append(Remark(line.number, words))
        if words or line is lines[-1] or not _is_words(line, text, width, bool(title)):
            break
        title.append(Remark(line.number, text))
    rows, notes = lines[len(title) :], list[Remark]()
    while len(rows) > 1 and _has_a_word(text := texts[rows[-1].number]):
        if not _is_words(rows[-1], text, width):
            break
        notes.insert(0, Remark(rows.pop().number, text))
    return title, notes if notes and notes[0].line > rows[-1].number + 1 else []


def _words_before_a_row(text: str, width: int) -> str:
    """Return any words before a row on its line, as when chat puts the sender's name there."""
    *words, last = text.rsplit(maxsplit=1)
    row = MapLine(0, squares_in(last))
    if not (words and _has_a_word(words[0]) and row.valid and len(row.cells) == width):
        return ""
    # A run of dots or hashes after a title is more likely to be decoration than a row.
    varied = len({cell.mark for cell in row.cells}) > 1
    return words[0] if varied or words[0].endswith(":") else ""


def _is_words(line: MapLine, text: str, width: int, under_words: bool = False) -> bool:
    """Whether a line is words. A mistyped row is not, since it must be refused and not skipped."""
    marks, as_wide = [cell.mark for cell in line.cells if cell.mark], len(line.cells) == width
    if line.valid:
        return False
    if not _has_a_word(text):
        if under_words and set(marks) <= set("-=_*~"):
            return True
        zeros = set(marks) <= set("oO0")
        return not (as_wide or zeros or set(marks) & MARKS)
    opening = marks[:width]
    commented = set(opening) <= MARKS and "".join(marks[width : width + 1]).isspace()
    if commented and set(opening) != {"#"}:
        return False
    signs = [mark for mark in marks if mark in MARKS and not mark.isalpha()]
    if as_wide:
        return 3 * len(signs) <= width and set(signs) <= set(".#")
    return " " in marks or 3 * len(signs) <= len(marks) or text.lstrip()[0].isupper()


def _has_a_word(text: str) -> bool:
    """Whether the text has a word that does not look like squares, as "xv" and "1001" do."""
    for word in re.findall(r"[^\W_]{2,}", text.lower()):
        (letter, count), *others = Counter(word).most_common()
        mostly_squares = letter in "xvo0" and 2 * count > len(word)
        if others and not mostly_squares and not set(word) <= set("xvo01"):
            return True
    return bool(re.search(r"[1-9] ?[x×] ?[1-9]", text))


def _is_written_on(line: MapLine) -> bool:
    return any(cell.mark for cell in line.cells)


def _without_margins(lines: list[MapLine], beside_words: bool) -> list[MapLine]:
    """Drop the empty rows and columns round a map that has dots. In a map with none they are clear
    squares, so drop only the rows that part it from some words."""
    filled = [cell for line in lines for cell in line.cells if cell.mark]
    written = [line.number for line in lines if _is_written_on(line)]
    if any(cell.mark == "." for cell in filled):
        columns = range(min(filled).column, max(filled).column + 1)
        lines = [
            line._replace(cells=tuple(cell for cell in line.cells if cell.column in columns))
            for line in lines
            if line.number in written
        ]
        return [*map(without_blanks, lines)]
    if beside_words and written:
        lines = [line for line in lines if written[0] <= line.number <= written[-1]]
    # One square too many is enough to refuse a row.
    width = min(max((len(line.cells) for line in lines), default=0), LARGEST_SIDE + 1)
    return [without_blanks(_padded(line, width)) for line in lines]


def _padded(line: MapLine, width: int) -> MapLine:
    """Put back the empty cells at the end of a line, whose tabs chat and editors drop."""
    more = (MapCell(column, "") for column in range(len(line.cells) + 1, width + 1))
    return line._replace(cells=(*line.cells, *more))
