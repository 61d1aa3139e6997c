"""Read a class list as a grid, with the lines that are not pupils unticked."""

import re
from collections import Counter
from collections.abc import Iterator

from dothall.core.errors import BadCode
from dothall.core.text_files import decode_text
from dothall.core.words import phrase, quoted, say
from dothall.importing.grid import LONGEST_NAME, MOST_COLUMNS, Columns, Grid, GridLine, Role
from dothall.importing.headings import (
    by_cells,
    by_headings,
    columns_of_names,
    has_names,
    heading_row,
    kinds_in,
)
from dothall.importing.table import Row, Table, read_table
from dothall.importing.word_order import first_last

MOST_NAMES = 80
_MOST_ROWS = 5000

_NUMBERING = r"\A(?:\(?[0-9]{1,3}(?: ?[.):ºª°-]{1,2} ?| )|[-–—*☐] |[•·▪●○☐] ?)(?=\S)"
_ADDRESS_OR_BIRTHDAY = r" ?<[^<>@ ]{1,64}@| [0-9]{1,4}[/.-][0-9]{1,2}[/.-][0-9]{2}"
_BETWEEN_NAMES = r";| / | and | (?=[0-9]{1,2}[.)] )"
_AND = "(?:^| )(?:and|et|y|&|e(?= H?[IiÍí])) "
_NOT_A_NAME = (
    r"(?i)@|:|\A[\W\d]*\Z|\b(?:class|classe|clase|klasse|curso|roster|school|[eé]cole|colegio"
    r"|pupils|students|alumnos|élèves|totals?|average|moyenne|promedio|de prueba)\b"
    r"|\A(?:list[ae]|points|puntos|punkte|mrs?|ms|miss|mme|sra)\b| (?:table|team|group)\Z"
    r"|\A(?:date|fecha|datum|name|boys|girls|niñ[oa]s|garçons|filles|test student)\Z"
    r"|\b(?:page|p[aá]gina|table|team|groupe?|grupo|mesa|grade|year|room|count|effectif) \d"
)
_STAFF = r"(?i)teach|admin|aide|assist|staff|organi|parent|guardian|profes|docente|enseign|lehr"


class Roster(Grid):
    most_lines = MOST_NAMES

    def __init__(self, text: str) -> None:
        """Make the first guess, or raise BadCode."""
        table = read_table(decode_text(text))
        rows, at = table.rows, heading_row(table.rows)
        _check_the_length(rows)
        headings = () if at is None else rows.pop(at).cells
        #: A row above this line is a title.
        self._first_line = rows[at].line if at and at < len(rows) else 0
        self._commas, self._kinds = table.separator == ",", kinds_in(headings)
        if len(headings) == 1 and max((len(row.cells) for row in rows), default=1) > 1:
            headings, table = (), table._replace(typed=True)
        if headings:
            columns = by_headings(headings)
            rows = _stacked(headings, columns, rows)
            # If only half of the name has a heading that is known, another column may be the rest.
            half = [role for role in (Role.FIRST, Role.LAST) if columns.get(role)]
            if len(half) == 1 and {*columns_of_names(rows)} & {*self._kinds[""]}:
                columns = {}
            # A heading that was merged over two columns leaves the second without one.
            for n in columns.get(Role.NAME, ()):
                if headings[n + 1 : n + 2] == ("",) and n + 1 in columns_of_names(rows):
                    columns |= {Role.NAME: [], Role.FIRST: [n], Role.LAST: [n + 1]}
        elif at is None and _is_a_sentence(table):
            rows, columns = _one_to_a_row(rows), {Role.NAME: [0]}
        elif table.separator == "\t" and len(rows) > 2 and _only_whole_names(rows):
            first, *more = columns_of_names(rows) or [0]
            columns = {Role.NAME: [first], Role.MORE: more}
        else:
            columns = by_cells(rows, last_first=table.typed)
        super().__init__(headings, rows, columns)

    def _words(self, cell: str) -> str:
        cell = re.sub(_NUMBERING, "", cell[: 2 * LONGEST_NAME])
        return re.split(_ADDRESS_OR_BIRTHDAY, cell, maxsplit=1)[0]

    def _guesses(self, rows: list[Row]) -> Iterator[GridLine]:
        kinds, seen = self._kinds, set()
        named = [(row, self._name_in(row)) for row in rows]
        for n in self.columns.get(Role.MORE, ()):
            named += ((row, first_last(self._words(row.cell(n)))) for row in rows if row.cell(n))
        counts = Counter(name for _, name in named)
        stems = Counter(name.rstrip("0123456789") for _, name in named)
        at_the_top = 2 * sum(bool(re.search(r"\d", name)) for _, name in named) <= len(named)
        for row, name in named:
            # A name that comes twice is two pupils, unless a log or an address shows it to be one.
            marks = [row.cell(n) for n in kinds["mail"] + ([] if kinds["log"] else kinds["id"])]
            person, remark = (name, *marks), ""
            # A line at the top with a number is a title, unless it is like Emma 1 beside Emma 2.
            at_the_top &= bool(re.search(r"\d", name)) and stems[name.rstrip("0123456789")] == 1
            title = at_the_top or row.line < self._first_line or row.cells == self.headings
            if (title or re.search(_NOT_A_NAME, name)) and not name.startswith("="):
                remark = phrase("Not a pupil?")
            elif any(re.search(_STAFF, row.cell(n)[:40]) for n in kinds["role"]):
                remark = phrase("An adult?")
            elif person in seen and (kinds["log"] or any(marks)):
                remark = phrase("A repeat")
            seen.add(person)
            doubt = phrase("Two with this name?") if counts[name] > 1 and not any(marks) else ""
            if re.search(r"[(\[]| [-–—] ", name):
                doubt = phrase("A note here would be on the card.")
            yield GridLine(row, name, "", remark or doubt * (not kinds["log"]), not remark)

    def pupils(self) -> list[tuple[GridLine, str]]:
        """Return each ticked line with its name, or raise BadCode if they cannot be a class."""
        lines = [line for line in self.lines if self.is_ticked(line) and self.name_of(line)]
        if len(lines) > MOST_NAMES:
            if len(self.classes) > 1 and not self.chosen_class:
                classes = ", ".join(sorted(self.classes)[:12])
                raise BadCode(
                    say("That list has several classes. Choose one of {classes}.", classes=classes)
                )
            number = lines[MOST_NAMES].row.line
            raise BadCode(
                say("Line {line}: a class has at most {most} names.", line=number, most=MOST_NAMES)
            )
        if not lines and self.rows and not has_names(self.columns):
            raise BadCode(say("Line {line}: which columns are the names?", line=self.rows[0].line))
        if not lines:
            raise BadCode(say("There are no names in that. Put one on each line."))
        for line in lines if self._commas and self.headings else ():
            # A comma that was not quoted has split a name across two cells.
            if any(line.row.cells[len(self.headings) :]) and line.key not in self.edits:
                number = line.row.line
                raise BadCode(
                    say("Line {line} has more cells than there are headings.", line=number)
                )
        return [(line, _checked(line, self.name_of(line))) for line in lines]


