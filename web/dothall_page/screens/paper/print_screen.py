"""Choosing a sheet, with a live preview."""

from collections.abc import Mapping
from dataclasses import dataclass

from dothall.grid import Grid
from dothall.lessons.built_in import LESSONS
from dothall.markup import Content, Markup, tag
from dothall.position import Position
from dothall.registry import GAMES
from dothall.slices import Work
from dothall.words import say
from dothall_page import routes
from dothall_page.actions import Action, Choose, Download, Submit, Typed
from dothall_page.platform.display import Display
from dothall_page.platform.downloads import Downloads
from dothall_page.routes.addresses import Addresses
from dothall_page.screens.screen import Screen, Visit
from dothall_page.state.settings import Settings
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import (
    choice_field,
    field,
    problem_beside,
    stepper_field,
    text_field,
)
from dothall_page.widgets.regions import Region
from dothall_page.widgets.sizes import Resize, size_fields
from dothall_page.widgets.way_out import way_out
from dothall_print.errors import BadSheet
from dothall_print.order import EXTRAS, PER_PAGE, Order
from dothall_print.paper import Document, paper_for
from dothall_print.pdf import to_pdf
from dothall_print.preview import to_svg
from dothall_print.sheets import SHEETS, make


class TypedTitle(Typed):
    pass


class TypedCopies(Typed):
    pass


class TypedSeed(Typed):
    pass


@dataclass(frozen=True)
class ToggleExtra(Action):
    once = True
    name: str


@dataclass(frozen=True)
class TurnTo(Action):
    page: int


