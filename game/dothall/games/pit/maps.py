"""Check pit maps, and write and read their links. `map_text` reads maps that people wrote."""

import zlib
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from dothall.core.errors import BadCode
from dothall.core.words import quoted, say
from dothall.games.pit.moves import FACINGS
from dothall.games.pit.pit import Pit

LARGEST_SIDE = 60
MOST_SNAKES = 36

_MARKS = ".x#^>v<"
MARKS = frozenset(_MARKS)
# A link holds its format's version, a check, and the rows in letters that no address has to escape.
# The check comes first, so that no cut can remove it. Version 1 has none.
_LINK_MARKS = "oxwurdl"
LONGEST_LINK = 2 * LARGEST_SIDE**2


class MapSlip(BadCode):
    """A map has a mistake at a line and a column, which count from 1."""

    line = column = 0
    #: If the map was read from text, this many letters of the plain text come before the mistake.
    offset: int | None = None


class MapCell(NamedTuple):
    column: int
    #: This is one of MARKS, or else whatever was written there.
    mark: str


class MapLine(NamedTuple):
    number: int
    cells: tuple[MapCell, ...]

    @property
    def valid(self) -> bool:
        """Whether the line has squares and no unknown mark, ignoring empty cells."""
        marks = {cell.mark for cell in self.cells} - {""}
        return bool(marks) and marks <= MARKS


def usual_width(lines: Sequence[MapLine]) -> int:
    """Return the most common width among the valid lines."""
    valid = [line for line in lines if line.valid]
    widths = Counter(len(line.cells) for line in valid or lines[-1:])
    return max(widths, key=widths.__getitem__, default=0)


def rows_of(lines: Sequence[MapLine]) -> tuple[str, ...]:
    """Return the rows of marks, or raise MapSlip with the line and column of the first mistake."""
    width, snakes = usual_width(lines), 0
    for count, (number, cells) in enumerate(lines, 1):
        for column, mark in cells:
            if mark not in MARKS:
                text = say("A space") if mark.isspace() else quoted(mark)
                slip = say("{text} is not a square. Use . x # ^ > v or <.", text=text)
                raise _error_at(number, column, slip)
            if mark in FACINGS and (snakes := snakes + 1) > MOST_SNAKES:
                raise _error_at(number, column, too_many_snakes())
        if count > LARGEST_SIDE:
            raise _error_at(number, cells[0].column, str(too_big()))
        if len(cells) > LARGEST_SIDE:
            raise _error_at(number, cells[LARGEST_SIDE].column, str(too_big()))
        if len(cells) != width:
            column = cells[width].column if len(cells) > width else cells[-1].column + 1
            slip = say(
                "This row is {count} wide, and others are {width}.", count=len(cells), width=width
            )
            raise _error_at(number, column, slip)
    return tuple("".join(cell.mark for cell in line.cells) for line in lines)


def snakes_in(rows: tuple[str, ...]) -> int:
    return sum(row.count(mark) for row in rows for mark in FACINGS)


def pit_of(rows: tuple[str, ...]) -> Pit:
    if not snakes_in(rows):
        raise BadCode(say("The map has no snake. Draw a head as ^, >, v or <."))
    return Pit.start(rows)


def link_of(pit: Pit) -> str:
    return with_check("-".join(("1", *pit.rows)).translate(str.maketrans(_MARKS, _LINK_MARKS)))


def with_check(link: str) -> str:
    """Return a link as version 2, which is how the page writes it in an address."""
    version, _, written = link.partition("-")
    return f"2-{_check_of(written)}-{written}" if version == "1" else link


def without_check(link: str) -> str:
    """Return a link as version 1, under which its games and drafts are saved."""
    version, _, rest = link.partition("-")
    return f"1-{rest.partition('-')[2]}" if version == "2" else link


def _check_of(written: str) -> str:
    # Mail may change a link's case, and break its lines.
    return f"{zlib.crc32(''.join(written.lower().split()).encode(errors='replace')):08x}"


def read_link(link: str) -> Pit:
    """Read the pit in a link. A mangled row raises BadCode, and is never taken for a title."""
    if not link:
        raise BadCode(say("It seems to have been cut short."))
    if len(link) > LONGEST_LINK:
        raise too_big()
    version, _, written = link.lower().partition("-")
    if version == "2":
        check, _, written = written.partition("-")
        if check != _check_of(written):
            raise BadCode(say("It is damaged or cut short."))
    elif version != "1":
        raise BadCode(say("There is no pit called {name}.", name=quoted(link)))
    rows = written.translate(str.maketrans(_LINK_MARKS, _MARKS)).split("-")
    lines = [
        MapLine(number, tuple(MapCell(*cell) for cell in enumerate(row.strip(), 1)))
        for number, row in enumerate(rows, 1)
        if row.strip()
    ]
    return pit_of(rows_of(lines))


def too_many_snakes() -> str:
    return say("A map has at most {most} snakes.", most=MOST_SNAKES)


def too_big() -> BadCode:
    return BadCode(say("A map is text, with at most 60×60 squares and 36 snakes."))


def _error_at(line: int, column: int, slip: str) -> MapSlip:
    error = MapSlip(
        say("Line {line}, column {column}: {slip}", line=line, column=column, slip=slip)
    )
    error.line, error.column = line, column
    return error
