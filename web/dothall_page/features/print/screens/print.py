from dothall.codes import load
from dothall.core.errors import BadCode
from dothall.core.grid import Grid
from dothall.core.markup import Content, Markup, tag
from dothall.core.pausable import Pausable, finish
from dothall.core.position import Position
from dothall.core.words import say
from dothall.lessons.built_in import LESSONS, LISTED_LESSONS, SINGLE_LESSONS
from dothall.lessons.reading import read_lesson
from dothall.lessons.unit import UNIT
from dothall.registry import GAMES
from dothall_page.actions import Action, Choose, Download, Submit, Typed
from dothall_page.features.print.routes import PrintRoute
from dothall_page.routing import Region, Route, Screen, Visit, screen_for
from dothall_page.routing.route import NOT_FOR_PUPILS
from dothall_page.state.records.teacher import PRINTING
from dothall_page.widgets.controls import button, page, tool
from dothall_page.widgets.fields import (
    choice_field,
    field,
    problem_beside,
    stepper_field,
    text_field,
)
from dothall_page.widgets.link_warnings import local_warning
from dothall_page.widgets.new_tab import way_out
from dothall_page.widgets.sizes import Resize, size_fields
from dothall_print.boards import layouts
from dothall_print.errors import BadSheet
from dothall_print.order import EXTRAS, JUMPING_SNAKE, LABELS, PER_PAGE, Order
from dothall_print.paper import PAPERS, Document, for_each_page, paper_for
from dothall_print.pdf import to_pdf
from dothall_print.preview import to_svg
from dothall_print.sheets import SHEETS, Sheet, make
from dothall_print.sheets.puzzles import PUZZLES_PER_PAGE

_OF_LESSONS = {name for name, sheet in SHEETS.items() if "lesson" in sheet.options}


class ToggleExtra(Action):
    once = True
    name: str


class TurnTo(Action):
    page: int


