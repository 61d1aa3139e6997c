"""Read hand-in codes as a grid, from a form's sheet or from messages that were pasted together."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from dothall.core.errors import BadCode
from dothall.core.text_files import decode_text
from dothall.core.words import phrase, say
from dothall.importing.codes_in_text import CODE, with_codes_mended, without_escapes, words_in
from dothall.importing.grid import Columns, Grid, GridLine, Role
from dothall.importing.headings import by_cells, by_headings, has_names, kinds_in
from dothall.importing.messages import rows_of_messages
from dothall.importing.table import BLANK, Row, read_table
from dothall.lessons.hand_in_parts import rejoined

MOST_CODES = 1000
_ASKS_WHO = r"(?i)name|nombre|nom\b|llamas|appelles|\bwho\b|\bqui[eé]?n?\b"


class NamedCode(NamedTuple):
    """This pairs a name with a code. Either is empty if the other came without it."""

    name: str
    code: str


class PastedCodes(Grid):
    roles = tuple(role for role in Role if role is not Role.MORE)
    most_lines = MOST_CODES

    def __init__(self, text: str, taken: Iterable[NamedCode] = ()) -> None:
        """Make the first guess, in agreement with the codes `taken` before, or raise BadCode."""
        text = decode_text(without_escapes(decode_text(text)))
        if len(re.findall("(?i)DOT ?[0-9]", text)) > MOST_CODES:
            raise _too_many()
        text = with_codes_mended(text)
        rows, _, typed = read_table(text)
        rows = [row._replace(cells=tuple(rejoined(row.cells))) for row in rows]
        coded = [n for n, row in enumerate(rows) if _codes_in(row)]
        if not coded:
            raise BadCode(say("There are no hand-in codes in that. Each starts with DOT1."))
        known = [len(kinds_in(row.cells).keys() - {""}) for row in rows[: min(coded[0], 12)]]
        above = (n for n, count in enumerate(known) if count and rows[n].cells[1:])
        at = max(above, key=known.__getitem__, default=None)
        # A message can have a line that looks like headings, but then its code stands alone.
        if at is not None and rows[coded[0]].cells[1:]:
            headings, rows = rows[at].cells, rows[at + 1 :]
            columns = _of_a_form(headings)
        elif not typed and all(
            words_in(" ".join(rows[n].cells[:-1])) or rows[n].cells[2:] for n in coded
        ):
            headings, columns = (), by_cells([*map(_before_the_code, rows)], last_first=False)
        else:
            headings = say("Beside the code"), say("Above the code"), say("Under the code")
            rows = rows_of_messages(text.rstrip(BLANK))
            signed = not any(rows[0].cells[:2]) and not _codes_in(rows[-1])
            columns = {Role.NAME: [0, 2 if signed else 1]}
        if len(rows) > 3 * MOST_CODES:
            raise _too_many()
        super().__init__(headings, rows, columns)
        if len(self.lines) > MOST_CODES:
            raise _too_many()
        self._read_as_before(taken)

    def _words(self, cell: str) -> str:
        return words_in(cell)

    def _guesses(self, rows: list[Row]) -> Iterator[GridLine]:
        read = [(row, self._name_in(row), _codes_in(row)) for row in rows]
        senders = {"", *(name for _, name, codes in read if codes)}
        # Moodle has a row for each attempt. A pupil's fullest attempt is the one that counts.
        kinds = kinds_in(self.headings)
        by_length = sorted(read, key=lambda one: len("".join(one[2])))
        fullest = {(name, *map(row.cell, kinds["mail"])): row for row, name, _ in by_length}
        for row, name, codes in read:
            lesser = kinds["attempt"] and fullest[name, *map(row.cell, kinds["mail"])] is not row
            remark = phrase("Another attempt has more work.") if lesser else ""
            yield from (GridLine(row, name, code, remark, not lesser) for code in codes)
            if not codes and name not in senders and (row.cells[1:] or not self.headings):
                yield GridLine(row, name, "", phrase("There is no code here."))

    def codes(self) -> list[tuple[NamedCode, str | None]]:
        """Return what each line was read as, with its name now, or None if she has unticked it."""
        return [
            (NamedCode(line.name, line.code), self.name_of(line) if self.is_ticked(line) else None)
            for line in self.lines
            if self.is_ticked(line) or line.key in self.ticks
        ]

    def among(self, taken: Iterable[NamedCode]) -> list[NamedCode]:
        """Return those that could have been read from this table, with some choice of columns."""
        rows = defaultdict(list)
        for row in self._rows_in_class:
            words = _words_of(" ".join(row.cells))
            for code in {*_codes_in(row)} or [""]:
                rows[code].append(words)
        return [one for one in taken if any(map(_words_of(one.name).issubset, rows[one.code]))]

    def _read_as_before(self, taken: Iterable[NamedCode]) -> None:
        """If this sheet has grown since it was taken, find the names in the same column again."""
        known = {*self.among(taken)}
        choices = [{Role.NAME: [n]} for n in range(len(self.headings[:12]))]

        def matches(columns: Columns) -> int:
            self.columns = columns
            return sum((line.name, line.code) in known for line in self._guesses(self.rows))

        if known - {(line.name, line.code) for line in self.lines}:
            classes = {Role.CLASS: self.columns.get(Role.CLASS, [])}
            self.columns = max([self.columns, *choices], key=matches) | classes
            self.refresh()


def _too_many() -> BadCode:
    return BadCode(say("Add at most {most} codes at a time.", most=MOST_CODES))


def _words_of(text: str) -> set[str]:
    return {*re.findall(r"\w+", text)}


def _codes_in(row: Row) -> list[str]:
    return [code.upper() for code in re.findall(CODE, "\n".join(row.cells))]


def _before_the_code(row: Row) -> Row:
    """What follows a code is more likely a remark than a name, unless the code comes first."""
    end = next((n for n, cell in enumerate(row.cells[:12]) if re.search(CODE, cell)), 0)
    return row._replace(cells=tuple(map(words_in, row.cells[: end + 1 if end else 12])))


def _of_a_form(headings: tuple[str, ...]) -> Columns:
    """Prefer the name that the form asked for, then the account's, and then its address.

    Microsoft's forms have the account's name after its address. It may be a parent's, or empty.
    """
    kinds = kinds_in(headings)
    account = [n + 1 for n in kinds["mail"][:1] if 0 in kinds["id"] and n + 1 in kinds["name"]]
    columns = by_headings(["" if n in account else cell for n, cell in enumerate(headings)])
    asking = [n for n in kinds[""] if re.search(_ASKS_WHO, headings[n][:200])]
    if not has_names(columns):
        return columns | {Role.NAME: asking + account + kinds["mail"]}
    # Children write their names in the usual order, whichever way the question put it.
    whole = columns.pop(Role.LAST_FIRST, []) + columns.get(Role.NAME, [])
    return columns | {Role.NAME: whole + account}
