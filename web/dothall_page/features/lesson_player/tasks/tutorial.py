"""The tutorial's own screen shows this task."""

from dothall.tasks.kinds.tutorial import TutorialTask
from dothall_page.features.lesson_player.current_task import CurrentTask
from dothall_page.features.lesson_player.task_screen import TASK_SCREENS
from dothall_page.features.practice.routes import TutorialRoute
from dothall_page.routing import Route, Screen, Visit, open_screen


@TASK_SCREENS.register(TutorialTask)
def open_tutorial(visit: Visit, current: CurrentTask[TutorialTask]) -> Screen | Route:
    current.run.open(current.index)
    return open_screen(visit, TutorialRoute(), current)