def _is_a_sentence(table: Table) -> bool:
    """Whether a person has typed several names to a line, as in "Ana, Ben and Cleo"."""
    rows = table.rows
    if len(rows) == 1:
        parts = [row.cells[0] for row in _one_to_a_row(rows)]
        whole = table.separator == ";" or all(" " in part for part in parts)
        return len(parts) > 2 or (len(parts) == 2 and (whole or len(rows[0].cells) == 1))
    numbered = any(re.search(r"\w [0-9]{1,2}[.)] ", row.cell(0)) for row in rows)
    # If most lines have two halves, as "García López, Ana María" has, then each is one pupil.
    pairs = _only_whole_names(rows) and 0 < 2 * sum(bool(row.cell(1)) for row in rows) <= len(rows)
    return numbered or (table.typed and (pairs or len(columns_of_names(rows)) > 2))


def _one_to_a_row(rows: list[Row]) -> list[Row]:
    names: list[Row] = []
    for row in rows:
        *cells, last = filter(None, row.cells)
        cells[:1] = [cell.rpartition(": ")[2] for cell in cells[:1]]  # as after "Table 1: "
        # Ortega y Gasset is a name, so such words part only the last two of several.
        cells += re.split(_AND, last.rstrip("."), maxsplit=1) if cells else [last]
        parts = re.split(_BETWEEN_NAMES, ";".join(cells), maxsplit=_MOST_ROWS)
        names += (Row(row.line, (part.strip(),)) for part in parts if part.strip())
        _check_the_length(names)
    return names


def _stacked(headings: tuple[str, ...], columns: Columns, rows: list[Row]) -> list[Row]:
    """To save paper, a list may go on in more columns under the same headings."""
    first = min((n for some in columns.values() for n in some), default=0)
    starts = [
        n - first for n, cell in enumerate(headings[:MOST_COLUMNS]) if cell == headings[first]
    ]
    if len(starts) == 1 or not has_names(by_headings(headings[: starts[1]])):
        return rows
    blocks = (Row(row.line, row.cells[n : n + starts[1]]) for n in starts for row in rows)
    return [block for block in blocks if any(block.cells)]


def _check_the_length(rows: list[Row]) -> None:
    if len(rows) > _MOST_ROWS:
        raise BadCode(say("A list may have at most {most} rows.", most=_MOST_ROWS))


def _only_whole_names(rows: list[Row]) -> bool:
    """Nobody has a class in which everyone has two first names and two last names."""
    return all(" " in cell for row in rows for cell in row.cells if cell)


def _checked(line: GridLine, name: str) -> str:
    if len(name) > LONGEST_NAME or not re.sub("[\u200c\u200d]", "", name).isprintable():
        number = line.row.line
        raise BadCode(say("Line {line} is not a name: {text}", line=number, text=quoted(name)))
    return name
