"""This screen shows the attempts behind one cell of a report, each with its picture."""

from collections.abc import Iterator, Sequence

from dothall.core.markup import Content, Markup, tag
from dothall.core.pausable import Pausable
from dothall.core.words import labelled, phrase, say
from dothall.lessons.lesson import Lesson
from dothall.lessons.marking import TaskMarks, mark_work
from dothall.questions.marking import HABITS, Marker, marker_for
from dothall.reports.rating import Cell, not_ruled_out, traps_of
from dothall.reports.report import Pupil
from dothall.reports.summary import SKILLS, Summary
from dothall.tasks.one_try import NOT_COPIED
from dothall.tasks.task import LessonTask, Marked, RoundMarks
from dothall_page.actions import Action
from dothall_page.features.reports.evidence import Evidence
from dothall_page.features.reports.findings import SubmittedWork
from dothall_page.features.reports.report_parts import BANDS, SOURCES, called
from dothall_page.features.reports.routes import CLOSING, GROWTH, AttemptsRoute
from dothall_page.routing import Region, Screen, Visit, screen_for
from dothall_page.widgets.controls import button, names_switch, page
from dothall_page.widgets.task_picture import figure_markup

_AT_A_TIME = 24
_TITLES = {**SKILLS, CLOSING: phrase("Closing check"), GROWTH: phrase("First check → last")}

#: These are a pupil's tries at one question, in order.
_Tries = list[Marked]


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
            self._evidence.work_of(self._pupil.key, self._fetched, self._which.skill == GROWTH)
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
        skill = self._which.skill
        traps_for = Cell.of(self._pupil.summary if self._pupil else None, skill).traps_for
        while pieces and len(cards) < _AT_A_TIME:
            lesson, seed, work = pieces.pop()
            marks = yield from mark_work(lesson, seed, work)
            workings = [(one, t.source) for t in marks for one in self._questions(lesson, t)]
            cards += [tag("h2", lesson.heading)] if workings else []
            for working, source in workings:
                cards.append(_card(working, lesson.notation, traps_for, source))
                yield
        return pieces, cards

    def _questions(self, lesson: Lesson, marks: TaskMarks) -> list[list[_Tries]]:
        skill = self._which.skill
        if not _is_shown(marks.task, lesson, skill):
            return []
        return [working for one in marks.rounds for working in _workings(one, skill)]

    def _marked(self, done: tuple[list[SubmittedWork], list[Markup]]) -> None:
        self._pieces, self._cards = done[0], self._cards + done[1]

    def view(self) -> Region:
        pupil, skill = self._pupil, self._which.skill
        named = self._settings.shows_names(projected=self._evidence.live)
        title, ending = say(_TITLES.get(skill, "Report")), list[Content]()
        problem = tag("p", self._problem, cls="prompt", role="alert") if self._problem else None
        if self._pieces is None or "marking" in self._visit.jobs:
            ending.append(tag("p", say("Working it out…"), aria_busy="true"))
        elif self._pieces:
            ending.append(button(say("Earlier lessons"), ShowMoreAttempts()))
        return page(
            "attempts",
            labelled(called(pupil, named), title) if pupil else title,
            _rating(pupil.summary, skill) if pupil and pupil.summary and skill in SKILLS else None,
            problem,
            tag("div", self._cards, cls="attempts"),
            ending,
            corner=names_switch(named),
        )


def _is_shown(task: LessonTask, lesson: Lesson, skill: str) -> bool:
    if skill == CLOSING:
        return bool(lesson.closing_check and task.identifier == lesson.closing_check.identifier)
    return bool(task.checkpoint) if skill == GROWTH else task.is_assessed


def _rating(summary: Summary, skill: str) -> Content:
    """Say how the cell's count and its rating come from the attempts."""
    right, tried = summary["right"].get(skill, 0), summary["tried"].get(skill, 0)
    cell, lines = Cell.of(summary, skill), []
    doubted = not_ruled_out(summary, skill) if cell.band == "unclear" else []
    for mistake, traps in traps_of(summary, skill).items():
        name = say(HABITS[mistake])
        if mistake == cell.traps_for or (mistake in doubted and traps.tried):
            count = say(
                "On the questions that catch “{mistake}”: {count} of {all}.",
                mistake=name,
                count=traps.right,
                all=traps.tried,
            )
            lines.append(f"* {count}" if cell.traps_for else count)
        elif mistake in doubted:
            lines.append(say("No question could catch “{mistake}”.", mistake=name))
    if doubted:
        lines.append(say("More right answers to such questions would rule a mistake out."))
    whole = say("Right first time: {count} of {all}.", count=right, all=tried)
    band = tag("b", labelled(say("Rating"), say(BANDS[cell.band])))
    return tag("div", (tag("p", line) for line in (whole, *lines, band)), id="rating")


def _workings(marks: RoundMarks, skill: str) -> Iterator[list[_Tries]]:
    """Yield a round's questions in a skill or a check, each with the working that led to it."""
    questions: list[_Tries] = []
    for marked in (one for one in marks.marked if skill in (one.mark.skill, CLOSING, GROWTH)):
        again = questions and questions[-1][0].attempt[:2] == marked.attempt[:2]
        if not (marked.attempt.misses and again):
            if questions and not marker_for(questions[-1][0].attempt).is_working:
                yield questions
                questions = []
            questions.append([])
        questions[-1].append(marked)
    if questions:
        yield questions


def _card(working: Sequence[_Tries], notation: str, traps_for: str, source: str) -> Markup:
    last = working[-1][0]
    marker = marker_for(last.attempt)
    draw = Marker.figure if marker.answer in NOT_COPIED else type(marker).figure
    picture = figure_markup(draw(marker, last.mark))
    origin = tag("small", say(SOURCES[source]), cls="source") if source else None
    words = tag("div", (_question(tries, notation, traps_for) for tries in working), origin)
    right = all(tries[0].mark.right for tries in working)
    return tag("section", picture, words, cls="card attempt" if right else "card attempt missed")


def _question(tries: _Tries, notation: str, traps_for: str) -> Content:
    first, marker = tries[0], marker_for(tries[0].attempt)
    note = "" if first.counts else say("This one is not counted.")
    if not tries[-1].mark.right:
        note = marker.correction() or note
    is_trap = first.counts and traps_for in marker.possible_mistakes()
    heading = tag("b", "* " if is_trap else None, marker.heading(notation))
    return heading, tag("ol", map(_try, tries)), tag("small", note) if note else None


def _try(marked: Marked) -> Markup:
    marker, mark = marker_for(marked.attempt), marked.mark
    answer = say(NOT_COPIED[marker.answer]) if marker.answer in NOT_COPIED else ""
    words = tag("b", answer or marker.answer_in_words()), f" ({marker.verdict(mark)})"
    return tag("li", "✓ " if mark.right else "✗ ", words, data_mistake=mark.mistake)
