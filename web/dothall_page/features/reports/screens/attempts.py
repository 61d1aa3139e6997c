"""This screen shows the attempts behind one cell of a report, each with its picture."""

from collections.abc import Sequence

from dothall.core.markup import Content, Markup, tag
from dothall.core.pausable import Pausable
from dothall.core.words import labelled, say
from dothall.lessons.marking import mark_work
from dothall.questions.marking import marker_for
from dothall.reports.report import Cell, Pupil
from dothall.reports.summary import SKILLS
from dothall.tasks.task import Marked
from dothall_page.actions import Action
from dothall_page.features.reports.evidence import Evidence
from dothall_page.features.reports.findings import SubmittedWork
from dothall_page.features.reports.report_parts import called
from dothall_page.features.reports.routes import AttemptsRoute
from dothall_page.routing import Region, Screen, Visit, screen_for
from dothall_page.widgets.controls import button, names_switch, page
from dothall_page.widgets.task_picture import figure_markup

_AT_A_TIME = 24


class ShowMoreAttempts(Action):
    once = True


@screen_for(AttemptsRoute)
class AttemptsScreen(Screen):
    has_names = True

    def __init__(self, visit: Visit, route: AttemptsRoute) -> None:
        super().__init__(visit)
        self._which, self._evidence = route, Evidence(visit, route)
        self._pupil: Pupil | None = None

    def start(self) -> None:
        #: These lessons have yet to be marked, the oldest first. It is None until they have come.
        self._pieces: list[SubmittedWork] | None = None
        self._cards: list[Markup] = []
        self._asked, self._problem = False, ""
        self._evidence.open()
        self._visit.at_the_end(self._evidence.close)

    def update(self) -> None:
        if self._asked:
            return
        self._evidence.update()
        if not (self._evidence.settled and (findings := self._evidence.findings)):
            return
        self._asked = True
        self._pupil = next((one for one in findings.pupils if one.key == self._which.member), None)
        if self._pupil:
            self._evidence.work_of(self._pupil.key, self._fetched)
        else:
            self._fetched([], say("No work has come in yet."))

    def _fetched(self, pieces: list[SubmittedWork], problem: str) -> None:
        self._pieces, self._problem = pieces, problem
        self.act(ShowMoreAttempts())

    def act(self, action: Action) -> None:
        if not isinstance(action, ShowMoreAttempts):
            super().act(action)
        self._visit.jobs.work("marking", self._more(list(self._pieces or ())), self._marked)

    def _more(
        self, pieces: list[SubmittedWork]
    ) -> Pausable[tuple[list[SubmittedWork], list[Markup]]]:
        """Draw the attempts of a few more lessons, since a year of them is too many at once."""
        cards: list[Markup] = []
        while pieces and len(cards) < _AT_A_TIME:
            lesson, seed, work = pieces.pop()
            questions: list[list[Marked]] = []
            for task in (yield from mark_work(lesson, seed, work)):
                for marked in (marked for one in task.rounds for marked in one.marked):
                    if marked.mark.skill != self._which.skill:
                        continue
                    if not (
                        marked.attempt.misses
                        and questions
                        and questions[-1][0].attempt[:2] == marked.attempt[:2]
                    ):
                        questions.append([])
                    questions[-1].append(marked)
            cards += [tag("h2", lesson.heading)] if questions else []
            for tries in questions:
                cards.append(_card(tries, lesson.notation))
                yield
        return pieces, cards

    def _marked(self, done: tuple[list[SubmittedWork], list[Markup]]) -> None:
        self._pieces, self._cards = done[0], self._cards + done[1]

    def view(self) -> Region:
        pupil, skill = self._pupil, self._which.skill
        named = self._settings.shows_names(projected=self._evidence.live)
        title, ending = say(SKILLS.get(skill, "Report")), list[Content]()
        right, tried = Cell.of(pupil.summary if pupil else None, skill)
        problem = tag("p", self._problem, cls="prompt", role="alert") if self._problem else None
        if self._pieces is None or "marking" in self._visit.jobs:
            ending.append(tag("p", say("Working it out…"), aria_busy="true"))
        elif self._pieces:
            ending.append(button(say("Earlier lessons"), ShowMoreAttempts()))
        return page(
            "attempts",
            labelled(called(pupil, named), title) if pupil else title,
            tag("p", say("Right first time: {count} of {all}.", count=right, all=tried))
            if pupil
            else None,
            problem,
            tag("div", self._cards, cls="attempts"),
            ending,
            corner=names_switch(named),
        )


def _card(tries: Sequence[Marked], notation: str) -> Markup:
    first, marker = tries[0], marker_for(tries[0].attempt)
    note = "" if first.counts else say("This one is not counted.")
    if not tries[-1].mark.right:
        note = marker.correction() or note
    heading, answers = tag("b", marker.heading(notation)), tag("ol", map(_try, tries))
    words = tag("div", heading, answers, tag("small", note) if note else None)
    style = "card attempt" if first.mark.right else "card attempt missed"
    return tag("section", figure_markup(marker.figure(first.mark)), words, cls=style)


def _try(marked: Marked) -> Markup:
    marker, mark = marker_for(marked.attempt), marked.mark
    words = tag("b", marker.answer_in_words()), f" ({marker.verdict(mark)})"
    return tag("li", "✓ " if mark.right else "✗ ", words, data_mistake=mark.mistake)
