"""Read a class list, and report as a doubt whatever had to be guessed or left out."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dothall.core.errors import BadCode
from dothall.core.text_files import decode_text
from dothall.core.words import quoted, say
from dothall.importing.headings import NameColumns, heading_row, name_columns, role_of
from dothall.importing.table import Row, rows_in
from dothall.importing.word_order import (
    SUFFIX,
    after_last_names,
    capitals_first,
    first_last,
    rotated,
)

MOST_NAMES = 80
LONGEST_NAME = 80

_NUMBERING = r"^(?:\(?[0-9]{1,3}(?:\s*[.):ºª°-]+\s*|\s+)|[-–—*•·▪●○☐]\s+|[•·▪●○☐])(?=\S)"
_NOT_A_NAME = (
    r"(?i)[\W\d]*|\S+@\S+\.\S+|(?:count|effectif|page|p[aá]gina|table|team|groupe?|grupo|mesa)\b.*\d.*"
    r"|.*:|totals?\b.*|boys|girls|niños|niñas|garçons|filles|points possible"
    r"|(?:class )?average|moyenne|promedio|\w+ (?:table|team|group)"
    r"|(?:teacher|tutora?|profesora?|maestr[oa]|enseignante?|professeure?) ?:.*"
)
_A_TITLE = (
    r"(?i).*(?:\d|:$|\b(?:class|classe|clase|list|lista|liste|roster|register|grade|room|school"
    r"|[eé]cole|colegio|escuela|curso|grupo|mrs?|ms|miss|mme|sra|pupils|students|alumnos|élèves"
    r"|(?:cuarto|quinto|sexto) \w)\b).*"
)
# Mesa is a surname too.
_MAY_BE_A_GROUP = r"(?i)(?:table|team|groupe?|[eé]quip[eo]|grupo|mesa) \w+"
_BIRTHDAY_AND_AFTER = r" [0-9]{1,4}[/.-][0-9]{1,2}[/.-][0-9]{2,4}\b.*"
_AND = r"(?:^| )(?:and|et|y|&|e(?= H?[IiÍí])) "
_GENDERS = {"male", "female", "boy", "girl", "fille", "garçon", "niño", "niña"}


class Roster(NamedTuple):
    names: list[str]
    doubts: list[str]
    #: Whether the order of first and last names was a guess, so that the other can be offered.
    order_guessed: bool = False


class _Name(NamedTuple):
    line: int
    text: str


def read_roster(text: str | bytes, swapped: bool = False) -> Roster:
    """Read a class list, or raise BadCode. With `swapped`, a guessed order goes the other way."""
    roster = _Reading(decode_text(text), swapped=False).roster()
    return (
        _Reading(decode_text(text), swapped).roster()
        if swapped and roster.order_guessed
        else roster
    )


class _Reading:
    def __init__(self, text: str, swapped: bool) -> None:
        # The list may have been copied from an e-mail's recipients, or typed along one line.
        text = re.sub(r" *<[^<>\s]+@[^<>\s]+>", "", text)
        if "\n" not in text.strip():
            text = text.replace(" / ", "; ")
        if re.search(r"(?m)^ *1[.)] ", text):
            text = re.sub(r"(?<=[^\W\d])[.,;]? +(?=[0-9]{1,2}[.)] )", "; ", text)
        self._rows, self._separator = rows_in(text)
        self._lines, self._swapped = text.split("\n"), swapped
        self._doubts: list[str] = []
        self._order_guessed = False
        #: These few lines are not last name first, in a list that mostly is.
        self._unlike: set[int] = set()

    def roster(self) -> Roster:
        rows, heading = self._rows, heading_row(self._rows)
        if heading is None:
            found = self._without_headings(self._below_the_title(rows))
        else:
            self._leave_out(rows[:heading])
            found = self._under(rows[heading], rows[heading + 1 :])
        names = list(self._checked(found))
        if not names:
            raise BadCode(say("There are no names in that. Put one on each line."))
        self._doubts += (
            say("{name} is in the list {count} times. Each gets a card.", name=name, count=count)
            for name, count in Counter(names).items()
            if count > 1
        )
        return Roster(names, self._doubts, self._order_guessed)

    def _leave_out(self, rows: Sequence[Row]) -> None:
        for row in rows:
            text = quoted(" ".join(filter(None, row.cells)), 40)
            self._doubts.append(say("Line {line} was left out: {text}", line=row.line, text=text))

    def _guess_the_order(self, names: Sequence[_Name]) -> None:
        self._order_guessed = True
        line, name = names[0]
        self._doubts.append(
            say("Line {line} was read as {name}. Is the first name first?", line=line, name=name)
        )

    def _doubt_the_pairs(self, name: _Name) -> None:
        """Warn that "Ana, Ben" was read as one pupil, since it looks just like "Last, First"."""
        self._order_guessed = True
        self._doubts.append(
            say(
                "Line {line} was read as one pupil, {name}. For two, use two lines.",
                line=name.line,
                name=name.text,
            )
        )

    def _below_the_title(self, rows: list[Row]) -> list[Row]:
        def is_title(row: Row) -> bool:
            filled = [cell for cell in row.cells if cell]
            narrow = len(filled) == 1 or len(filled) < sum(map(bool, rows[-1].cells))
            words = re.sub(_NUMBERING, "", " ".join(filled))
            return narrow and not words.startswith("=") and bool(re.fullmatch(_A_TITLE, words))

        count = next((n for n, row in enumerate(rows) if not is_title(row)), len(rows))
        # If most lines look like titles, such as "Pupil 1", then none is.
        if count > min(4, len(rows) / 2):
            return rows
        self._leave_out(rows[:count])
        return rows[count:]

    def _under(self, heading: Row, rows: list[Row]) -> list[_Name]:
        columns = name_columns(heading.cells)
        assert columns
        rows = [row for row in rows if row.cells != heading.cells]
        if len(heading.cells) == 1 and self._separator == ",":
            cells = [", ".join(filter(None, row.cells)) for row in rows]
            return self._whole_names(self._named(rows, cells), columns.last_first)
        self._check_widths(heading, rows)
        # To save paper, a list may go on in more columns under the same headings.
        start = columns.parts[0][0]
        shifts = [n - start for n, cell in enumerate(heading.cells) if cell == heading.cells[start]]
        rows = [
            Row(row.line, row.cells[shift:])
            for shift in shifts
            for row in rows
            if any(row.cells[shift:])
        ]
        unexplained = (n for n in _columns_of_names(rows) if not role_of(heading.cell(n)))
        half = len(columns.parts) == 1 and not any(" " in columns.name_in(row) for row in rows)
        if half and not columns.whole and next(unexplained, None) is not None:
            raise _which_columns(heading)
        names = self._named(rows, [*map(columns.name_in, rows)])
        return self._whole_names(names, columns.last_first) if columns.whole else names

    def _check_widths(self, heading: Row, rows: Sequence[Row]) -> None:
        """Raise BadCode if a comma that was not quoted has split a name across two cells."""
        for row in rows if self._separator == "," else ():
            if any(row.cells[len(heading.cells) :]):
                raise BadCode(
                    say("Line {line} has more cells than there are headings.", line=row.line)
                )

    def _named(self, rows: Sequence[Row], cells: Sequence[str]) -> list[_Name]:
        names = []
        for row, cell in zip(rows, cells, strict=True):
            if _is_name(name := re.sub(_NUMBERING, "", cell)):
                names.append(_Name(row.line, re.sub(_BIRTHDAY_AND_AFTER, "", name)))
            else:
                self._leave_out([row])
        return names

    def _without_headings(self, rows: list[Row]) -> list[_Name]:
        if rows and all(map(role_of, filter(None, rows[0].cells))):
            raise _which_columns(rows[0])
        if self._is_a_sentence(rows):
            cells = [(row, part) for row in rows for part in _listed(row.cells)]
            if all(re.match("[0-9]", part) for _, part in cells):
                cells.sort(key=lambda cell: int(re.findall("[0-9]{1,3}", cell[1])[0]))
            elif self._separator == "\t" and len(rows) > 1:
                across = _columns_of_names(rows)
                cells = [(row, row.cell(n)) for n in across for row in rows if row.cell(n)]
            if len(rows) > 1:
                self._doubts.append(
                    say("Line {line} was read as several names.", line=rows[0].line)
                )
            return self._whole_names(self._named(*zip(*cells, strict=True)))
        columns = _columns_of_names(rows)
        if len(columns) > 2:
            raise _which_columns(rows[0])
        if len(columns) < 2 or (self._separator == "," and self._were_typed(rows)):
            parts = (
                [
                    cell
                    for n, cell in enumerate(row.cells)
                    if cell and (n in columns or re.fullmatch(SUFFIX, cell))
                ]
                for row in rows
            )
            written = self._named(rows, [", ".join(each) for each in parts])
            names = self._whole_names(written)
            if len(names) > 1 and all(re.fullmatch(r"\S+, \S+", name.text) for name in written):
                self._doubt_the_pairs(names[0])
            return names
        shouted = [all(row.cell(column).isupper() for row in rows) for column in columns]
        if (shouted == [True, False]) != self._swapped:
            columns.reverse()
        names = self._named(
            rows, [NameColumns([[n] for n in columns]).name_in(row) for row in rows]
        )
        if names:
            self._guess_the_order(names)
        return names

    def _is_a_sentence(self, rows: Sequence[Row]) -> bool:
        """Whether there are several names to a line, as in "Ana, Ben, Cleo"."""
        counts = [
            sum(_is_name(cell) and not re.fullmatch(SUFFIX, cell) for cell in row.cells)
            for row in rows
        ]
        if len(rows) == 1:
            filled = [cell for cell in rows[0].cells if cell]
            whole = all(" " in cell for cell in filled) or self._separator == ";"
            return counts[0] > 2 or (counts[0] == 2 and whole)
        # Nobody has a class in which everyone has two first names and two last names.
        whole = (
            all(" " in cell for row in rows for cell in row.cells if cell)
            and max(counts, default=0) > 1
        )
        many = 2 * sum(count > 2 for count in counts) >= len(rows) > 0
        if self._separator == "\t":
            return whole and len(rows) > 2 and len(_columns_of_names(rows)) > 1
        return self._separator in (",", ";") and self._were_typed(rows) and (many or whole)

    def _were_typed(self, rows: Sequence[Row]) -> bool:
        """Whether most commas have a space after them, as a person's do and a sheet's never do."""
        text = "\n".join(self._lines[row.line - 1] for row in rows)
        return len(re.findall(r"[,;] ", text)) >= len(re.findall(r"[,;][^\s,;]", text))

    def _whole_names(self, names: list[_Name], last_first: bool = False) -> list[_Name]:
        """Turn round the names with a comma, and those in a list written as "DUPONT Marie"."""
        plain = [name for name in names if "," not in name.text and " " in name.text]
        capitals = 2 * sum(bool(capitals_first(name.text)) for name in plain) > len(plain)
        marked = ["," in text or (capitals and capitals_first(text) > 0) for _, text in names]
        if 3 * marked.count(False) < len(names):
            self._unlike |= {
                name.line for name, is_so in zip(names, marked, strict=True) if not is_so
            }
        turned, guessed = [], []
        for line, text in names:
            if "," in text:
                text = (
                    " ".join(text.replace(",", " ").split()) if self._swapped else first_last(text)
                )
                guessed += (
                    [_Name(line, text)] if len(names) == 1 or len(plain) * 2 > len(names) else []
                )
            elif capitals and (count := capitals_first(text)):
                text = rotated(text, count)
            elif last_first and " " in text:
                # Nothing marks where the last names end.
                text = rotated(text, after_last_names(text, 1 if self._swapped else 2))
                guessed += [_Name(line, text)] if text.count(" ") > 1 else []
            turned.append(_Name(line, text))
        for name in guessed:
            self._guess_the_order([name])
        return turned

    def _checked(self, names: Sequence[_Name]) -> Iterator[str]:
        for number, (line, text) in enumerate(names, 1):
            if number > MOST_NAMES:
                raise BadCode(
                    say(
                        "Line {line}: a class has at most {most} names.", line=line, most=MOST_NAMES
                    )
                )
            if (
                len(text) > LONGEST_NAME
                or not text.replace("\u200c", "").replace("\u200d", "").isprintable()
            ):
                raise BadCode(
                    say("Line {line} is not a name: {text}", line=line, text=quoted(text))
                )
            # A line unlike the rest may be no pupil, but a heading in the middle of the list.
            rare = 3 * sum(_shape(name.text) == _shape(text) for name in names) < len(names)
            odd = line in self._unlike or (rare and _shape(text) != (True, False))
            if odd or re.fullmatch(_MAY_BE_A_GROUP, text):
                self._doubts.append(say("Is line {line} a pupil? {name}", line=line, name=text))
            if re.search(r"[(\[]| [-–—] ", text):
                self._doubts.append(
                    say(
                        "Line {line} may have a note, which would be on the card: {name}",
                        line=line,
                        name=text,
                    )
                )
            if re.search(r"\ufffd|\w\?\w|Ã[\x80-\xbf]", text):
                self._doubts.append(
                    say("Line {line} may have lost an accent: {name}", line=line, name=text)
                )
            yield text


def _shape(name: str) -> tuple[bool, bool]:
    """Whether it has several words, and whether it has a digit."""
    return " " in name, bool(re.search(r"\d", name))


def _is_name(cell: str) -> bool:
    return cell.startswith("=") or not re.fullmatch(_NOT_A_NAME, cell)


def _listed(cells: Sequence[str]) -> list[str]:
    *others, last = [cell for cell in cells if cell]
    return [*others, *filter(None, re.split(_AND, last.rstrip(".")))]


def _columns_of_names(rows: Sequence[Row]) -> list[int]:
    """Find the columns of names, and not of numbers, dates, addresses, initials or the class."""

    def holds_names(column: int) -> bool:
        cells = [cell for row in rows if (cell := re.sub(_NUMBERING, "", row.cell(column)))]
        names = [
            cell
            for cell in cells
            if _is_name(cell) and len(cell) > 1 and not re.search(r"\d", cell)
        ]
        same = len(rows) > 3 and len(cells) == len(rows) and len({*cells}) == 1
        genders = {cell.lower() for cell in cells} <= _GENDERS
        suffixes = all(re.fullmatch(SUFFIX, cell) for cell in cells)
        return 2 * len(names) > len(cells) and not (same or genders or suffixes)

    width = max((len(row.cells) for row in rows), default=0)
    filled = [column for column in range(min(width, 60)) if any(row.cell(column) for row in rows)]
    return [*filter(holds_names, filled)] or [
        column for column in filled if any(_is_name(row.cell(column)) for row in rows)
    ][:1]


def _which_columns(row: Row) -> BadCode:
    return BadCode(
        say(
            "Line {line}: which columns are the names? Add headings, such as First name and Last "
            "name.",
            line=row.line,
        )
    )
