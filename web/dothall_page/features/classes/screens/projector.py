"""The projector follows the teacher, from any window of hers. It shows no name and no mark."""

from dothall.core.markup import Content, Markup, join, tag
from dothall.core.pausable import Pausable
from dothall.core.words import labelled, say, say_count
from dothall.lessons.showing import Drawing, Study, overlaid, study
from dothall.lessons.votes import counted
from dothall.rooms.protocol import EndQuestion, StepQuestion
from dothall.rooms.views import Projection, QuestionView, no_projection
from dothall.tasks.scenes import Scene
from dothall.work import TaskWork
from dothall_page.actions import Action, Back, ToggleFullScreen
from dothall_page.features.classes.class_parts import class_title
from dothall_page.features.classes.class_work import ClassWork, Makers
from dothall_page.features.classes.live_boards import live_boards
from dothall_page.features.classes.quick_question import poll_of
from dothall_page.features.classes.routes import ClassGameRoute, ProjectorRoute
from dothall_page.features.classes.screens.class_game import ClassGameScreen
from dothall_page.features.classes.sliced import Sliced
from dothall_page.features.classes.talking_screen import TalkingScreen
from dothall_page.features.classes.teaching_screen import send
from dothall_page.features.classes.vote_parts import poll_region, vote_buttons, voted_in_words
from dothall_page.routing import (
    Region,
    RoomScreen,
    Route,
    Screen,
    Visit,
    open_screen,
    region,
    screen_for,
)
from dothall_page.state.room.session import live_lesson_in
from dothall_page.widgets import score_table
from dothall_page.widgets.controls import button
from dothall_page.widgets.rooms import invitation
from dothall_page.widgets.square_table import square_table
from dothall_page.widgets.task_picture import figure_markup, task_picture

#: A drawing is shown after this many answers or, with None, at its most telling moment.
_Request = tuple[Drawing, int | None]


class EndTheQuestion(Action):
    once = True
    number: int


def _scene(request: _Request) -> Pausable[Scene | None]:
    drawing, step = request
    return (
        (yield from study(drawing)).scene
        if step is None
        else (yield from drawing.after(step).scene())
    )


def _all_together(studies: tuple[Study, ...]) -> Pausable[Scene | None]:
    if not (laid := (yield from overlaid(studies))):
        return None
    words = say_count("{count} drawing", "{count} drawings", laid[1])
    return Scene(laid[0], f"{words}. {say('The thicker a line, the more people drew it.')}", words)


@screen_for(ProjectorRoute)
def open_projector(visit: Visit, route: ProjectorRoute) -> Screen | Route:
    roll = visit.session.roll
    visit.shared.settings.show_names(False)
    if roll and roll["ended"]:
        return ProjectedEndScreen(visit) if route.window else route.parent
    if roll and roll["playing"] and not roll["question"]:
        if not route.window:
            return open_screen(visit, ClassGameRoute(route.room))
        return ProjectedGameScreen(visit)
    return ProjectorScreen(visit, bool(route.window))


def _page(title: str, code: str, back: bool, *contents: Region) -> Region:
    header = join(
        button(say("Back"), Back(), picture="back") if back else None,
        tag("h1", title, tabindex=-1),
        tag("b", code, cls="room-code", aria_label=f"{say('Room code')} {code}"),
        button(say("Full screen"), ToggleFullScreen(), picture="full"),
    )
    parts = region("header", "header", header), *contents
    return region("projector", "main", parts, cls="page", id="projector")


class ProjectedEndScreen(RoomScreen):
    """The projector's own window says that the class has ended, and offers none of its records."""

    def view(self) -> Region:
        body = region("ended", "div", join(tag("h2", say("This class has ended."))), cls="lobby")
        return _page("Dot Hall", self._session.code, False, body)


class ProjectedGameScreen(ClassGameScreen):
    """The projector's own window has a game's boards, without the teacher's controls or points."""

    def view(self) -> Region:
        code, view = self._session.code, self._class
        if view["kind"] == "teacher" and view["started"]:
            body = region("games", "div", (live_boards(code, view["tables"]),), cls="screenful")
        else:
            body = region("lobby", "div", join(self._lobby()), cls="lobby")
        return _page(class_title(view["board"]), code, False, body)


