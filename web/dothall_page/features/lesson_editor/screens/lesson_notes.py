"""A lesson for its teacher: the ways to run it, and its plan with a launch button for each task."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from dothall.core.links import FOR_PUPILS
from dothall.core.markup import Content, Markup, tag
from dothall.core.words import say
from dothall.lessons.built_in import NOTES, note_on
from dothall.lessons.lesson import Lesson
from dothall.lessons.names_in_words import name_in
from dothall.lessons.tasks import Task
from dothall_page import routes
from dothall_page.actions import Action, Back
from dothall_page.features.sharing.share_links import share_links
from dothall_page.routes import lessons
from dothall_page.routing.addresses import Addresses
from dothall_page.routing.regions import Region
from dothall_page.routing.screen import Screen, Visit
from dothall_page.state.own_lessons import Shelf
from dothall_page.state.settings import Settings
from dothall_page.widgets.confirm import NeverMind, question
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import copy_field
from dothall_page.widgets.link_warnings import local_warning, no_link
from dothall_page.widgets.qr import qr_svg
from dothall_page.widgets.score_table import records_shown, score_tables
from dothall_page.widgets.task_picture import task_picture, task_words

if TYPE_CHECKING:
    from dothall.rooms.views import AssignmentView


class HerClass(NamedTuple):
    """The class that the teacher is in."""

    names: Sequence[str]
    #: Sets a lesson, live or as homework, and passes on the answer.
    assign: Callable[[Lesson, Any, Callable[[object], None]], None]
    open_on: Callable[[Lesson], "AssignmentView | None"]


@dataclass(frozen=True)
class SetLesson(Action):
    once = True
    mode: str
    #: The word in it that looks like a pupil's name is none.
    sure: bool = False


class ToggleAnswer(Action):
    once = True


@dataclass(frozen=True)
class DropFromShelf(Action):
    once = True
    sure: bool = False


class PutBackOnShelf(Action):
    once = True


class NotesScreen(Screen):
    #: She came by a Teach button, so these notes stay up only if something stops the lesson.
    teach_at_once = False

    def __init__(
        self,
        visit: Visit,
        lesson: Lesson,
        room: str,
        shelf: Shelf,
        her_class: HerClass | None,
        has_server: bool,
        has_links: bool,
    ) -> None:
        self._visit, self._lesson, self._room, self._shelf = visit, lesson, room, shelf
        self._class, self._has_server, self._has_links = her_class, has_server, has_links

    def start(self) -> None:
        self._answering = self._asking = False
        self._shelf.notice(self._lesson)
        if self.teach_at_once:
            self.teach_at_once = False
            self._visit.tasks.later("teach", 0, lambda: self.act(SetLesson("live")))

    def update(self) -> None:
        self._on_the_shelf = self._shelf.has(self._lesson)

    def act(self, action: Action) -> None:
        self._asking = False
        match action:
            case SetLesson(mode, sure) if self._class:
                sent_before = self._class.open_on(self._lesson)
                if not (sure or sent_before) and (name := name_in(self._lesson, self._class.names)):
                    warning = say(
                        "“{name}” is a pupil’s name, and a lesson’s words go to the server. "
                        "Change it.",
                        name=name,
                    )
                    self._visit.tell(warning, SetLesson(mode, True), say("Not a name here"))
                else:
                    assigned = self._visit.tasks.expect("assign", self._assigned)
                    self._class.assign(self._lesson, mode, assigned)
            case ToggleAnswer():
                self._answering = not self._answering
            case DropFromShelf(sure=False):
                self._asking = True
            case DropFromShelf():
                self._shelf.remove(self._lesson)
            case PutBackOnShelf():
                self._shelf.add(self._lesson)
            case NeverMind():
                pass
            case _:
                super().act(action)

    def _assigned(self, answer: object) -> None:
        if isinstance(answer, str):
            self._visit.tell(answer)
        else:
            self._visit.navigator.replace(routes.Room(self._room))

    def view(self) -> Region:
        lesson, notes = self._lesson, NOTES.get(self._lesson.name)
        plan = (self._step(n, task, note_on(task)) for n, task in enumerate(lesson.tasks, 1))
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
            return question(words, DropFromShelf(True))
        if self._on_the_shelf:
            return button(say("Remove from my lessons"), DropFromShelf())
        removed = tag("p", say("You have removed this lesson from your list."))
        undo = button(say("Undo that"), PutBackOnShelf(), picture="undo")
        return tag("div", removed, undo, cls="way-out", role="status", data_reveal=True)

    def _ways(self) -> Content:
        code, room = self._lesson.code, self._room
        ways = (
            (self._has_server, say("Teach"), lessons.Teach("", code), "play"),
            (self._has_links, say("Share a link"), lessons.ShareLesson("", code), "out"),
            (True, say("One file, or SCORM"), lessons.Files("", code), "down"),
        )
        first = [
            button(label, route, picture=picture, cls=None if place else "main")
            for place, (_, label, route, picture) in enumerate(way for way in ways if way[0])
        ]
        if self._class:
            first = self._ways_in(self._class)

        def sheet(name: str) -> routes.Print:
            return routes.Print("ariadne:5x5", (("sheet", name), ("lesson", code)))

        others = (
            button(say("Pupil’s sheet and key"), sheet("worksheet"), picture="print"),
            button(say("Teacher’s notes"), sheet("lesson"), picture="print"),
            button(say("Copy and change"), lessons.EditLesson(room, code), picture="new"),
            button(say("Report"), lessons.Report(room, code), picture="look"),
        )
        return tag("div", first, cls="ways"), tag("div", others, cls="ways choices")

    def _ways_in(self, her_class: HerClass) -> list[Markup]:
        begun, room = her_class.open_on(self._lesson), routes.Room(self._room)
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

    def _step(self, number: int, task: Task, note: str) -> Markup:
        minutes = tag("small", say("{count} min", count=task.minutes))
        said = tag("p", tag("q", task.instruction)) if task.words else None
        words = tag(
            "div", task_words(number, task), " ", minutes, tag("p", note) if note else None, said
        )
        launch = button(
            say("Launch"),
            lessons.TryLesson(self._room, self._lesson.code, number),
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


class ShareLessonScreen(Screen):
    def __init__(self, lesson: Lesson, settings: Settings, addresses: Addresses) -> None:
        self._lesson = lesson
        asked = {"lang": settings.current["lang"], **FOR_PUPILS}
        self._link = addresses.shared(lessons.Lesson(lesson.code), asked)

    def view(self) -> Region:
        lesson, link = self._lesson, self._link
        files = button(say("One file, or SCORM"), lessons.Files("", lesson.code), picture="down")
        if not link:
            return page("share-lesson", lesson.heading, no_link(), files)
        how = (
            say("Pupils open this link. Each gets questions of their own."),
            say("They end with a hand-in code, and paste it into your form or learning platform."),
            say("You paste all the codes into the report."),
        )
        form = (
            local_warning(link),
            tag("ol", (tag("li", step) for step in how), cls="prose"),
            copy_field(say("Link"), "link", link),
            share_links(link, lesson.heading),
            button(say("Report"), lessons.Report("", lesson.code), picture="look"),
            files,
        )
        # No QR code holds more.
        code = qr_svg(link, say("QR code")) if len(link) < 2900 else None
        both = tag("div", form, cls="form"), tag("div", code, cls="preview-side")
        return page(
            "share-lesson", lesson.heading, tag("div", both, cls="with-preview"), back=Back()
        )
