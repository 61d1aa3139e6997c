"""This screen shows a teacher the ways to run a lesson, and its plan, task by task.

It may be on the projector, so whatever gives the lesson away is hidden each time that it comes up.
"""

from dataclasses import replace
from typing import Literal

from dothall.core.markup import Content, Markup, tag
from dothall.core.words import labelled, say
from dothall.lessons.guidance import Notes, TaskNote
from dothall.lessons.names_in_words import name_in
from dothall.lessons.notes import NOTES, notes_on_tasks
from dothall.lessons.reading import read_lesson
from dothall.lessons.unit import UNIT
from dothall.tasks.task import LessonTask
from dothall_page.actions import Action
from dothall_page.features.classes.routes import ShowOfHandsRoute, WhichClassRoute
from dothall_page.features.lesson_editor.passages import passages
from dothall_page.features.lesson_editor.routes import (
    EditLessonRoute,
    LessonNotesRoute,
    TeachRoute,
    UnitRoute,
)
from dothall_page.features.lesson_player.routes import TryLessonRoute
from dothall_page.features.print.routes import PrintRoute
from dothall_page.features.reports.routes import ReportRoute
from dothall_page.features.rooms.routes import RoomRoute
from dothall_page.features.sharing.routes import FilesRoute, ShareLessonRoute
from dothall_page.routing import Region, Route, Screen, Visit, open_screen, screen_for
from dothall_page.state.own_lessons import OwnLessons
from dothall_page.widgets.confirm import AskingScreen, NeedsYes, question
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.score_table import records_shown, score_tables
from dothall_page.widgets.task_picture import task_picture, task_words

#: The advice after the plan is shown and hidden as if it were the task with this number.
_AFTERWARDS = 0


class SetLesson(Action):
    once = True
    mode: Literal["live", "homework"]
    #: Whether she has said that a word which looks like a pupil's name is not one.
    sure: bool = False


class ToggleAnswer(Action):
    once = True


class ToggleExpected(Action):
    once = True
    number: int


class RemoveOwnLesson(NeedsYes):
    pass


class RestoreOwnLesson(Action):
    once = True


@screen_for(LessonNotesRoute)
def open_notes(visit: Visit, route: LessonNotesRoute) -> Screen | Route:
    if route.lesson == UNIT.name:
        return UnitRoute(route.room)
    if isinstance(route, TeachRoute) and not route.room:
        return open_screen(visit, WhichClassRoute(lesson=route.lesson))
    return LessonNotesScreen(visit, route)


