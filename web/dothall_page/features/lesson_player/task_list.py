"""This screen lists a lesson's tasks, and offers the one to do next."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from dothall.core.markup import Content, Markup, tag
from dothall.core.words import say
from dothall.lessons.marking import TaskMarks
from dothall.rooms.names import spoken_name
from dothall.work import LessonWork
from dothall_page.actions import Action, Choose
from dothall_page.features.lesson_player.lesson_run import LessonRun
from dothall_page.features.lesson_player.routes import HandInRoute
from dothall_page.routing import Region, Route, Screen, Visit
from dothall_page.widgets.controls import art, button, page
from dothall_page.widgets.portraits import portrait
from dothall_page.widgets.settings_fields import settings_fields
from dothall_page.widgets.sound_buttons import sound_buttons
from dothall_page.widgets.task_picture import task_picture, task_words


class OtherTry(Action):
    once = True


class Surroundings(NamedTuple):
    #: These are the pictures of those at the tablet, unless a learning platform shows who they are.
    pictures: Sequence[int]
    back: Action | None
    #: Outside a class, this is for another child who has picked up the tablet.
    not_me: Action | None
    #: This says why the work is not reaching the teacher, if it should be and is not.
    trouble: Callable[[], str] = str


class MarkedScreen(Screen):
    def __init__(self, visit: Visit, run: LessonRun) -> None:
        super().__init__(visit)
        self._run = run
        #: This is None until the work has been marked.
        self._marks: list[TaskMarks] | None = None
        self._marking: LessonWork | None = None

    def start(self) -> None:
        self._marking = None

    def update(self) -> None:
        self._run.refresh()
        if self._marking != self._run.work:
            self._marking, self._marks = self._run.work, None
            if any(task.rounds for task in self._marking):
                self._visit.jobs.work("marks", self._run.marks(), self._marked)
            else:
                self._marked([TaskMarks(task, ()) for task in self._run.lesson.tasks])

    def _marked(self, marks: list[TaskMarks]) -> None:
        self._marks = marks


class TaskListScreen(MarkedScreen):
    def __init__(
        self,
        visit: Visit,
        run: LessonRun,
        route_to: Callable[[int], Route],
        around: Surroundings,
    ) -> None:
        super().__init__(visit, run)
        self._route_to, self._around = route_to, around

    def update(self) -> None:
        super().update()
        self._other_try = self._run.other_try

    def act(self, action: Action) -> None:
        match action:
            case Choose(name, value):
                self._settings.choose(name, value)
            case OtherTry() if self._other_try is not None:
                self._run.change_to(self._other_try)
                self._visit.navigator.replace(self._route_to(0))
            case _:
                super().act(action)

    def view(self) -> Region:
        run, lesson = self._run, self._run.lesson
        done = [marks.done for marks in self._marks or ()]
        rows = (
            self._row(number, number <= len(done) and done[number - 1])
            for number in range(1, len(lesson.tasks) + 1)
        )
        hand_in = button(say("Hand in"), HandInRoute(lesson.code), picture="out")
        trouble = self._around.trouble()
        # Once the lesson is finished, handing in is the next thing to do.
        early = None if run.delivered or all(done) else hand_in
        warning = tag("div", tag("p", trouble), early, cls="prompt")
        return page(
            "lesson",
            lesson.heading,
            warning if trouble else tag("div", hidden=True),
            tag(
                "div",
                self._next_thing(done),
                cls="next-thing",
                role="status",
                aria_busy=str(not done).lower(),
            ),
            self._about_the_other_try(),
            tag("ol", rows, cls="tasks"),
            settings_fields({"lang": self._settings.current["lang"]}),
            tag("div", sound_buttons(self._settings), None if trouble else early, cls="choices"),
            back=self._around.back,
            way_back=self._around.back is not None,
            corner=self._who(),
        )

    def _about_the_other_try(self) -> Markup | None:
        if self._other_try is None:
            return None
        words = tag("p", say(self._run.about_other_try))
        return tag("div", words, button(say("Show my other try"), OtherTry()), cls="prompt")

    def _who(self) -> Markup | None:
        pictures, not_me = self._around.pictures, self._around.not_me
        if not pictures:
            return None
        if not_me:
            return button((map(portrait, pictures), say("Not me")), not_me, cls="who-button")
        names = tag(
            "b", " & ".join(map(spoken_name, pictures)), cls="unseen" if pictures[1:] else None
        )
        return tag("p", map(portrait, pictures), names, cls="me")

    def _next_thing(self, done: list[bool]) -> Content:
        run = self._run
        if not done:
            return tag("p", say("Working it out…"))
        if run.owes_a_vote:
            return button(say("Vote"), self._route_to(run.pace), picture="play", cls="main")
        to_do = [number for number, over in enumerate(done[: run.pace or None], 1) if not over]
        if to_do:
            begun = [number for number, task in enumerate(run.work, 1) if task.rounds]
            # They go on from where they left off, even if they skipped something on the way.
            here = run.pace or max(begun, default=1)
            number = next((number for number in to_do if number >= here), to_do[0])
            label = say("Carry on") if begun else say("Start")
            return button(label, self._route_to(number), picture="play", cls="main")
        if not all(done):
            return tag("h2", say("Well done! Wait for your teacher."))
        finished = tag("h2", art("star"), say("You have finished the lesson!"))
        if not run.delivered:
            return finished, button(
                say("Hand in"), HandInRoute(run.lesson.code), picture="out", cls="main"
            )
        return finished, tag("p", run.receipt)

    def _row(self, number: int, done: bool) -> Markup:
        task, pace = self._run.lesson.tasks[number - 1], self._run.pace
        tick = (art("star", "star"), tag("span", say("done"), cls="unseen")) if done else None
        words = task_picture(task), task_words(number, task), tick
        style = "task won" if done else "task"
        return tag(
            "li", button(words, self._route_to(number), enabled=not 0 < pace < number, cls=style)
        )