class ProjectorScreen(TalkingScreen):
    def __init__(self, visit: Visit, own_window: bool) -> None:
        super().__init__(visit)
        self._own_window = own_window
        self._picked = Sliced[int, _Request, Scene | None](visit, _scene)
        self._studies = Sliced[Makers, Drawing, Study](visit, study)
        self._overlay = Sliced[int, tuple[Study, ...], Scene | None](visit, _all_together)

    def update(self) -> None:
        shown, live = self._roll["projection"], live_lesson_in(self._roll)
        if not shown["number"] and live and live["pace"]:
            shown = {**no_projection(), "number": live["number"], "task": live["pace"] - 1}
        self._shown, self._work = shown, self._class_work(shown["number"])
        if question := self._roll["question"]:
            self._revealing.follow(
                poll_of(question, self._roll).swings and question["vote"]["revealed"]
            )
        elif self._work:
            self._follow_the_vote(self._work, shown["task"])
        if self._work and not self._work.lesson.tasks[shown["task"]].is_a_vote:
            self._look_at(self._work, shown)

    def _look_at(self, work: ClassWork, shown: Projection) -> None:
        task, step = shown["task"], shown["step"]
        drawings = {
            makers: drawing
            for makers, drawing in work.drawings(task, shown["round"]).items()
            if not work.hides_any(makers, task)
        }
        by_member = {member: drawing for makers, drawing in drawings.items() for member in makers}
        picked = {
            member: (by_member[member], step) for member in shown["members"] if member in by_member
        }
        # With no work picked, it shows a question like theirs, unless that would spoil a check.
        kind = work.lesson.tasks[task]
        example = Drawing.of(work.lesson, task, 0, TaskWork())
        self._picked.update(picked or ({} if kind.one_try else {0: (example, 0)}))
        self._studies.update(drawings if shown["overlay"] else {})
        if not self._studies.busy:
            studies = tuple(self._studies.results.values())
            self._overlay.update({0: studies} if studies else {})
        elif self._overlay.results and len(drawings) < len(self._studies.results):
            self._overlay.update({})

    def view(self) -> Region:
        work, task, code = self._work, self._shown["task"], self._session.code
        title, buttons = "Dot Hall", list[Markup]()
        if question := self._roll["question"]:
            title, (body, buttons) = say("A question"), self._quick_question(question)
        elif not work:
            live = live_lesson_in(self._roll)
            title = ClassWork(live).lesson.heading if live else title
            here = say("Here: {count} of {all}.", count=self._here, all=len(self._session.pupils))
            body = region(
                "code",
                "div",
                invitation(code, self._addresses.invitation(code), tag("p", here)),
                cls="lobby",
            )
        else:
            title = f"{task + 1}. {work.lesson.tasks[task].title}"
            poll = self._poll_of(work, task)
            body, buttons = self._vote(poll, work, task) if poll else (self._task(work, task), [])
        steps = region("steps", "div", join(buttons), cls="choices")
        return _page(title, code, not self._own_window, body, steps)

    def _carry_out(self, action: Action) -> None:
        if not isinstance(action, EndTheQuestion):
            super()._carry_out(action)
            return
        self._session.ask(EndQuestion(action.number))
        if not self._own_window:
            self._visit.navigator.back()

    def _quick_question(self, question: QuestionView) -> tuple[Region, list[Markup]]:
        poll, vote, number = poll_of(question, self._roll), question["vote"], question["number"]
        counts = counted(vote, question["ballots"].values())
        shown = poll_region(
            poll, vote, counts, voted_in_words(vote, counts, self._here), self._revealing.moved
        )
        steps = vote_buttons(poll, vote, lambda step: send(StepQuestion(number, step)))
        return shown, [*steps, button(say("End the question"), EndTheQuestion(number))]

    def _task(self, work: ClassWork, index: int) -> Region:
        results, task = self._picked.results, work.lesson.tasks[index]
        scenes = [scene for member in self._shown["members"] if (scene := results.get(member))]
        if together := self._shown["overlay"] and self._overlay.results.get(0):
            scenes = [together]
        if scenes:
            figures = (_figure(scene, n if scenes[1:] else 0) for n, scene in enumerate(scenes, 1))
            return region("work", "div", join(figures), cls=f"side-by-side of-{len(scenes)}")
        assignment, example = work.assignment, results.get(0)
        picture: Content = tag(
            "div",
            figure_markup(example.figure, example.description) if example else task_picture(task),
            cls="on-show",
        )
        if task.pools_squares:
            picture = square_table(assignment["bests"])
        elif task.boards:
            rows = score_table.class_rows(work.lesson, assignment["bests"], assignment["revealed"])
            picture = tag("div", score_table.score_tables(work.lesson.boards, rows))
        done = say(
            "Finished: {count} of {all}.", count=work.have_done(index), all=len(work.members)
        )
        return region(
            "task",
            "div",
            join(
                tag("h2", task.instruction or labelled(task.title, task.about)),
                picture,
                tag("p", done),
            ),
            cls="set-task",
        )


def _figure(scene: Scene, number: int) -> Markup:
    picture = tag("div", figure_markup(scene.figure, scene.description), cls="on-show")
    caption = tag(
        "figcaption", tag("b", number, cls="place") if number else None, " ", scene.caption
    )
    return tag("figure", picture, caption)
