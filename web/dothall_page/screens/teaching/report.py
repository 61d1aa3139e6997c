"""Who understood."""

from dataclasses import dataclass, replace

from dothall.lessons.report import class_habits
from dothall.lessons.summary import pooled, pooled_guesses
from dothall.markup import Content, tag
from dothall.words import say
from dothall_page.actions import Action, Download, PrintPage
from dothall_page.platform.display import Display
from dothall_page.platform.downloads import Downloads
from dothall_page.routes.lessons import AddHandIns, Attempts, Lessons, Report
from dothall_page.screens.screen import Screen, Visit
from dothall_page.screens.teaching import report_parts as parts
from dothall_page.state.settings import Settings
from dothall_page.state.spreadsheet import as_csv, decimal_mark, for_pasting
from dothall_page.state.teaching.evidence import Evidence, Findings
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import copy_field
from dothall_page.widgets.names_switch import names_switch
from dothall_page.widgets.regions import Region
from dothall_page.widgets.score_table import (
    RevealRecords,
    class_rows,
    guess_row,
    reveal_buttons,
    score_tables,
)

# While a class is answering, the report follows it this far behind.
_CATCH_UP_MILLISECONDS = 3000
# More would push the pupils off the screen, so they go under them.
_TROUBLES_AT_THE_TOP = 2


class ToggleChoices(Action):
    once = True


@dataclass(frozen=True)
class ReportOn(Action):
    lesson: str = ""
    number: int = 0


@dataclass(frozen=True)
class PasteCodesOf(Action):
    lesson: str


class ReportScreen(Screen):
    has_names = True

    def __init__(
        self,
        visit: Visit,
        which: Report,
        evidence: Evidence,
        settings: Settings,
        display: Display,
        downloads: Downloads,
    ) -> None:
        self._visit, self._which, self._evidence, self._settings = visit, which, evidence, settings
        self._display, self._downloads = display, downloads
        self._findings: Findings | None = None
        self._choosing, self._problem = False, ""

    def start(self) -> None:
        self._pasting = False
        self._ask()

    def _ask(self) -> None:
        self._asked_at: int | None = self._evidence.revision
        self._evidence.findings(self._visit.tasks, self._found)

    def _found(self, findings: Findings | str) -> None:
        if isinstance(findings, str):
            self._problem, self._asked_at = findings, None
        else:
            self._problem, self._findings = findings.warning, findings

    def update(self) -> None:
        tasks = self._visit.tasks
        if self._asked_at != self._evidence.revision and not (
            "catch-up" in tasks or "findings" in tasks
        ):
            tasks.later("catch-up", _CATCH_UP_MILLISECONDS, self._ask)

    @property
    def _named(self) -> bool:
        return self._settings.shows_names(projected=self._evidence.live)

    def act(self, action: Action) -> None:
        match action:
            case ToggleChoices():
                self._choosing = not self._choosing
            case ReportOn(lesson, number):
                self._visit.navigator.replace(replace(self._which, lesson=lesson, number=number))
            case PasteCodesOf(lesson):
                # Marking them comes back here, which must then be their lesson's report.
                self._visit.navigator.replace(Report("", lesson))
                self._visit.navigator.go(AddHandIns("", lesson))
            case RevealRecords(stage=stage):
                self._evidence.reveal(stage)
            case Download() if self._findings:
                rows = parts.report_cells(self._findings, self._named)
                content = as_csv(rows, decimal_mark(self._display))
                self._downloads.save_file("dothall-report.csv", content, "text/csv")
                self._pasting = self._display.confined
            case _:
                super().act(action)

    def view(self) -> Region:
        findings = self._findings
        problem = tag("p", self._problem, cls="problem", role="alert") if self._problem else None
        if not findings:
            waiting = tag("p", say("Working it out…"), aria_busy="true")
            return page("report", say("Report"), problem or waiting)
        title = findings.lesson.heading if findings.lesson else say("All lessons")
        return page(
            "report",
            say("Report: {title}", title=title),
            problem,
            self._controls(findings),
            self._findings_shown(findings) if findings.pupils else self._nothing_yet(findings),
            parts.trouble_list(findings, self._named)
            if len(findings.troubles) > _TROUBLES_AT_THE_TOP
            else None,
            corner=names_switch(self._named),
        )

    def _controls(self, findings: Findings) -> Content:
        which, anyone = self._which, bool(findings.pupils)
        adding = button(
            say("Add or mend codes"),
            AddHandIns("", which.lesson),
            picture="new",
            cls=None if anyone else "main",
        )
        row = (
            adding if findings.lesson and not which.room else None,
            button(say("Print"), PrintPage(), picture="print", enabled=anyone),
            button("CSV", Download(), picture="out", enabled=anyone or bool(findings.troubles)),
            button(
                say("Other lessons"),
                ToggleChoices(),
                pressed=self._choosing,
                enabled=bool(findings.choices),
            ),
        )
        rows: list[Content] = [tag("div", row, cls="choices")]
        if self._choosing:
            here = which.lesson, which.number
            choices = [(say("All lessons"), "", 0), *reversed(findings.choices)]
            buttons = (
                button(label, ReportOn(code, number), pressed=(code, number) == here)
                for label, code, number in choices
            )
            rows.append(tag("div", buttons, cls="choices"))
        if self._pasting:
            cells = for_pasting(
                parts.report_cells(findings, self._named), decimal_mark(self._display)
            )
            rows.append(copy_field(say("No file? Copy this into a spreadsheet:"), "results", cells))
        if len(findings.troubles) > _TROUBLES_AT_THE_TOP:
            count = say("Codes to look at: {count}", count=len(findings.troubles))
            return *rows, tag("p", count, " ↓", cls="prompt")
        return *rows, parts.trouble_list(findings, self._named)

    def _nothing_yet(self, findings: Findings) -> Content:
        nothing = tag("p", say("No work has come in yet."))
        if findings.lesson:
            return nothing
        if room := self._which.room:
            return nothing, button(say("Choose a lesson"), Lessons(room), cls="main")
        buttons = (button(one.heading, PasteCodesOf(one.code)) for one in findings.known.values())
        question = tag("h2", say("Which lesson are your codes from?"))
        return nothing, question, tag("div", buttons, cls="covers alike one-wide")

    def _findings_shown(self, findings: Findings) -> Content:
        which, named, lesson = self._which, self._named, findings.lesson
        habits = class_habits(findings.pupils)

        def opening(key: int, skill: str) -> Action:
            return Attempts(which.room, which.lesson, which.number, key, skill)

        scores: Content = None
        if lesson and lesson.boards:
            summaries = [pupil.summary for pupil in findings.pupils if pupil.summary]
            rows = class_rows(lesson, pooled(summaries), self._evidence.revealed)
            rows |= guess_row(pooled_guesses(summaries))
            scores = (
                score_tables(lesson.boards, rows),
                reveal_buttons(lesson, self._evidence.revealed),
            )
            if not any(summary["tried"] for summary in summaries):
                each = score_tables(lesson.boards, parts.own_scores(findings.pupils, named))
                return scores, tag("h2", say("Each pupil’s best")), each
        commonest, *others = [*parts.habit_cards(habits, named, which.room)] or [
            tag("p", say("No named mistake stands out."))
        ]
        return (
            scores,
            commonest,
            parts.grid(findings, named, opening),
            others,
            tag("p", tag("small", say("This is evidence for teaching, and no exam."))),
        )
