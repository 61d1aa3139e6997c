"""The teacher taps in the closing check's answers from printed sheets, one pupil at a time.

Each tap is stored at once. An open sheet has its own place in the history, after the names.
"""

import re
from dataclasses import replace
from functools import lru_cache
from string import ascii_lowercase

from dothall.core.errors import BadCode
from dothall.core.grid import Point
from dothall.core.markup import Content, Markup, tag
from dothall.core.words import labelled, say
from dothall.importing.grid import LONGEST_NAME
from dothall.lessons.reading import read_lesson
from dothall.questions.marking import Mark
from dothall.reports.paper import PaperSheet
from dothall.reports.tomorrow import closing_score
from dothall.tasks.one_try import ANOTHER, BLANK, NOT_COPIED
from dothall_page.actions import Action, Back, Submit, Typed
from dothall_page.features.reports.evidence import Evidence
from dothall_page.features.reports.hooks import ReportHooks
from dothall_page.features.reports.paper_book import PaperBook, Writer, last_set_of
from dothall_page.features.reports.routes import FromPaperRoute, ReportRoute
from dothall_page.routing import Region, Screen, Visit, screen_for
from dothall_page.state.records.teacher import PRINTING
from dothall_page.widgets.controls import button, names_switch, page
from dothall_page.widgets.fields import text_area, text_field
from dothall_page.widgets.task_picture import figure_markup

_MOST_NAMES_AT_ONCE = 80


class OpenPaper(Action):
    once = True
    number: int
    #: With no letter, it opens the sheet that was entered.
    letter: str = ""


class EnterAnswer(Action):
    once = True
    answer: str


class EnterTheRestAsRight(Action):
    once = True


class GoToBlank(Action):
    place: int


class RemovePaper(Action):
    once = True


class PutPaperBack(Action):
    once = True


