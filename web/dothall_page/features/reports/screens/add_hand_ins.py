"""The teacher pastes or opens a lesson's hand-in codes here, and mends those that she has."""

from collections.abc import Callable

from dothall.core.markup import Content, tag
from dothall.core.pausable import Pausable, finish
from dothall.core.words import say, say_count
from dothall.importing.grid import LONGEST_NAME, GridLine
from dothall.importing.pasted_codes import NamedCode, PastedCodes
from dothall.lessons.reading import read_lesson
from dothall.reports.markbook import TROUBLES, Entry, mended, places_of, read_again, with_codes
from dothall.rooms.names import own_alias
from dothall_page.actions import Action, Submit, Typed
from dothall_page.features.reports.evidence import Evidence
from dothall_page.features.reports.markbooks import Markbook, Markbooks
from dothall_page.features.reports.routes import AddHandInsRoute, ReportRoute
from dothall_page.routing import Region, Visit, screen_for
from dothall_page.storage.copies import Record
from dothall_page.widgets.confirm import AskingScreen, NeedsYes
from dothall_page.widgets.controls import button, names_switch, page
from dothall_page.widgets.fields import text_field
from dothall_page.widgets.name_grid import NameGrid


class RemoveHandIns(NeedsYes):
    pass


class PutCodesBack(Action):
    once = True


class MarkCodes(Action):
    once = True


class OpenCode(Action):
    once = True
    number: int


class MendCode(Action):
    once = True
    keep: bool


