"""The teacher changes a copy of a lesson. The address and her list always hold it as it is."""

from collections.abc import Iterator
from typing import Any

from dothall.core.markup import Markup, tag
from dothall.core.words import phrase, say
from dothall.lessons.lesson import LONGEST_TITLE, MOST_TASKS, Lesson
from dothall.lessons.reading import read_lesson
from dothall.tasks.registry import TASK_KINDS
from dothall.tasks.task import LessonTask
from dothall_page.actions import Action, Choose, Submit, Typed
from dothall_page.features.lesson_editor.routes import EditLessonRoute, LessonNotesRoute
from dothall_page.features.lesson_editor.task_form import SetTask, TaskForm, printable
from dothall_page.features.lesson_player.routes import TryLessonRoute
from dothall_page.routing import Region, Route, Screen, Visit, screen_for
from dothall_page.state.own_lessons import OwnLessons
from dothall_page.widgets.controls import button, page
from dothall_page.widgets.fields import field, text_field
from dothall_page.widgets.settings_fields import settings_fields
from dothall_page.widgets.task_picture import task_picture, task_words

#: The kinds of task are offered in these groups. Any other kind comes after them.
_GROUPS = {
    phrase("Play"): ("tutorial", "game", "puzzle", "claim"),
    phrase("Lengths"): ("lab", "practice", "gaps", "mistake"),
    phrase("Tilted squares"): ("square", "area", "measure", "rule", "proof"),
    phrase("Snake patterns"): ("solitaire", "table", "guess"),
    phrase("Talk and check"): ("talk", "check", "ticket"),
}


class OpenTask(Action):
    once = True
    index: int


class MoveTask(Action):
    once = True
    index: int
    to: int


class DropTask(Action):
    once = True
    index: int


class PutTaskBack(Action):
    once = True


class AddTask(Action):
    once = True
    kind: str


class FinishEditing(Action):
    once = True


@screen_for(EditLessonRoute)
class EditLessonScreen(Screen):
    def __init__(self, visit: Visit, route: EditLessonRoute) -> None:
        super().__init__(visit)
        lesson = read_lesson(route.lesson)
        self._room, self._own_lessons = route.room, OwnLessons(self._store)
        title = say("{title} (my copy)", title=lesson.heading) if lesson.name else lesson.title
        self._lesson = lesson._replace(name="", title=title[:LONGEST_TITLE])
        self._original = None if self._own_lessons.is_draft(self._lesson) else self._lesson
        #: The form of the task at this index is on show.
        self._open: int | None = None
        self._dropped: tuple[int, LessonTask] | None = None
        self._form = TaskForm()
        #: The editor has put this lesson on her list, and will replace it at the next change.
        self._draft = None if self._original else self._lesson

    def start(self) -> None:
        self._visit.at_the_end(self._own_lessons.end_draft)

    @property
    def route(self) -> Route:
        return EditLessonRoute(self._room, self._lesson.code)

    def act(self, action: Action) -> None:
        lesson, tasks = self._lesson, list(self._lesson.tasks)
        match action:
            case Typed("lesson-title", text):
                lesson = lesson._replace(title=printable(text)[:LONGEST_TITLE])
            case Choose(name, value):
                chosen: dict[str, Any] = {name: value}
                lesson = lesson._replace(**chosen)
            case OpenTask(index):
                self._show(None if index == self._open else index)
            case MoveTask(index, to):
                tasks.insert(to, tasks.pop(index))
                self._show(to if index == self._open else None)
            case DropTask(index):
                self._dropped = index, tasks.pop(index)
                self._show(None)
                self._visit.tell(say("That task has been dropped."), PutTaskBack(), say("Undo"))
            case PutTaskBack() if self._dropped:
                tasks.insert(*self._dropped)
                self._dropped = None
            case AddTask(kind):
                tasks.append(TASK_KINDS[kind]())
                self._show(len(tasks) - 1)
            case SetTask() | Typed() if self._open is not None:
                tasks[self._open] = self._form.changed(tasks[self._open], action)
            case FinishEditing():
                self._visit.navigator.replace(LessonNotesRoute(self._room, lesson.code))
            case Submit():
                pass  # each keystroke has been taken already
            case _:
                super().act(action)
        self._keep(lesson._replace(tasks=tuple(tasks)))

    def _keep(self, lesson: Lesson) -> None:
        """Keep each change at once, since closing the tab presses no button."""
        if lesson != self._lesson:
            self._lesson = lesson
            self._draft = self._own_lessons.keep_draft(
                None if lesson == self._original else lesson, self._draft
            )

    def _show(self, index: int | None) -> None:
        self._open, self._form = index, TaskForm()

    def view(self) -> Region:
        lesson = self._lesson
        return page(
            "edit-lesson",
            say("Copy and change"),
            text_field(say("Title"), "lesson-title", lesson.title, maxlength=LONGEST_TITLE),
            tag("h2", say("The plan: {count} minutes", count=lesson.minutes)),
            tag(
                "ol",
                (self._row(index, task) for index, task in enumerate(lesson.tasks)),
                cls="tasks",
            ),
            tag("h2", say("Add a task")),
            tag("div", self._kinds(), cls="form"),
            tag("h2", say("Settings")),
            tag("div", settings_fields(lesson.settings), cls="form"),
            tag("p", say("Your lesson lives in its link. Any change makes a new link.")),
            # No change is lost by leaving.
            back=None if lesson == self._original else FinishEditing(),
            corner=button(say("Done"), FinishEditing(), cls="main"),
        )

    def _kinds(self) -> Iterator[Markup]:
        room_for_more = len(self._lesson.tasks) < MOST_TASKS
        others = [name for name in TASK_KINDS if not any(name in one for one in _GROUPS.values())]
        for label, names in (*_GROUPS.items(), (phrase("Others"), others)):
            buttons = [
                button(say(TASK_KINDS[name].label), AddTask(name), enabled=room_for_more)
                for name in names
            ]
            if buttons:
                yield field(say(label), buttons)

    def _row(self, index: int, task: LessonTask) -> Markup:
        count, opened, number = len(self._lesson.tasks), index == self._open, index + 1

        def control(label: str, action: Action, name: str = "", **more: Any) -> Markup:
            return button(
                label, action, aria_label=f"{name or label}: {number}. {task.title}", **more
            )

        controls = (
            control("↑", MoveTask(index, index - 1), say("Move up"), enabled=index > 0),
            control("↓", MoveTask(index, index + 1), say("Move down"), enabled=number < count),
            control(say("Change"), OpenTask(index), pressed=opened),
            control(say("Preview"), TryLessonRoute(self._room, self._lesson.code, number)),
            control(say("Drop"), DropTask(index), enabled=count > 1),
        )
        form = self._form.view(task) if opened else None
        words = tag("div", task_words(number, task))
        return tag(
            "li",
            task_picture(task),
            words,
            tag("div", controls, cls="choices"),
            form,
            cls="card task",
        )
