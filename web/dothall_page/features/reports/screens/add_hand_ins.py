"""The teacher pastes or opens a lesson's hand-in codes here, and mends those that she has."""

from collections.abc import Callable

from dothall import BadCode
from dothall.core.markup import Content, tag
from dothall.core.pausable import Pausable, finish
from dothall.core.words import say, say_count
from dothall.importing.named_code import NamedCode
from dothall.importing.pasted_codes import Reading, readings_of
from dothall.importing.roster import LONGEST_NAME
from dothall.lessons.reading import read_lesson
from dothall.reports.markbook import TROUBLES, Entry, mended, read_again, with_codes
from dothall.rooms.names import own_alias
from dothall_page.actions import Action, Choose, OpenFile, Submit, Typed
from dothall_page.features.reports.evidence import Evidence
from dothall_page.features.reports.markbooks import Markbook, Markbooks
from dothall_page.features.reports.routes import AddHandInsRoute, ReportRoute
from dothall_page.routing import Region, Visit, screen_for
from dothall_page.storage.copies import Record
from dothall_page.widgets.confirm import AskingScreen, NeedsYes
from dothall_page.widgets.controls import button, names_switch, page
from dothall_page.widgets.fields import choice_field, file_button, text_area, text_field

_MOST_AT_ONCE = 1000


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
        self._typed = self._problem = ""
        #: Whether Names was on as she typed. Only then does turning it off hide the box.
        self._typed_with_names = False
        #: These are the ways to read what was last pasted or opened, and the one she has chosen.
        self._readings: list[Reading] = []
        self._chosen = 0
        self._removed: list[Record] = []

    def start(self) -> None:
        super().start()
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
            case Typed("codes", text):
                self._typed, self._typed_with_names = text, self._names_shown
                self._read(text)
            case OpenFile(content):
                self._typed = ""
                self._read(content)
            case Choose(_, number):
                self._chosen = int(number)
            case OpenCode(number):
                self._open, self._name = number, self._kept[number].name
            case Typed("name", text):
                self._name = text[:LONGEST_NAME]
            case MendCode(keep):
                self._mend(keep)
            case Submit():
                self._mend(keep=True)
            case MarkCodes():
                self._take()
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
        marking = mended(self._lesson, book.entries, place, self._name.strip() if keep else None)
        self._mark(book, marking, self.start, place)

    def _mark(
        self,
        book: Markbook,
        marking: Pausable[list[Entry]],
        then: Callable[[], None],
        mended: int | None = None,
    ) -> None:
        """Mark a slice at a time, and keep the result. If she leaves meanwhile, it is finished."""

        def marking_and_keeping() -> Pausable[None]:
            self._books.keep(book, (yield from marking), mended)
            if mended is None:
                self._typed, self._readings = "", []

        work = marking_and_keeping()
        self._visit.jobs.work("marking", work, lambda _: then())
        self._visit.at_the_end(lambda: finish(work))

    def _read(self, pasted: str | bytes) -> None:
        self._readings, self._chosen, self._problem = [], 0, ""
        try:
            readings = readings_of(pasted)
        except BadCode as error:
            self._problem = str(error)
            return
        if len(readings[0].slips) > _MOST_AT_ONCE:
            self._problem = say("That is too long to be read.")
        elif any(named.code for named in readings[0].slips):
            # A sheet that has grown is read as it was last time.
            taken = {entry.received for entry in self._kept}
            known = [len(taken.intersection(reading.slips)) for reading in readings]
            self._readings, self._chosen = readings, known.index(max(known))
        elif pasted.strip() or isinstance(pasted, bytes):
            self._problem = say("There are no hand-in codes in that. Each starts with DOT1.")

    def _take(self) -> None:
        if self._readings and "marking" not in self._visit.jobs:
            book, codes = self._books.of(self._lesson), self._readings[self._chosen].slips
            every = [named for reading in self._readings for named in reading.slips]
            self._mark(book, self._marking(book.entries, codes, every), self._visit.navigator.back)

    def _marking(
        self, entries: list[Entry], codes: list[NamedCode], every: list[NamedCode]
    ) -> Pausable[list[Entry]]:
        entries = yield from read_again(self._lesson, entries, codes, every)
        return (yield from with_codes(self._lesson, entries, codes))

    def _box(self) -> Content:
        if self._typed and self._typed_with_names and not self._names_shown:
            return None if self._readings else tag("p", say("Names are hidden."))
        return text_area(say("Hand-in codes"), "codes", self._typed, self._problem)

    def _preview(self) -> Content:
        """Show the names that were read, since a wrong guess gives one child another's marks."""
        if not self._readings:
            return None
        read = self._readings[self._chosen].slips
        codes = [named for named in read if named.code]
        codeless = ", ".join(named.name for named in read if named.name and not named.code)
        count = say_count("{count} code was read", "{count} codes were read", len(codes))
        ways = {str(number): reading.label for number, reading in enumerate(self._readings)}
        other_ways = choice_field(say("Names"), "reading", str(self._chosen), ways)
        names = (
            tag("p", say("Check their names, which are in the codes’ order.")),
            tag("ol", (tag("li", named.name or say("no name")) for named in codes), cls="roster"),
            tag("p", say("With no code: {names}", names=codeless)) if codeless else None,
            other_ways if len(ways) > 1 else None,
        )
        busy = "marking" in self._visit.jobs
        return tag(
            "section",
            tag("h2", count),
            names if self._names_shown else tag("p", say("Names are hidden.")),
            button(say("Mark them"), MarkCodes(), cls="main", enabled=not busy),
            cls="way-out",
            data_reveal=True,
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
            file_button(say("Open a CSV file")),
            self._preview(),
            tag("p", status, role="status", aria_busy=str(busy).lower()),
            self._codes_so_far(),
            self._question(RemoveHandIns(), words) or removal,
            corner=names_switch(self._names_shown),
        )
