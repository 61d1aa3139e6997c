"""The teacher tries one task of a lesson, as a preview or on the projector."""

import random
from dataclasses import replace

from dothall.lessons.reading import read_lesson
from dothall_page.features.lesson_player.lesson_run import ProjectedRun
from dothall_page.features.lesson_player.records import TRIED_WORK
from dothall_page.features.lesson_player.routes import TryLessonRoute
from dothall_page.features.lesson_player.task_screen import open_task
from dothall_page.routing import Route, Screen, Visit, screen_for
from dothall_page.state.lesson_work import WorkStore


@screen_for(TryLessonRoute)
def open_trial(visit: Visit, route: TryLessonRoute) -> Screen | Route | None:
    if not route.seed:
        return replace(route, seed=random.randrange(1, 10**6))
    session, store = visit.shared.session, WorkStore(visit.shared.store, TRIED_WORK)
    lesson = read_lesson(route.lesson)
    run = ProjectedRun(lesson, route.seed, store, lambda: session.roll if session else None)
    return open_task(visit, run, route.task, None)
