"""A pupil on their own sees a lesson's list of tasks, or one of the tasks."""

from functools import partial

from dothall.lessons.unit import UNIT
from dothall.rooms.names import own_alias
from dothall_page.actions import Back
from dothall_page.features.learners.routes import WhoRoute
from dothall_page.features.lesson_player.hooks import LessonHooks
from dothall_page.features.lesson_player.routes import LessonRoute
from dothall_page.features.lesson_player.scorm_run import ScormRun
from dothall_page.features.lesson_player.task_list import Surroundings, TaskListScreen
from dothall_page.features.lesson_player.task_screen import open_task
from dothall_page.routing import Route, Screen, SharedState, Visit, screen_for


@screen_for(LessonRoute)
def open_lesson(visit: Visit, route: LessonRoute) -> Screen | Route | None:
    shared, hooks = visit.shared, visit.shared.hooks_of(LessonHooks)
    run, route_to = hooks.own_run(route.lesson), partial(LessonRoute, route.lesson)
    if route.task:
        return open_task(visit, run, route.task, route_to)
    around = Surroundings(
        own_alias(run.seed)[:1], Back(), WhoRoute(link=shared.addresses.of(route))
    )
    if shared.device.packaging.scorm:
        # The way out is the platform's own.
        around = around._replace(back=None, trouble=lambda: hooks.trouble)
    elif _is_all_there_is(shared, route):
        around = around._replace(back=None)
    if isinstance(run, ScormRun):
        around = around._replace(pictures=(), not_me=None)
    return TaskListScreen(visit, run, route_to, around)


def _is_all_there_is(shared: SharedState, route: LessonRoute) -> bool:
    """Whether the page is this lesson's embed or pupils' link. A file has the games as well."""
    sent_to, device = shared.navigator.sent_to, shared.device
    given = device.history.frame is not None or shared.settings.linked_for_pupils
    ours = isinstance(sent_to, LessonRoute) and sent_to.lesson in (route.lesson, UNIT.name)
    return ours and given and not device.packaging.start
