"""A teacher pastes or opens a class list or hand-in codes here, and corrects how it was read."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Generic, TypeVar

from dothall import BadCode
from dothall.core.markup import Content, Markup, join, tag
from dothall.core.words import labelled, say
from dothall.importing.grid import LONGEST_NAME, Grid, GridLine, Role
from dothall.importing.table import Row
from dothall_page.actions import Action, Choose, OpenFile, Typed
from dothall_page.routing import ScreenPart, Visit
from dothall_page.state.records.device import PASTED
from dothall_page.widgets.controls import button
from dothall_page.widgets.covers import ShowMore
from dothall_page.widgets.fields import AS_TYPED, choice_field, file_button, menu, text_area

G = TypeVar("G", bound=Grid)

_AT_A_TIME, _MOST_CLASSES = 100, 300
#: A reload keeps what was typed, if it is no longer than this.
_LONGEST_KEPT = 100_000


class TickLine(Action):
    key: str
    ticked: bool


class NameGrid(ScreenPart, Generic[G]):
    def __init__(self, visit: Visit, name: str, read: Callable[[str], G]) -> None:
        """`read` makes the first guess or raises BadCode, and `name` is this box's among others."""
        self._visit, self._store, self._name, self._read = visit, visit.shared.store, name, read
        self.grid: G | None = None
        self.problem = ""
        #: These are the texts of the file that is open, by the names of its sheets.
        self._sheets: dict[str, str] = {}
        #: This is the place among them of the sheet that is shown.
        self._sheet = 0
        self.type(self._store.contents(PASTED).get(name, ""))

    def start(self) -> None:
        """Keep what is typed for as long as the screen is on show."""
        self._keep()
        self._visit.at_the_end(lambda: self._store.forget(PASTED))

    def act(self, action: Action) -> bool:
        grid = self.grid
        match action:
            case Typed("pasted", text):
                self.type(text)
            case OpenFile(content):
                self._visit.fetch("reader", ("workbooks",), partial(self._open, content))
            case Choose("sheet", number):
                self._show_sheet(int(number))
            case Choose("class", name) if grid:
                grid.chosen_class = name
                grid.refresh()
            case Typed(box, role) if grid and box.startswith("column "):
                grid.pick(int(box.split()[1]), Role[role] if role else None)
            case Typed(box, text) if grid and box.startswith("line "):
                grid.edits[box.split()[1]] = text
            case TickLine(key, ticked) if grid:
                grid.ticks[key] = ticked
            case ShowMore():
                self._most += _AT_A_TIME
            case _:
                return False
        return True

    def type(self, text: str) -> None:
        before, self.typed, self._sheets = self.grid, text, {}
        self._show(text)
        if before and self.grid:
            self.grid.correct_like(before)
        self._keep()

    def _keep(self) -> None:
        if self.typed and len(self.typed) <= _LONGEST_KEPT:
            self._store.put(PASTED, self._name, self.typed)
        else:
            self._store.forget(PASTED)

    def _open(self, content: bytes) -> None:
        from dothall.importing.files import sheets_in

        try:
            sheets = sheets_in(content)
        except BadCode as error:
            self.problem = str(error)
            return
        self.type("")
        self._sheets = sheets
        self._show_sheet(0)
        if not (self.grid or self.problem):
            self.problem = say("That file is empty.")

    def _show_sheet(self, place: int) -> None:
        self._sheet = place
        self._show([*self._sheets.values()][place])

    def _show(self, text: str) -> None:
        self.grid, self.problem, self._most = None, "", _AT_A_TIME
        try:
            self.grid = self._read(text) if text.strip() else None
        except BadCode as error:
            self.problem = str(error)

    def box(self, label: str) -> Markup:
        """Draw the text box or, while a file is open, the button that brings it back."""
        if self._sheets:
            return button(say("Type or paste instead"), Typed("pasted", ""))
        return text_area(label, "pasted", self.typed)

    @property
    def asks_for_a_class(self) -> bool:
        """Whether there are too many lines to use or to show until one class is chosen."""
        grid = self.grid
        too_many = grid and not grid.chosen_class and len(grid.lines) > grid.most_lines
        return bool(grid and too_many and len(grid.classes) > 1)

    def chooser(self) -> Content:
        """Draw the button that opens a file, any problem with it, and the choice of its sheets."""
        sheets = {str(number): name for number, name in enumerate(self._sheets)}
        return (
            file_button(say("Open a file (Excel, CSV or zip)")),
            # This is not scrolled to, since a half-typed line is often a problem for a moment.
            tag("p", self.problem, cls="problem", role="alert"),
            choice_field(say("Sheet"), "sheet", str(self._sheet), sheets)
            if len(sheets) > 1
            else None,
        )

    def table(self, about: Callable[[GridLine], Content]) -> Content:
        """Draw the grid. `about` gives anything more to show under a line's name."""
        if not (grid := self.grid):
            return None
        classes = {name: name for name in sorted(grid.classes)[:_MOST_CLASSES]}
        if self.asks_for_a_class:
            return choice_field(say("Which class?"), "class", "", classes)
        choice = choice_field(say("Class"), "class", grid.chosen_class, {"": say("All"), **classes})
        lines = grid.lines[: self._most]
        roles = ("", "—"), *((role.name, say(role)) for role in grid.roles)

        def heading(n: int) -> Markup:
            words, role = Row(0, grid.headings).cell(n)[:40], grid.role_of(n)
            label = words or say("Column {number}", number=n + 1)
            choices = menu(label, f"column {n}", role.name if role else "", roles)
            return tag("th", tag("small", label), choices, scope="col", data_used=bool(role))

        def row(line: GridLine) -> Markup:
            name, ticked = grid.edits.get(line.key, line.name), grid.is_ticked(line)
            label = say("Line {line}", line=line.row.line)
            tick = TickLine(line.key, not ticked)
            box = {"type": "text", "maxlength": LONGEST_NAME, "aria_label": label, **AS_TYPED}
            ticker = button("✓" * ticked, tick, pressed=ticked, aria_label=labelled(label, name))
            editor = tag("input", value=name, data_typed=f"line {line.key}", **box)
            remark = tag("small", say(line.remark)) if line.remark else None
            ours = tag("td", ticker), tag("td", tag("div", editor, about(line), remark))
            return tag("tr", ours, _cells(line.row, grid.shown), data_ticked=ticked)

        head = tag("tr", tag("th", say("Name"), colspan=2, scope="col"), map(heading, grid.shown))
        table = tag("table", tag("thead", head), tag("tbody", map(row, lines)))
        return (
            choice if len(classes) > 1 else None,
            tag(
                "p", say("Check the names. Change any, untick a line, or say what a column holds.")
            ),
            tag("div", table, cls="name-grid"),
            button(say("Show more"), ShowMore()) if len(grid.lines) > len(lines) else None,
        )


@lru_cache(maxsize=2 * _AT_A_TIME)
def _cells(row: Row, columns: tuple[int, ...]) -> Markup:
    return join(tag("td", row.cell(column)[:40]) for column in columns)
