"""A pupil in a class sees a lesson's list of tasks, or one that the teacher's pace allows."""

from functools import partial

from dothall_page.features.classes.routes import ClassHomeRoute
from dothall_page.features.lesson_player.lesson_run import ClassRun, open_assignment
from dothall_page.features.lesson_player.routes import ClassLessonRoute
from dothall_page.features.lesson_player.task_list import Surroundings, TaskListScreen
from dothall_page.features.lesson_player.task_screen import open_task
from dothall_page.routing import Route, Screen, Visit, screen_for


@screen_for(ClassLessonRoute)
def open_class_lesson(visit: Visit, route: ClassLessonRoute) -> Screen | Route | None:
    shared, session = visit.shared, visit.session
    if not (shared.outbox and (assignment := open_assignment(route, shared))):
        return None
    store = shared.saves.class_work
    run = ClassRun(session.code, assignment, store, lambda: session.roll, shared.outbox.send)
    route_to = partial(ClassLessonRoute, route.room, route.number)
    if route.task:
        return None if 0 < run.pace < route.task else open_task(visit, run, route.task, route_to)
    around = Surroundings(session.view["name"], ClassHomeRoute(session.code), None)
    return TaskListScreen(visit, run, route_to, around)