@screen_for(AddHandInsRoute)
class AddHandInsScreen(AskingScreen):
    has_names = True

    def __init__(self, visit: Visit, route: AddHandInsRoute) -> None:
        super().__init__(visit)
        self._lesson, self._books = read_lesson(route.lesson), Markbooks(self._store)
        self._class_aliases = Evidence(visit, ReportRoute(route.room)).class_aliases
        self._pasted = self._part = NameGrid(visit, self._lesson.fingerprint, self._read)
        #: Whether Names was on as she typed. Only then does turning it off hide the box.
        self._typed_with_names = True
        self._removed: list[Record] = []

    def start(self) -> None:
        super().start()
        self._pasted.start()
        book = self._books.of(self._lesson)
        self._kept, self._aliases = book.entries, self._class_aliases(book)
        #: These are the entry that is being mended, and the name that has been typed for it.
        self._open: int | None = None
        self._name = ""

    @property
    def _names_shown(self) -> bool:
        return self._settings.shows_names(projected=False)

    def _carry_out(self, action: Action) -> None:
        match action:
            case Typed("pasted"):
                self._typed_with_names = self._names_shown
                self._pasted.act(action)
            case OpenCode(number):
                self._open, self._name = number, self._kept[number].name
            case Typed("name", text):
                self._name = text[:LONGEST_NAME]
            case MendCode(keep):
                self._mend(keep)
            case Submit():
                self._mend(keep=True)
            case MarkCodes():
                if (grid := self._pasted.grid) and "marking" not in self._visit.jobs:
                    self._mark(self._taking(grid), self._visit.navigator.back)
            case RemoveHandIns():
                self._removed = self._books.remove(self._lesson)
                self.start()
                removed = say("The codes have been removed.")
                self._visit.tell(removed, PutCodesBack(), say("Undo that"))
            case PutCodesBack():
                self._books.put_back(self._removed)
                self.start()
            case _:
                super()._carry_out(action)

    def _mend(self, keep: bool) -> None:
        if self._open is None or "marking" in self._visit.jobs:
            return
        # Another tab may have changed the list since it was drawn.
        book, opened = self._books.of(self._lesson), self._kept[self._open].received
        codes = [entry.received for entry in book.entries]
        if opened not in codes:
            self.start()
            return
        place = self._open if codes[self._open :][:1] == [opened] else codes.index(opened)
        names = {place: self._name.strip() if keep else None}
        self._mark(self._mending_codes(book, book.entries, names), self.start)

    def _mark(self, work: Pausable[None], then: Callable[[], None]) -> None:
        """Mark a slice at a time, and keep the result. If she leaves meanwhile, it is finished."""
        self._visit.jobs.work("marking", work, lambda _: then())
        self._visit.at_the_end(lambda: finish(work))

    def _mending_codes(
        self, book: Markbook, entries: list[Entry], names: dict[int, str | None]
    ) -> Pausable[None]:
        if names:
            entries = yield from mended(self._lesson, entries, names)
        self._books.keep(book, entries, names)

    def _read(self, text: str) -> PastedCodes:
        """Make the grid, with the changes that she has made already to any of its codes."""
        entries = self._books.of(self._lesson).entries
        grid = PastedCodes(text, [entry.received for entry in entries])
        for line, entry in _taken_before(grid, entries):
            if entry.name != line.name:
                grid.edits[line.key] = entry.name
        _untick_the_removed(grid, entries)
        return grid

    def _taking(self, grid: PastedCodes) -> Pausable[None]:
        """Take every line. One that she unticked is kept as removed, so it never comes back."""
        book = self._books.of(self._lesson)
        # Another tab may have removed some since the grid was made.
        _untick_the_removed(grid, book.entries)
        lines = grid.codes()
        codes, misread = [code for code, _ in lines], grid.among(e.received for e in book.entries)
        entries = yield from read_again(self._lesson, book.entries, codes, misread)
        entries = yield from with_codes(self._lesson, entries, codes)
        changes = {}
        for (code, name), place in zip(lines, places_of(codes, entries), strict=True):
            if place is not None:
                entry = entries[place]
                # A name that she left alone may have given way to the pupil's fuller one.
                if name not in ((None,) if entry.trouble == "removed" else (code.name, entry.name)):
                    changes[place] = name
        yield from self._mending_codes(book, entries, changes)
        self._pasted.type("")

    def _box(self) -> Content:
        if self._pasted.typed and self._typed_with_names and not self._names_shown:
            return None if self._pasted.grid else tag("p", say("Names are hidden."))
        return self._pasted.box(say("Hand-in codes"))

    def _preview(self) -> Content:
        """Show the names that were read, since a wrong guess gives one child another's marks."""
        if not (grid := self._pasted.grid):
            return None
        taken = {entry.received for entry in self._kept if entry.trouble != "removed"}

        def about(line: GridLine) -> Content:
            return tag("small", say("Added already")) if (line.name, line.code) in taken else None

        count = sum(bool(line.code) and grid.is_ticked(line) for line in grid.lines)
        ready = (count > 0 or bool(taken)) and "marking" not in self._visit.jobs
        return (
            tag(
                "h2",
                say_count("{count} code was read", "{count} codes were read", count),
                data_reveal=True,
            ),
            self._pasted.table(about) if self._names_shown else tag("p", say("Names are hidden.")),
            button(say("Mark them"), MarkCodes(), cls="main", enabled=ready),
        )

    def _codes_so_far(self) -> Content:
        if not self._kept:
            return None
        if not self._names_shown:
            return tag("p", say("Turn Names on to mend the codes so far."))
        rows = []
        removed_last = sorted(enumerate(self._kept), key=lambda one: one[1].trouble == "removed")
        for number, entry in removed_last:
            alias = own_alias(entry.pupil)[1] if entry.pupil else f"{entry.code[:10]}…"
            alias = self._aliases.get(number, alias)
            about = say(TROUBLES[entry.trouble]) if entry.trouble else alias
            words = tag("b", entry.name or say("no name")), " ", tag("small", about)
            rows.append(button(words, OpenCode(number), pressed=number == self._open))
        heading = tag("h2", say("Codes so far. Tap one to change its name, or remove it."))
        form = None if self._open is None else self._mending(self._kept[self._open])
        return heading, tag("div", rows, cls="pupils"), form

    def _mending(self, entry: Entry) -> Content:
        removed = entry.trouble == "removed"
        ways = (
            button(say("Put it back") if removed else say("OK"), MendCode(True), cls="main"),
            None if removed else button(say("Remove"), MendCode(False)),
        )
        name = text_field(say("Name"), "name", self._name)
        return tag("div", name, tag("div", ways, cls="choices"), cls="way-out", data_reveal=True)

    def view(self) -> Region:
        busy = "marking" in self._visit.jobs
        removal = button(say("Remove this lesson’s codes"), RemoveHandIns()) if self._kept else None
        words = say("Remove them, and their report, from this browser?")
        how = say(
            "Paste the codes, with any names beside them, or open your form’s "
            "responses. They stay in this browser."
        )
        status = say("Working it out…") if busy else ""
        return page(
            "hand-ins",
            self._lesson.heading,
            tag("p", how),
            self._box(),
            self._pasted.chooser(),
            self._preview(),
            tag("p", status, role="status", aria_busy=str(busy).lower()),
            self._codes_so_far(),
            self._question(RemoveHandIns(), words) or removal,
            corner=names_switch(self._names_shown),
        )


def _taken_before(grid: PastedCodes, entries: list[Entry]) -> list[tuple[GridLine, Entry]]:
    places = places_of((NamedCode(line.name, line.code) for line in grid.lines), entries)
    pairs = zip(grid.lines, places, strict=True)
    return [(line, entries[place]) for line, place in pairs if place is not None]


def _untick_the_removed(grid: PastedCodes, entries: list[Entry]) -> None:
    """Untick the lines whose codes were removed, unless she has ticked them herself."""
    for line, entry in _taken_before(grid, entries):
        if entry.trouble == "removed":
            grid.ticks.setdefault(line.key, False)
