"""From a route about lessons to its screen. It is fetched in the archive called `lessons`."""

import random
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from dothall.games.ariadne.tutorial import START
from dothall.lab.lab import SLIDES, Lab
from dothall.lessons.reading import read_lesson
from dothall.rooms.names import own_alias
from dothall_page import routes
from dothall_page.actions import Back
from dothall_page.board.cursor import Cursor
from dothall_page.board.playable_board import BoardInput
from dothall_page.features.lesson_player.current_task import TaskErrand
from dothall_page.features.lesson_player.lesson_run import (
    ClassRun,
    LessonRun,
    ProjectedRun,
    is_open,
)
from dothall_page.features.lesson_player.scorm_run import CourseRun
from dothall_page.features.lesson_player.task_list import HandInScreen, Surroundings, TaskListScreen
from dothall_page.features.lesson_player.tasks.game import GameScreen
from dothall_page.features.lesson_player.tasks.puzzle import PuzzlesScreen
from dothall_page.features.lesson_player.tasks.questions import QuestionsScreen
from dothall_page.features.lesson_player.tasks.solitaire import GuessScreen, SolitaireScreen
from dothall_page.features.practice.screens.lab import LabScreen
from dothall_page.features.practice.screens.tutorial import TutorialScreen
from dothall_page.routes import Route, lessons
from dothall_page.routing.screen import Screen, Visit
from dothall_page.routing.shared_state import Services
from dothall_page.state.lesson_work import WorkStore
from dothall_page.state.records.device import TRIED_WORK

if TYPE_CHECKING:
    from dothall.rooms.views import AssignmentView


class LessonScreens(Services):
    def settings_for(self, route: lessons.InLesson) -> dict[str, str]:
        """Raises BadCode."""
        if isinstance(route, lessons.Lesson | lessons.HandIn | lessons.TryLesson):
            return read_lesson(route.lesson).settings
        assignment = self._assignment(route) if isinstance(route, lessons.ClassLesson) else None
        return read_lesson(assignment["lesson"]).settings if assignment else {}

    def make(self, route: lessons.AboutLessons, visit: Visit) -> Screen | Route | None:
        """None for a screen that this member does not have. Raises BadCode."""
        session = self.membership.session
        match route:
            case lessons.Lesson():
                return self._alone(route, visit)
            case lessons.HandIn(code):
                return HandInScreen(visit, self._own_run(code))
            case lessons.ClassLesson():
                return self._in_class(route, visit)
            case lessons.TryLesson(seed=0):
                return replace(route, seed=random.randrange(1, 10**6))
            case lessons.TryLesson(room, code, task, seed) if not session or session.teaching:
                run = ProjectedRun(
                    read_lesson(code),
                    seed,
                    WorkStore(self.saves.store, TRIED_WORK),
                    lambda: session.roll if session else None,
                )
                there = 0 < task <= len(run.work)
                return self._task(TaskErrand(run, task - 1, None), visit, room) if there else None
            case lessons.TryLesson(room):
                return routes.Room(room)
        from dothall_page.shell.teaching_screens import TeachingScreens

        return TeachingScreens(*self).make(route, visit)

    def _own_run(self, code: str) -> LessonRun:
        lesson, store = read_lesson(code), self.saves.lesson_work
        in_course = self.course.run_of(lesson, store, self.settings)
        seeds = [] if in_course else store.seeds_of(lesson.fingerprint) or [store.own_seed()]
        return in_course or LessonRun(lesson, seeds[0], store)

    def _alone(self, route: lessons.Lesson, visit: Visit) -> Screen | None:
        run, route_to = self._own_run(route.lesson), partial(lessons.Lesson, route.lesson)
        if route.task:
            there = route.task <= len(run.work)
            return self._task(TaskErrand(run, route.task - 1, route_to), visit) if there else None
        around = Surroundings(
            own_alias(run.seed)[0],
            Back(),
            routes.Who(link=self.addresses.of(route)),
        )
        if self.device.edition.scorm:
            # The way out is the platform's own.
            around = around._replace(back=None, trouble=lambda: self.course.trouble)
        if isinstance(run, CourseRun):
            around = around._replace(picture=None, not_me=None)
        return TaskListScreen(visit, run, self.settings, route_to, around)

    def _assignment(self, route: lessons.ClassLesson) -> "AssignmentView | None":
        session = self.membership.session
        if not (session and session.roll) or session.teaching:
            return None
        assignment = session.roll["assignments"].get(str(route.number))
        return assignment if assignment and is_open(assignment, session.roll) else None

    def _in_class(self, route: lessons.ClassLesson, visit: Visit) -> Screen | None:
        session, outbox = self.membership.session, self.membership.outbox
        if not (session and outbox and (assignment := self._assignment(route))):
            return None
        store, room = self.saves.class_work, session.code
        run = ClassRun(room, assignment, store, lambda: session.roll, outbox.send)

        def route_to(task: int) -> Route:
            return replace(route, task=task)

        if route.task > (run.pace or len(run.work)):
            return None
        if route.task:
            return self._task(TaskErrand(run, route.task - 1, route_to), visit, room)
        name = session.view["name"]
        around = Surroundings(name, lessons.ClassHome(room), None)
        return TaskListScreen(visit, run, self.settings, route_to, around)

    def _task(self, errand: TaskErrand, visit: Visit, room: str = "") -> Screen:
        settings, display, task = self.settings, self.device.display, errand.task
        board_input = BoardInput(task.game.standard, settings, display, asks_sums=False)
        match task.kind:
            case "practice" | "ticket":
                return QuestionsScreen(visit, errand, settings, Cursor(display))
            case "puzzle":
                return PuzzlesScreen(visit, errand, settings, board_input)
            case "game":
                return GameScreen(visit, errand, settings, display, room)
            case "solitaire" | "table":
                return SolitaireScreen(visit, errand, settings, board_input, room, self.saves)
            case "guess":
                return GuessScreen(visit, errand, settings)
        errand.run.open(errand.index)
        if task.kind == "tutorial":
            board_input.start_from(START)
            return TutorialScreen(visit, board_input, self.saves, settings, errand)
        lab = Lab.read(task.picture)
        asking = Lab(lab.steps, "longer" if errand.done else "ask")
        if lab.show == "why":
            asking = lab._replace(slid=SLIDES if errand.done else 0)
        return LabScreen(
            visit, asking.code, self.saves, settings, display, self.device.clock, errand
        )
