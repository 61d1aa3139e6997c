"""Pit maps, read as people save and paste them, and written into links."""

import json

from dothall.errors import BadCode
from dothall.games.pit.moves import FACINGS
from dothall.games.pit.pit import Pit
from dothall.words import quoted, say

LARGEST_SIDE = 60
MOST_SNAKES = 36
_LONGEST_TEXT = 40_000

_MARKS = ".x#^>v<"
# A link holds its format's version, then the rows in letters that no address has to escape.
_LINK_VERSION = "1"
_LINK_MARKS = "oxwurdl"


def read_map(text: str | bytes) -> Pit:
    """Bytes may be UTF-8 or UTF-16. Raises BadCode."""
    if not isinstance(text, str | bytes) or len(text) > _LONGEST_TEXT:
        raise _too_big()
    if isinstance(text, bytes):
        text = text.decode(json.detect_encoding(text), errors="replace")
    numbered = enumerate(text.replace("\ufeff", "").splitlines(), 1)
    lines = [(number, line.rstrip()) for number, line in numbered if line.strip()]
    while len(lines) > 1 and _is_title(lines[0][1].strip(), lines[-1][1].strip()):
        del lines[0]
    rows = tuple(line.strip().lower() for _, line in lines)
    if len(rows) > LARGEST_SIDE or any(len(row) > LARGEST_SIDE for row in rows):
        raise _too_big()
    widths = [len(row) for row in rows]
    for number, line in lines:
        _check_row(number, line, max(widths, key=widths.count))
    snakes = sum(row.count(mark) for row in rows for mark in FACINGS)
    if not snakes:
        raise BadCode(say("The map has no snake. Draw a head as ^, >, v or <."))
    if snakes > MOST_SNAKES:
        raise _too_big()
    return Pit.start(rows)


def link_of(pit: Pit) -> str:
    return "-".join((_LINK_VERSION, *pit.rows)).translate(str.maketrans(_MARKS, _LINK_MARKS))


def read_link(link: str) -> Pit:
    if not link:
        raise BadCode(say("It seems to have been cut short."))
    version, _, rows = link.lower().partition("-")
    if version != _LINK_VERSION:
        raise BadCode(say("There is no pit called {name}.", name=quoted(link)))
    return read_map(rows.translate(str.maketrans(_LINK_MARKS + "-", _MARKS + "\n")))


def _is_title(line: str, last_row: str) -> bool:
    """A row with a slip in it is as long as the others, and mostly map."""
    strange = sum(mark not in _MARKS for mark in line.lower())
    return strange * 2 > len(line) or (strange > 1 and len(line) != len(last_row))


def _check_row(number: int, line: str, width: int) -> None:
    row = line.lstrip()
    indent = len(line) - len(row)
    for column, mark in enumerate(row, indent + 1):
        if mark.lower() not in _MARKS:
            raise BadCode(
                say(
                    "Line {line}, column {column}: {text} is not a square. Use . x # ^ > v or <.",
                    line=number,
                    column=column,
                    text=quoted(mark),
                )
            )
    if len(row) != width:
        raise BadCode(
            say(
                "Line {line}, column {column}: this row has {count} squares, and others have "
                "{width}.",
                line=number,
                column=indent + min(len(row), width) + 1,
                count=len(row),
                width=width,
            )
        )


def _too_big() -> BadCode:
    return BadCode(say("A map is text, with at most 60×60 squares and 36 snakes."))