@screen_for(PrintRoute)
class PrintScreen(Screen):
    def __init__(self, visit: Visit, route: PrintRoute) -> None:
        super().__init__(visit)
        self._position = self._game_in_play = load(route.code or self._games.chosen.board)
        asked = dict(route.options)
        #: These are the sheet's options, as the address and the command line give them.
        self._options = self._first_options(asked.get("sheet", "blank")) | asked
        if self._sheet.for_teachers and self._settings.linked_for_pupils:
            raise BadCode(say(NOT_FOR_PUPILS))
        #: Each sheet that she has turned away from keeps its own board and options here.
        self._left: dict[str, tuple[Position, dict[str, str]]] = {}
        self._title_typed = False
        self._counts: list[int] = list(PER_PAGE)
        self._printing = False
        self._document: Document | None = None
        self._refusal: BadSheet | None = None
        self._page, self._picture = 0, Markup()
        self._download_due = self._downloaded = False

    @property
    def route(self) -> Route:
        return PrintRoute(self._position.code, tuple(self._options.items()))

    def start(self) -> None:
        """Make the sheet afresh, and call off any download of it as it was before."""
        self._download_due = self._downloaded = False
        self._visit.jobs.work("sheet", self._make(), self._made)

    def act(self, action: Action) -> None:
        match action:
            case Choose(name, value) | Typed(name, value):
                self._set(name, value)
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
        if name == "sheet":
            self._change_sheet(value)
        elif name == "lesson" and value != self._options.get(name):
            self._options.pop("title", None)
            self._left = {one: form for one, form in self._left.items() if one not in _OF_LESSONS}
        elif name == "paper":
            self._store.put(PRINTING, name, value)
        self._options[name] = value
        self._title_typed |= name == "title"
        self.start()

    def _change_sheet(self, name: str) -> None:
        """Show another sheet as she left it. Only the paper and the lesson go with her."""
        self._left[self._sheet_name] = self._position, self._options
        common = {one: self._options[one] for one in ("paper", "lesson") if one in self._options}
        fresh = self._game_in_play, self._first_options(name)
        self._position, options = self._left.get(name, fresh)
        self._options, self._title_typed = options | common, False

    def _first_options(self, sheet: str) -> dict[str, str]:
        """Blank boards start with the last title that they had. Other sheets have their own."""
        remembered = self._store.contents(PRINTING)
        local_paper = paper_for(self._display.locale)
        paper = remembered["paper"] if remembered.get("paper") in PAPERS else local_paper
        title = remembered.get("title") if sheet == "blank" else None
        return {"sheet": sheet, "paper": paper} | ({"title": title} if title else {})

    @property
    def _sheet_name(self) -> str:
        return self._options["sheet"].strip().lower()

    @property
    def _sheet(self) -> Sheet:
        return SHEETS.get(self._sheet_name, SHEETS["blank"])

    def _make(self) -> Pausable[Document | BadSheet]:
        # Options with no field on show are left out, since a mistake in one could not be mended.
        shown = ("sheet", "paper", "pages", "title", *self._sheet.options)
        words = {name: text for name, text in self._options.items() if name in shown}
        if "start" in words:
            words.pop("seed", None)
        words["with"] = ",".join(self._extras & {*self._sheet.extras})
        words["notation"] = self._settings.draw_options.notation
        words["site"] = self._addresses.for_paper
        try:
            order = Order.read(self._position, words)
            if plan := self._sheet.plan:
                self._counts = list(layouts(order, plan))
            return (yield from make(order))
        except BadSheet as error:
            return error

    def _made(self, result: Document | BadSheet) -> None:
        self._document = result if isinstance(result, Document) else None
        self._refusal = result if isinstance(result, BadSheet) else None
        if self._document and self._title_typed and self._sheet_name == "blank":
            self._store.put(PRINTING, "title", self._options["title"])
        self._turn_to(0)
        if self._download_due:
            self._download()

    def _turn_to(self, number: int) -> None:
        self._page, self._picture = number, Markup()
        if document := self._document:
            self._picture = to_svg(document.pages[number], document.paper, say("Preview"))

    def _download(self) -> None:
        self._download_due = "sheet" in self._visit.jobs
        if self._document and not self._download_due:
            pdf = to_pdf(self._document)
            self._downloads.save_file(self._document.file_name, pdf, "application/pdf")
            self._downloaded = True
            self._remember_the_set()

    def _remember_the_set(self) -> None:
        """Keep the set number of a lesson's sheets, for when she enters their answers."""
        if self._document and {"lesson", "seed"} <= {*self._sheet.options}:
            lesson = read_lesson(self._options.get("lesson", "").strip() or "longer")
            self._store.put(
                PRINTING, lesson.fingerprint, self._options.get("seed", "").strip() or "1"
            )

    def printing(self, begun: bool) -> None:
        self._printing = begun
        if begun and "sheet" in self._visit.jobs:
            # The browser will not wait.
            self._visit.jobs.cancel("sheet")
            self._made(finish(self._make()))
        if begun:
            self._remember_the_set()

    @property
    def _extras(self) -> set[str]:
        return set(self._options.get("with", "").replace(",", " ").split()) & EXTRAS.keys()

    def view(self) -> Region:
        busy = "sheet" in self._visit.jobs
        count = len(self._document.pages) if self._document else 0
        shown = f"{self._page + 1}/{count}"
        page_field = stepper_field(say("Page"), TurnTo, self._page, range(count), shown)
        preview = tag("div", self._picture, page_field if count > 1 else None, cls="preview-side")
        download = tool(say("Download PDF"), Download(), "print", busy or bool(count), cls="main")
        fields = self._fields()
        unplaced = self._refusal and self._refusal.option not in fields
        problem = problem_beside(str(self._refusal) if unplaced else "")
        warning = local_warning(str(self._addresses.public or ""))
        form = tag("div", download, self._pdf_help(), problem, warning, fields.values(), cls="form")
        both = tag("div", form, preview, cls="with-preview", aria_busy=str(busy).lower())
        return page("print", say("Print"), both, self._every_page() if self._printing else None)

    def _every_page(self) -> Markup:
        """Draw every page for the browser's own Print, when the style sheet hides all else."""
        if not (document := self._document):
            return tag("p", str(self._refusal), id="sheets")
        size = document.paper
        paper = next(name for name, usual in PAPERS.items() if usual in (size, size.turned))
        way = "upright" if size in PAPERS.values() else "turned"
        pages = for_each_page(document.pages, lambda one: to_svg(one, size, document.title))
        return tag("div", pages, id="sheets", cls=f"{paper}-{way}")

    def _pdf_help(self) -> Markup:
        """Ask whether the PDF came, since a frame that forbids downloads does so in silence."""
        if not (self._downloaded and self._display.confined):
            return tag("div", hidden=True)
        why = say("No PDF? This frame may not allow downloads.")
        return way_out(why, self._addresses.to_copy(self.route), self._display.tabs_forbidden)

    def _fields(self) -> dict[str, Content]:
        """Return the form's fields, each under the name of the option that it sets."""
        game, sheet = GAMES[self._position.game], self._sheet
        fields: dict[str, Content] = {}
        if self._sheet_name != JUMPING_SNAKE:
            offered = filter(self._offers, game.sheets)
            fields["sheet"] = self._choice("sheet", {n: say(SHEETS[n].title) for n in offered})
        if "lesson" in sheet.options:
            fields["lesson"] = self._lesson_fields()
        if "size" in sheet.options:
            fields["size"] = size_fields(self._position.grid)
        if "per-page" in sheet.options:
            counts = self._counts if sheet.plan else PUZZLES_PER_PAGE
            fields["per-page"] = self._choice("per-page", {str(n): str(n) for n in counts})
        if "grade" in sheet.options and game.puzzles:
            grades = {str(grade): "★" * grade for grade in game.puzzles.grades}
            fields["grade"] = self._choice("grade", grades, "1")
        if "start" in sheet.options and "start" in self._options:
            fields["start"] = self._number("start")
        elif "seed" in sheet.options:
            fields["seed"] = self._number("seed")
        if sheet.extras:
            extras = (
                button(say(EXTRAS[name]), ToggleExtra(name), pressed=name in self._extras)
                for name in sheet.extras
            )
            fields["with"] = field(say(LABELS["with"]), extras, problem=self._problem("with"))
        title = self._options.get("title", "")
        return fields | {
            "title": text_field(say(LABELS["title"]), "title", title, self._problem("title")),
            "pages": self._number("pages"),
            "paper": self._choice("paper", {"a4": "A4", "letter": "Letter"}),
        }

    def _lesson_fields(self) -> list[Markup]:
        """Offer the unit's days with their homework, and then the lessons that stand alone."""
        chosen = self._options.get("lesson", "longer")
        rows = {
            say(UNIT.title): [day.lesson for day in UNIT.days],
            say("Homework"): [day.homework for day in UNIT.days],
        }
        fields = []
        for label, lessons in rows.items():
            days = {one.name: say("Day {number}", number=UNIT.day_of(one)) for one in lessons}
            fields.append(choice_field(label, "lesson", chosen, days))
        others = {one.name: one.heading for one in SINGLE_LESSONS}
        own = {chosen: LESSONS[chosen].heading if chosen in LESSONS else say("My lesson")}
        if LESSONS.get(chosen) in LISTED_LESSONS:
            own = {}
        label, problem = say("Other lessons"), self._problem("lesson")
        return [*fields, choice_field(label, "lesson", chosen, {**others, **own}, problem)]

    def _offers(self, sheet: str) -> bool:
        if sheet == "poster":
            return bool(self._addresses.public)
        return not (self._settings.for_pupils and SHEETS[sheet].for_teachers)

    def _choice(self, name: str, options: dict[str, str], usual: str = "") -> Markup:
        chosen = self._options.get(name, usual)
        return choice_field(say(LABELS[name]), name, chosen, options, self._problem(name))

    def _number(self, name: str) -> Markup:
        label, text = say(LABELS[name]), self._options.get(name, "1")
        return text_field(label, name, text, self._problem(name), inputmode="numeric")

    def _problem(self, option: str) -> str:
        return str(self._refusal) if self._refusal and self._refusal.option == option else ""
