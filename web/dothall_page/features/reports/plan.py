"""A report opens on these three lines, from which the teacher sets or prints each follow-up."""

from collections.abc import Sequence

from dothall.codes import load
from dothall.core.markup import Content, Markup, tag
from dothall.core.pausable import Pausable
from dothall.core.words import labelled, say, say_count
from dothall.lessons.follow_ups import FOLLOW_UPS
from dothall.lessons.lesson import Lesson
from dothall.questions.marking import marker_for
from dothall.reports.examples import EXAMPLES, in_the_lab, picture_to_discuss
from dothall.reports.report import Pupil
from dothall.reports.tomorrow import comes_before_teaching, groups
from dothall_page.actions import Action
from dothall_page.features.print.routes import PrintRoute
from dothall_page.features.reports.evidence import Evidence
from dothall_page.features.reports.findings import Findings
from dothall_page.features.reports.paper_book import last_set_of
from dothall_page.features.reports.report_parts import (
    READY,
    TOO_LITTLE,
    called,
    idea_in_words,
    in_order,
    outcomes_in_words,
)
from dothall_page.features.reports.routes import (
    AddHandInsRoute,
    FromPaperRoute,
    LabExampleRoute,
    WorkingExampleRoute,
)
from dothall_page.features.sharing.routes import FilesRoute, ShareLessonRoute
from dothall_page.routing import Visit
from dothall_page.state.records.teacher import PRINTING
from dothall_page.widgets.controls import button

# A sheet is ordered for a game's board, though a lesson's shows none.
_BOARD = "ariadne:5x5"


class PlanAction(Action):
    once = True
    idea: str


class SetFollowUp(PlanAction):
    pass


class PrintFollowUp(PlanAction):
    pass


class ToggleOtherWays(PlanAction):
    pass


def has_a_plan(findings: Findings) -> bool:
    """There is nothing to plan from in a lesson that marks nothing, such as one of best scores."""
    checked = findings.pupils and findings.lesson and findings.lesson.closing_check
    return bool(checked) or any(one.summary and one.summary["tried"] for one in findings.pupils)


