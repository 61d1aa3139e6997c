"""This screen shows a teacher the ways to run a lesson, and its plan, task by task."""

from dataclasses import replace
from typing import Literal

from dothall.core.markup import Content, Markup, tag
from dothall.core.words import say
from dothall.lessons.names_in_words import name_in
from dothall.lessons.notes import NOTES, notes_on_tasks
from dothall.lessons.reading import read_lesson
from dothall.tasks.task import LessonTask
from dothall_page.actions import Action
from dothall_page.features.classes.routes import WhichClassRoute
from dothall_page.features.lesson_editor.routes import EditLessonRoute, LessonNotesRoute, TeachRoute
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


class SetLesson(Action):
    once = True
    mode: Literal["live", "homework"]
    #: Whether she has said that a word which looks like a pupil's name is not one.
    sure: bool = False


class ToggleAnswer(Action):
    once = True


class RemoveOwnLesson(NeedsYes):
    pass


class RestoreOwnLesson(Action):
    once = True


@screen_for(LessonNotesRoute)
def open_notes(visit: Visit, route: LessonNotesRoute) -> Screen | Route:
    if isinstance(route, TeachRoute) and not route.room:
        return open_screen(visit, WhichClassRoute(lesson=route.lesson))
    return LessonNotesScreen(visit, route)


class LessonNotesScreen(AskingScreen):
    def __init__(self, visit: Visit, route: LessonNotesRoute) -> None:
        super().__init__(visit)
        self._lesson, self._room = read_lesson(route.lesson), route.room
        self._own_lessons = OwnLessons(self._store)
        #: After a Teach button, the notes stay up only if something stops the lesson.
        self._teach_at_once = isinstance(route, TeachRoute)

    def start(self) -> None:
        super().start()
        self._answering = False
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
            assign(session, lesson, wish.mode, self._visit.on_reply("assign", self._assigned))

    def _assigned(self, _: object) -> None:
        self._visit.navigator.replace(RoomRoute(self._room))

    def view(self) -> Region:
        lesson, notes = self._lesson, NOTES.get(self._lesson.name)
        plan = (
            self._step(n, task, note.do and say(note.do))
            for n, (task, note) in enumerate(
                zip(lesson.tasks, notes_on_tasks(lesson), strict=True), 1
            )
        )
        return page(
            "lesson-notes",
            lesson.heading,
            tag("p", say(notes.goal)) if notes else None,
            self._ways(),
            tag("h2", say("The plan: {count} minutes", count=lesson.minutes)),
            tag("ol", plan, cls="tasks"),
            tag("p", say(notes.standards)) if notes else None,
            self._answer(say(notes.answer) if notes else ""),
            None if lesson.name else self._removal(),
        )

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

        def sheet(name: str) -> PrintRoute:
            return PrintRoute("ariadne:5x5", (("sheet", name), ("lesson", code)))

        others = (
            button(say("Pupil’s sheet and key"), sheet("worksheet"), picture="print"),
            button(say("Teacher’s notes"), sheet("lesson"), picture="print"),
            button(say("Copy and change"), EditLessonRoute(room, code), picture="new"),
            button(say("Report"), ReportRoute(room, code), picture="look"),
        )
        return tag("div", first, cls="ways"), tag("div", others, cls="ways choices")

    def _ways_in_class(self) -> list[Markup]:
        from dothall_page.state.room.class_commands import open_assignment_of

        begun, room = open_assignment_of(self._visit.session, self._lesson), RoomRoute(self._room)
        if begun and begun["mode"] == "live":
            return [
                button(say("Back to the class"), room, picture="back", cls="main"),
                button(say("Finish as homework"), SetLesson("homework"), picture="out"),
            ]
        return [
            button(say("Teach"), SetLesson("live"), picture="play", cls="main"),
            button(say("It is set as homework"), room, picture="out")
            if begun
            else button(say("Set as homework"), SetLesson("homework"), picture="out"),
        ]

    def _step(self, number: int, task: LessonTask, note: str) -> Markup:
        minutes = tag("small", say("{count} min", count=task.minutes))
        said = tag("p", tag("q", task.instruction)) if task.words else None
        words = tag(
            "div", task_words(number, task), " ", minutes, tag("p", note) if note else None, said
        )
        launch = button(
            say("Launch"),
            TryLessonRoute(self._room, self._lesson.code, number),
            picture="play",
            aria_label=f"{say('Launch')} {number}: {task.title}",
        )
        return tag("li", task_picture(task), words, launch, cls="card task")

    def _answer(self, answer: str) -> Content:
        lesson = self._lesson
        if not (answer or lesson.boards):
            return None
        toggle = button(say("Show the answer"), ToggleAnswer(), pressed=self._answering)
        if not self._answering:
            return toggle
        records = score_tables(lesson.boards, {say("Record"): records_shown(lesson)})
        return toggle, records, tag("p", answer, data_reveal=True)
