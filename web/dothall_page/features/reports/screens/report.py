"""The report shows the teacher what to do tomorrow, and then who understood what."""

from dataclasses import replace
from functools import partial

from dothall.core.markup import Content, Markup, tag
from dothall.core.words import labelled, say
from dothall.lessons.built_in import LESSONS, LISTED_LESSONS
from dothall.lessons.lesson import Lesson
from dothall.lessons.unit import UNIT
from dothall_page.actions import Action, Download, PrintPage
from dothall_page.features.lesson_editor.routes import LessonsRoute
from dothall_page.features.reports import report_parts as parts
from dothall_page.features.reports.evidence import WHY_NOT_FRESH, Evidence
from dothall_page.features.reports.findings import Findings
from dothall_page.features.reports.growth_parts import class_growth
from dothall_page.features.reports.matching import Matching, MatchingAction
from dothall_page.features.reports.plan import Plan, PlanAction, has_a_plan
from dothall_page.features.reports.routes import (
    AddHandInsRoute,
    AttemptsRoute,
    FamilyPagesRoute,
    FromPaperRoute,
    ReportRoute,
)
from dothall_page.routing import Region, Screen, Visit, screen_for
from dothall_page.state.own_lessons import OwnLessons
from dothall_page.state.spreadsheet import as_csv, decimal_mark, for_pasting
from dothall_page.widgets.controls import button, names_switch, page
from dothall_page.widgets.fields import copy_field
from dothall_page.widgets.score_table import RevealRecords, reveal_buttons, score_tables

# More would push the pupils off the screen, so they go under them.
_TROUBLES_AT_THE_TOP = 2


class ToggleChoices(Action):
    once = True


class ReportOn(Action):
    lesson: str = ""
    number: int = 0
    #: This is empty for the same class.
    record: str = ""


class PasteCodesOf(Action):
    lesson: str