class Plan:
    def __init__(self, visit: Visit, evidence: Evidence, room: str) -> None:
        self._visit, self._evidence, self._room = visit, evidence, room
        #: The group with this idea has its other buttons on show.
        self._open = ""

    def act(self, action: PlanAction) -> None:
        findings, lesson = self._evidence.findings, FOLLOW_UPS[action.idea].lesson
        assert findings
        group = groups(findings.next_steps).get(action.idea, [])
        match action:
            case SetFollowUp() if members := self._to_be_set(findings, lesson, group):
                self._evidence.assign(lesson, members)
            case PrintFollowUp() if group:
                self._print(action, lesson, len(group))
            case ToggleOtherWays(idea):
                self._open = "" if idea == self._open else idea

    def _to_be_set(self, findings: Findings, lesson: Lesson, group: Sequence[int]) -> list[int]:
        waiting = self._evidence.waiting_for(lesson)
        return [key for key in group if findings.in_class(key) and key not in waiting]

    def _print(self, action: PlanAction, lesson: Lesson, copies: int) -> None:
        """Each printing is a new set, so that nobody meets the same questions twice."""
        visit, shared = self._visit, self._visit.shared
        number = (last_set_of(shared.store, lesson, 0) + 1) % 100_000
        options = {"sheet": "worksheet", "lesson": lesson.code}
        options |= {"pages": str(min(copies, 200)), "seed": str(number)}
        if shared.device.display.confined:
            # A frame may forbid downloads in silence, and the print screen has ways round that.
            visit.navigator.go(PrintRoute(_BOARD, tuple(options.items())))
            return

        def saved(_: None) -> None:
            shared.store.put(PRINTING, lesson.fingerprint, str(number))
            self._open = action.idea
            visit.tell(say("The PDF has a sheet for each pupil in the group, and then the key."))

        def make() -> None:
            visit.jobs.work("sheets", self._saving(options), saved)

        visit.fetch("sheets", ("print",), make, action)

    def _saving(self, options: dict[str, str]) -> Pausable[None]:
        from dothall_print.order import Order
        from dothall_print.paper import PAPERS, paper_for
        from dothall_print.pdf import to_pdf
        from dothall_print.sheets import make

        shared = self._visit.shared
        paper = shared.store.contents(PRINTING).get("paper", "")
        paper = paper if paper in PAPERS else paper_for(shared.device.display.locale)
        words = options | {"paper": paper, "site": shared.addresses.for_paper}
        document = yield from make(Order.read(load(_BOARD), words))
        shared.device.downloads.save_file(document.file_name, to_pdf(document), "application/pdf")

    def view(self, findings: Findings, named: bool, record: str) -> Content:
        if not has_a_plan(findings):
            return None
        steps, pupils = findings.next_steps, in_order(findings.pupils, named)
        ready = [one for one in pupils if steps[one.key].ready]
        unknown = [one for one in pupils if not (steps[one.key].ready or steps[one.key].needs)]

        def names(who: Sequence[Pupil], idea: str = "") -> Content:
            lines: list[Content] = []
            for pupil in who:
                notes = "; ".join(outcomes_in_words(steps[pupil.key], idea))
                note = tag("small", f" ({notes})") if notes else None
                lines += ", ", tag("span", tag("bdi", called(pupil, named)), note)
            return tag("p", lines[1:]) if who else None

        def group(idea: str, keys: list[int]) -> Markup:
            who = names([one for one in pupils if one.key in keys], idea)
            words = tag("div", tag("h3", _counted(idea_in_words(idea), len(keys))), who)
            ways = self._ways(findings, idea, keys, record) if idea in FOLLOW_UPS else None
            return tag("div", words, ways, cls="needing", data_habit=idea)

        def line(name: str, title: str, count: int, *contents: Content) -> Markup:
            heading = tag("h2", _counted(title, count))
            return tag("section", heading, contents, cls="card", data_line=name)

        untaught = say("This check came before the teaching, so it holds nobody back.")
        why = tag("p", tag("small", untaught)) if comes_before_teaching(findings.lesson) else None
        again = [group(*one) for one in groups(steps).items()]
        return tag(
            "div",
            line("ready", say(READY), len(ready), names(ready), why),
            line("again", say("Need an idea again"), len(pupils) - len(ready + unknown), again),
            line("unknown", say(TOO_LITTLE), len(unknown), names(unknown)),
            id="tomorrow",
        )

    def _ways(self, findings: Findings, idea: str, group: list[int], record: str) -> Content:
        lesson, room, shared = FOLLOW_UPS[idea].lesson, self._room, self._visit.shared

        def way(label: str, action: Action, **more: object) -> Markup:
            spoken = labelled(label, idea_in_words(idea))
            return button(label, action, aria_label=spoken, **more)  # type: ignore[arg-type]

        sharing = ShareLessonRoute if shared.addresses.public else FilesRoute
        link = way(say("Share it"), sharing("", lesson.code))
        first = [
            way(say("Print it"), PrintFollowUp(idea), enabled="sheets" not in self._visit.jobs)
        ]
        others = [
            way(say("Enter from paper"), FromPaperRoute(room, lesson.code, record)),
            way(say("Add or mend codes"), AddHandInsRoute(room, lesson.code)),
        ]
        if self._evidence.can_assign and any(map(findings.in_class, group)):
            due = bool(self._to_be_set(findings, lesson, group))
            label = say("Set a follow-up") if due else say("It is set")
            first.insert(0, way(label, SetFollowUp(idea), enabled=due, cls="main" if due else None))
            others.append(link)
        else:
            printing = PrintFollowUp(idea)
            first = [way(say("Print a follow-up"), printing, cls="main"), link]
        if idea in EXAMPLES:
            first.append(way(say("Show an example"), self._example_of(idea)))
        is_open = idea == self._open
        first.append(way(say("More"), ToggleOtherWays(idea), aria_expanded=str(is_open).lower()))
        return [tag("div", row, cls="choices") for row in (first, others)[: 1 + is_open]]

    def _example_of(self, mistake: str) -> Action:
        kind, question, answer, _ = example = EXAMPLES[mistake]
        if picture_to_discuss(marker_for(example)):
            return WorkingExampleRoute(self._room, kind, question, answer)
        return LabExampleRoute(self._room, in_the_lab(example).code, answer)


def _counted(title: str, count: int) -> Content:
    pupils = say_count("{count} pupil", "{count} pupils", count)
    return f"{title} ", tag("span", f"({pupils})")
