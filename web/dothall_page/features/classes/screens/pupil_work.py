"""The teacher looks at one pupil's work as they do it, or replays it step by step."""

from dataclasses import replace

from dothall.core.markup import Content, tag
from dothall.core.pausable import Pausable
from dothall.core.words import labelled, say
from dothall.lessons.showing import Drawing, study
from dothall.lessons.votes import votes_in
from dothall.rooms.protocol import HideWork, Project, WatchWork
from dothall.tasks.scenes import Scene
from dothall_page.actions import Action
from dothall_page.features.classes.class_work import ClassWork
from dothall_page.features.classes.routes import AskClassRoute, ProjectorRoute, PupilWorkRoute
from dothall_page.features.classes.screens.class_pupil import ClassPupilRoute
from dothall_page.features.classes.sliced import Sliced
from dothall_page.features.classes.talking_screen import TalkingScreen
from dothall_page.routing import Region, Screen, Visit, screen_for
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import field
from dothall_page.widgets.task_picture import figure_markup

_STEP_MILLISECONDS = 900


class GoToStep(Action):
    step: int


class ReplayWork(Action):
    once = True


class ProjectWork(Action):
    once = True


class ToggleHidden(Action):
    once = True


def _scene_and_verdict(drawing: Drawing) -> Pausable[tuple[Scene | None, str]]:
    scene, found = (yield from drawing.scene()), (yield from study(drawing))
    return scene, found.answer if found.tags else ""


@screen_for(PupilWorkRoute)
def open_pupil_work(visit: Visit, route: PupilWorkRoute) -> Screen | None:
    roll = visit.session.roll
    assignment = roll["assignments"].get(str(route.number)) if roll else None
    if not (assignment and str(route.member) in assignment["progress"]):
        return None
    work = ClassWork(assignment)
    return PupilWorkScreen(visit, route, work) if route.task <= len(work.lesson.tasks) else None