class LessonNotesScreen(AskingScreen):
    def __init__(self, visit: Visit, route: LessonNotesRoute) -> None:
        super().__init__(visit)
        self._lesson, self._room = read_lesson(route.lesson), route.room
        self._own_lessons = OwnLessons(self._store)
        self._notes = NOTES.get(self._lesson.name) or Notes("", (*notes_on_tasks(self._lesson),))
        #: After a Teach button, the notes stay up only if something stops the lesson.
        self._teach_at_once = isinstance(route, TeachRoute)

    def start(self) -> None:
        super().start()
        self._answering = False
        #: What to expect is on show for the tasks with these numbers.
        self._expecting: set[int] = set()
        self._own_lessons.notice(self._lesson)
        if self._teach_at_once:
            self._teach_at_once = False
            self._visit.jobs.later("teach", 0, lambda: self.act(SetLesson("live")))

    def update(self) -> None:
        self._in_her_list = self._own_lessons.has(self._lesson)

    def _carry_out(self, action: Action) -> None:
        match action:
            case SetLesson():
                self._set(action)
            case ToggleAnswer():
                self._answering = not self._answering
                every = range(1, len(self._lesson.tasks) + 1)
                self._expecting = {*every, _AFTERWARDS} if self._answering else set()
            case ToggleExpected(number):
                self._expecting ^= {number}
            case RemoveOwnLesson():
                self._own_lessons.remove(self._lesson)
            case RestoreOwnLesson():
                self._own_lessons.add(self._lesson)
            case _:
                super()._carry_out(action)

    def _set(self, wish: SetLesson) -> None:
        from dothall_page.state.room.class_commands import assign, open_assignment_of

        session, lesson = self._visit.session, self._lesson
        checked = wish.sure or open_assignment_of(session, lesson)
        if not checked and (name := name_in(lesson, session.credentials.names.pupils)):
            warning = say(
                "“{name}” is a pupil’s name, and a lesson’s words go to the server. Change it.",
                name=name,
            )
            self._visit.tell(warning, replace(wish, sure=True), say("Not a name here"))
        else:
            assigned = self._visit.on_reply("assign", self._assigned)
            assign(session, lesson, wish.mode, self._clock, assigned)

    def _assigned(self, _: object) -> None:
        self._visit.navigator.replace(RoomRoute(self._room))

    def view(self) -> Region:
        lesson, notes = self._lesson, self._notes
        steps = zip(lesson.tasks, notes.steps, strict=True)
        plan = (self._step(number, *step) for number, step in enumerate(steps, 1))
        heading = tag("div", tag("h2", say("The plan: {count} minutes", count=lesson.minutes)))
        return page(
            "lesson-notes",
            lesson.heading,
            self._neighbours(),
            tag("p", say(notes.goal)) if notes.goal else None,
            self._ways(),
            passages(notes.before),
            tag("div", heading, self._answer_button(), cls="plan-heading listed"),
            self._answer(),
            tag("ol", plan, cls="tasks"),
            self._afterwards(),
            tag("p", say(notes.standards)) if notes.standards else None,
            None if lesson.name else self._removal(),
        )

    def _neighbours(self) -> Markup | None:
        """Lead from a lesson of the unit to the unit, to each day, and to this day's homework."""
        if not (today := UNIT.day_of(self._lesson)):
            return None
        lessons = {
            say("Day {number}", number=number): day.lesson
            for number, day in enumerate(UNIT.days, 1)
        }
        lessons[say("Homework")] = UNIT.days[today - 1].homework
        buttons = (
            button(label, LessonNotesRoute(self._room, one.code), pressed=one == self._lesson)
            for label, one in lessons.items()
        )
        whole = button(say("The unit"), UnitRoute(self._room))
        return tag("nav", whole, buttons, cls="choices", aria_label=say(UNIT.title))

    def _removal(self) -> Markup:
        if self._asking:
            words = say(
                "Remove “{title}” from your lessons? Its link and its report will still work.",
                title=self._lesson.heading,
            )
            return question(words, RemoveOwnLesson(sure=True))
        if self._in_her_list:
            return button(say("Remove from my lessons"), RemoveOwnLesson())
        removed = tag("p", say("You have removed this lesson from your list."))
        undo = button(say("Undo that"), RestoreOwnLesson(), picture="undo")
        return tag("div", removed, undo, cls="way-out", role="status", data_reveal=True)

    def _ways(self) -> Content:
        code, room = self._lesson.code, self._room
        ways = (
            (self._has_server, say("Teach"), TeachRoute("", code), "play"),
            (self._addresses.public, say("Share or embed"), ShareLessonRoute("", code), "out"),
            (True, say("One file, or SCORM"), FilesRoute("", code), "down"),
        )
        first = [
            button(label, route, picture=picture, cls=None if place else "main")
            for place, (_, label, route, picture) in enumerate(way for way in ways if way[0])
        ]
        if self._room:
            first = self._ways_in_class()

        def sheet(name: str, *more: tuple[str, str]) -> PrintRoute:
            return PrintRoute("ariadne:5x5", (("sheet", name), ("lesson", code), *more))

        # The table of squares needs every version of the sheet.
        versions = len(self._lesson.sheet_letters)
        copies = [("pages", str(versions))] if self._lesson.pools_squares else []
        others = (
            button(say("Pupil’s sheet and key"), sheet("worksheet", *copies), picture="print"),
            button(say("Teacher’s notes"), sheet("lesson"), picture="print"),
            button(say("Copy and change"), EditLessonRoute(room, code), picture="new"),
            button(say("Report"), ReportRoute(room, code), picture="look"),
        )
        return tag("div", first, cls="ways"), tag("div", others, cls="ways choices")

    def _ways_in_class(self) -> list[Markup]:
        from dothall_page.state.room.class_commands import open_assignment_of

        begun, room = open_assignment_of(self._visit.session, self._lesson), RoomRoute(self._room)
        if begun and begun["mode"] == "live":
            back = button(say("Back to the class"), room, picture="back", cls="main")
            finish = button(say("Finish as homework"), SetLesson("homework"), picture="out")
            # A day of the unit has homework of its own, which the class's screen sets as it ends.
            return [back] if begun["day"] else [back, finish]
        for_home = any(self._lesson == day.homework for day in UNIT.days)
        style = "main" if for_home else None
        homework = button(say("Set as homework"), SetLesson("homework"), picture="out", cls=style)
        if begun:
            homework = button(say("It is set as homework"), room, picture="out", cls=style)
        teach = button(say("Teach"), SetLesson("live"), picture="play", cls="main")
        return [homework] if for_home else [teach, homework]

    def _step(self, number: int, task: LessonTask, note: TaskNote) -> Markup:
        expecting, name = number in self._expecting, f"{number}: {task.title}"
        words = (
            tag("p", say(note.phase), cls="phase") if note.phase else None,
            task_words(number, task),
            " ",
            tag("small", say("{count} min", count=task.minutes)),
            tag("p", say(note.do)) if note.do else None,
            tag("p", tag("q", task.instruction)) if task.words else None,
        )
        launch = button(
            say("Launch"),
            TryLessonRoute(self._room, self._lesson.code, number),
            picture="play",
            aria_label=f"{say('Launch')} {name}",
        )
        label, toggle, expected = say("What to expect"), None, None
        if note.expect:
            spoken = labelled(label, f"{number}. {task.title}")
            toggle = button(label, ToggleExpected(number), pressed=expecting, aria_label=spoken)
            expected = tag("p", say(note.expect), cls="expected") if expecting else None
        hands = None
        if task.is_a_vote:
            label, route = (
                say("Show of hands"),
                ShowOfHandsRoute(self._room, self._lesson.code, number),
            )
            hands = button(label, route, aria_label=labelled(label, f"{number}. {task.title}"))
        buttons = tag("div", launch, hands, toggle, cls="choices")
        return tag("li", task_picture(task), tag("div", words), buttons, expected, cls="card task")

    def _answer_button(self) -> Markup | None:
        notes = self._notes
        if not (notes.answer or self._lesson.boards or any(one.expect for one in notes.steps)):
            return None
        label = say("Show the answers")
        return button(label, ToggleAnswer(), picture="look", pressed=self._answering)

    def _answer(self) -> Markup:
        lesson, answer = self._lesson, self._notes.answer
        if not self._answering:
            return tag("div", hidden=True)
        records = score_tables(lesson.boards, {say("Record"): records_shown(lesson)})
        words = tag("p", say(answer), cls="expected") if answer else None
        return tag("div", words, records, cls="prose", data_reveal=True)

    def _afterwards(self) -> Content:
        """Give the advice that follows the plan. It has answers in it, so it is asked for."""
        if not (after := self._notes.after):
            return None
        shown = _AFTERWARDS in self._expecting
        label = " · ".join(say(passage.heading) for passage in after)
        toggle = button(label, ToggleExpected(_AFTERWARDS), pressed=shown, cls="afterwards")
        return toggle, tag("div", passages(after) if shown else None, hidden=not shown)
