"""Choosing a sheet, with a live preview."""

from typing import TYPE_CHECKING

from dothall.codes import load
from dothall.grid import LARGEST_SIDE, SMALLEST_SIDE, Grid
from dothall.markup import Content, Markup, tag
from dothall.position import Position
from dothall.registry import GAMES
from dothall.slices import Work
from dothall.words import say
from dothall_page.address import SHEET_WORDS, Address
from dothall_page.screens.screen import Screen
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import field, setting_field, stepper_field, text_field
from dothall_page.widgets.way_out import way_out
from dothall_print.errors import BadSheet
from dothall_print.order import EXTRAS, PER_PAGE, Order
from dothall_print.paper import Document, paper_for
from dothall_print.pdf import to_pdf
from dothall_print.preview import to_svg
from dothall_print.sheets import SHEETS, make
from dothall_print.sheets.lesson import SECTIONS, TITLE

if TYPE_CHECKING:
    from dothall_page.shell.app import App


class PrintScreen(Screen):
    def __init__(self, app: "App", position: Position, asked: dict[str, str]) -> None:
        super().__init__(app)
        self.position = self.game_in_play = position
        #: The order in words, as the address and the command line give it.
        self.words = {"sheet": "blank", "paper": paper_for(app.device.locale)}
        self.words |= {name: asked[name] for name in SHEET_WORDS if name in asked}
        self.document: Document | None = None
        self.problem = self.picture = Markup()
        self.page = 0
        self.wanted = self.downloaded = False

    def enter(self) -> None:
        self.app.table.show_elsewhere(self.position.code, self.words)
        self.app.jobs.work("sheet", self._make(), self._made)

    def _make(self) -> Work[Document | BadSheet]:
        site = str(Address.read(self.app.device.address()).bare())
        words = self.words | {"site": site, "notation": self.app.draw_options.notation}
        try:
            return (yield from make(Order.read(self.position, words)))
        except BadSheet as error:
            return error

    def _made(self, result: Document | BadSheet) -> None:
        self.document = result if isinstance(result, Document) else None
        self.problem = Markup() if self.document else tag("span", str(result))
        self.do_page("0")
        if self.wanted:
            self.do_download()

    def do_page(self, number: str) -> None:
        self.page, self.picture = int(number), Markup()
        if self.document:
            self.picture = to_svg(
                self.document.pages[self.page], self.document.paper, say("Preview")
            )

    def do_download(self) -> None:
        self.wanted = "sheet" in self.app.jobs
        if self.document and not self.wanted:
            name = f"{self.position.board.replace(':', '-')}-{self.words['sheet']}.pdf"
            self.app.device.download(name, to_pdf(self.document), "application/pdf")
            self.downloaded = True

    def do_set(self, choice: str) -> None:
        name, _, value = choice.partition("=")
        self.words[name] = value
        if name == "sheet":
            self.words.pop("per-page", None)
            self.position = self.game_in_play if value == "position" else self.position
        self.enter()

    def do_extra(self, name: str) -> None:
        self.do_set("with=" + ",".join(sorted(self._extras ^ {name})))

    def do_title(self, text: str = "") -> None:
        self.do_set(f"title={text}")

    def do_pages(self, text: str = "") -> None:
        self.do_set(f"pages={text}")

    def do_seed(self, text: str = "") -> None:
        self.do_set(f"seed={text}")

    def do_width(self, width: str) -> None:
        self.position = self.position.start(Grid(int(width), self.position.grid.height))
        self.enter()

    def do_height(self, height: str) -> None:
        self.position = self.position.start(Grid(self.position.grid.width, int(height)))
        self.enter()

    @property
    def _extras(self) -> set[str]:
        return set(self.words.get("with", "").replace(",", " ").split())

    def view(self) -> Markup:
        busy, count = "sheet" in self.app.jobs, len(self.document.pages) if self.document else 0
        turner = stepper_field(
            say("Page"), "page", self.page, range(count), f"{self.page + 1}/{count}"
        )
        shown = tag("div", self.picture, turner if count > 1 else None, cls="preview-side")
        download = button(
            say("Download PDF"),
            "download",
            picture="print",
            cls="main",
            enabled=busy or bool(count),
        )
        # A frame that forbids downloads does so in silence, so all we can do is ask.
        stuck = self.downloaded and self.app.device.confined
        controls = (
            download,
            way_out(self.app, say("No PDF? This frame may not allow downloads."))
            if stuck
            else None,
            tag("p", self.problem, cls="problem", role="alert"),
            self._fields(),
        )
        both = tag(
            "div",
            tag("div", controls, cls="form"),
            shown,
            cls="with-preview",
            aria_busy=str(busy).lower(),
        )
        return page("print", say("Print"), both)

    def _fields(self) -> list[Content]:
        sheet, grid = self.words["sheet"], self.position.grid
        sides = range(SMALLEST_SIDE, LARGEST_SIDE + 1)
        fields = [
            self._choice(
                say("Sheet"),
                "sheet",
                {s: say(SHEETS[s].title) for s in GAMES[self.position.game].sheets},
            )
        ]
        if sheet in ("blank", "steps", "steps-blank"):
            fields.append(stepper_field(say("Dots across"), "width", grid.width, sides))
            fields.append(stepper_field(say("Dots up"), "height", grid.height, sides))
        if sheet in ("blank", "position", "puzzles"):
            fields.append(
                self._choice(say("To a page"), "per-page", {str(n): str(n) for n in PER_PAGE})
            )
        if sheet == "puzzles":
            grades = {str(n): "★" * n for n in (1, 2, 3)}
            fields.append(self._choice(say("Grade"), "grade", grades, "1"))
            fields.append(
                text_field(
                    say("Set number"), "seed", self.words.get("seed", "1"), inputmode="numeric"
                )
            )
        if sheet not in ("poster", "lesson"):
            extras = (
                button(say(EXTRAS[name]), "extra", name, pressed=name in self._extras)
                for name in (EXTRAS if sheet == "blank" else ("names", "rules"))
            )
            fields.append(field(say("With"), extras))
        return [
            *fields,
            text_field(say("Title"), "title", self.words.get("title", "")),
            text_field(say("Copies"), "pages", self.words.get("pages", "1"), inputmode="numeric"),
            self._choice(say("Paper"), "paper", {"a4": "A4", "letter": "Letter"}),
        ]

    def _choice(self, label: str, name: str, options: dict[str, str], usual: str = "") -> Markup:
        return setting_field(label, name, self.words.get(name, usual), options)


class LessonPlanScreen(Screen):
    def do_print(self) -> None:
        self.app.show(PrintScreen(self.app, load("ariadne:5x5"), {"sheet": "lesson"}))

    def view(self) -> Markup:
        sections = (
            tag(
                "section",
                tag("h2", say(title)),
                (tag("p", say(point)) for point in points),
                cls="prose",
            )
            for title, points in SECTIONS.items()
        )
        to_paper = button(say("Print"), "print", picture="print", cls="main")
        return page("lesson", say(TITLE), to_paper, sections, back="games")
