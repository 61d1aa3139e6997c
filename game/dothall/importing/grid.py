"""A grid is a table, a guess at who is in it, and the teacher's corrections to that guess."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from dothall.core.words import phrase
from dothall.importing.table import Row
from dothall.importing.word_order import first_last

LONGEST_NAME = 80
#: Names are looked for in this many columns.
MOST_COLUMNS = 60


class Role(StrEnum):
    NAME = phrase("Whole name")
    FIRST = phrase("First name")
    LAST = phrase("Last name")
    SECOND_LAST = phrase("Second last name")
    LAST_FIRST = phrase("Whole name, last name first")
    MORE = phrase("More pupils")
    CLASS = phrase("Class")


#: A part of a name comes from the first of its role's columns that is not empty.
Columns = dict[Role, list[int]]
_PARTS = Role.FIRST, Role.LAST, Role.SECOND_LAST
_WHOLES = Role.NAME, Role.LAST_FIRST


class GridLine(NamedTuple):
    """A line is one pupil or one code, as it was guessed."""

    row: Row
    name: str
    code: str = ""
    #: This is a phrase that tells the teacher what to check, or why the line is left out.
    remark: str = ""
    ticked: bool = True
    #: A correction is kept under this, so that it outlasts a change to other lines or to columns.
    key: str = ""


class Grid(ABC):
    roles: Sequence[Role] = (*Role,)
    #: This many lines can be used at once.
    most_lines: int

    def __init__(self, headings: tuple[str, ...], rows: list[Row], columns: Columns) -> None:
        self.headings, self.rows, self.columns = headings, rows, columns
        self.ticks: dict[str, bool] = {}
        self.edits: dict[str, str] = {}
        #: This is the class that is shown, or "" for all of them.
        self.chosen_class = ""
        self._picked = False
        filled = {n for row in rows for n, cell in enumerate(row.cells[:MOST_COLUMNS]) if cell}
        #: These columns are worth showing. Those that were guessed to be of use come first.
        self.shown = (*sorted(filled, key=lambda n: (not self.role_of(n), n)),)
        self.refresh()

    @abstractmethod
    def _guesses(self, rows: list[Row]) -> Iterator[GridLine]:
        """Read these rows by the present roles of the columns."""

    def refresh(self) -> None:
        """Make the lines again, after a change of the columns or of the class."""
        classes = [" ".join(self._cells(row, Role.CLASS))[:40] for row in self.rows]
        if 2 * classes.count("") > len(classes):
            # A class that was merged over many rows is written only in the first.
            above = ""
            classes = [above := own or above for own in classes]
        #: These are the classes that the table has, with the number of rows in each.
        self.classes = Counter(filter(None, classes))
        if self.chosen_class not in self.classes:
            self.chosen_class = ""
        pairs = zip(self.rows, classes, strict=True)
        self._rows_in_class = [row for row, its in pairs if self.chosen_class in ("", its)]
        self.lines: list[GridLine] = []
        seen = Counter[int]()
        for line in self._guesses(self._rows_in_class):
            seen[cells := hash(line.row.cells)] += 1
            self.lines.append(line._replace(key=f"{cells}.{seen[cells]}"))

    def role_of(self, column: int) -> Role | None:
        return next((role for role, found in self.columns.items() if column in found), None)

    def pick(self, column: int, role: Role | None) -> None:
        """Give a column a role, and take it from others. A first and last name change places."""
        old, columns = self.role_of(column), self.columns
        rivals = (*_WHOLES, *_PARTS) if role in _WHOLES else _WHOLES if role in _PARTS else ()
        if role in _PARTS and old in _PARTS:
            columns[old] = columns.get(role, [])
        kept = {one: [n for n in columns[one] if n != column] for one in columns.keys() - {*rivals}}
        if role:
            kept[role] = sorted([*kept.get(role, []) * (role in (Role.MORE, Role.CLASS)), column])
        self.columns, self._picked = kept, True
        self.refresh()

    def correct_like(self, other: "Grid") -> None:
        """Take over the corrections that were made before the text was changed."""
        self.ticks, self.edits = self.ticks | other.ticks, self.edits | other.edits
        self.chosen_class = other.chosen_class
        if other._picked and other.headings == self.headings and other.shown == self.shown:
            self.columns, self._picked = other.columns, True
        self.refresh()

    def name_of(self, line: GridLine) -> str:
        return " ".join(self.edits.get(line.key, line.name).split())

    def is_ticked(self, line: GridLine) -> bool:
        return self.ticks.get(line.key, line.ticked or line.key in self.edits)

    def _cells(self, row: Row, role: Role) -> list[str]:
        """Return a role's cells that are not empty, as much of each as could be a name."""
        return [cell for n in self.columns.get(role, ()) if (cell := self._words(row.cell(n)))]

    @abstractmethod
    def _words(self, cell: str) -> str:
        """Return a cell without what is written round a name, and cut it if it is far too long."""

    def _name_in(self, row: Row) -> str:
        parts = [cell for role in _PARTS for cell in self._cells(row, role)[:1]]
        wholes = [(cell, role) for role in _WHOLES for cell in self._cells(row, role)]
        whole, role = wholes[0] if wholes else ("", None)
        # A form may have both the name that was typed and the fuller one of the account.
        if {*" ".join(parts).casefold().split()} <= {*whole.casefold().split()}:
            return first_last(whole, role is Role.LAST_FIRST)
        return first_last(parts[0]) if len(parts) == 1 else " ".join(parts)