@screen_for(ReportRoute)
class ReportScreen(Screen):
    has_names = True

    def __init__(self, visit: Visit, route: ReportRoute) -> None:
        super().__init__(visit)
        self._route, self._evidence = route, Evidence(visit, route)
        self._matching = Matching(visit, self._evidence)
        self._plan = Plan(visit, self._evidence, route.room)
        self._findings: Findings | None = None
        self._choosing = False

    def start(self) -> None:
        #: While the report is offered as text, this says why.
        self._pasting = ""
        self._evidence.open()
        self._visit.at_the_end(self._evidence.close)

    def update(self) -> None:
        self._evidence.update()
        if (findings := self._evidence.findings) and findings is not self._findings:
            self._findings, self._choices = findings, self._evidence.choices()
            lessons = (*LESSONS.values(), *self._lessons) if findings.troubles else ()
            #: These are the lessons known here, by fingerprint, if a trouble must name any.
            self._known = {lesson.fingerprint: lesson for lesson in lessons}

    @property
    def _lessons(self) -> list[Lesson]:
        return [*LISTED_LESSONS, *OwnLessons(self._store).lessons()]

    @property
    def _names_shown(self) -> bool:
        return self._settings.shows_names(projected=self._evidence.live)

    @property
    def _record(self) -> str:
        """The class's record, for an address. A room's own class needs none."""
        marks = self._findings and self._findings.marks
        return marks.record if marks and not self._route.room else self._route.record

    @property
    def _code(self) -> str:
        """The lesson's code, for an address. A class's assignment is known by its number."""
        findings = self._findings
        return findings.lesson.code if findings and findings.lesson and not findings.number else ""

    def act(self, action: Action) -> None:
        route, navigator = self._route, self._visit.navigator
        match action:
            case MatchingAction():
                self._matching.act(action)
            case PlanAction():
                self._plan.act(action)
            case ToggleChoices():
                self._choosing = not self._choosing
            case ReportOn(lesson, number, ""):
                navigator.replace(replace(route, lesson=lesson, number=number, record=self._record))
            case ReportOn(lesson, number, record):
                navigator.replace(ReportRoute(route.room, lesson, number, record))
            case PasteCodesOf(lesson):
                # Marking them comes back here, which must then be their lesson's report.
                navigator.replace(replace(route, lesson=lesson, number=0, record=self._record))
                navigator.go(AddHandInsRoute(route.room, lesson))
            case RevealRecords(stage=stage):
                self._evidence.reveal(stage)
            case Download() if self._findings:
                rows = parts.report_cells(self._findings, self._known, self._names_shown)
                content = as_csv(rows, decimal_mark(self._display))
                self._downloads.save_file("dothall-report.csv", content, "text/csv")
                if self._display.confined:
                    self._pasting = say("No file? Copy this into a spreadsheet:")
            case _:
                super().act(action)

    def cannot_print(self) -> None:
        self._pasting = say("Copy this into a spreadsheet, and print that:")

    def view(self) -> Region:
        findings = self._findings
        if not findings:
            return page("report", say("Report"), tag("p", say("Working it out…"), aria_busy="true"))
        title = findings.lesson.heading if findings.lesson else say("All lessons")
        return page(
            "report",
            say("Report: {title}", title=title),
            self._source(findings),
            self._plan.view(findings, self._names_shown, self._record),
            self._controls(findings),
            self._findings_shown(findings) if findings.pupils else self._nothing_yet(findings),
            self._troubles(findings) if len(findings.troubles) > _TROUBLES_AT_THE_TOP else None,
            corner=names_switch(self._names_shown),
        )

    def _source(self, findings: Findings) -> Content:
        """Say whose marks these are, and how old they are if they may not be the latest."""
        marks, freshness, day = findings.marks, self._evidence.freshness, self._clock.day_in_words
        if not marks:
            return None
        lines: list[Content] = []
        if any(findings.in_class(pupil.key) for pupil in findings.pupils):
            date = f", {day(findings.assignments[0].set_at)}" if findings.number else ""
            lines.append(tag("p", tag("b", marks.title), date))
            if unmatched := sum(not findings.in_class(key) for key in findings.codes):
                count = say("Codes to match to a pupil: {count}", count=unmatched)
                lines.append(tag("p", tag("small", count, " ↓")))
        if freshness != "fresh" and (findings.assignments or not findings.pupils):
            why = say(WHY_NOT_FRESH[freshness]) + " " if freshness in WHY_NOT_FRESH else ""
            kept = say("This browser has none of this class’s marks.")
            if marks.kept_at:
                when = self._clock.in_words(marks.kept_at)
                kept = say("These are the marks that this browser kept on {date}.", date=when)
            lines.append(tag("p", why, kept, cls="prompt", role="status"))
        if self._evidence.damaged:
            damaged = say("Some of this class’s past could not be read, and may be missing here.")
            lines.append(tag("p", damaged, cls="problem", role="alert"))
        if findings.elsewhere:
            count = say("Codes that count in your other classes: {count}", count=findings.elsewhere)
            lines.append(tag("p", tag("small", count)))
        return lines

    def _controls(self, findings: Findings) -> Content:
        room, lesson, anyone = self._route.room, findings.lesson, bool(findings.pupils)
        row = [
            button(say("Print"), PrintPage(), picture="print", enabled=anyone),
            button("CSV", Download(), picture="out", enabled=anyone or bool(findings.troubles)),
            button(say("Other lessons"), ToggleChoices(), pressed=self._choosing),
        ]
        if has_a_plan(findings):
            pages = FamilyPagesRoute(room, self._code, findings.number, self._record)
            row.insert(2, button(say("Pages for families"), pages, picture="print"))
        if lesson and lesson.closing_check:
            paper = FromPaperRoute(room, lesson.code, self._record)
            row.insert(0, button(say("Enter from paper"), paper, picture="pencil"))
        if lesson:
            add, style = AddHandInsRoute(room, lesson.code), None if anyone else "main"
            row.insert(0, button(say("Add or mend codes"), add, picture="new", cls=style))
        rows: list[Content] = [tag("div", row, cls="choices")]
        if self._choosing:
            rows += (self._reports_of(record, findings) for record in self._choices)
            rows.append(self._lessons_for_codes() if lesson or anyone else None)
        if self._pasting:
            table = parts.report_cells(findings, self._known, self._names_shown)
            cells = for_pasting(table, decimal_mark(self._display))
            rows.append(copy_field(self._pasting, "results", cells, data_reveal=True))
        if len(findings.troubles) > _TROUBLES_AT_THE_TOP:
            count = say("Codes to look at: {count}", count=len(findings.troubles))
            return *rows, tag("p", count, " ↓", cls="prompt")
        return *rows, self._troubles(findings)

    def _troubles(self, findings: Findings) -> Content:
        return parts.trouble_list(findings, self._known, self._names_shown)

    def _reports_of(self, record: str, findings: Findings) -> Markup:
        """Return one class's row under "Other lessons"."""
        marks = self._evidence.classes.get(record)
        title = marks.title if marks and len(self._choices) > 1 else ""
        other = "" if record == next(iter(self._choices)) else record
        reports = [(say("All lessons"), ReportOn(record=other))]
        for lesson, date, number in self._choices[record]:
            label = f"{lesson.heading} · {self._clock.day_in_words(date)}"
            reports.append((label, ReportOn("" if number else lesson.code, number, other)))
        buttons = (
            button(
                label,
                action,
                pressed=action == ReportOn(self._code, findings.number),
                aria_label=labelled(title, label) if other else None,
            )
            for label, action in reports
        )
        return tag("div", tag("b", title) if title else None, buttons, cls="choices")

    def _nothing_yet(self, findings: Findings) -> Content:
        nothing = tag("p", say("No work has come in yet."))
        if findings.lesson:
            return nothing
        room = self._route.room
        choose = button(say("Choose a lesson"), LessonsRoute(room), cls="main") if room else None
        return nothing, choose, self._lessons_for_codes()

    def _lessons_for_codes(self) -> Content:
        others = (one for one in self._lessons if not UNIT.day_of(one))
        buttons = (button(one.heading, PasteCodesOf(one.code)) for one in others)
        days = (
            (
                button(day.heading, PasteCodesOf(day.code)),
                button(say("Homework"), PasteCodesOf(home.code), aria_label=home.heading),
            )
            for day, home in UNIT.days
        )
        return (
            tag("h2", say("Which lesson are your codes from?"), cls="for-codes"),
            tag("div", days, cls="days-and-homework", role="group", aria_label=say(UNIT.title)),
            tag("div", buttons, cls="covers alike"),
        )

    def _findings_shown(self, findings: Findings) -> Content:
        room, named, lesson = self._route.room, self._names_shown, findings.lesson

        def opening(key: int, skill: str) -> Action:
            return AttemptsRoute(room, self._code, findings.number, self._record, key, skill)

        matching = partial(self._matching.for_row, findings, named)
        scores: Content = None
        if lesson and lesson.boards:
            revealed = self._evidence.revealed
            rows = parts.pooled_scores(findings, lesson, revealed)
            scores = score_tables(lesson.boards, rows), reveal_buttons(lesson, revealed)
            tried = any(pupil.summary and pupil.summary["tried"] for pupil in findings.pupils)
            if not (tried or findings.growth):
                each = score_tables(lesson.boards, parts.own_scores(findings.pupils, named))
                senders = parts.code_list(findings, named, matching)
                return scores, tag("h2", say("Each pupil’s best")), each, senders
        return (
            scores,
            class_growth(findings, decimal_mark(self._display)),
            parts.grid(findings, named, opening, matching),
            tag("p", tag("small", say("This is evidence for teaching, and no exam."))),
        )