@screen_for(FromPaperRoute)
class FromPaperScreen(Screen):
    has_names = True

    def __init__(self, visit: Visit, route: FromPaperRoute) -> None:
        super().__init__(visit)
        self._route, self._lesson = route, read_lesson(route.lesson)
        if not self._lesson.closing_check:
            raise BadCode(say("This lesson has no check to enter."))
        self._evidence = Evidence(visit, ReportRoute(route.room, route.lesson, 0, route.record))
        self._typed = ""
        self._open: tuple[Writer, PaperSheet] | None = None
        #: This is the sheet that was last removed or started again, which Undo puts back.
        self._dropped: tuple[Writer, PaperSheet] | None = None
        self._place = 0
        self._hooks = visit.shared.hooks_of(ReportHooks)

    def start(self) -> None:
        record = self._evidence.class_in_hand()
        self._book = PaperBook(self._store, self._lesson, self._evidence.classes, record)
        self._set = str(last_set_of(self._store, self._lesson, 1))
        self._open = None
        self._open_paper(self._route.paper, self._route.letter)
        if removed := self._hooks.removed_sheet:
            self._hooks.removed_sheet = None
            if removed[1].lesson == self._lesson:
                self._offer_undo(*removed)

    def act(self, action: Action) -> None:
        match action:
            case Typed("set", text):
                self._set = text.strip()
            case Typed(_, text):
                self._typed = text
            case Submit():
                names = re.split(r"[\n;]", self._typed)[:_MOST_NAMES_AT_ONCE]
                self._book.add((" ".join(name.split())[:LONGEST_NAME] for name in names), 0)
                self._typed = ""
            case OpenPaper(number, letter):
                self._go_to_paper(number, letter)
            case EnterAnswer(answer):
                self._enter(answer)
            case EnterTheRestAsRight():
                self._enter_the_rest()
            case GoToBlank(place):
                self._place = place
            case RemovePaper() if self._open:
                self._book.remove(self._open[0])
                self._hooks.removed_sheet = self._open
                self._visit.navigator.back()
            case PutPaperBack() if self._dropped:
                self._book.keep(*self._dropped)
                if self._open:
                    self._visit.navigator.back()
                else:
                    self.start()

    def action_for_key(self, key: str, point: Point | None) -> Action | None:
        """The digits are the buttons in order, and 0 is a blank."""
        if not self._open:
            return None
        answers = [*_answers_to(self._open[1], self._place)]
        keys = {str(number): answer for number, answer in enumerate(answers, 1)} | {"0": BLANK}
        return EnterAnswer(keys[key]) if key in keys else None

    @property
    def _set_number(self) -> int | None:
        return int(self._set) if re.fullmatch("[0-9]{1,5}", self._set) else None

    def _writer(self, number: int) -> Writer | None:
        return next((one for one in self._book.writers if one.number == number), None)

    def _go_to_paper(self, number: int, letter: str) -> None:
        if not (writer := self._writer(number)):
            return
        if letter and self._set_number not in (None, last_set_of(self._store, self._lesson, 1)):
            self._store.put(PRINTING, self._lesson.fingerprint, self._set)
        if not self._book.entry_of(writer):
            # A writer's number lasts only once a sheet has been kept under it.
            self._book.keep(writer, PaperSheet(self._lesson, 0))
        self._visit.navigator.go(replace(self._route, paper=number, letter=letter))

    def _open_paper(self, number: int, letter: str) -> None:
        if not (writer := self._writer(number)):
            return
        sheet = self._book.sheet_of(writer)
        if letter in [*self._lesson.sheet_letters] and self._set_number is not None:
            seed = self._lesson.sheet_seed(self._set_number, letter)
            if not sheet or sheet.seed != seed:
                if sheet and sheet.answers:
                    self._offer_undo(writer, sheet)
                sheet = PaperSheet(self._lesson, seed)
        if sheet and (letter or sheet.answers):
            self._open, self._place = (writer, sheet), len(sheet.answers) % len(sheet.blanks)

    def _offer_undo(self, writer: Writer, sheet: PaperSheet) -> None:
        self._dropped = writer, sheet
        dropped = say("The answers from sheet {sheet} are dropped.", sheet=_heading_of(sheet))
        self._visit.tell(dropped, PutPaperBack(), say("Undo that"))

    def _enter(self, answer: str) -> None:
        if self._open and answer in _answers_to(sheet := self._open[1], self._place):
            self._keep(sheet.with_answer(self._place, answer))

    def _enter_the_rest(self) -> None:
        if self._open:
            sheet = self._open[1]
            for place in range(len(sheet.answers), len(sheet.blanks)):
                sheet = sheet.with_answer(place, _right_answer(sheet, place))
            self._keep(sheet)

    def _keep(self, sheet: PaperSheet) -> None:
        """Store a sheet, and go on to its first blank with no answer, or back to the class."""
        assert self._open
        self._book.keep(writer := self._open[0], sheet)
        self._open, self._place = (writer, sheet), min(len(sheet.answers), len(sheet.blanks) - 1)
        if len(sheet.answers) == len(sheet.blanks):
            self._visit.navigator.back()

    def view(self) -> Region:
        named = self._settings.shows_names(projected=self._evidence.live)
        if self._open:
            writer, sheet = self._open
            title = f"{_called(writer, named)} ({_heading_of(sheet)})"
            return page("from-paper", title, self._one_sheet(sheet), corner=names_switch(named))
        title = self._lesson.heading
        return page("from-paper", title, self._everyone(named), corner=names_switch(named))

    def _everyone(self, named: bool) -> Content:
        writers = self._book.writers
        if not named:
            # The register's order would give the names away.
            writers = sorted(writers, key=lambda one: one.alias)
        how = say("A sheet’s heading ends like (1A): set 1, version A. Tap each pupil’s letter.")
        problem = "" if self._set_number is not None else say("Type the number from the heading.")
        adding = (
            text_area(say("Other pupils’ names, one on each line"), "names", self._typed),
            button(say("Add these names"), Submit(), enabled=bool(self._typed.strip())),
        )
        return (
            tag("p", how),
            text_field(say("Set number"), "set", self._set, problem, inputmode="numeric"),
            tag("div", (self._row(writer, named) for writer in writers), cls="papers"),
            button(say("Done"), Back(), cls="main") if writers else None,
            adding if named else tag("p", say("Turn Names on to add a pupil.")),
        )

    def _row(self, writer: Writer, named: bool) -> Markup:
        name, entry = _called(writer, named), self._book.entry_of(writer)
        if entry and (score := closing_score(self._lesson, entry.summary)):
            note = "" if score.finished else f" {say('unfinished')}"
            words = tag("b", name), " ", tag("small", f"{score.right}/{score.asked}{note}")
            who = button(words, OpenPaper(writer.number), pressed=score.finished)
        else:
            who = tag("b", name)
        letters = (
            button(
                letter,
                OpenPaper(writer.number, letter),
                enabled=self._set_number is not None,
                aria_label=labelled(name, letter),
            )
            for letter in self._lesson.sheet_letters
        )
        return tag("div", who, letters, data_pupil=writer.number)

    def _one_sheet(self, sheet: PaperSheet) -> Content:
        blank, given = sheet.blanks[self._place], sheet.answers[self._place :][:1]
        letters = [ascii_lowercase[n] for n, one in enumerate(sheet.questions) for _ in one]

        def tab(place: int) -> Markup:
            """A blank with no answer shows its right one, so the tabs are also the key."""
            answered = place < len(sheet.answers)
            answer = sheet.answers[place] if answered else _right_answer(sheet, place)
            mark = _answers_to(sheet, place).get(answer)
            sign = ("✓" if mark and mark.right else "✗") if answered else ""
            words = (
                tag("b", f"{letters[place]}) {sign}"),
                " ",
                tag("small", _brief(sheet, place, answer)),
            )
            reached = place <= len(sheet.answers)
            return button(words, GoToBlank(place), pressed=place == self._place, enabled=reached)

        answers = (
            button(_label(sheet, self._place, one), EnterAnswer(one), pressed=(one,) == given)
            for one in _answers_to(sheet, self._place)
        )
        asked = blank.marker(blank.question).heading(self._lesson.notation)
        rest = len(sheet.answers) < len(sheet.blanks)
        return (
            tag("div", map(tab, range(len(letters))), cls="answer-tabs"),
            button(say("The rest are right"), EnterTheRestAsRight(), enabled=rest),
            tag(
                "p",
                tag("b", f"{letters[self._place]}) "),
                asked,
                id="paper-question",
                role="status",
            ),
            tag("div", answers, cls="paper-answers"),
            tag("div", button(say("Remove this sheet"), RemovePaper()), cls="choices"),
        )


