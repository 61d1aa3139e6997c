"""Taking in a pile of hand-in codes."""

from dataclasses import dataclass

from dothall import BadCode
from dothall.class_lists.roster import LONGEST_NAME
from dothall.lessons.lesson import Lesson
from dothall.lessons.markbook import TROUBLES, Entry, with_slips
from dothall.lessons.pile import Slip, read_pile
from dothall.markup import Content, tag
from dothall.rooms.names import own_alias
from dothall.words import say
from dothall_page.actions import Action, OpenFile, Submit, Typed
from dothall_page.screens.screen import Screen, Visit
from dothall_page.state.settings import Settings
from dothall_page.state.teaching.handed_in import Markbooks
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import file_button, text_area, text_field
from dothall_page.widgets.names_switch import names_switch
from dothall_page.widgets.questions import NeverMind, question
from dothall_page.widgets.regions import Region

_MOST_AT_ONCE = 1000


class TypedCodes(Typed):
    pass


@dataclass(frozen=True)
class RemoveHandIns(Action):
    once = True
    sure: bool = False


class MarkCodes(Action):
    once = True


class TypedSlipName(Typed):
    pass


@dataclass(frozen=True)
class OpenSlip(Action):
    once = True
    number: int


@dataclass(frozen=True)
class MendSlip(Action):
    once = True
    keep: bool


class HandInsScreen(Screen):
    def __init__(self, visit: Visit, lesson: Lesson, books: Markbooks, settings: Settings) -> None:
        self._settings = settings
        self._visit, self._lesson, self._books = visit, lesson, books
        self._typed = self._problem = ""

    def start(self) -> None:
        self._asking, self._kept = False, self._books.of(self._lesson).entries
        #: The entry that is being mended, and the name that has been typed for it.
        self._open: int | None = None
        self._name = ""

    def act(self, action: Action) -> None:
        self._asking, self._problem = False, ""
        match action:
            case TypedCodes(text):
                self._typed = text
            case OpenSlip(number):
                self._open, self._name = number, self._kept[number].name
            case TypedSlipName(text):
                self._name = text[:LONGEST_NAME]
            case MendSlip(keep):
                self._mend(keep)
            case Submit():
                self._mend(keep=True)
            case MarkCodes():
                self._take(self._typed)
            case OpenFile(content):
                self._take(content)
            case RemoveHandIns(sure=False):
                self._asking = True
            case RemoveHandIns():
                self._books.remove(self._lesson)
                self.start()
            case NeverMind():
                pass
            case _:
                super().act(action)

    def _mend(self, keep: bool) -> None:
        """Another code may count now, so they are all taken again."""
        if self._open is None:
            return
        # Another tab may have changed the list since it was drawn.
        book, opened = self._books.of(self._lesson), self._kept[self._open]
        slips = [Slip(one.name, one.code) for one in book.entries]
        if (slip := Slip(opened.name, opened.code)) in slips:
            place = self._open if book.entries == self._kept else slips.index(slip)
            slips[place : place + 1] = [slip._replace(name=self._name.strip())] if keep else []

        def marked(entries: list[Entry]) -> None:
            self._books.keep(book._replace(entries=entries))
            self.start()

        self._visit.tasks.work("marking", with_slips(self._lesson, [], slips), marked)

    def _slips(self) -> Content:
        if not self._kept:
            return None
        heading = tag("h2", say("Codes so far. Tap one to change its name, or remove it."))
        rows: list[Content] = []
        named = self._settings.shows_names(projected=False)
        for number, entry in enumerate(self._kept):
            alias = own_alias(entry.pupil)[1] if entry.pupil else f"{entry.code[:10]}…"
            about = say(TROUBLES[entry.trouble]) if entry.trouble else alias
            words = (
                tag("b", entry.name if named and entry.name else alias),
                " ",
                tag("small", about),
            )
            rows.append(
                button(words, OpenSlip(number), pressed=number == self._open, enabled=named)
            )
        form: Content = None
        if self._open is not None and named:
            ways = (
                button(say("OK"), MendSlip(True), cls="main"),
                button(say("Remove"), MendSlip(False)),
            )
            name = text_field(say("Name"), TypedSlipName, self._name)
            form = tag(
                "div", name, tag("div", ways, cls="choices"), cls="way-out", data_reveal=True
            )
        return heading, tag("div", rows, cls="pupils"), form

    def _take(self, pile: str | bytes) -> None:
        try:
            slips = read_pile(pile)
        except BadCode as error:
            self._problem = str(error)
            return
        book = self._books.of(self._lesson)

        def marked(entries: list[Entry]) -> None:
            self._books.keep(book._replace(entries=entries))
            self._typed = ""
            self._visit.navigator.back()

        if not any(slip.code for slip in slips):
            self._problem = say("There are no hand-in codes in that. Each starts with DOT1.")
        elif len(slips) > _MOST_AT_ONCE:
            self._problem = say("That is too long to be read.")
        else:
            self._visit.tasks.work("marking", with_slips(self._lesson, book.entries, slips), marked)

    def view(self) -> Region:
        busy = "marking" in self._visit.tasks
        removal: Content = (
            button(say("Remove this lesson’s codes"), RemoveHandIns()) if self._kept else None
        )
        if self._asking:
            removal = question(
                say("Remove them, and their report, from this browser?"), RemoveHandIns(True)
            )
        ways = (
            button(
                say("Mark them"),
                MarkCodes(),
                cls="main",
                enabled=bool(self._typed.strip()) and not busy,
            ),
            file_button(say("Open a CSV file")),
        )
        return page(
            "hand-ins",
            self._lesson.heading,
            tag(
                "p",
                say(
                    "Paste the codes, with any names beside them, or open your form’s "
                    "responses. They stay in this browser."
                ),
            ),
            text_area(say("Hand-in codes"), TypedCodes, self._typed, self._problem),
            tag("div", ways, cls="covers alike"),
            tag(
                "p",
                say("Working it out…") if busy else "",
                role="status",
                aria_busy=str(busy).lower(),
            ),
            self._slips(),
            removal,
            corner=names_switch(self._settings.shows_names(projected=False)),
        )