class PrintScreen(Screen):
    def __init__(
        self,
        visit: Visit,
        position: Position,
        asked: Mapping[str, str],
        settings: Settings,
        addresses: Addresses,
        display: Display,
        downloads: Downloads,
    ) -> None:
        self._visit, self._settings, self._addresses = visit, settings, addresses
        self._display, self._downloads = display, downloads
        self._position = self._game_in_play = position
        #: The order in words, as the address and the command line give it.
        self._words = {"sheet": "blank", "paper": paper_for(display.locale), **asked}
        self._document: Document | None = None
        self._refusal: BadSheet | None = None
        self._page, self._picture = 0, Markup()
        self._wanted = self._downloaded = False

    @property
    def route(self) -> routes.Route:
        return routes.Print(self._position.code, tuple(self._words.items()))

    def start(self) -> None:
        """Also after each change, which calls off a download of the sheet as it was before."""
        self._wanted = self._downloaded = False
        self._visit.tasks.work("sheet", self._make(), self._made)

    def act(self, action: Action) -> None:
        match action:
            case Choose(name, value):
                self._set(name, value)
            case TypedTitle(text):
                self._set("title", text)
            case TypedCopies(text):
                self._set("pages", text)
            case TypedSeed(text):
                self._set("seed", text)
            case ToggleExtra(name):
                self._set("with", ",".join(sorted(self._extras ^ {name})))
            case Resize(width, height):
                self._position = self._position.start(Grid(width, height))
                self.start()
            case TurnTo(number):
                self._turn_to(number)
            case Download():
                self._download()
            case Submit():
                pass  # the preview follows each keystroke already
            case _:
                super().act(action)

    def _set(self, name: str, value: str) -> None:
        self._words[name] = value
        if name == "sheet":
            # Its fields may be gone, and with them the way to mend what is in them.
            for option in ("per-page", "seed", "grade"):
                self._words.pop(option, None)
            if value == "position":
                self._position = self._game_in_play
        self.start()

    def _make(self) -> Work[Document | BadSheet]:
        site, notation = str(self._addresses.home), self._settings.draw_options.notation
        words = self._words | {"site": site, "notation": notation}
        try:
            return (yield from make(Order.read(self._position, words)))
        except BadSheet as error:
            return error

    def _made(self, result: Document | BadSheet) -> None:
        self._document = result if isinstance(result, Document) else None
        self._refusal = result if isinstance(result, BadSheet) else None
        self._turn_to(0)
        if self._wanted:
            self._download()

    def _turn_to(self, number: int) -> None:
        self._page, self._picture = number, Markup()
        if document := self._document:
            self._picture = to_svg(document.pages[number], document.paper, say("Preview"))

    def _download(self) -> None:
        self._wanted = "sheet" in self._visit.tasks
        if self._document and not self._wanted:
            sheet, about = self._words["sheet"], self._position.board.replace(":", "-")
            if sheet in ("lesson", "worksheet"):
                about = self._words.get("lesson", "longer").partition(":")[0]
            name = f"{about}-{sheet}.pdf"
            self._downloads.save_file(name, to_pdf(self._document), "application/pdf")
            self._downloaded = True

    @property
    def _extras(self) -> set[str]:
        return set(self._words.get("with", "").replace(",", " ").split()) & EXTRAS.keys()

    def view(self) -> Region:
        busy = "sheet" in self._visit.tasks
        count = len(self._document.pages) if self._document else 0
        shown = f"{self._page + 1}/{count}"
        turner = stepper_field(say("Page"), TurnTo, self._page, range(count), shown)
        preview = tag("div", self._picture, turner if count > 1 else None, cls="preview-side")
        download = button(
            say("Download PDF"),
            Download(),
            picture="print",
            cls="main",
            enabled=busy or bool(count),
        )
        fields = self._fields()
        unplaced = self._refusal and self._refusal.option not in fields
        form = download, self._way_out(), problem_beside(str(self._refusal) if unplaced else "")
        both = tag(
            "div",
            tag("div", form, fields.values(), cls="form"),
            preview,
            cls="with-preview",
            aria_busy=str(busy).lower(),
        )
        return page("print", say("Print"), both)

    def _way_out(self) -> Markup:
        """A frame that forbids downloads does so in silence, so all we can do is ask."""
        if not (self._downloaded and self._display.confined):
            return tag("div", hidden=True)
        why = say("No PDF? This frame may not allow downloads.")
        return way_out(why, self._addresses.of(self.route), self._display.tabs_forbidden)

    def _fields(self) -> dict[str, Content]:
        """By the option that each sets."""
        game = GAMES[self._position.game]
        sheet = SHEETS.get(self._words["sheet"].strip().lower(), SHEETS["blank"])
        titles = {name: say(SHEETS[name].title) for name in game.sheets}
        fields: dict[str, Content] = {"sheet": self._choice(say("Sheet"), "sheet", titles)}
        if "lesson" in sheet.options:
            chosen = self._words.get("lesson", "longer")
            names = {name: lesson.heading for name, lesson in LESSONS.items()}
            own = {} if chosen in names else {chosen: say("My lesson")}
            fields["lesson"] = self._choice(say("Lesson"), "lesson", names | own, chosen)
        if "size" in sheet.options:
            fields["size"] = size_fields(self._position.grid)
        if "per-page" in sheet.options:
            counts = {str(count): str(count) for count in PER_PAGE}
            fields["per-page"] = self._choice(say("To a page"), "per-page", counts)
        if "grade" in sheet.options and game.puzzles:
            grades = {str(grade): "★" * grade for grade in game.puzzles.grades}
            fields["grade"] = self._choice(say("Grade"), "grade", grades, "1")
        if "seed" in sheet.options:
            fields["seed"] = self._number(say("Set number"), "seed", TypedSeed)
        if sheet.extras:
            extras = (
                button(say(EXTRAS[name]), ToggleExtra(name), pressed=name in self._extras)
                for name in sheet.extras
            )
            fields["with"] = field(say("With"), extras, problem=self._problem("with"))
        title = self._words.get("title", "")
        return fields | {
            "title": text_field(say("Title"), TypedTitle, title, self._problem("title")),
            "pages": self._number(say("Copies"), "pages", TypedCopies),
            "paper": self._choice(say("Paper"), "paper", {"a4": "A4", "letter": "Letter"}),
        }

    def _choice(self, label: str, name: str, options: dict[str, str], usual: str = "") -> Markup:
        return choice_field(label, name, self._words.get(name, usual), options, self._problem(name))

    def _number(self, label: str, name: str, typed: type[Typed]) -> Markup:
        text = self._words.get(name, "1")
        return text_field(label, typed, text, self._problem(name), inputmode="numeric")

    def _problem(self, option: str) -> str:
        return str(self._refusal) if self._refusal and self._refusal.option == option else ""