def _called(writer: Writer, named: bool) -> str:
    return writer.name if named and writer.name else writer.alias


def _heading_of(sheet: PaperSheet) -> str:
    return f"{sheet.number}{sheet.letter}"


def _answers_to(sheet: PaperSheet, place: int) -> dict[str, Mark | None]:
    return _on_offer(sheet._replace(answers=()), place)


@lru_cache(maxsize=64)
def _on_offer(sheet: PaperSheet, place: int) -> dict[str, Mark | None]:
    blank = sheet.blanks[place]
    others = dict.fromkeys((BLANK,) if blank.is_a_choice else (ANOTHER, BLANK))
    return {**blank.usual_answers(), **others}


def _right_answer(sheet: PaperSheet, place: int) -> str:
    return next(one for one, mark in _answers_to(sheet, place).items() if mark and mark.right)


def _brief(sheet: PaperSheet, place: int, answer: str) -> str:
    blank = sheet.blanks[place]
    if answer in (ANOTHER, BLANK):
        return "?" if answer == ANOTHER else "–"
    return say("a drawing") if blank.is_drawn else blank.marker("", answer).answer_in_words()


def _label(sheet: PaperSheet, place: int, answer: str) -> Content:
    blank, mark = sheet.blanks[place], _answers_to(sheet, place).get(answer)
    if not mark:
        return say(NOT_COPIED[answer])
    marker = blank.marker(blank.question, answer)
    verdict = f"{'✓' if mark.right else '✗'} {marker.verdict(mark)}"
    if not blank.is_drawn:
        return tag("b", marker.answer_in_words()), " ", tag("small", verdict)
    if picture := marker.working_to_discuss():
        return figure_markup(picture), tag("small", verdict)
    return verdict, " ", tag("small", marker.answer_in_words()) if mark.right else None
