"""A pupil in a class sees a lesson's list of tasks, or one that the teacher's pace allows."""

from dataclasses import replace
from functools import partial

from dothall.tasks.task import LessonTask
from dothall_page.features.classes.routes import ClassHomeRoute, PartnerRoute
from dothall_page.features.lesson_player.class_run import ClassRun, PairRun
from dothall_page.features.lesson_player.class_vote import VoteScreen
from dothall_page.features.lesson_player.current_task import CurrentTask, Turn
from dothall_page.features.lesson_player.lesson_run import open_assignment
from dothall_page.features.lesson_player.routes import ClassLessonRoute
from dothall_page.features.lesson_player.taking_turns import TurnsScreen
from dothall_page.features.lesson_player.task_list import Surroundings, TaskListScreen
from dothall_page.features.lesson_player.task_screen import open_task
from dothall_page.routing import Route, Screen, Visit, screen_for
from dothall_page.state.room.partners import must_ask_who_is_here, pupils_at


@screen_for(ClassLessonRoute)
def open_class_lesson(visit: Visit, route: ClassLessonRoute) -> Screen | Route | None:
    shared, session = visit.shared, visit.session
    if not open_assignment(route, shared):
        return None
    if must_ask_who_is_here(session.view, session.now()):
        return PartnerRoute(route.room)
    pupils = [one for one in pupils_at(session.view) if str(route.number) in one.assignments]
    runs = [ClassRun(shared, route.number, pupil) for pupil in pupils]
    run = PairRun(shared, runs) if runs[1:] else runs[0]
    route_to = partial(ClassLessonRoute, route.room, route.number)
    if not route.task:
        around = Surroundings([one.name for one in pupils], ClassHomeRoute(session.code), None)
        return TaskListScreen(visit, run, route_to, around)
    if route.task > (run.pace or len(run.work)):
        return None
    current = CurrentTask[LessonTask](run, route.task - 1, route_to)
    if current.task.is_a_vote and (runs[1:] or runs[0].is_live):
        return VoteScreen(visit, current, runs)
    if not (current.task.is_taken_in_turn and runs[1:]):
        return open_task(visit, run, route.task, route_to)
    if own := next((one for one in runs if one.pupil.member == route.member), None):
        turn = Turn(own.pupil.name, replace(route, member=0))
        return open_task(visit, own, route.task, route_to, turn)
    return TurnsScreen(visit, current, runs, route)