class PupilWorkScreen(TalkingScreen):
    def __init__(self, visit: Visit, route: PupilWorkRoute, work: ClassWork) -> None:
        super().__init__(visit)
        self._route, self._member, self._work = route, route.member, work
        self._shown = Sliced[int, Drawing, tuple[Scene | None, str]](visit, _scene_and_verdict)
        #: She is looking at the work after this many answers. With None she follows the pupil.
        self._step: int | None = None
        self._label = ""

    def start(self) -> None:
        super().start()
        self._asked = False

    def update(self) -> None:
        self._work = work = self._class_work(self._work.number) or self._work
        route, member = self._route, self._member
        pupil = next((one for one in self._session.pupils if one["member"] == member), None)
        self._drawing: Drawing | None = None
        if not pupil:
            self._visit.jobs.later("gone", 0, self._visit.navigator.back)
            return
        self._label, at = self._label_of(pupil), work.assignment["progress"].get(str(member))
        self._index = route.task - 1 if route.task else at["task"] if at else 0
        if member in work.members:
            self._drawing = drawing = work.drawing(
                member, self._index, route.round - 1 if route.round else None
            )
            if drawing.number >= drawing.task.most_rounds:
                self._drawing = drawing = work.drawing(member, self._index)
            shown = drawing if self._step is None else drawing.after(self._step)
            self._shown.update({} if drawing.task.is_a_vote else {member: shown})
        elif not self._asked and self._session.in_touch:
            self._asked = True
            self._session.ask(WatchWork(work.number))

    @property
    def _projected(self) -> bool:
        shown, drawing = self._roll["projection"], self._drawing
        ours = self._work.number, self._index, drawing and drawing.number, [self._member]
        return (shown["number"], shown["task"], shown["round"], shown["members"]) == ours

    def _carry_out(self, action: Action) -> None:
        drawing, work = self._drawing, self._work
        match action:
            case GoToStep(step) if drawing:
                self._visit.jobs.cancel("replay")
                self._go_to(drawing, step)
            case ReplayWork() if drawing:
                self._play_from(drawing, 0)
            case ProjectWork() if drawing and self._projected:
                self._session.ask(Project())
            case ProjectWork() if drawing:
                self._project(drawing)
            case ToggleHidden() if drawing:
                makers = work.makers_with(self._member, self._index, drawing.number)
                hidden = work.is_hidden(self._member, self._index)
                self._session.ask(HideWork(work.number, self._index, [*makers], not hidden))
            case _:
                super()._carry_out(action)

    def _go_to(self, drawing: Drawing, step: int) -> None:
        """Stay with this round from now on, even if the pupil goes on to another."""
        self._route = replace(self._route, task=self._index + 1, round=drawing.number + 1)
        self._step = step if step < len(drawing.work.answers) else None
        if self._projected:
            self._project(drawing)

    def _play_from(self, drawing: Drawing, step: int) -> None:
        self._go_to(drawing, step)
        if self._step is not None:
            self._visit.jobs.later(
                "replay", _STEP_MILLISECONDS, lambda: self._play_from(drawing, step + 1)
            )

    def _project(self, drawing: Drawing) -> None:
        self._route = replace(self._route, task=self._index + 1, round=drawing.number + 1)
        step = len(drawing.work.answers) if self._step is None else self._step
        self._session.ask(
            Project(self._work.number, self._index, drawing.number, [self._member], step=step)
        )

    def view(self) -> Region:
        drawing, settings = self._drawing, ClassPupilRoute(self._session.code, self._member)
        contents: Content = tag("p", say("Working it out…"), aria_busy="true")
        if drawing:
            shown = self._votes() if drawing.task.is_a_vote else self._replay(drawing)
            contents = tag("div", self._choices(drawing), cls="form"), shown
        corner = button(say("Settings"), settings), self._names_switch()
        return page("pupil-work", self._label, contents, corner=corner)

    def _choices(self, drawing: Drawing) -> Content:
        work = self._work.of(self._member, self._index)
        tasks = (
            button(
                n,
                replace(self._route, task=n, round=0),
                pressed=n == self._index + 1,
                aria_label=f"{n}. {task.title}",
            )
            for n, task in enumerate(self._work.lesson.tasks, 1)
        )
        rounds = [
            button(
                n,
                replace(self._route, task=self._index + 1, round=n),
                pressed=n == drawing.number + 1,
                aria_label=labelled(say("Question"), n),
            )
            for n in range(1, 1 if drawing.task.is_a_vote else len(work.rounds) + 1)
        ]
        title = f"{drawing.task.title} · {say('shared')}" if work.source else drawing.task.title
        return field(say("Task"), tasks, tag("small", title)), field(
            say("Question"), rounds
        ) if rounds[1:] else None

    def _votes(self) -> Content:
        poll, votes = (
            self._poll_of(self._work, self._index),
            votes_in(self._work.of(self._member, self._index)),
        )
        assert poll
        titles = say("First vote"), say("Second vote")
        cast = [
            labelled(title, poll.choices[one])
            for title, one in zip(titles, votes, strict=False)
            if one in poll.choices
        ]
        words = tag(
            "div", tag("h2", poll.asking), (tag("p", one) for one in cast or [say("not begun")])
        )
        return tag(
            "div",
            tag("div", figure_markup(poll.figure, poll.description), cls="on-show"),
            words,
            cls="replay",
        )

    def _replay(self, drawing: Drawing) -> Content:
        if self._member not in self._shown.results:
            return tag("p", say("Working it out…"), aria_busy="true")
        (scene, verdict), code = self._shown.results[self._member], self._session.code
        if not scene:
            return tag("p", verdict or say("This task has no picture."))
        last, hidden = len(drawing.work.answers), self._work.is_hidden(self._member, self._index)
        step = last if self._step is None else self._step
        steps = (
            button(say("Earlier"), GoToStep(step - 1), picture="undo", enabled=step > 0),
            button(say("Later"), GoToStep(step + 1), picture="redo", enabled=step < last),
            button(say("Replay"), ReplayWork(), picture="play", enabled=last > 0),
        )
        ways = (
            button(
                say("On the projector"),
                ProjectWork(),
                pressed=self._projected and not hidden,
                enabled=not hidden,
            ),
            button(
                say("Show on this screen"),
                ProjectorRoute(code),
                enabled=self._projected and not hidden,
            ),
            button(say("Ask a question"), AskClassRoute(code, scene.code), enabled=not hidden)
            if scene.code
            else None,
            button(say("Hide"), ToggleHidden(), pressed=hidden),
        )
        where = tag("b", say("Step {number} of {count}", number=step, count=last))
        said = (
            tag("p", scene.caption),
            tag("p", tag("small", verdict)) if verdict != scene.caption else None,
        )
        words = (
            tag("div", steps, cls="choices"),
            tag("div", ways, cls="choices"),
            tag("div", where, said, role="status"),
        )
        picture = tag("div", figure_markup(scene.figure, scene.description), cls="on-show")
        return tag("div", picture, tag("div", words, cls="prose"), cls="replay")
