"""Taking in a pile of hand-in codes."""

from dataclasses import dataclass

from dothall import BadCode
from dothall.lessons.lesson import Lesson
from dothall.lessons.markbook import Entry, with_slips
from dothall.lessons.pile import read_pile
from dothall.markup import Content, tag
from dothall.words import say
from dothall_page.actions import Action, OpenFile, Submit, Typed
from dothall_page.screens.screen import Screen, Visit
from dothall_page.state.teaching.handed_in import Markbooks
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import file_button, text_area
from dothall_page.widgets.questions import NeverMind, question
from dothall_page.widgets.regions import Region

_MOST_AT_ONCE = 1000


class TypedCodes(Typed):
    pass


@dataclass(frozen=True)
class RemoveHandIns(Action):
    once = True
    sure: bool = False


class HandInsScreen(Screen):
    def __init__(self, visit: Visit, lesson: Lesson, books: Markbooks) -> None:
        self._visit, self._lesson, self._books = visit, lesson, books
        self._typed = self._problem = ""

    def start(self) -> None:
        self._asking, self._kept = False, len(self._books.of(self._lesson).entries)

    def act(self, action: Action) -> None:
        self._asking, self._problem = False, ""
        match action:
            case TypedCodes(text):
                self._typed = text
            case Submit():
                self._take(self._typed)
            case OpenFile(content):
                self._take(content)
            case RemoveHandIns(sure=False):
                self._asking = True
            case RemoveHandIns():
                self._books.remove(self._lesson)
                self._kept = 0
            case NeverMind():
                pass
            case _:
                super().act(action)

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
                Submit(),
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
            removal,
        )
