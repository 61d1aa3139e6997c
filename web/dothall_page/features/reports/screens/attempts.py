"""What lies behind one cell of a report: the pupil's attempts, each with its picture."""

from collections.abc import Sequence

from dothall.codes import load
from dothall.core.grid import Grid, Stretch
from dothall.core.markup import Content, Markup, tag
from dothall.core.pausable import Pausable
from dothall.core.pictures.marks import suggestion
from dothall.core.pictures.shapes import DrawOptions
from dothall.core.sums import sum_of
from dothall.core.words import labelled, phrase, say
from dothall.games.ariadne.picture import pillars
from dothall.lessons.marking import Marked, mark_work
from dothall.questions.attempts import Attempt, read_steps
from dothall.questions.comparing import LETTERS, SAME, in_order, just_beats, longer_of, total
from dothall.questions.quiz import answer_to
from dothall.questions.steps_picture import loose_step, step_labels
from dothall.registry import GAMES
from dothall.reports.report import Cell, Pupil
from dothall.reports.summary import HABITS, SKILLS
from dothall_page.actions import Action
from dothall_page.features.reports.evidence import evidence_for
from dothall_page.features.reports.findings import Piece
from dothall_page.features.reports.report_parts import called
from dothall_page.features.reports.routes import AttemptsRoute
from dothall_page.routing.regions import Region, markup_of
from dothall_page.routing.screen import Screen, Visit, screen_for
from dothall_page.widgets.board import board, floor
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.names_switch import names_switch

_AT_A_TIME = 24
_OTHER_MISTAKES = {
    "too-short": phrase("Too short"),
    "same-length": phrase("Just as long"),
    "too-long": phrase("A shorter step would do"),
}


class ShowMoreAttempts(Action):
    once = True


@screen_for(AttemptsRoute)
class AttemptsScreen(Screen):
    has_names = True

    def __init__(self, visit: Visit, route: AttemptsRoute) -> None:
        super().__init__(visit)
        self._which, self._evidence = route, evidence_for(visit, route)
        self._pupil: Pupil | None = None

    def start(self) -> None:
        #: The lessons that have yet to be marked, the oldest first. None until they have come.
        self._pieces: list[Piece] | None = None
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

    def _fetched(self, pieces: list[Piece], problem: str) -> None:
        self._pieces, self._problem = pieces, problem
        self.act(ShowMoreAttempts())

    def act(self, action: Action) -> None:
        if not isinstance(action, ShowMoreAttempts):
            super().act(action)
        self._visit.jobs.work("marking", self._more(list(self._pieces or ())), self._marked)

    def _more(self, pieces: list[Piece]) -> Pausable[tuple[list[Piece], list[Markup]]]:
        """A year of attempts is too many to draw, so they come a few lessons at a time."""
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

    def _marked(self, done: tuple[list[Piece], list[Markup]]) -> None:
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
    first = tries[0]
    asked = _asked(first.attempt, notation)
    style = "card attempt" if first.mark.right else "card attempt missed"
    note = None if first.counts else tag("small", say("This one is not counted."))
    kind, question, *_ = first.attempt
    if (kind == "across" or kind == "up") and not tries[-1].mark.right:
        note = tag(
            "small", say("The answer is {number}.", number=answer_to(kind, read_steps(question)[0]))
        )
    words = tag("div", tag("b", asked), tag("ol", map(_try, tries)), note)
    return tag("section", _picture(first), words, cls=style)


def _try(marked: Marked) -> Markup:
    (kind, _, answer, _), (_, right, mistake) = marked
    if kind == "beat":
        answer = sum_of(*read_steps(answer)[0], "times")
    named = {**HABITS, **_OTHER_MISTAKES}.get(mistake or "")
    verdict = say("correct") if right else say(named) if named else say("wrong")
    if kind == "move":
        verdict = say("kept the win") if right else say("let the win go")
    said = say("The same") if answer == SAME else answer
    return tag("li", "✓ " if right else "✗ ", tag("b", said), f" ({verdict})", data_mistake=mistake)


def _asked(attempt: Attempt, notation: str) -> str:
    """The question, with its right answer."""
    kind = attempt.kind
    if kind in ("puzzle", "move", "refused"):
        return say("One step wins: find it.") if kind == "puzzle" else say("A move in a game")
    steps = read_steps(attempt.question)
    if kind == "sum":
        return sum_of(*steps[0], notation)
    if kind == "across" or kind == "up":
        return say("How many across?") if kind == "across" else say("How many up?")
    if kind == "beat":
        return labelled(say("Just beat this step"), f"{total(steps[0])} → {just_beats(steps[0])}")
    sums = ", ".join(
        labelled(letter, total(step)) for letter, step in zip(LETTERS, steps, strict=False)
    )
    if kind == "order":
        return labelled(say("Put them in order"), f"{in_order(steps)} ({sums})")
    right = longer_of(steps)
    return f"{say('Which is longer?')} {say('The same') if right == SAME else right} ({sums})"


def _picture(marked: Marked) -> Markup:
    kind, question, answer, _ = marked.attempt
    if kind in ("puzzle", "move", "refused"):
        position = load(question)
        guide = GAMES[position.game].guide
        tried = suggestion(guide.course(position, answer), wise=marked.mark.right)
        return markup_of(
            board(position, [*guide.shapes(position, DrawOptions(still=True)), tried], None)
        )
    steps = _in_the_corner(read_steps(question))
    side = max(4, *(max(point) + 1 for step in steps for point in step))
    grid = Grid(side, side)
    shapes = [pillars(grid), *map(loose_step, steps, range(len(steps)))]
    if steps[1:]:
        shapes += step_labels(steps, grid, DrawOptions(), with_legs=False, with_sums=False)
    return markup_of(floor(grid, shapes, None))


def _in_the_corner(steps: Sequence[Stretch]) -> list[Stretch]:
    left, bottom = (min(point[axis] for step in steps for point in step) for axis in (0, 1))
    return [((x0 - left, y0 - bottom), (x1 - left, y1 - bottom)) for (x0, y0), (x1, y1) in steps]
